//! The window. On a touch screen the question and its field are at the top, where the keyboard does not come.

use super::button_listener::{Action, Command};
use super::event::heading_of;
use super::model::{Phase, Spelling};
use crate::decks::import::list::LONGEST_SIDE;
use crate::decks::study::spelling;
use crate::decks::study::spelling::{Part, Verdict};
use crate::games::memory::card::Paper;
use crate::games::memory::card_side::Showing;
use crate::games::memory::frame::cards_button;
use crate::games::memory::{card, progress};
use crate::host::PlayerStats;
use crate::toolkit::{
    Align, BoxLayout, Button, Colour, Ems, Environment, FlowLayout, Frame, Icon, Label, Message,
    Obvious, Panel, Picture, Spacing, Style, TextField, TextSize, View, icons, letter_button,
};

const GRID: &str = "form";
const PAGE_WIDTH: Ems = 30.0;

pub(super) struct SpellingFrame;

impl Frame<Spelling, PlayerStats> for SpellingFrame {
    type Action = Command;

    fn view(&self, game: &Spelling, stats: &PlayerStats, env: &Environment) -> View<Command> {
        let content = match game.phase {
            Phase::Asking => asking(game, stats, env),
            Phase::Missed(verdict) => correction(game, verdict, env),
            Phase::BetweenRounds => progress::between_rounds(&game.rounds, Action::GoOn, env),
            Phase::Finished => progress::result(&game.hand, &game.rounds, &game.study, stats, env),
        };
        let status = match game.phase {
            Phase::Finished => Message::new("memory-joined-all").with("tries", game.tries),
            _ => Message::new("spell-status")
                .with("count", game.rounds.count_done())
                .with("pairs", game.hand.len()),
        };
        let mut view = View::new("memory-title", status, content);
        view.details = (game.phase == Phase::Asking)
            .then(|| game.pair().side(game.asked_side(game.pair())).spoken());
        view.pause_buttons.push(cards_button(env));
        view
    }
}

fn asking(game: &Spelling, stats: &PlayerStats, env: &Environment) -> Panel<Command> {
    let side = game.asked_side(game.pair());
    let has_words = game.pair().side(side).words().is_some();
    let is_only_heard = has_words && game.study.hides(side == 0, game.mode, stats, env);
    let field = TextField::new(&game.typed, LONGEST_SIDE, |text| {
        Command::Play(Action::Type(text))
    });
    let field = field
        .language(game.study.languages[1 - side])
        .first(true)
        .hint(env.text("spell-answer"));
    let letters = game.letters.iter().map(|&letter| letter_button(letter));
    let mut ways_on = vec![
        button("Check", "spell-check", icons::TICK, Action::Check, env).obvious(Obvious::Press),
        button("Show Me", "spell-give-up", icons::EYE, Action::GiveUp, env),
    ];
    if game.mode.listens && has_words {
        let again = Button::new(
            "Say Again",
            env.text("spell-say-again"),
            Command::Demonstrate(Action::SayAgain),
        );
        ways_on.push(again.icon(icons::REPEAT).in_grid(GRID));
    }
    let last_answer = game.last_answer().map(|(word, verdict)| {
        let (id, colour) = match verdict {
            Verdict::Right => ("spell-right", env.theme.good),
            Verdict::Nearly | Verdict::Wrong => ("spell-was", env.theme.gold),
        };
        Label::new(env.text(Message::new(id).with("word", word))).colour(colour)
    });
    question(game, is_only_heard, env)
        .add(field.shown("Answer", env.text("spell-answer"), env))
        .add_all(
            (!game.letters.is_empty())
                .then(|| Panel::new(FlowLayout).gap(Spacing::Tiny).add_all(letters)),
        )
        .add(Panel::new(FlowLayout).gap(Spacing::Small).add_all(ways_on))
        .add_all(last_answer)
        .add_all(game.study.listening_note(side == 0, game.mode, stats, env))
}

fn correction(game: &Spelling, verdict: Verdict, env: &Environment) -> Panel<Command> {
    let answer = game.answer_of(game.pair());
    let language = game.study.languages[1 - game.asked_side(game.pair())];
    let [typed, right] = spelling::difference(&game.typed, &answer);
    let has_typed = !game.typed.trim().is_empty();
    let whole = (text_of_parts(&right) != answer).then(|| Label::new(&answer).language(language));
    let colour = if verdict == Verdict::Nearly {
        env.theme.gold
    } else {
        env.theme.bad
    };
    let plate = Panel::new(BoxLayout::Vertical)
        .style(Style::Edged(colour))
        .padding(Spacing::Medium)
        .gap(Spacing::Small)
        .add(Label::new(env.text(heading_of(verdict))).colour(colour))
        .add(marked("Right answer", right, env.theme.good, language))
        .add_all(whole)
        .add_all(has_typed.then(|| {
            Label::new(env.text("spell-you-typed"))
                .small()
                .colour(env.theme.muted)
        }))
        .add_all(
            has_typed.then(|| marked("Your answer", typed, env.theme.bad.lighter(0.4), language)),
        );
    let go_on = button("Next Word", "spell-next", icons::NEXT, Action::GoOn, env);
    question(game, false, env)
        .add(plate)
        .add(Panel::new(FlowLayout).add(go_on.obvious(Obvious::Press)))
}

/// A column that begins with the progress and the card.
fn question(game: &Spelling, is_only_heard: bool, env: &Environment) -> Panel<Command> {
    const PHOTO_SIDE: Ems = 12.0;
    let side = game.asked_side(game.pair());
    let paper = if side == 0 { Paper::Front } else { Paper::Back };
    let showing =
        Showing::new(game.pair().side(side).clone(), paper).in_language(game.study.languages[side]);
    let mut showing = showing.with_photo(env.ruler().pixels(PHOTO_SIDE), env);
    showing.is_only_heard = is_only_heard;
    let (face, is_marked) = (showing.clone(), game.is_marked());
    let picture = Picture::new(move |canvas, place| {
        card::draw(canvas, place, Some(&face), 1.0);
        if is_marked {
            card::draw_badge(canvas, place, icons::AGAIN, canvas.theme.gold);
        }
    });
    let card = showing
        .with_all_words(picture, TextSize::Large, env)
        .at_least(0.0, if env.is_touch { 5.0 } else { 9.0 } / env.text_size);
    Panel::new(BoxLayout::Vertical)
        .padding(Spacing::Medium)
        .gap(Spacing::Small)
        .align(if env.is_touch {
            Align::Start
        } else {
            Align::Centre
        })
        .at_most_wide(PAGE_WIDTH)
        .add(progress::progress_bar(
            game.rounds.count_done(),
            game.hand.len(),
            env,
        ))
        .add(card.named("Question", showing.spoken(env)))
}

fn text_of_parts(parts: &[Part]) -> String {
    parts.iter().map(|(text, _)| text.as_str()).collect()
}

/// The parts that differ stand on plates of `colour`.
fn marked(
    id: &str,
    parts: Vec<Part>,
    colour: Colour,
    language: Option<&'static str>,
) -> Panel<Command> {
    let whole = text_of_parts(&parts);
    let mut labels = Vec::new();
    for (part, differs) in parts {
        let label = Panel::of(Label::new(part).size(TextSize::Large).language(language));
        labels.push(match differs {
            true => label
                .style(Style::Chip(colour))
                .paddings(Spacing::Tiny, Spacing::None),
            false => label,
        });
    }
    // Hebrew and Arabic run from the right.
    if whole.starts_with(|first| matches!(first, '\u{590}'..='\u{8FF}')) {
        labels.reverse();
    }
    Panel::new(FlowLayout)
        .gap(Spacing::None)
        .add_all(labels)
        .named(id, whole)
}

fn button(
    id: &str,
    label: &'static str,
    icon: Icon,
    action: Action,
    env: &Environment,
) -> Button<Command> {
    Button::new(id, env.text(label), Command::Play(action))
        .icon(icon)
        .in_grid(GRID)
}
