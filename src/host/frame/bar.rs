//! The slim bar: the player, whose move it is, the status, and a few buttons.
//!
//! Its size depends only on the window and the page, so nothing in it ever moves the board.

use super::status_line;
use crate::host::listeners::command::Command;
use crate::host::session::Session;
use crate::host::session::page::Page;
use crate::toolkit::{
    Align, BorderLayout, BoxLayout, Button, Caption, Colour, Component, Ems, Environment, Extent,
    GridLayout, Panel, Prompt, Region, Role, Size, Spacing, Style,
};

/// Below this width the status has a row of its own.
const ROOM_FOR_ONE_ROW: Ems = 22.0;
const ROOM_FOR_ONE_ROW_IN_A_REPLAY: Ems = 60.0;
/// Below this width a button's word goes under its icon.
const ROOM_FOR_WIDE_BUTTONS: Ems = 30.0;
const ROW_HEIGHT: Ems = 2.5;
const PHONE_ROW_HEIGHT: Ems = 3.3;
/// Of a narrow window's two rows. A phone's are higher: two lines of words, and a target for a finger.
const STATUS_HEIGHT: Ems = 1.4;
const PHONE_STATUS_HEIGHT: Ems = 2.2;
const LOWER_ROW_HEIGHT: Ems = 2.0;
const TINY_BUTTON_HEIGHT: Ems = 1.2;
const SIDE_WIDTH: Ems = 7.6;
const MOST_SIDE_SHARE: f32 = 0.2;
const WIDEST_BUTTON: Ems = 9.0;
/// The whole bar turns green for the player's turn.
const YOUR_TURN: Colour = Colour::hex(0x0C3B22);

#[derive(Clone, Copy, PartialEq)]
enum Form {
    /// The status beside the buttons.
    OneRow,
    /// The status above the buttons.
    TwoRows,
    /// For the menu and for narrow pages, whose headings say what the status would.
    OnlyButtons,
    /// A column, on a phone that is turned.
    Side,
}

pub(super) struct Bar<'a> {
    form: Form,
    session: &'a Session,
    env: &'a Environment<'a>,
}

/// What the board or the page gives the bar to show.
pub(super) struct Contents {
    pub status: String,
    pub prompt: Option<Prompt>,
    pub buttons: Vec<Button<Command>>,
}

/// Measuring.
impl<'a> Bar<'a> {
    pub(super) fn new(session: &'a Session, env: &'a Environment<'a>) -> Self {
        let width = env.width_in_ems();
        let form = match session.page() {
            _ if env.is_a_turned_phone() => Form::Side,
            Some(Page::Menu) => Form::OnlyButtons,
            Some(Page::Replay) if width < ROOM_FOR_ONE_ROW_IN_A_REPLAY => Form::TwoRows,
            _ if width >= ROOM_FOR_ONE_ROW => Form::OneRow,
            None | Some(Page::Count { .. }) => Form::TwoRows,
            // These have no buttons in the bar.
            Some(Page::Pause | Page::Question(_) | Page::Goodbye { .. }) => Form::OneRow,
            Some(_) => Form::OnlyButtons,
        };
        Self { form, session, env }
    }

    pub(super) fn region(&self) -> Region {
        match self.form {
            Form::Side => Region::East,
            _ => Region::South,
        }
    }

    pub(super) fn can_hold_a_main_button(&self) -> bool {
        self.form == Form::OneRow || (self.form == Form::Side && !self.env.is_cramped())
    }

    /// What it leaves of the window.
    pub(super) fn room_left(&self) -> Size {
        let mut room = self.env.window;
        let Extent { width, height } = self.extent();
        match self.form {
            Form::Side => room.width = room.width.saturating_sub(width as u32),
            _ => room.height = room.height.saturating_sub(height as u32),
        }
        room
    }

    fn extent(&self) -> Extent {
        let (window, ruler) = (self.env.window.rect(), self.env.ruler());
        let inside = match self.form {
            Form::Side => {
                let width = ruler.pixels(SIDE_WIDTH).min(window.width * MOST_SIDE_SHARE);
                return Extent::new(width.round(), window.height);
            }
            Form::TwoRows if self.env.suits_fingers() => {
                ruler.pixels(PHONE_STATUS_HEIGHT) + self.row_height()
            }
            Form::TwoRows => ruler.pixels(STATUS_HEIGHT) + self.row_height(),
            Form::OneRow | Form::OnlyButtons => self.row_height(),
        };
        Extent::new(window.width, inside + 2.0 * ruler.space(self.padding()))
    }

    fn row_height(&self) -> f32 {
        let (env, ruler) = (self.env, self.env.ruler());
        let wanted = match self.form {
            Form::OneRow | Form::OnlyButtons if env.is_a_phone() && !env.is_cramped() => {
                PHONE_ROW_HEIGHT
            }
            _ if env.is_cramped() && !env.suits_fingers() && self.form != Form::OneRow => {
                TINY_BUTTON_HEIGHT
            }
            Form::TwoRows if !env.suits_fingers() => LOWER_ROW_HEIGHT,
            _ => ROW_HEIGHT,
        };
        ruler
            .pixels(wanted)
            .max(ruler.least_target())
            .max(ruler.finger)
    }

    fn padding(&self) -> Spacing {
        match self.env.is_cramped() {
            true => Spacing::Tiny,
            false => Spacing::Small,
        }
    }
}

/// Building.
impl Bar<'_> {
    pub(super) fn shown(
        &self,
        contents: Contents,
        main_button: Option<Component<Command>>,
    ) -> Panel<Command> {
        let env = self.env;
        let ground = match contents.prompt {
            Some(Prompt::Play) if !env.is_gentle => YOUR_TURN,
            _ => env.theme.bar,
        };
        let parts = match self.form {
            Form::OneRow => self.one_row(contents),
            Form::TwoRows => self.two_rows(contents),
            Form::OnlyButtons => self.even_row(contents.buttons, env.width_in_ems()),
            Form::Side => self.side(contents),
        };
        let mut bar = Panel::new(BorderLayout)
            .style(Style::Band(ground))
            .padding(self.padding())
            .gap(Spacing::Small)
            .exactly(self.extent());
        if let Some(main_button) = main_button {
            let end = if self.form == Form::Side {
                Region::South
            } else {
                Region::East
            };
            bar = bar.add_in(end, Panel::of(main_button).at_least(7.5, 0.0));
        }
        bar.add(parts.role(Role::ToolBar, "Bar", env.text("bar")))
    }

    /// The buttons keep to the end, so one that comes or goes moves none after it.
    fn one_row(
        &self,
        Contents {
            status,
            prompt,
            buttons,
        }: Contents,
    ) -> Panel<Command> {
        let (session, env) = (self.session, self.env);
        let (caption, most_width) = match env.width_in_ems() < ROOM_FOR_WIDE_BUTTONS {
            true => (Caption::Stacked, 6.0),
            false => (Caption::Compact, WIDEST_BUTTON),
        };
        let player = status_line::player(session, buttons.len(), caption == Caption::Stacked, env);
        let with_caption = |button: Button<Command>| {
            let caption = self.caption_for(std::slice::from_ref(&button), &[caption], most_width);
            button.caption(caption)
        };
        Panel::new(BoxLayout::Horizontal)
            .gap(Spacing::Small)
            .add_all(player)
            .add_all(status_line::prompt_icon(prompt, env))
            .add(status_line::status(&status, session, env).grow())
            .add_all(buttons.into_iter().map(with_caption))
    }

    fn two_rows(
        &self,
        Contents {
            status,
            prompt,
            buttons,
        }: Contents,
    ) -> Panel<Command> {
        let (session, env) = (self.session, self.env);
        let row = || Panel::new(BoxLayout::Horizontal).gap(Spacing::Small);
        let upper = row()
            .add_all(status_line::prompt_icon(prompt, env))
            .add(status_line::status(&status, session, env).grow());
        let player = status_line::player(session, buttons.len(), true, env);
        let beside_buttons = if player.is_some() { 3.0 } else { 0.0 };
        let buttons = self.even_row(buttons, env.width_in_ems() - beside_buttons);
        let lower = row().add_all(player).add(buttons.grow());
        let extent = Extent::new(env.window.rect().width, self.row_height());
        Panel::new(BorderLayout)
            .add(upper)
            .add_in(Region::South, lower.exactly(extent))
    }

    /// Cells of one size, in a row that is about `width` wide.
    fn even_row(&self, buttons: Vec<Button<Command>>, width: Ems) -> Panel<Command> {
        /// So that a button keeps its place when a second one comes.
        const LEAST_CELLS: usize = 2;
        const GAP: Ems = 0.4;
        let count = buttons.len().max(LEAST_CELLS);
        let each = (width / count as f32).min(WIDEST_BUTTON) - GAP;
        let is_as_high_as = |height: Ems| self.row_height() >= self.env.ruler().pixels(height);
        let mut captions = Vec::new();
        captions.extend(is_as_high_as(LOWER_ROW_HEIGHT).then_some(Caption::Compact));
        captions.extend(is_as_high_as(ROW_HEIGHT).then_some(Caption::Stacked));
        let caption = self.caption_for(&buttons, &captions, each);
        Panel::new(GridLayout::new(1, count))
            .gap(Spacing::Tiny)
            .align(Align::End)
            .at_most_wide(WIDEST_BUTTON * count as f32)
            .add_all(buttons.into_iter().map(|button| button.caption(caption)))
    }

    fn side(
        &self,
        Contents {
            status,
            prompt,
            buttons,
        }: Contents,
    ) -> Panel<Command> {
        const MOST_BELOW_A_STATUS: usize = 3;
        let (session, env) = (self.session, self.env);
        let has_status = !matches!(session.page(), Some(Page::Menu));
        let columns = if has_status && buttons.len() > MOST_BELOW_A_STATUS {
            2
        } else {
            1
        };
        let ruler = env.ruler();
        let inside = self.extent().width - 2.0 * ruler.space(self.padding());
        let each = inside / columns as f32 / ruler.em;
        let captions: &[Caption] = if env.is_cramped() {
            &[]
        } else {
            &[Caption::Stacked]
        };
        let mut column = Panel::new(BoxLayout::Vertical).gap(Spacing::Small);
        if has_status {
            column = column
                .add_all(status_line::player(session, buttons.len(), false, env))
                .add_all(status_line::prompt_icon(prompt, env))
                .add(status_line::status(&status, session, env).grow());
        }
        let grid = Panel::new(GridLayout::holding(buttons.len(), columns)).gap(Spacing::Tiny);
        let with_caption = |button: Button<Command>| {
            let caption = self.caption_for(std::slice::from_ref(&button), captions, each);
            button.caption(caption)
        };
        column.add(grid.add_all(buttons.into_iter().map(with_caption)))
    }

    /// The first of `captions` with which each button is at most `width` wide, or else one with no words.
    fn caption_for(
        &self,
        buttons: &[Button<Command>],
        captions: &[Caption],
        width: Ems,
    ) -> Caption {
        let ruler = self.env.ruler();
        let fits = |caption: &Caption| {
            buttons
                .iter()
                .all(|button| button.width(*caption, ruler) <= ruler.pixels(width))
        };
        let wordless = match self.env.is_cramped() {
            true => Caption::TinyIcon,
            false => Caption::IconOnly,
        };
        captions.iter().copied().find(fits).unwrap_or(wordless)
    }
}
