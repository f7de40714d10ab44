//! A frame turns a model into a view. Nothing is ever set on a view, so nothing in it can go stale.

use super::{Button, Canvas, Caption, Font, Rect, Shortcut, Size};

/// AWT's `Frame`: the title and the components of a window.
pub(crate) trait Frame<Model, Context> {
    /// What its buttons ask for.
    type Action;

    fn view(&self, model: &Model, context: &Context, size: Size) -> View<Self::Action>;
}

/// All there is to see and to press, at one moment and one size.
pub(crate) struct View<Action> {
    /// The start of the window's title.
    pub name: &'static str,
    /// Which page this is, where one covers the game.
    pub page: &'static str,
    /// The rest of the title, which the bar shows too.
    pub status: String,
    /// A few more words for the bar.
    pub aside: String,
    /// For running text and labels.
    pub font: Font,
    pub canvas: Canvas,
    /// From back to front, which is also the order of Tab.
    pub buttons: Vec<Button<Action>>,
    /// Buttons still to be given a place in the bar.
    pub bar_buttons: Vec<Button<Action>>,
    /// Named parts that take no input.
    pub areas: Vec<(&'static str, Rect)>,
    /// Keys that belong to no button.
    pub hotkeys: Vec<(Shortcut, Action)>,
    /// What a click does that meets no enabled button.
    pub any_click: Option<Action>,
    /// What a key does that means nothing else.
    pub any_key: Option<Action>,
}

impl<Action> View<Action> {
    pub(crate) fn new(name: &'static str, status: impl Into<String>) -> Self {
        Self {
            name,
            page: "",
            status: status.into(),
            aside: String::new(),
            font: Font::default(),
            canvas: Canvas::default(),
            buttons: Vec::new(),
            bar_buttons: Vec::new(),
            areas: Vec::new(),
            hotkeys: Vec::new(),
            any_click: None,
            any_key: None,
        }
    }

    pub(crate) fn title(&self) -> String {
        format!("{} - {}", self.name, self.status)
    }

    /// Adds a button that the frame draws itself.
    pub(crate) fn add(&mut self, button: Button<Action>) {
        self.buttons.push(button);
    }

    /// Adds a button in the standard look.
    pub(crate) fn add_push_button(
        &mut self,
        button: Button<Action>,
        place: Rect,
        caption: Caption,
    ) {
        let button = button.drawn(&mut self.canvas, place, caption, self.font);
        self.add(button);
    }

    pub(crate) fn button(&self, name: &str) -> Option<&Button<Action>> {
        self.buttons.iter().find(|button| button.name == name)
    }

    /// The name and bounds of each button and named area.
    pub(crate) fn components(&self) -> impl Iterator<Item = (&str, Rect)> {
        let buttons = self
            .buttons
            .iter()
            .map(|button| (button.name.as_str(), button.bounds()));
        buttons.chain(self.areas.iter().copied())
    }

    pub(crate) fn map<Other>(self, change: impl Fn(Action) -> Other) -> View<Other> {
        let buttons = |list: Vec<Button<Action>>| {
            list.into_iter().map(|button| button.map(&change)).collect()
        };
        View {
            name: self.name,
            page: self.page,
            status: self.status,
            aside: self.aside,
            font: self.font,
            canvas: self.canvas,
            buttons: buttons(self.buttons),
            bar_buttons: buttons(self.bar_buttons),
            areas: self.areas,
            hotkeys: self
                .hotkeys
                .into_iter()
                .map(|(key, action)| (key, change(action)))
                .collect(),
            any_click: self.any_click.map(&change),
            any_key: self.any_key.map(&change),
        }
    }
}
