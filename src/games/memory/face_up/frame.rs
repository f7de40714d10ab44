//! The window: the fronts apart from the backs, and at the end what to look at again.

use super::button_listener::{Command, Pick};
use super::model::{Card, FaceUp, Half};
use crate::games::memory::card::{self, Paper};
use crate::games::memory::card_side::Showing;
use crate::games::memory::cards;
use crate::games::memory::deck::Side;
use crate::games::memory::frame::silence_warning;
use crate::games::memory::result_panel::{pair_list, ways_on};
use crate::host::Standing;
use crate::toolkit::{
    Align, BoxLayout, Button, Component, Ems, Environment, Frame, GridLayout, Label, Message,
    Obvious, OverlayLayout, Panel, Path, Picture, Rect, Spacing, Style, View, icons,
};

/// Roughly what the bar and the margins take of the window.
const BESIDES_CARDS: Ems = 5.5;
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

impl Frame<FaceUp, Standing> for FaceUpFrame {
    type Action = Command;

    fn view(&self, game: &FaceUp, standing: &Standing, env: &Environment) -> View<Command> {
        let (status, content) = match game.lesson {
            Some(_) => (
                Message::new("memory-joined-all").with("tries", game.tries),
                result(game, env),
            ),
            None => {
                let status = Message::new("memory-joined").with("count", game.joined_pairs());
                (
                    status.with("pairs", game.hand.len()),
                    table(game, standing, env),
                )
            }
        };
        let mut view = View::new(
            "memory-title",
            status,
            content.padding(Spacing::Medium).gap(Spacing::Small),
        );
        view.bar_buttons.extend(cards::bar_button(env));
        view
    }
}

fn table(game: &FaceUp, standing: &Standing, env: &Environment) -> Panel<Command> {
    let Arrangement {
        halves,
        cards,
        cell,
    } = arrangement(game, env);
    let hides_fronts = game.study.hides_fronts(game.mode, standing, env);
    let showing = |card: Card| {
        showing(card, cell, game, env).only_heard(hides_fronts && !game.is_joined(card))
    };
    let half = |half: Half| {
        let all = (0..game.hand.len()).map(|place| Card { half, place });
        let all = all.map(|card| card_at(card, showing(card), cell, game, env));
        Panel::new(cards).gap(Spacing::Small).add_all(all)
    };
    let both = Panel::new(halves)
        .gap(Spacing::Large)
        .add(half(Half::Fronts))
        .add(half(Half::Backs));
    // It keeps clear of the cards that are to be chosen from next, as far as it can.
    let plate = game.chosen.and_then(|card| {
        let end = if card.half == Half::Fronts {
            Align::Start
        } else {
            Align::End
        };
        Some(showing(card).words_in_full(cell, env)?.anchor(end, end))
    });
    Panel::new(BoxLayout::Vertical)
        .add_all(silence_warning(&game.hand, standing, env))
        .add_all(game.study.listening_note(game.mode, standing, env))
        .add(Panel::new(OverlayLayout).add(both).add_all(plate).grow())
}

/// The one with the largest cards. Side by side is the easier to read across, and wins a near tie.
fn arrangement(game: &FaceUp, env: &Environment) -> Arrangement {
    const ASPECT_FOR_WORDS: f32 = 2.4;
    const BONUS_SIDE_BY_SIDE: f32 = 1.15;

    let (em, window) = (env.ruler().em, env.window.rect());
    let room = Rect::new(
        0.0,
        0.0,
        (window.width - MARGINS * em).max(em),
        (window.height - BESIDES_CARDS * em).max(em),
    );
    let mut sides = game.hand.iter().flat_map(|pair| [&pair.front, &pair.back]);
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
        for columns in 1..=MOST_COLUMNS.min(game.hand.len()) {
            let cards = GridLayout::holding(game.hand.len(), columns);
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
    Showing::new(game.side(card).clone(), paper).with_photo(cell.width.max(cell.height), env)
}

fn card_at(
    card: Card,
    showing: Showing,
    cell: Rect,
    game: &FaceUp,
    env: &Environment,
) -> Component<Command> {
    let id = format!("Card {}", card.name());
    let label = env.text(
        Message::new("memory-card")
            .with("place", card.name())
            .with("showing", showing.spoken(env)),
    );
    if game.is_joined(card) && game.mode.matches_stay {
        return showing
            .with_words(card::matched(showing.clone()), cell, env)
            .named(&id, label)
            .into();
    }
    if game.is_joined(card) {
        return Picture::new(move |canvas, cell| card::draw_leaving(canvas, cell, &showing, 0.0))
            .into();
    }

    let is_chosen = game.chosen == Some(card);
    let is_wrong = game.wrong.is_some_and(|(cards, _)| cards.contains(&card));
    let face = showing.clone();
    let picture = Picture::new(move |canvas, cell| {
        if !is_chosen && !is_wrong {
            return card::draw(canvas, cell, Some(&face), 1.0);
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
    Button::new(id, label, Command::Play(Pick(card)))
        .pronounced(showing.spoken(env), language)
        .face(showing.with_words(picture, cell, env))
        .shape(|cell| Path::rounded(cell, card::corner_radius(cell)))
        .selected(is_chosen)
        .instant()
        .never_twice()
        .in_grid("cards")
        .obvious(Obvious::Focus)
        .into()
}

fn result(game: &FaceUp, env: &Environment) -> Panel<Command> {
    let mut missed = Vec::from_iter(game.hand.iter().zip(game.misses.clone()));
    missed.retain(|&(_, misses)| misses > 0);
    let known = Message::new("memory-knew").with("count", game.hand.len() - missed.len());
    let plate = Panel::new(BoxLayout::Vertical)
        .style(Style::Success)
        .padding(Spacing::Large)
        .gap(Spacing::Medium)
        .add(Label::heading(
            env.text(known.with("pairs", game.hand.len())),
        ))
        .add(ways_on(game.lesson.as_ref(), env));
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
