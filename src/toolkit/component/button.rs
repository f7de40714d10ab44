//! Something to press.

use super::TextSize;
use super::{BoardKey, Component, Label, Panel, Picture, Role, Style, TextField};
use crate::toolkit::{BoxLayout, Icon, Intent, Path, Rect, Ruler, Spacing};
use crate::toolkit::{Ems, Environment};

const USUAL_ICON: Ems = 1.05;
const LARGE_ICON: Ems = 1.9;

/// The outline of a button within its bounds.
type Shape = Box<dyn Fn(Rect) -> Path>;

/// The part of a button that input looks at.
pub(crate) struct Control<Action> {
    pub effect: ControlEffect<Action>,
    /// The keymap says which keys press it.
    pub intent: Option<Intent>,
    pub is_enabled: bool,
    /// It acts on going down and reports its release, where others act on release inside them.
    pub is_instant: bool,
    /// It acts again each time that the system repeats a held key.
    pub repeats: bool,
    /// Nobody means to press it twice running, so a quick second press is a slip.
    pub is_never_twice: bool,
    /// It works for as long as it is down, so a key that is held through a pause presses it again.
    pub is_sustained: bool,
    /// It is the chosen one of a set.
    pub is_selected: bool,
    /// The arrow keys move the focus ring among the buttons of one grid.
    pub grid: Option<&'static str>,
    pub obvious: Option<Obvious>,
    /// What a voice says in place of its label.
    pub pronounced: Option<Pronounced>,
    pub(super) shape: Option<Shape>,
}

impl<Action> Control<Action> {
    /// What it does on going down, if it must be told of its release too.
    pub(crate) fn instant_action(&self) -> Option<&Action> {
        match &self.effect {
            ControlEffect::Perform(action) if self.is_instant => Some(action),
            _ => None,
        }
    }

    pub(super) fn map<Other: 'static>(self, turn: fn(Action) -> Other) -> Control<Other>
    where
        Action: 'static,
    {
        Control {
            effect: match self.effect {
                ControlEffect::Perform(action) => ControlEffect::Perform(turn(action)),
                ControlEffect::Scroll(share) => ControlEffect::Scroll(share),
                ControlEffect::Edit(field) => ControlEffect::Edit(field.map(turn)),
                ControlEffect::Spell(key) => ControlEffect::Spell(key),
            },
            intent: self.intent,
            is_enabled: self.is_enabled,
            is_instant: self.is_instant,
            repeats: self.repeats,
            is_never_twice: self.is_never_twice,
            is_sustained: self.is_sustained,
            is_selected: self.is_selected,
            grid: self.grid,
            obvious: self.obvious,
            pronounced: self.pronounced,
            shape: self.shape,
        }
    }
}

pub(crate) enum ControlEffect<Action> {
    /// Tell the listener.
    Perform(Action),
    /// Scroll the page by this share of its height. The toolkit does that itself.
    Scroll(f32),
    /// Take the typing.
    Edit(TextField<Action>),
    /// Type in the field that has the typing.
    Spell(BoardKey),
}

#[derive(Clone)]
pub(crate) struct Pronounced {
    pub text: String,
    /// With none, it is the window's.
    pub language: Option<&'static str>,
}

/// What Enter and Space do to a button when there is no focus ring.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Obvious {
    Press,
    Focus,
}

/// What a push button with an icon shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Caption {
    Both,
    /// Both, with less room at the sides.
    Compact,
    /// Both, with the words under the icon.
    Stacked,
    /// The same, with a large icon.
    Tile,
    /// Both are large, for a screen's one obvious next step.
    Large,
    IconOnly,
    /// An icon that does not grow with the text, for a cramped window.
    TinyIcon,
}

pub(crate) struct Button<Action> {
    pub id: String,
    pub label: String,
    control: Box<Control<Action>>,
    icon: Option<Icon>,
    caption: Caption,
    /// What it shows in place of a push button's plate and caption.
    face: Option<Box<Component<Action>>>,
}

impl<Action> Button<Action> {
    pub(crate) fn new(id: impl Into<String>, label: String, action: Action) -> Self {
        Self::with_effect(id.into(), label, ControlEffect::Perform(action))
    }

    pub(super) fn with_effect(id: String, label: String, effect: ControlEffect<Action>) -> Self {
        let control = Control {
            effect,
            intent: None,
            is_enabled: true,
            is_instant: false,
            repeats: false,
            is_never_twice: false,
            is_sustained: false,
            is_selected: false,
            grid: None,
            obvious: None,
            pronounced: None,
            shape: None,
        };
        Self {
            id,
            label,
            control: Box::new(control),
            icon: None,
            caption: Caption::Both,
            face: None,
        }
    }

    /// What it asks its listener to do.
    pub(crate) fn action(&self) -> Option<&Action> {
        match &self.control.effect {
            ControlEffect::Perform(action) => Some(action),
            _ => None,
        }
    }

    pub(crate) fn icon(mut self, icon: Icon) -> Self {
        self.icon = Some(icon);
        self
    }

    pub(crate) fn caption(self, caption: Caption) -> Self {
        Self { caption, ..self }
    }

    /// Makes it the screen's obvious next step: large, bright, and pressed by Enter.
    pub(crate) fn large(self, env: &Environment) -> Self {
        let caption = match env.is_cramped() {
            true => Caption::Both,
            false => Caption::Large,
        };
        self.caption(caption).obvious(Obvious::Press)
    }

    pub(crate) fn face(mut self, face: impl Into<Component<Action>>) -> Self {
        self.face = Some(Box::new(face.into()));
        self
    }

    /// Just this shape takes clicks.
    pub(crate) fn shape(mut self, shape: impl Fn(Rect) -> Path + 'static) -> Self {
        self.control.shape = Some(Box::new(shape));
        self
    }

    pub(crate) fn intent(mut self, intent: Intent) -> Self {
        self.control.intent = Some(intent);
        self
    }

    pub(crate) fn enabled(mut self, is_enabled: bool) -> Self {
        self.control.is_enabled = is_enabled;
        self
    }

    pub(crate) fn instant(mut self) -> Self {
        self.control.is_instant = true;
        self
    }

    pub(crate) fn repeating(mut self) -> Self {
        self.control.repeats = true;
        self
    }

    pub(crate) fn never_twice(mut self) -> Self {
        self.control.is_never_twice = true;
        self
    }

    pub(crate) fn sustained(mut self, is_sustained: bool) -> Self {
        self.control.is_sustained = is_sustained;
        self
    }

    pub(crate) fn selected(mut self, is_selected: bool) -> Self {
        self.control.is_selected = is_selected;
        self
    }

    pub(crate) fn in_grid(mut self, grid: &'static str) -> Self {
        self.control.grid = Some(grid);
        self
    }

    pub(crate) fn obvious(mut self, effect: Obvious) -> Self {
        self.control.obvious = Some(effect);
        self
    }

    pub(crate) fn pronounced(mut self, text: String, language: Option<&'static str>) -> Self {
        self.control.pronounced = Some(Pronounced { text, language });
        self
    }

    pub(crate) fn map<Other: 'static>(self, turn: fn(Action) -> Other) -> Button<Other>
    where
        Action: 'static,
    {
        Button {
            id: self.id,
            label: self.label,
            control: Box::new(self.control.map(turn)),
            icon: self.icon,
            caption: self.caption,
            face: self.face.map(|face| Box::new(face.map(turn))),
        }
    }

    /// How wide it would be as a push button with `caption`.
    pub(crate) fn width(&self, caption: Caption, ruler: Ruler) -> f32 {
        let plate = Component::from(self.plate(caption));
        plate.preferred(f32::MAX, ruler).width.max(ruler.target())
    }

    fn plate(&self, caption: Caption) -> Panel<Action> {
        let icon = |side: Ems| self.icon.map(|icon| Picture::icon(icon).side(side));
        let label = Label::new(&self.label).small();
        let row = |gap: Spacing| Panel::new(BoxLayout::Horizontal).gap(gap);
        let column = |gap: Spacing| Panel::new(BoxLayout::Vertical).gap(gap);
        let plate = match caption {
            Caption::TinyIcon if self.icon.is_some() => {
                Panel::empty().add_all(icon(0.0)).padding(Spacing::Tiny)
            }
            Caption::IconOnly if self.icon.is_some() => {
                Panel::of(Panel::empty().add_all(icon(USUAL_ICON)).centred())
                    .padding(Spacing::Small)
            }
            Caption::Stacked => column(Spacing::Tiny)
                .add_all(icon(USUAL_ICON))
                .add(label.lines(1))
                .paddings(Spacing::Small, Spacing::Tiny),
            Caption::Tile => column(Spacing::Small)
                .add_all(icon(LARGE_ICON))
                .add(label.lines(1))
                .paddings(Spacing::Small, Spacing::Medium),
            Caption::Large => {
                let both = row(Spacing::Medium)
                    .add_all(icon(LARGE_ICON))
                    .add(label.size(TextSize::Large).grow());
                Panel::of(both.centred()).padding(Spacing::Medium)
            }
            _ => {
                let both = row(Spacing::Small)
                    .add_all(icon(USUAL_ICON))
                    .add(label.grow());
                let sides = if caption == Caption::Both {
                    Spacing::Medium
                } else {
                    Spacing::Small
                };
                Panel::of(both.centred()).paddings(sides, Spacing::Small)
            }
        };
        plate.style(self.style())
    }

    fn style(&self) -> Style {
        let control = &self.control;
        if !control.is_enabled {
            Style::DisabledButton
        } else if control.is_selected {
            Style::SelectedButton
        } else if control.obvious == Some(Obvious::Press) {
            Style::ObviousButton
        } else {
            Style::Button
        }
    }
}

impl<Action> From<Button<Action>> for Component<Action> {
    fn from(mut button: Button<Action>) -> Self {
        let mut component = match button.face.take() {
            Some(face) if face.role == Role::Panel => *face,
            Some(face) => Panel::of(*face).into(),
            None => button.plate(button.caption).into(),
        };
        component.role = Role::Button;
        component.id = button.id;
        component.label = button.label;
        component.caption = button.icon.map(|_| button.caption);
        component.control = Some(button.control);
        component
    }
}
