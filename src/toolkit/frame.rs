//! A frame turns a model into a view. Nothing is ever set on a view, so nothing in it can go stale.

use super::Swipes;
use super::{Button, Component, Environment, Icon, Message};

/// AWT's `Frame`: the title and the components of a window.
pub(crate) trait Frame<Model, Context> {
    /// What its buttons ask for.
    type Action;

    fn view(&self, model: &Model, context: &Context, env: &Environment) -> View<Self::Action>;
}

/// All there is to see and to press at one moment, before any of it has a place.
pub(crate) struct View<Action> {
    /// The start of the window's title.
    pub name: Message,
    /// The rest of the title, which the bar shows too.
    pub status: Message,
    /// What the status key reads after the status, for a player who cannot see the board.
    pub details: Option<Message>,
    pub content: Component<Action>,
    /// Whose move it is, shown in the bar for those who cannot read the status.
    pub prompt: Option<Prompt>,
    /// Only what is needed in the middle of play.
    pub bar_buttons: Vec<Button<Action>>,
    /// The game's own buttons on the pause page.
    pub pause_buttons: Vec<Button<Action>>,
    /// They are not shown, but their keys press them.
    pub hidden_buttons: Vec<Button<Action>>,
    /// More about a result, for a page of its own.
    pub statistics: Option<Component<Action>>,
    pub swipes: Option<Swipes>,
    /// The id of a button that a click presses when it meets no other.
    pub any_click: Option<&'static str>,
    /// The id of a button that a key presses when it means nothing else.
    pub any_key: Option<&'static str>,
}

impl<Action> View<Action> {
    pub(crate) fn new(
        name: impl Into<Message>,
        status: impl Into<Message>,
        content: impl Into<Component<Action>>,
    ) -> Self {
        Self {
            name: name.into(),
            status: status.into(),
            content: content.into(),
            details: None,
            prompt: None,
            bar_buttons: Vec::new(),
            pause_buttons: Vec::new(),
            hidden_buttons: Vec::new(),
            statistics: None,
            swipes: None,
            any_click: None,
            any_key: None,
        }
    }

    /// The same, with its buttons' actions turned into its parent's.
    pub(crate) fn map<Other: 'static>(self, turn: fn(Action) -> Other) -> View<Other>
    where
        Action: 'static,
    {
        let turn_all = |buttons: Vec<Button<Action>>| {
            buttons.into_iter().map(|button| button.map(turn)).collect()
        };
        View {
            name: self.name,
            status: self.status,
            details: self.details,
            content: self.content.map(turn),
            prompt: self.prompt,
            bar_buttons: turn_all(self.bar_buttons),
            pause_buttons: turn_all(self.pause_buttons),
            hidden_buttons: turn_all(self.hidden_buttons),
            statistics: self.statistics.map(|statistics| statistics.map(turn)),
            swipes: self.swipes,
            any_click: self.any_click,
            any_key: self.any_key,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Prompt {
    Watch,
    Play,
}

impl Prompt {
    pub(crate) fn icon(self) -> Icon {
        match self {
            Self::Watch => super::icons::EYE,
            Self::Play => super::icons::HAND,
        }
    }
}
