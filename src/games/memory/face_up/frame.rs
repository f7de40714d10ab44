//! The window: the fronts apart from the backs, and at the end what to look at again.

use super::button_listener::{Action, Command};
use super::model::{Card, FaceUp, Half};
use crate::decks::Side;
use crate::games::memory::card::Paper;
use crate::games::memory::card_side::Showing;
use crate::games::memory::frame::{cards_button, silence_warning};
use crate::games::memory::{card, progress};
use crate::host::PlayerStats;
use crate::toolkit::{
    Align, BoxLayout, Button, Component, Ems, Environment, Frame, GridLayout, Label, Message,
    Obvious, Panel, Path, Picture, Rect, Spacing, Style, TextSize, View, icons,
};

/// Roughly what the margins and the progress take of the room.
const BESIDES_CARDS: Ems = 2.4;
const MARGINS: Ems = 1.4;
const BETWEEN_HALVES: Ems = 1.3;
const MOST_COLUMNS: usize = 8;

pub(super) struct FaceUpFrame;

/// How the cards lie. They keep their names whatever it is.
struct Arrangement {
    halves: GridLayout,
    /// Of each half.
    cards: GridLayout,
    /// About the size of a card.
    cell: Rect,
}

impl Frame<FaceUp, PlayerStats> for FaceUpFrame {
    type Action = Command;

    fn view(&self, game: &FaceUp, stats: &PlayerStats, env: &Environment) -> View<Command> {
        let (status, content) = match game.is_finished {
            true => (
                Message::new("memory-joined-all").with("tries", game.tries),
                progress::result(&game.hand, &game.rounds, &game.study, stats, env),
            ),
            false => {
                let status = Message::new("memory-joined").with("count", game.joined_pairs());
                let content = match game.is_between_rounds() {
                    true => progress::between_rounds(&game.rounds, Action::NextRound, env),
                    false => table(game, stats, env)
                        .padding(Spacing::Medium)
                        .gap(Spacing::Small),
                };
                (status.with("pairs", game.hand.len()), content)
            }
        };
        let mut view = View::new("memory-title", status, content);
        view.pause_buttons.push(cards_button(env));
        view
    }
}

fn table(game: &FaceUp, stats: &PlayerStats, env: &Environment) -> Panel<Command> {
    let Arrangement {
        halves,
        cards,
        cell,
    } = arrangement(game, env);
    let hides_fronts = game.study.hides(true, game.mode, stats, env);
    let showing = |card: Card| {
        showing(card, cell, game, env).only_heard(hides_fronts && !game.is_joined(card))
    };
    let count = game.rounds.current.len();
    let of_half = |half: Half| (0..count).map(move |place| Card { half, place });
    // Cards with long words lie in columns, each as high as it needs.
    let is_a_list = of_half(Half::Fronts)
        .chain(of_half(Half::Backs))
        .any(|card| showing(card).is_cut(cell, env));
    let half = |half: Half| {
        let all = of_half(half).map(|card| {
            card_at(
                card,
                showing(card),
                Some(cell).filter(|_| !is_a_list),
                game,
                env,
            )
        });
        let panel = if is_a_list {
            Panel::new(BoxLayout::Vertical).align(Align::Start)
        } else {
            Panel::new(cards)
        };
        panel.gap(Spacing::Small).add_all(all)
    };
    let both = match is_a_list {
        true if env.is_cramped() => Panel::new(BoxLayout::Vertical).gap(Spacing::Large),
        true => Panel::new(GridLayout::new(1, 2)).gap(Spacing::Medium),
        false => Panel::new(halves).gap(Spacing::Large),
    };
    let progress = game
        .study
        .is_homework()
        .then(|| progress::progress_bar(game.joined_pairs(), game.hand.len(), env));
    let also_right = game.is_also_right.then(|| {
        let plate = Panel::of(Label::new(env.text("memory-also-right"))).style(Style::Success);
        plate
            .padding(Spacing::Small)
            .anchor(Align::Centre, Align::Start)
    });
    let both = both.add(half(Half::Fronts)).add(half(Half::Backs));
    Panel::new(BoxLayout::Vertical)
        .add_all(progress)
        .add_all(silence_warning(&game.hand, stats, env))
        .add_all(game.study.listening_note(true, game.mode, stats, env))
        .add(Panel::of(both).add_all(also_right).grow())
}

/// The one with the largest cards. Side by side is the easier to read across, and wins a near tie.
fn arrangement(game: &FaceUp, env: &Environment) -> Arrangement {
    const ASPECT_FOR_WORDS: f32 = 2.4;
    const BONUS_SIDE_BY_SIDE: f32 = 1.15;

    let (em, window) = (env.ruler().em, env.room.rect());
    let room = Rect::new(
        0.0,
        0.0,
        (window.width - MARGINS * em).max(em),
        (window.height - BESIDES_CARDS * em).max(em),
    );
    let count = game.rounds.current.len();
    let pairs = game.rounds.current.iter().map(|&index| &game.hand[index]);
    let mut sides = pairs.flat_map(|pair| [&pair.front, &pair.back]);
    let has_only_words = sides.all(|side| matches!(side, Side::Words(_)));
    let aspect = if has_only_words {
        ASPECT_FOR_WORDS
    } else {
        1.2
    };

    let mut all = Vec::new();
    for (halves, bonus) in [
        (GridLayout::new(1, 2), BONUS_SIDE_BY_SIDE),
        (GridLayout::new(2, 1), 1.0),
    ] {
        let half = halves.cells(room, BETWEEN_HALVES * em)[0];
        for columns in 1..=MOST_COLUMNS.min(count) {
            let cards = GridLayout::holding(count, columns);
            let cell = cards.cells(half, env.ruler().space(Spacing::Small))[0];
            let merit = (cell.width / aspect).min(cell.height) * bonus;
            all.push((
                merit,
                Arrangement {
                    halves,
                    cards,
                    cell,
                },
            ));
        }
    }
    let best = all.into_iter().max_by(|(a, _), (b, _)| a.total_cmp(b));
    let (_, mut best) = best.expect("there is a card");
    // Smaller cards than this make the table scroll.
    best.cell.height = best.cell.height.max(env.ruler().pixels(1.9));
    best
}

fn showing(card: Card, cell: Rect, game: &FaceUp, env: &Environment) -> Showing {
    let paper = if card.half == Half::Fronts {
        Paper::Front
    } else {
        Paper::Back
    };
    Showing::new(game.side(card).clone(), paper)
        .in_language(game.study.language(card.half == Half::Fronts))
        .with_photo(cell.width.max(cell.height), env)
}

/// With no `cell`, it is as high as its words need.
fn card_at(
    card: Card,
    showing: Showing,
    cell: Option<Rect>,
    game: &FaceUp,
    env: &Environment,
) -> Component<Command> {
    let id = format!("Card {}", card.name());
    let is_marked = game.is_marked(card);
    let with_words = |picture| match cell {
        Some(cell) => showing.with_words(picture, cell, env),
        None => showing.with_all_words(picture, TextSize::Small, env),
    };
    let label = env.text(
        Message::new(if is_marked {
            "memory-marked-card"
        } else {
            "memory-card"
        })
        .with("place", card.name())
        .with("showing", showing.spoken(env)),
    );
    // In a list a card keeps its place, so that no other moves.
    if game.is_joined(card) && (game.mode.matches_stay || cell.is_none()) {
        return with_words(card::matched(showing.clone()))
            .named(&id, label)
            .into();
    }
    if game.is_joined(card) {
        let face = showing.clone();
        return Picture::new(move |canvas, cell| card::draw_leaving(canvas, cell, &face, 0.0))
            .into();
    }

    let is_chosen = game.chosen == Some(card);
    let is_wrong = game.wrong.is_some_and(|(cards, _)| cards.contains(&card));
    let face = showing.clone();
    let picture = Picture::new(move |canvas, cell| {
        if !is_chosen && !is_wrong {
            card::draw(canvas, cell, Some(&face), 1.0);
            if is_marked {
                card::draw_badge(canvas, cell, icons::AGAIN, canvas.theme.gold);
            }
            return;
        }
        let (colour, icon) = if is_wrong {
            (canvas.theme.bad.darker(0.2), icons::CROSS)
        } else {
            (canvas.theme.accent.darker(0.2), icons::HAND)
        };
        canvas.rounded(cell, card::corner_radius(cell), colour);
        card::draw(
            canvas,
            cell.inset(cell.short_side() * 0.07),
            Some(&face),
            1.0,
        );
        card::draw_badge(canvas, cell, icon, colour);
    });
    let language = showing
        .side
        .words()
        .and(game.study.language(card.half == Half::Fronts));
    Button::new(id, label, Command::Play(Action::Pick(card)))
        .pronounced(showing.spoken(env), language)
        .face(with_words(picture))
        .shape(|cell| Path::rounded(cell, card::corner_radius(cell)))
        .selected(is_chosen)
        .instant()
        .never_twice()
        .in_grid("cards")
        .obvious(Obvious::Focus)
        .into()
}
