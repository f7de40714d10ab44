//! What matching and spelling both show: how far the player is, and how it went.

use super::event::Event;
use super::result::{new_game_button, pair_list};
use crate::decks::study::rounds::Rounds;
use crate::decks::{Lesson, Pair, Study};
use crate::host::Figure;
use crate::host::PlayerStats;
use crate::host::ResultCard;
use crate::host::ResultPicture;
use crate::host::{Context, GameCommand, Outcome};
use crate::toolkit::{
    BoxLayout, Button, Environment, Label, Message, Panel, Picture, Spacing, Style, icons,
};

pub(super) fn progress_bar<Action>(done: usize, pairs: usize, env: &Environment) -> Panel<Action> {
    let label = env.text(Message::count_of(done, pairs));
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
    let heading = Message::count_of(done, pairs);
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
        .padding(if env.is_cramped() {
            Spacing::Medium
        } else {
            Spacing::Large
        })
        .gap(Spacing::Medium)
        .add(Label::heading(env.text(heading)))
        .add(progress_bar(done, pairs, env))
        .add_all(again)
        .add(next.icon(icons::NEXT).large(env));
    Panel::new(BoxLayout::Vertical)
        .padding(Spacing::Medium)
        .at_most_wide(26.0)
        .add(plate)
}

/// The card, and under it the pairs to look at again.
pub(super) fn result<Action>(
    hand: &[Pair],
    rounds: &Rounds,
    study: &Study,
    stats: &PlayerStats,
    env: &Environment,
) -> Panel<GameCommand<Action>> {
    let mut missed = Vec::from_iter(hand.iter().zip(rounds.misses.clone()));
    missed.retain(|&(_, misses)| misses > 0);
    let known = hand.len() - missed.len();
    let stars = match known {
        _ if missed.is_empty() || env.is_for_a_child => 3,
        _ if known >= missed.len() => 2,
        _ => 1,
    };
    let mut card = ResultCard {
        outcome: Outcome::Won,
        heading: "result-well-done".into(),
        picture: ResultPicture::Stars(stars),
        figure: Figure {
            value: format!("{known}/{}", hand.len()),
            name: Message::new("memory-knew")
                .with("count", known)
                .with("pairs", hand.len()),
            has_best: false,
        },
        details: Vec::new(),
        main_button: new_game_button(env),
        lesser_buttons: Vec::new(),
        has_statistics: false,
    };
    if !study.is_homework() {
        card.details.extend(
            stats
                .best
                .map(|tries| Message::new("memory-best-tries").with("tries", tries)),
        );
    } else if let Some(id) = study.deck.id.clone().filter(|_| !env.is_locked) {
        let hand_in = Button::new(
            "Hand In",
            env.text("cards-hand-in"),
            GameCommand::HandIn(id),
        );
        card.main_button = hand_in.icon(icons::SEND);
        card.lesser_buttons.push(new_game_button(env));
    }
    let card = card.shown(stats, env);
    if missed.is_empty() || env.is_for_a_child {
        return card;
    }
    let list = Panel::new(BoxLayout::Vertical)
        .padding(Spacing::Medium)
        .gap(Spacing::Small)
        .at_most_wide(30.0)
        .add(Label::new(env.text("memory-look-again")).colour(env.theme.gold))
        .add(pair_list(missed, env));
    Panel::new(BoxLayout::Vertical).add(card).add(list)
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
