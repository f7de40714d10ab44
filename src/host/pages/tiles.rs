//! Large buttons with pictures, for the games and for their kinds.

use crate::host::game::entry::Drawing;
use crate::host::listeners::command::Command;
use crate::toolkit::Colour;
use crate::toolkit::Icon;
use crate::toolkit::{
    Align, BoxLayout, Button, Ems, Environment, Font, GridLayout, Label, Message, Panel, Picture,
    Spacing, Style, TextSize, icons,
};

pub(super) const GRID: &str = "menu";
const NARROWEST: Ems = 6.2;
const WIDEST: Ems = 17.0;
/// What a tile's words take of its height.
const WORDS_HEIGHT: Ems = 2.8;
/// What its margins take of its width.
const MARGINS: Ems = 1.6;
/// Of a page of tiles.
pub(super) const PAGE_WIDTH: Ems = 56.0;
/// In a narrower room the tiles are a list.
const ROOM_FOR_A_GRID: Ems = 18.0;
const ROOM_FOR_A_SUMMARY: Ems = 11.0;

pub(super) struct Tile {
    /// With its id, its label and its command.
    pub button: Button<Command>,
    pub picture: Drawing,
    pub summary: Option<Message>,
    pub best: Option<String>,
    pub can_continue: bool,
    pub is_marked: bool,
}

/// In the rows and columns that make their pictures largest. They may take about `height`.
pub(super) fn grid(tiles: Vec<Tile>, height: Ems, env: &Environment) -> Panel<Command> {
    if env.width_in_ems() < ROOM_FOR_A_GRID {
        let rows = tiles.into_iter().map(|tile| tile.into_row(env));
        return Panel::new(BoxLayout::Vertical)
            .gap(Spacing::Small)
            .add_all(rows);
    }
    let count = tiles.len().max(1);
    let cell = |columns: usize| {
        (
            env.width_in_ems().min(PAGE_WIDTH) / columns as f32,
            height / count.div_ceil(columns) as f32,
        )
    };
    let picture_side = |&columns: &usize| {
        let (width, height) = cell(columns);
        (width - MARGINS).min(height - WORDS_HEIGHT)
    };
    let possible = (1..=count).filter(|&columns| cell(columns).0 >= NARROWEST);
    let columns = possible
        .max_by(|a, b| picture_side(a).total_cmp(&picture_side(b)))
        .unwrap_or(1);
    // Two rows of three look better than four and two.
    let rows = count.div_ceil(columns);
    let columns = count.div_ceil(rows);

    let (width, height) = cell(columns);
    let is_large = width.min(height) >= ROOM_FOR_A_SUMMARY;
    let shape = columns as f32 / rows as f32;
    Panel::new(GridLayout::new(rows, columns))
        .gap(if is_large {
            Spacing::Medium
        } else {
            Spacing::Small
        })
        .at_most_wide(WIDEST * columns as f32)
        .aspects(0.62 * shape, f32::MAX)
        .add_all(tiles.into_iter().map(|tile| tile.upright(is_large, env)))
}

pub(super) fn picture(draw: Drawing) -> Picture {
    Picture::new(move |canvas, place| draw(canvas, place.fit(1.0).snapped()))
}

impl Tile {
    fn upright(self, is_large: bool, env: &Environment) -> Button<Command> {
        let (size, padding) = match is_large {
            true => (TextSize::Large, Spacing::Medium),
            false => (TextSize::Normal, Spacing::Small),
        };
        let name = Label::new(&self.button.label)
            .font(Font::Heading)
            .size(size)
            .lines(1);
        let summary = self
            .summary
            .clone()
            .filter(|_| is_large && !env.is_for_a_child);
        let summary = summary.map(|summary| {
            Label::new(env.text(summary))
                .small()
                .lines(2)
                .colour(env.theme.muted)
        });
        // They lie over the picture, so that they take no room when there are none.
        let best = self
            .best_chip(env)
            .map(|chip| chip.anchor(Align::End, Align::Start));
        let way_on = self
            .continue_chip(env)
            .map(|chip| chip.anchor(Align::Centre, Align::End));
        let picture = Panel::of(picture(self.picture).side(2.6)).padding(Spacing::Small);
        let face = Panel::new(BoxLayout::Vertical)
            .padding(padding)
            .gap(Spacing::Tiny)
            .add(Panel::of(picture).add_all(best).add_all(way_on).grow())
            .add(name)
            .add_all(summary);
        self.with_face(face, env)
    }

    fn into_row(self, env: &Environment) -> Button<Command> {
        let name = Label::new(&self.button.label).font(Font::Heading).left();
        let chips = [self.best_chip(env), self.continue_chip(env)]
            .into_iter()
            .flatten();
        let chips = chips.map(|chip| chip.anchor(Align::Start, Align::Centre));
        let words = Panel::new(BoxLayout::Vertical)
            .gap(Spacing::Tiny)
            .add(name)
            .add_all(chips);
        let face = Panel::new(BoxLayout::Horizontal)
            .padding(Spacing::Small)
            .gap(Spacing::Small)
            .add(picture(self.picture).side(2.4))
            .add(words.grow());
        self.with_face(face, env)
    }

    fn with_face(self, face: Panel<Command>, env: &Environment) -> Button<Command> {
        let style = match self.is_marked {
            true => Style::Edged(env.theme.accent),
            false => Style::Plate,
        };
        // A screen reader says this after the name.
        let notes = [
            self.best_words(env),
            self.can_continue.then(|| env.text("continue")),
        ];
        let notes = Vec::from_iter(notes.into_iter().flatten()).join(", ");
        self.button
            .face(face.style(style).value(notes))
            .in_grid(GRID)
    }

    fn best_chip(&self, env: &Environment) -> Option<Panel<Command>> {
        Some(chip(self.best_words(env)?, None, env.theme.gold))
    }

    fn best_words(&self, env: &Environment) -> Option<String> {
        let best = self.best.as_deref().filter(|_| !env.is_for_a_child)?;
        Some(env.text(Message::new("best").with("best", best)))
    }

    fn continue_chip(&self, env: &Environment) -> Option<Panel<Command>> {
        self.can_continue
            .then(|| chip(env.text("continue"), Some(icons::PLAY), env.theme.accent))
    }
}

fn chip(words: String, icon: Option<Icon>, colour: Colour) -> Panel<Command> {
    Panel::new(BoxLayout::Horizontal)
        .style(Style::Chip(colour))
        .paddings(Spacing::Small, Spacing::Tiny)
        .gap(Spacing::Tiny)
        .add_all(icon.map(|icon| Picture::icon(icon).side(0.8)))
        .add(Label::new(words).small().lines(1).grow())
}
