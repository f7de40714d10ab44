//! The card on which every game ends: a picture, one figure, the best, and one large button.

use super::effects::Outcome;
use super::{GameCommand, PlayerStats};
use crate::toolkit::Canvas;
use crate::toolkit::{
    BoxLayout, Button, Caption, Colour, Component, Ems, Environment, Extent, Icon, Label, Message,
    Panel, Path, Picture, Rect, Spacing, Style, TextSize, button_grid, icons,
};

const WORDS_WIDTH: Ems = 23.0;
/// The same, beside the picture.
const NARROWER_WORDS_WIDTH: Ems = 20.0;
const NARROWEST_BESIDE: Ems = 32.0;
/// In a lower room, all is a little smaller.
const LOW: Ems = 29.0;
const SMALLEST_BOARD: Ems = 5.0;
const MOST_STARS: usize = 3;

pub(crate) struct ResultCard<Action> {
    pub outcome: Outcome,
    pub heading: Message,
    pub picture: ResultPicture<Action>,
    pub figure: Figure,
    /// A line or two more.
    pub details: Vec<Message>,
    /// The way on, which Enter presses. Its icon alone must tell a child what it does.
    pub main_button: Button<GameCommand<Action>>,
    pub lesser_buttons: Vec<Button<GameCommand<Action>>>,
    /// The view has `statistics`. Otherwise that button opens the history.
    pub has_statistics: bool,
}

/// How it went, for those who cannot read.
pub(crate) enum ResultPicture<Action> {
    /// So many of three.
    Stars(usize),
    /// It has the size that it asks for.
    Diagram(Panel<GameCommand<Action>>),
    /// The game's board, which is this many times as wide as high. It gets all the room that is left.
    Board(Panel<GameCommand<Action>>, f32),
}

pub(crate) struct Figure {
    pub value: String,
    /// What it counts.
    pub name: Message,
    /// The player's best is of the same kind, and is shown under it.
    pub has_best: bool,
}

impl Figure {
    pub(crate) fn score(value: impl ToString, name: impl Into<Message>) -> Self {
        Self {
            value: value.to_string(),
            name: name.into(),
            has_best: true,
        }
    }
}

impl<Action> ResultPicture<Action> {
    /// How wide a diagram may be.
    pub(crate) fn room_across(env: &Environment) -> Ems {
        match is_low_and_wide(env) {
            true => env.width_in_ems() - NARROWER_WORDS_WIDTH - 4.0,
            false => env.width_in_ems().min(WORDS_WIDTH + 3.0) - 3.0,
        }
    }
}

impl<Action> ResultCard<Action> {
    pub(crate) fn shown(
        self,
        stats: &PlayerStats,
        env: &Environment,
    ) -> Panel<GameCommand<Action>> {
        let ruler = env.ruler();
        let spacing = if is_low(env) || env.is_a_phone() {
            Spacing::Medium
        } else {
            Spacing::Large
        };
        let margin = if is_low(env) || env.is_cramped() {
            Spacing::Small
        } else {
            Spacing::Medium
        };
        let inside = env
            .room
            .rect()
            .inset(ruler.space(margin) + ruler.space(spacing));
        let colour = match self.outcome {
            Outcome::Won => env.theme.good,
            Outcome::Lost => env.theme.bad,
            Outcome::Completed => env.theme.accent,
        };

        let is_beside = self.is_picture_beside(env);
        let width = match is_beside {
            true => ruler.pixels(NARROWER_WORDS_WIDTH),
            false => ruler.pixels(WORDS_WIDTH).min(inside.width),
        };
        let words = self.words(colour, stats, env);
        let lesser = lesser_buttons(self.lesser_buttons, self.has_statistics, env);
        let column = Panel::new(BoxLayout::Vertical)
            .gap(if is_low(env) {
                Spacing::Small
            } else {
                Spacing::Medium
            })
            .at_least(width / ruler.em, 0.0)
            .at_most_wide(width / ruler.em)
            .add(words)
            .add(self.main_button.large(env).in_grid("result"))
            .add_all(
                (!lesser.is_empty())
                    .then(|| button_grid(lesser, Caption::Stacked, 4, width, ruler)),
            );

        let mut left = inside;
        match is_beside {
            true => left.cut_right(width + ruler.space(spacing)),
            false => left.cut_bottom(column.preferred(width, ruler).height + ruler.space(spacing)),
        };
        let direction = if is_beside {
            BoxLayout::Horizontal
        } else {
            BoxLayout::Vertical
        };
        let card = Panel::new(direction)
            .style(Style::Edged(colour))
            .padding(spacing)
            .gap(spacing)
            .add(picture(self.picture, left, env))
            .add(column);
        Panel::of(card.centred()).padding(margin)
    }

    /// A board goes where it can be larger.
    fn is_picture_beside(&self, env: &Environment) -> bool {
        /// Roughly what the words, the buttons and the margins take.
        const WORDS_HEIGHT: Ems = 22.0;
        const MARGINS: Ems = 5.0;
        let ResultPicture::Board(_, aspect) = self.picture else {
            return is_low_and_wide(env);
        };
        let (width, height) = (env.width_in_ems() - MARGINS, env.height_in_ems() - MARGINS);
        let height_beside = ((width - NARROWER_WORDS_WIDTH) / aspect).min(height);
        let height_above = (width / aspect).min(height - WORDS_HEIGHT + MARGINS);
        env.width_in_ems() >= NARROWEST_BESIDE && height_beside > height_above
    }

    /// A small child gets only the heading.
    fn words(
        &self,
        colour: Colour,
        stats: &PlayerStats,
        env: &Environment,
    ) -> Panel<GameCommand<Action>> {
        let heading = Label::heading(env.text(self.heading.clone())).colour(colour);
        let words = Panel::new(BoxLayout::Vertical)
            .gap(Spacing::Tiny)
            .add(heading);
        if env.is_for_a_child {
            return words;
        }
        let size = if is_low(env) || env.is_cramped() {
            TextSize::Huge
        } else {
            TextSize::Giant
        };
        let note = |message: &Message| {
            Label::new(env.text(message.clone()))
                .small()
                .colour(env.theme.muted)
        };
        let best = best(stats).filter(|_| self.figure.has_best);
        words
            .add(Label::new(&self.figure.value).size(size).lines(1))
            .add(note(&self.figure.name))
            .add_all(best.map(|best| Label::new(env.text(best)).colour(env.theme.gold)))
            .add_all(self.details.iter().map(note))
    }
}

fn is_low(env: &Environment) -> bool {
    env.height_in_ems() < LOW
}

fn is_low_and_wide(env: &Environment) -> bool {
    is_low(env) && env.width_in_ems() >= NARROWEST_BESIDE
}

fn best(stats: &PlayerStats) -> Option<Message> {
    let id = match (stats.is_practice, stats.is_new_best) {
        (true, _) => "best-in-practice",
        (false, true) => "new-best",
        (false, false) => "best",
    };
    Some(Message::new(id).with("best", stats.best_text.as_deref()?))
}

/// The game's own, and then those that every card has. The lock leaves only moves in the game.
fn lesser_buttons<Action>(
    mut buttons: Vec<Button<GameCommand<Action>>>,
    has_statistics: bool,
    env: &Environment,
) -> Vec<Button<GameCommand<Action>>> {
    let button = |id: &str, label: &'static str, icon: Icon, command| {
        Button::new(id, env.text(label), command).icon(icon)
    };
    let statistics = if has_statistics {
        GameCommand::ShowStatistics
    } else {
        GameCommand::ShowHistory
    };
    buttons.push(button("Statistics", "statistics", icons::CHART, statistics));
    if env.is_for_a_child {
        buttons.clear();
    }
    buttons.push(button(
        "Games",
        "games",
        icons::GAMES,
        GameCommand::ShowMenu,
    ));
    let is_a_move = |command: &GameCommand<Action>| {
        matches!(
            command,
            GameCommand::Play(_) | GameCommand::Demonstrate(_) | GameCommand::NewGame
        )
    };
    buttons.retain(|button| !env.is_locked || button.action().is_some_and(is_a_move));
    buttons
        .into_iter()
        .map(|button| button.in_grid("result"))
        .collect()
}

fn picture<Action>(
    picture: ResultPicture<Action>,
    room: Rect,
    env: &Environment,
) -> Component<GameCommand<Action>> {
    let ruler = env.ruler();
    let least = ruler.pixels(SMALLEST_BOARD);
    match picture {
        ResultPicture::Diagram(diagram) => diagram.centred().into(),
        ResultPicture::Board(board, aspect) => {
            let fitted = Rect::new(0.0, 0.0, room.width, room.height.max(least)).fit(aspect);
            board
                .exactly(Extent::new(fitted.width.floor(), fitted.height.floor()))
                .into()
        }
        ResultPicture::Stars(count) => {
            const ASPECT: f32 = 2.6;
            let wanted = if env.is_for_a_child { 8.0 } else { 5.5 };
            let height = ruler
                .pixels(wanted)
                .min(room.height)
                .min(room.width / ASPECT)
                .max(least / 2.0 / env.text_size)
                .floor();
            let stars =
                Picture::new(move |canvas, place| draw_stars(canvas, place.fit(ASPECT), count));
            Panel::of(stars)
                .exactly(Extent::new((height * ASPECT).floor(), height))
                .into()
        }
    }
}

/// The middle one is larger. Those that were not earned are dark.
fn draw_stars(canvas: &mut Canvas, place: Rect, count: usize) {
    for index in 0..MOST_STARS {
        let from_middle = index as f32 - 1.0;
        let side = place.height * (1.0 - 0.26 * from_middle.abs());
        let centre = place.centre().moved(
            from_middle * place.height * 0.9,
            (place.height - side) / 2.0,
        );
        let star = Path::star(5, 46.0, 24.0).fit(Rect::around(centre, side, side));
        let colour = if index < count {
            canvas.theme.gold
        } else {
            canvas.theme.button
        };
        canvas.stroke(&star, side * 0.08, colour.darker(0.25));
        canvas.fill(&star, colour);
    }
}
