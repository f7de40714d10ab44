//! Typing with the letters on the screen.

use super::InputDevice;
use super::dispatcher::{ActionEvent, Input};
use super::selection::Stride;
use super::typing::{Edit, Way};
use crate::toolkit::{BoardKey, Component, LetterBoard, Tree};

impl<Action: Clone> Input<Action> {
    /// Whoever chooses a field by switch or by dwell has no keyboard, and so gets the letters.
    pub(super) fn press_field(&mut self, component: &Component<Action>, tree: &Tree<Action>) {
        let has_no_keyboard = matches!(self.input_device, InputDevice::Switch | InputDevice::Dwell);
        let can_change = component.field().is_some_and(|field| !field.is_fixed);
        let typing = self.choose_field(component, tree);
        if has_no_keyboard && can_change {
            typing.board = Some(LetterBoard::default());
        }
    }

    pub(super) fn spell(
        &mut self,
        key: BoardKey,
        tree: &Tree<Action>,
    ) -> Option<ActionEvent<Action>> {
        let Some(board) = self.typing(tree.page).and_then(|typing| typing.board) else {
            // It is a page's own button for a letter.
            let BoardKey::Type(letter) = key else {
                return None;
            };
            return self.edit(Edit::Type(letter), false, tree);
        };
        let (edit, next_board) = match key {
            BoardKey::Type(letter) => (Some(Edit::Type(letter)), Some(board.after_a_letter())),
            BoardKey::Erase => (Some(Edit::Erase(Way::Back, Stride::Letter)), Some(board)),
            BoardKey::Show(other) => (None, Some(other)),
            BoardKey::Done => (None, None),
        };
        let action = edit.and_then(|edit| self.edit(edit, false, tree));
        let typing = self.typing.as_mut()?;
        typing.board = next_board;
        if key == BoardKey::Done {
            // The next field is most likely beside this one.
            self.scanner.restart_at = Some(typing.id.clone());
        }
        action
    }
}
