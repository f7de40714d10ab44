//! The tree of components. Painting, hit-testing, the focus ring and F12 all walk this one tree.
//!
//! [`Button`], [`Label`] and the others are ways to build a [`Component`].

mod button;
mod button_grid;
mod choice;
mod description;
mod label;
mod letter_board;
mod list;
mod long_list;
mod panel;
mod picture;
mod scroll_pane;
mod stepper;
mod style;
mod text_field;
mod tree;
mod typed_line;

pub(crate) use button::{Button, Caption, Control, ControlEffect, Obvious, Pronounced};
pub(crate) use button_grid::button_grid;
pub(crate) use choice::Choice;
pub(crate) use description::Description;
pub(crate) use label::{Label, TextSize};
pub(crate) use letter_board::{BoardKey, LetterBoard, letter_button};
pub(crate) use list::List;
pub(crate) use long_list::long_list;
pub(crate) use panel::Panel;
pub(crate) use picture::Picture;
pub(crate) use scroll_pane::{ScrollPane, scroll_pane};
pub(crate) use stepper::stepper;
pub(crate) use style::Style;
pub(crate) use text_field::TextField;
pub(crate) use tree::{Placed, Tree};
use typed_line::TypedLine;

use std::cell::Cell;

use super::{
    Align, Child, Children, Extent, Hints, LayoutManager, OverlayLayout, Path, Rect, Ruler, Spacing,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Role {
    /// It only holds others.
    Panel,
    /// A named part that takes no input.
    Area,
    Button,
    Label,
    Picture,
    Choice,
    Stepper,
    List,
    TextField,
    /// The bar, whose buttons are one stop of a scan.
    ToolBar,
    ScrollPane,
    ScrollBar,
}

/// Every view builds many, so the parts that few of them have are boxed.
pub(crate) struct Component<Action> {
    /// In English, and the same in every release. F12 and the `Robot` use it.
    pub id: String,
    pub role: Role,
    /// What it is called, in the player's language.
    pub label: String,
    /// What it is set to.
    pub value: String,
    pub children: Vec<Self>,
    /// What it does when pressed, if it is a button.
    pub control: Option<Box<Control<Action>>>,

    pub hints: Hints,
    /// Its place in the window, once it has been laid out.
    pub bounds: Rect,
    content: Content,
    style: Style,
    layout: Box<dyn LayoutManager>,
    /// Inside its left and right edges, and inside its top and bottom.
    padding: (Spacing, Spacing),
    gap: Spacing,
    align: Align,
    /// The last width that it was measured at, and the answer. Each ancestor asks again.
    measured: Cell<Option<(f32, Extent)>>,
    /// What it shows, if it is a push button.
    caption: Option<Caption>,
}

/// What a component draws itself, over its style and under its children.
enum Content {
    Nothing,
    Text(Label),
    Picture(Picture),
    Typed(TypedLine),
}

impl<Action> Component<Action> {
    fn new(role: Role) -> Self {
        Self {
            id: String::new(),
            role,
            label: String::new(),
            value: String::new(),
            children: Vec::new(),
            control: None,

            hints: Hints::default(),
            bounds: Rect::default(),
            content: Content::Nothing,
            style: Style::Plain,
            layout: Box::new(OverlayLayout),
            padding: Default::default(),
            gap: Spacing::None,
            align: Align::Centre,
            measured: Cell::new(None),
            caption: None,
        }
    }

    /// The room that it would like, if it may be `width` wide at most.
    pub(crate) fn preferred(&self, width: f32, ruler: Ruler) -> Extent {
        let width = self.allowed_width(width.max(0.0), ruler);
        if let Some((asked, extent)) = self.measured.get()
            && (extent.width..=asked).contains(&width)
        {
            return extent;
        }
        let extent = self.measure(width, ruler);
        self.measured.set(Some((width, extent)));
        extent
    }

    /// Takes a place within `room`, and gives its children theirs.
    pub(crate) fn lay_out(&mut self, room: Rect, ruler: Ruler) {
        self.bounds = self.place_in(room, ruler);
        if self.children.is_empty() {
            return;
        }
        let places = self.layout.places(&self.family(ruler), self.inside(ruler));
        for (child, place) in self.children.iter_mut().zip(places) {
            child.lay_out(place, ruler);
        }
    }

    /// The shape that takes its clicks and its focus ring.
    pub(crate) fn outline(&self, ruler: Ruler) -> Path {
        match self
            .control
            .as_ref()
            .and_then(|control| control.shape.as_ref())
        {
            Some(shape) => shape(self.bounds),
            None => Path::rounded(self.bounds.snapped(), self.style.radius(self.bounds, ruler)),
        }
    }

    /// The box around its outline.
    pub(crate) fn reach(&self) -> Rect {
        match self
            .control
            .as_ref()
            .and_then(|control| control.shape.as_ref())
        {
            Some(shape) => shape(self.bounds).bounds(),
            None => self.bounds,
        }
    }

    pub(crate) fn is_enabled(&self) -> bool {
        self.control
            .as_ref()
            .is_some_and(|control| control.is_enabled)
    }

    pub(crate) fn is_instant(&self) -> bool {
        self.control
            .as_ref()
            .is_some_and(|control| control.is_instant)
    }

    pub(crate) fn field(&self) -> Option<&TextField<Action>> {
        match &self.control.as_ref()?.effect {
            ControlEffect::Edit(field) => Some(field),
            ControlEffect::Perform(_) | ControlEffect::Scroll(_) | ControlEffect::Spell(_) => None,
        }
    }

    /// What a text field shows.
    pub(crate) fn typed_line(&self) -> Option<&TypedLine> {
        match &self.content {
            Content::Typed(line) => Some(line),
            _ => None,
        }
    }

    /// Whether it, or anything in it, has this id.
    pub(crate) fn holds(&self, id: &str) -> bool {
        self.id == id || self.children.iter().any(|child| child.holds(id))
    }

    /// A push button that shows only an icon, and so needs a tooltip.
    pub(crate) fn is_wordless(&self) -> bool {
        matches!(self.caption, Some(Caption::IconOnly | Caption::TinyIcon))
    }

    /// The same, with its buttons' actions turned into its parent's.
    pub(crate) fn map<Other: 'static>(self, turn: fn(Action) -> Other) -> Component<Other>
    where
        Action: 'static,
    {
        Component {
            id: self.id,
            role: self.role,
            label: self.label,
            value: self.value,
            children: self
                .children
                .into_iter()
                .map(|child| child.map(turn))
                .collect(),
            control: self.control.map(|control| Box::new(control.map(turn))),

            hints: self.hints,
            bounds: self.bounds,
            content: self.content,
            style: self.style,
            layout: self.layout,
            padding: self.padding,
            gap: self.gap,
            align: self.align,
            measured: self.measured,
            caption: self.caption,
        }
    }

    /// Takes out the push button that Enter presses, so that it can be put elsewhere.
    pub(crate) fn take_main_button(&mut self) -> Option<Self> {
        self.measured.set(None);
        match self.children.iter().position(Self::is_main_button) {
            Some(index) => Some(self.children.remove(index)),
            None => self.children.iter_mut().find_map(Self::take_main_button),
        }
    }

    fn is_main_button(&self) -> bool {
        let obvious = self.control.as_ref().and_then(|control| control.obvious);
        self.caption.is_some() && obvious == Some(Obvious::Press)
    }

    /// A label's lines as they are drawn, and how large they are beside the size that it wished for.
    #[cfg(test)]
    pub(crate) fn drawn_lines(&self, ruler: Ruler) -> Option<(Vec<&str>, f32)> {
        match &self.content {
            Content::Text(label) => Some(label.drawn_lines(self.bounds, ruler)),
            _ => None,
        }
    }

    /// Disables every button in it, and leaves their looks as they are.
    pub(crate) fn make_inert(&mut self) {
        if let Some(control) = &mut self.control {
            control.is_enabled = false;
        }
        self.children.iter_mut().for_each(Self::make_inert);
    }

    /// The same, for just the buttons whose actions are not allowed.
    pub(crate) fn keep_to(&mut self, is_allowed: fn(&Action) -> bool) {
        if let Some(control) = &mut self.control
            && let ControlEffect::Perform(action) = &control.effect
        {
            control.is_enabled &= is_allowed(action);
        }
        self.children
            .iter_mut()
            .for_each(|child| child.keep_to(is_allowed));
    }

    fn measure(&self, width: f32, ruler: Ruler) -> Extent {
        if let Some(exact) = self.hints.exact {
            return Extent::new(exact.width.min(width), exact.height);
        }
        let sides = 2.0 * ruler.space(self.padding.0);
        let ends = 2.0 * ruler.space(self.padding.1);
        let room = (width - sides).max(0.0);
        let inside = match &self.content {
            Content::Text(label) => label.preferred(room, ruler),
            Content::Nothing | Content::Picture(_) | Content::Typed(_) => {
                self.layout.preferred(&self.family(ruler), room)
            }
        };
        let least = self.least(ruler);
        let wanted_width = (inside.width + sides).max(least.width);
        let wanted_height = (inside.height + ends).max(least.height);
        Extent::new(wanted_width.ceil().min(width), wanted_height.ceil())
    }

    fn least(&self, ruler: Ruler) -> Extent {
        let target = match &self.control {
            Some(_) if self.caption == Some(Caption::TinyIcon) => {
                ruler.least_target().max(ruler.finger)
            }
            // A game's own pieces share out the board, and must not make it scroll.
            Some(control) if control.is_instant && self.caption.is_none() => Ruler {
                finger: 0.0,
                ..ruler
            }
            .target(),
            Some(_) => ruler.target(),

            None => 0.0,
        };
        let width = ruler.pixels(self.hints.least_width);
        let height = ruler.pixels(self.hints.least_height);
        Extent::new(width.max(target), height.max(target))
    }

    fn allowed_width(&self, width: f32, ruler: Ruler) -> f32 {
        match self.hints.most_width {
            Some(most) => width.min(ruler.pixels(most)),
            None => width,
        }
    }

    fn place_in(&self, room: Rect, ruler: Ruler) -> Rect {
        let mut width = self.allowed_width(room.width, ruler);
        let mut height = room.height;
        if let Some(aspects) = self.hints.aspects {
            let wanted = self.preferred(width, ruler);
            width = width.min((height * aspects.widest).round().max(wanted.width));
            height = height.min((width / aspects.narrowest).round().max(wanted.height));
        }
        if self.hints.anchor.is_some() {
            let wanted = self.preferred(width, ruler);
            width = wanted.width;
            height = height.min(wanted.height);
        }
        let (across, down) = self.hints.anchor.unwrap_or_default();
        let x = room.x + across.offset(room.width - width);
        let y = room.y + down.offset(room.height - height);
        Rect::new(x, y, width, height)
    }

    /// Its place, less its padding.
    pub(crate) fn inside(&self, ruler: Ruler) -> Rect {
        let (sides, ends) = self.padding;
        self.bounds.padded(ruler.space(sides), ruler.space(ends))
    }

    fn family(&self, ruler: Ruler) -> Children<'_> {
        Children {
            list: self
                .children
                .iter()
                .map(|child| child as &dyn Child)
                .collect(),
            ruler,
            gap: ruler.space(self.gap),
            align: self.align,
        }
    }
}

impl<Action> Child for Component<Action> {
    fn preferred(&self, width: f32, ruler: Ruler) -> Extent {
        self.preferred(width, ruler)
    }

    fn hints(&self) -> &Hints {
        &self.hints
    }
}
