//! The one boundary at which a game's types are hidden, and its actions become text.

use std::any::Any;
use std::fmt::Display;
use std::rc::Rc;
use std::str::FromStr;

use crate::host::playthrough::recording::Gesture;
use crate::host::{
    CardsAction, CardsPage, Command, Context, GameCommand, Model, Page, PlayerStats, UnknownAction,
};
use crate::toolkit::{ActionListener, Environment, Frame, View};

/// A game's action with its type erased, so that the host can hold it and write it in a journal.
pub(crate) trait HiddenAction: Any + Display {}

impl<Action: Any + Display> HiddenAction for Action {}

pub(crate) type AnyAction = Rc<dyn HiddenAction>;

/// A model, its frame and its listener.
pub(crate) trait Parts {
    fn model(&self) -> &dyn Model;
    fn model_mut(&mut self) -> &mut dyn Model;
    fn view(&self, stats: &PlayerStats, env: &Environment) -> View<Command>;
    fn read(&self, text: &str) -> Result<AnyAction, UnknownAction>;
    fn perform(
        &mut self,
        gesture: Gesture,
        action: &dyn Any,
        context: &mut Context,
    ) -> Result<(), UnknownAction>;
}

pub(crate) struct TypedParts<M, F, L> {
    pub model: M,
    pub frame: F,
    pub listener: L,
}

impl<M, F, L> Parts for TypedParts<M, F, L>
where
    M: Model,
    F: Frame<M, PlayerStats, Action = GameCommand<L::Action>>,
    L: ActionListener<M, Context, Action: Any + Clone + Display + FromStr>,
{
    fn model(&self) -> &dyn Model {
        &self.model
    }

    fn model_mut(&mut self) -> &mut dyn Model {
        &mut self.model
    }

    fn view(&self, stats: &PlayerStats, env: &Environment) -> View<Command> {
        self.frame.view(&self.model, stats, env).map(hide)
    }

    fn read(&self, text: &str) -> Result<AnyAction, UnknownAction> {
        let action: L::Action = text.parse().map_err(|_| UnknownAction)?;
        Ok(Rc::new(action))
    }

    fn perform(
        &mut self,
        gesture: Gesture,
        action: &dyn Any,
        context: &mut Context,
    ) -> Result<(), UnknownAction> {
        let action: &L::Action = action.downcast_ref().ok_or(UnknownAction)?;
        let (action, model) = (action.clone(), &mut self.model);
        match gesture {
            Gesture::Press | Gesture::Show => {
                self.listener.action_performed(action, model, context)
            }
            Gesture::Release => self.listener.action_released(action, model, context),
        }
        Ok(())
    }
}

fn hide<Action: HiddenAction>(command: GameCommand<Action>) -> Command {
    match command {
        GameCommand::Play(action) => Command::Play(Rc::new(action)),
        GameCommand::Demonstrate(action) => Command::Demonstrate(Rc::new(action)),
        GameCommand::NewGame => Command::NewGame,
        GameCommand::PlayAgain(action) => Command::PlayAgain(Rc::new(action)),
        GameCommand::ChangeOption(key, value) => Command::ChangeOption(key, value),
        GameCommand::TrySound => Command::TrySound,
        GameCommand::ShowCards => Command::Show(Page::Cards(CardsPage::List)),
        GameCommand::ShowMenu => Command::Show(Page::Menu),
        GameCommand::ShowStatistics => Command::Show(Page::Statistics),
        GameCommand::ShowHistory => Command::Show(Page::History(None)),
        GameCommand::PrintReport => Command::PrintReport,
        GameCommand::HandIn(id) => Command::Cards(CardsAction::HandIn(id)),
    }
}
