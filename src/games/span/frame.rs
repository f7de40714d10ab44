//! The Span window: nine like blocks, and no verdict until the end.

use super::board;
use super::board::{BLOCKS, BOARD};
use super::button_listener::{Action, Command};
use super::model::{Phase, Span};
use super::results;
use crate::games::light::draw_gentle_light;
use crate::games::sequence::Pad;
use crate::games::turn;
use crate::host::PlayerStats;
use crate::toolkit::BoxLayout;
use crate::toolkit::Style;
use crate::toolkit::{
    ArtLayout, BorderLayout, Button, Colour, Environment, Frame, Intent, Label, Message, Obvious,
    Panel, Picture, Region, Spacing, View, icons,
};

pub(super) struct SpanFrame;

impl Frame<Span, PlayerStats> for SpanFrame {
    type Action = Command;

    fn view(&self, game: &Span, stats: &PlayerStats, env: &Environment) -> View<Command> {
        if game.phase == Phase::Finished {
            let card = results::card(game, stats, env).shown(stats, env);
            let mut view = View::new("span-title", status(game), card);
            view.statistics = Some(results::statistics(game, stats, env).into());
            return view;
        }
        let mut blocks = Panel::new(ArtLayout::new(BOARD))
            .at_least(0.0, 4.0)
            .add_at(BOARD, Picture::new(board::draw_board));
        for block in 0..BLOCKS {
            blocks = blocks.add_at(board::place_of(block), block_button(block, game, env));
        }
        let is_ready = matches!(game.phase, Phase::Ready { .. });
        let blocks = Panel::of(blocks).add_all(is_ready.then(|| ways_to_begin(env)));
        let mut content = Panel::new(BorderLayout)
            .padding(Spacing::Small)
            .gap(Spacing::Small)
            .add(blocks);
        if !env.is_cramped() {
            let advice = Label::new(env.text(advice(game)))
                .small()
                .lines(2)
                .colour(env.theme.muted);
            content = content.add_in(Region::South, advice);
        }

        let mut view = View::new("span-title", status(game), content);
        view.prompt = turn::prompt(&game.simon);
        view.bar_buttons
            .extend((!is_ready).then(|| take_back_button(game, env)));
        view
    }
}

fn status(game: &Span) -> Message {
    let state = turn::status(&game.simon);
    match game.phase {
        Phase::Ready { .. } => Message::new("arcade-waiting"),
        Phase::Practice => Message::new("span-practising").with("state", state),
        Phase::Testing => Message::new("span-status")
            .with("length", game.length())
            .with("trial", game.trial_number())
            .with("state", state),
        Phase::Finished => Message::new("span-finished")
            .with("span", game.span())
            .with("total", game.total()),
    }
}

fn advice(game: &Span) -> Message {
    let order = Message::new(if game.rules.is_backward {
        "span-reverse-order"
    } else {
        "span-same-order"
    });
    match game.phase {
        Phase::Ready {
            practice_was_right: Some(true),
        } => Message::new("span-practice-right"),
        Phase::Ready {
            practice_was_right: Some(false),
        } => Message::new("span-practice-wrong").with("order", order),
        _ => order,
    }
}

fn block_button(block: Pad, game: &Span, env: &Environment) -> Button<Command> {
    let is_lit = game.simon.is_lit(block);
    let is_gentle = env.is_gentle;
    let picture = Picture::new(move |canvas, place| {
        board::draw_block(canvas, place, is_lit && !is_gentle);
        if is_lit && is_gentle {
            let outline = board::outline(place);
            draw_gentle_light(canvas, &outline, place.centre(), Colour::WHITE);
        }
    });
    let label = env.text(Message::new("span-block").with("number", block + 1));
    turn::pad_button(block, Action::Block(block), label, &game.simon)
        .face(picture)
        .shape(board::outline)
        .never_twice()
        .in_grid("blocks")
        .obvious(Obvious::Focus)
}

fn ways_to_begin(env: &Environment) -> Panel<Command> {
    let start = Button::new(
        "START",
        env.text("arcade-start"),
        Command::Play(Action::Start),
    );
    let practise = Button::new(
        "Practice",
        env.text("practice"),
        Command::Play(Action::Practise),
    );
    Panel::new(BoxLayout::Vertical)
        .style(Style::Plate)
        .padding(Spacing::Medium)
        .gap(Spacing::Small)
        .at_least(13.0 / env.text_size, 0.0)
        .add(start.icon(icons::PLAY).large(env))
        .add(practise.icon(icons::REPEAT))
        .centred()
}

fn take_back_button(game: &Span, env: &Environment) -> Button<Command> {
    let can_take_back = game.simon.is_listening() && !game.simon.entered().is_empty();
    Button::new(
        "Take Back",
        env.text("span-take-back"),
        Command::Play(Action::TakeBack),
    )
    .icon(icons::BACK)
    .intent(Intent::Named("take-back"))
    .enabled(can_take_back)
}
