//! A whole window's components, laid out.

use super::{Component, Content, Control, Label, Panel, Role, ScrollPane, Style, TextField};
use crate::toolkit::Swipes;
use crate::toolkit::sort_by_key;
use crate::toolkit::{
    Canvas, Colour, Environment, Intent, Message, Point, Rect, Ruler, Shortcut, Spacing,
};

/// It is given the key, or why that cannot be chosen.
type KeyListener<Action> = Box<dyn Fn(Result<Shortcut, Message>) -> Action>;

pub(crate) struct Tree<Action> {
    pub root: Component<Action>,
    pub ruler: Ruler,
    /// Which page it is. Two pages may have buttons of the same name.
    pub page: &'static str,
    /// There is only something to watch, so a scan waits.
    pub is_busy: bool,
    /// The click that raises the window counts as `any_click`, wherever it lands.
    pub wants_raising_click: bool,
    /// The page has a use for pasted text, even with no field.
    pub takes_pastes: bool,
    /// The page wants the next key itself, whatever that usually does.
    pub on_key: Option<KeyListener<Action>>,
    /// That is for a switch, which can be any key or mouse button.
    pub chooses_a_switch: bool,
    /// Keys that belong to no button.
    pub hotkeys: Vec<(Intent, Action)>,
    /// They have no place in the window, and only their keys press them.
    pub hidden_buttons: Vec<Component<Action>>,
    pub swipes: Option<Swipes>,
    /// The id of a button that a click presses when it meets no other.
    pub any_click: Option<&'static str>,
    /// The id of a button that a key presses when it means nothing else.
    pub any_key: Option<&'static str>,
}

/// A component, and the part of the window in which it can show.
pub(crate) struct Placed<'a, Action> {
    pub component: &'a Component<Action>,
    pub clip: Rect,
}

impl<Action> Tree<Action> {
    pub(crate) fn new(page: &'static str, mut root: Component<Action>, env: &Environment) -> Self {
        let ruler = env.ruler();
        root.lay_out(env.window.rect(), ruler);
        Self {
            root,
            ruler,
            page,
            is_busy: false,
            wants_raising_click: false,
            takes_pastes: false,
            on_key: None,
            chooses_a_switch: false,
            hotkeys: Vec::new(),
            hidden_buttons: Vec::new(),
            swipes: None,
            any_click: None,
            any_key: None,
        }
    }

    /// Every component from back to front, which is also the order of reading and of Tab.
    pub(crate) fn walk(&self) -> Vec<Placed<'_, Action>> {
        let mut all = Vec::new();
        collect(&self.root, self.root.bounds, &mut all);
        all
    }

    pub(crate) fn buttons(&self) -> Vec<(&Component<Action>, &Control<Action>)> {
        let components = self.walk().into_iter().map(|placed| placed.component);
        let with_control =
            components.filter_map(|component| Some((component, component.control.as_deref()?)));
        with_control.collect()
    }

    pub(crate) fn find(&self, id: &str) -> Option<Placed<'_, Action>> {
        let mut all = self.walk().into_iter();
        all.find(|placed| placed.component.id == id && is_listed(placed.component))
    }

    /// What F12 and the `Robot` list: the buttons, and then the named areas.
    pub(crate) fn listed(&self) -> Vec<&Component<Action>> {
        let mut listed: Vec<_> = self
            .walk()
            .into_iter()
            .map(|placed| placed.component)
            .collect();
        listed.retain(|component| is_listed(component));
        sort_by_key(&mut listed, |component| component.control.is_none());
        listed
    }

    /// The topmost button there, enabled or not.
    pub(crate) fn button_at(&self, at: Point) -> Option<Placed<'_, Action>> {
        self.walk().into_iter().rfind(|Placed { component, clip }| {
            let is_near = clip.contains(at) && component.bounds.contains(at);
            is_near && component.control.is_some() && component.outline(self.ruler).contains(at)
        })
    }

    /// The page's scroll pane, if it has anything to scroll.
    pub(crate) fn scroll_pane(&self) -> Option<ScrollPane> {
        self.walk()
            .iter()
            .find_map(|placed| ScrollPane::of(placed.component))
    }

    /// In the order of Tab.
    pub(crate) fn fields(&self) -> Vec<(&Component<Action>, &TextField<Action>)> {
        let components = self.walk().into_iter().map(|placed| placed.component);
        components
            .filter(|component| component.is_enabled())
            .filter_map(|component| Some((component, component.field()?)))
            .collect()
    }

    pub(crate) fn caret(&self) -> Option<Rect> {
        let mut fields = self.fields().into_iter();
        fields.find_map(|(field, _)| {
            field
                .typed_line()?
                .caret(field.inside(self.ruler), self.ruler)
        })
    }

    /// The words of every label and field, in reading order.
    pub(crate) fn text(&self) -> String {
        let mut words = Vec::new();
        for placed in self.walk() {
            if placed.component.role == Role::Label {
                words.extend(placed.component.label.lines());
            }
            words.extend(
                placed
                    .component
                    .typed_line()
                    .into_iter()
                    .flat_map(|line| line.text.lines()),
            );
        }
        words.join(" ")
    }

    /// Its label on a plate above a button, or below one that is at the window's top.
    pub(crate) fn paint_tooltip(&self, button: &Component<Action>, canvas: &mut Canvas) {
        let plate =
            Panel::of(Label::new(&button.label).small()).style(Style::Chip(canvas.theme.text));
        let mut tip = Component::from(plate.padding(Spacing::Small));
        let gap = self.ruler.space(Spacing::Small);
        let room = self.root.bounds.inset(gap);
        let size = tip.preferred(room.width, self.ruler);
        let centred = (button.bounds.centre().x - size.width / 2.0).round();
        let x = centred.min(room.right() - size.width).max(room.x);
        let above = button.bounds.y - gap - size.height;
        let y = if above < 0.0 {
            button.bounds.bottom() + gap
        } else {
            above
        };
        tip.lay_out(Rect::new(x, y, size.width, size.height), self.ruler);
        self.paint_component(&tip, canvas, self.root.bounds, canvas.theme.text);
    }

    pub(crate) fn paint(&self, canvas: &mut Canvas) {
        self.paint_component(&self.root, canvas, self.root.bounds, canvas.theme.text);
        canvas.set_clip(self.root.bounds);
    }

    fn paint_component(
        &self,
        component: &Component<Action>,
        canvas: &mut Canvas,
        clip: Rect,
        ink: Colour,
    ) {
        let bounds = component.bounds;
        if bounds.y > clip.bottom() || bounds.bottom() < clip.y {
            return;
        }
        canvas.set_clip(clip);
        let ink = component
            .style
            .paint(canvas, bounds, self.ruler)
            .unwrap_or(ink);
        match &component.content {
            Content::Nothing => {}
            Content::Typed(line) => {
                line.paint(canvas, component.inside(self.ruler), ink, self.ruler)
            }
            Content::Text(label) => label.paint(canvas, bounds, ink, self.ruler),
            Content::Picture(picture) => (picture.draw)(canvas, bounds, ink),
        }
        for child in &component.children {
            self.paint_component(child, canvas, clip_within(component, clip), ink);
        }
        if let Some(pane) = ScrollPane::of(component) {
            pane.draw_thumb(canvas);
        }
    }
}

fn collect<'a, Action>(
    component: &'a Component<Action>,
    clip: Rect,
    all: &mut Vec<Placed<'a, Action>>,
) {
    all.push(Placed { component, clip });
    for child in &component.children {
        collect(child, clip_within(component, clip), all);
    }
}

/// Only a scroll pane cuts off its children.
pub(super) fn clip_within<Action>(component: &Component<Action>, clip: Rect) -> Rect {
    match component.role {
        Role::ScrollPane => clip.intersection(component.bounds),
        _ => clip,
    }
}

fn is_listed<Action>(component: &Component<Action>) -> bool {
    component.control.is_some() || component.role == Role::Area
}
