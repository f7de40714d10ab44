//! What keys and the pointer do to text fields.

use std::time::Duration;

use super::Keystroke;
use super::dispatcher::{ActionEvent, Input};
use super::selection::Selection;
use super::typing::{Edit, Typing, Way};
use crate::toolkit::Request;
use crate::toolkit::{Component, Point, TextField, Tree};

const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(400);

impl<Action: Clone> Input<Action> {
    pub(crate) fn typing(&self, page: &str) -> Option<&Typing> {
        self.typing.as_ref().filter(|typing| typing.page == page)
    }

    /// The field that takes the typing, wherever the ring is.
    pub(crate) fn chosen_field<'a>(&self, tree: &'a Tree<Action>) -> Option<&'a Component<Action>> {
        let is_chosen = |(component, field): &(&Component<Action>, &TextField<Action>)| match self
            .typing(tree.page)
        {
            Some(typing) => typing.id == component.id,
            None => field.is_first,
        };
        tree.fields()
            .into_iter()
            .find(is_chosen)
            .map(|(component, _)| component)
    }

    /// The same page may come back for something else, with which the old caret has nothing to do.
    pub(crate) fn end_typing_unless_on(&mut self, page: &str) {
        self.typing.take_if(|typing| typing.page != page);
    }

    /// Gives a field the typing. It goes on where it was, if it had that already.
    pub(super) fn choose_field(
        &mut self,
        field: &Component<Action>,
        tree: &Tree<Action>,
    ) -> &mut Typing {
        let is_stale = |typing: &mut Typing| {
            typing.page != tree.page || typing.id != field.id || typing.text != field.value
        };
        self.typing.take_if(is_stale);
        self.typing
            .get_or_insert_with(|| Typing::new(tree.page, &field.id, &field.value))
    }

    /// The keyboard has come to a field, so typing replaces all that is in it.
    pub(super) fn enter_field(&mut self, field: &Component<Action>, tree: &Tree<Action>) {
        self.choose_field(field, tree).selection = Selection::all(&field.value);
        self.scroll.reveal(&field.id, tree);
    }

    /// The field that has the keyboard all to itself, since the ring is on no button.
    pub(super) fn focused_field<'a>(
        &self,
        tree: &'a Tree<Action>,
    ) -> Option<&'a Component<Action>> {
        let is_on_a_button = self
            .focus
            .button(tree)
            .is_some_and(|ringed| ringed.field().is_none());
        self.chosen_field(tree).filter(|_| !is_on_a_button)
    }

    /// Says whether there was one.
    pub(super) fn go_to_next_field(
        &mut self,
        from: &Component<Action>,
        tree: &Tree<Action>,
    ) -> bool {
        let fields = tree.fields().into_iter().map(|(component, _)| component);
        let next = fields.skip_while(|field| field.id != from.id).nth(1);
        self.focus.clear();
        next.map(|next| self.enter_field(next, tree)).is_some()
    }

    /// `None` if the key is not for a field.
    pub(super) fn edit_of(&self, stroke: &Keystroke, tree: &Tree<Action>) -> Option<Edit> {
        let Some(field) = self.chosen_field(tree) else {
            return Edit::of(stroke, false)
                .filter(|edit| tree.takes_pastes && *edit == Edit::Paste);
        };
        let edit = Edit::of(stroke, field.typed_line()?.is_backwards())?;
        let is_ours = match edit {
            Edit::Type(' ') | Edit::Move(..) => self.focused_field(tree).is_some(),
            // The page may have more to undo.
            Edit::Undo => self
                .typing(tree.page)
                .is_some_and(|typing| typing.can_undo() && typing.text == field.value),
            _ => true,
        };
        is_ours.then_some(edit)
    }

    pub(super) fn edit(
        &mut self,
        edit: Edit,
        selects: bool,
        tree: &Tree<Action>,
    ) -> Option<ActionEvent<Action>> {
        if edit == Edit::Paste {
            self.requests.push(Request::Paste);
            return None;
        }
        let mut copied = String::new();
        let action = self.change_field(tree, |typing, most_letters| match edit {
            Edit::Type(letter) => typing.insert(&letter.to_string(), most_letters),
            Edit::Erase(way, stride) => typing.erase(way, stride),
            Edit::Move(way, stride) => typing.move_caret(way, stride, selects),
            Edit::SelectAll => typing.selection = Selection::all(&typing.text),
            Edit::Copy => copied = typing.selected().to_owned(),
            Edit::Cut => {
                copied = typing.selected().to_owned();
                typing.insert("", 0);
            }
            Edit::Undo => typing.travel(Way::Back),
            Edit::Redo => typing.travel(Way::On),
            Edit::Paste => {}
        });
        if !copied.is_empty() {
            self.requests.push(Request::Copy(copied));
        }
        action
    }

    pub(super) fn insert(
        &mut self,
        text: &str,
        tree: &Tree<Action>,
    ) -> Option<ActionEvent<Action>> {
        self.change_field(tree, |typing, most_letters| {
            typing.insert(text, most_letters)
        })
    }

    /// A screen reader, or a web page's own field, gives the whole text.
    pub(super) fn set_text(
        &mut self,
        id: &str,
        text: &str,
        tree: &Tree<Action>,
    ) -> Option<ActionEvent<Action>> {
        let field = tree.find(id)?.component;
        self.choose_field(field, tree).selection = Selection::all(&field.value);
        self.insert(text, tree)
    }

    pub(super) fn click_field(
        &mut self,
        field: &Component<Action>,
        at: Point,
        tree: &Tree<Action>,
    ) {
        let (index, now) = (index_at(at, field, tree), self.now);
        let typing = self.choose_field(field, tree);
        let is_second = now < typing.double_click_until && typing.selection == Selection::at(index);
        typing.selection = match is_second {
            true => Selection::word_at(index, &typing.text),
            false => Selection::at(index),
        };
        typing.double_click_until = now + DOUBLE_CLICK_TIME;
    }

    pub(super) fn drag_selection(&mut self, to: Point, tree: &Tree<Action>) {
        if let Some(field) = self.chosen_field(tree) {
            self.choose_field(field, tree).selection.caret = index_at(to, field, tree);
        }
    }

    fn change_field(
        &mut self,
        tree: &Tree<Action>,
        change: impl FnOnce(&mut Typing, usize),
    ) -> Option<ActionEvent<Action>> {
        let component = self.chosen_field(tree)?;
        let field = component.field()?;
        self.scroll.reveal(&component.id, tree);
        let typing = self.choose_field(component, tree);
        change(typing, field.most_letters);
        let has_changed = typing.text != field.text;
        has_changed.then(|| ActionEvent::Performed(field.changed_to(typing.text.clone())))
    }
}

fn index_at<Action>(at: Point, field: &Component<Action>, tree: &Tree<Action>) -> usize {
    let line = field.typed_line();
    let index = line.map(|line| line.index_at(at.x, field.inside(tree.ruler), tree.ruler));
    // The line may hold what an input method is putting together, too.
    Selection::at(index.unwrap_or(0)).within(&field.value).caret
}
