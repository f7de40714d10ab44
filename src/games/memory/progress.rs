//! What matching and spelling both show: how far the player is, and how it went.

use super::event::Event;
use super::result_panel::{new_game_button, pair_list};
use crate::decks::study::rounds::Rounds;
use crate::decks::{Lesson, Pair, Study};
use crate::host::{Context, GameCommand, Outcome};
use crate::toolkit::{
    BoxLayout, Button, Environment, FlowLayout, Icon, Label, Message, Obvious, Panel, Picture,
    Spacing, Style, icons,
};

pub(super) fn progress_bar<Action>(done: usize, pairs: usize, env: &Environment) -> Panel<Action> {
    let label = env.text(
        Message::new("class-score")
            .with("count", done)
            .with("pairs", pairs),
    );
    Panel::of(Picture::meter(done, pairs))
        .at_least(0.0, 0.5)
        .named("Progress", label)
}

pub(super) fn between_rounds<Action>(
    rounds: &Rounds,
    next: Action,
    env: &Environment,
) -> Panel<GameCommand<Action>> {
    let (done, pairs) = (rounds.count_done(), rounds.misses.len());
    let heading = Message::new("class-score")
        .with("count", done)
        .with("pairs", pairs);
    let missed = rounds.count_missed_now();
    let again = (missed > 0)
        .then(|| Label::new(env.text(Message::new("homework-again").with("count", missed))));
    let next = Button::new(
        "Next Round",
        env.text("classic-next-round"),
        GameCommand::Play(next),
    );
    let plate = Panel::new(BoxLayout::Vertical)
        .style(Style::Plate)
        .padding(Spacing::Large)
        .gap(Spacing::Medium)
        .add(Label::heading(env.text(heading)))
        .add(progress_bar(done, pairs, env))
        .add_all(again)
        .add(large(next, icons::NEXT, env));
    Panel::new(BoxLayout::Vertical)
        .at_most_wide(26.0)
        .add(plate)
}

pub(super) fn result<Action>(
    hand: &[Pair],
    rounds: &Rounds,
    study: &Study,
    env: &Environment,
) -> Panel<GameCommand<Action>> {
    let mut missed = Vec::from_iter(hand.iter().zip(rounds.misses.clone()));
    missed.retain(|&(_, misses)| misses > 0);
    let known = Message::new("memory-knew").with("count", hand.len() - missed.len());
    let mut plate = Panel::new(BoxLayout::Vertical)
        .style(Style::Success)
        .padding(Spacing::Large)
        .gap(Spacing::Medium)
        .add(Label::heading(env.text(known.with("pairs", hand.len()))));
    let mut new_game = new_game_button(env);
    match study
        .deck
        .id
        .clone()
        .filter(|_| study.is_homework() && !env.is_locked)
    {
        Some(id) => {
            let hand_in = Button::new(
                "Hand In",
                env.text("cards-hand-in"),
                GameCommand::HandIn(id),
            );
            plate = plate.add(large(hand_in, icons::SEND, env));
        }
        None => new_game = new_game.obvious(Obvious::Press),
    }

    let plate = plate.add(Panel::new(FlowLayout).add(new_game));
    let page = Panel::new(BoxLayout::Vertical)
        .at_most_wide(38.0)
        .add(plate);
    match missed.is_empty() {
        true => page,
        false => page
            .add(Label::new(env.text("memory-look-again")).colour(env.theme.gold))
            .add(pair_list(missed, env)),
    }
}

/// Tells the host that the last pair is done.
pub(super) fn finish(
    lesson: &Lesson,
    tries: u32,
    most_to_grow: Option<usize>,
    context: &mut Context,
) {
    if let Some(most) = most_to_grow {
        context.emit(Event::Judged {
            pairs: lesson.answers.len(),
            most,
            tries: tries as usize,
            is_face_up: true,
        });
    }
    context.emit(Event::AllTurned { flips: tries });
    context.emit(Event::Cleared {
        outcome: Outcome::Won,
        score: tries,
        details: lesson.details(context.has_known_seed),
    });
}

/// The button that Enter presses, across its plate.
fn large<Action>(button: Button<Action>, icon: Icon, env: &Environment) -> Button<Action> {
    let caption = Panel::new(BoxLayout::Horizontal)
        .gap(Spacing::Medium)
        .add(Picture::icon(icon).side(1.6 / env.text_size))
        .add(Label::heading(&button.label).grow());
    let face = Panel::of(caption.centred())
        .style(Style::ObviousButton)
        .padding(Spacing::Medium);
    button.face(face).obvious(Obvious::Press)
}
