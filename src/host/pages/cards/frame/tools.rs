//! The buttons of the Cards pages.

use crate::toolkit::{Icon, icons};

/// A button's id, the id of its label, and its icon.
pub(super) type Tool<'a> = (&'a str, &'static str, Icon);

const CLIPBOARD: Icon =
    "M32 18 16 18 16 92 84 92 84 18 68 18 M34 8 66 8 66 28 34 28 Z M34 52 66 52 M34 70 58 70";
const TWO_SHEETS: Icon = "M34 34 90 34 90 90 34 90 Z M10 66 10 10 66 10";
pub(super) const PHOTO: Icon =
    "M8 16 92 16 92 84 8 84 Z M10 74 36 46 58 70 70 58 90 76 M68 36 69 36";
const LABEL: &str = "M8 12 52 12 92 52 52 92 8 48 Z M30 32 31 32";
const SWAP: Icon = "M10 32 88 32 M68 12 88 32 68 52 M90 70 12 70 M32 50 12 70 32 90";
const LARGER: Icon = "M10 38 10 10 38 10 M62 10 90 10 90 38 M90 62 90 90 62 90 M38 90 10 90 10 62";

pub(super) const ADD_PUPIL: Tool = ("Add Pupil", "class-add-pupil", icons::PLUS);
pub(super) const CLASS: Tool = ("Class", "class", icons::CHART);
pub(super) const COPY: Tool = ("Copy", "cards-duplicate", TWO_SHEETS);
pub(super) const COPY_LINE: Tool = ("Copy", "cards-copy-line", TWO_SHEETS);
pub(super) const COPY_LINK: Tool = ("Copy Link", "cards-copy-link", TWO_SHEETS);
pub(super) const DONE: Tool = ("Done", "cards-done", icons::TICK);
pub(super) const EDIT: Tool = ("Edit", "cards-edit", icons::PENCIL);
pub(super) const HAND_IN: Tool = ("Hand In", "cards-hand-in", icons::SEND);
pub(super) const HOMEWORK: Tool = ("Homework", "homework", icons::PENCIL);
pub(super) const KEEP: Tool = ("Keep", "players-keep", icons::TICK);
pub(super) const LARGE_CODE: Tool = ("Large Code", "cards-large-code", LARGER);
pub(super) const MISSED: Tool = ("Missed Words", "class-missed-words", icons::AGAIN);
pub(super) const NEW_CLASS: Tool = ("New Class", "class-new", icons::PLUS);
pub(super) const NEW_DECK: Tool = ("New Deck", "cards-new", icons::PLUS);
pub(super) const OPEN: Tool = ("Open", "cards-add-file", PHOTO);
pub(super) const OPEN_FILE: Tool = ("Open", "open-file", icons::OPEN);
pub(super) const OPEN_FOLDER: Tool = ("Open Folder", "open-folder", PHOTO);
pub(super) const PASTE: Tool = ("Paste", "cards-paste", CLIPBOARD);
pub(super) const PLAY: Tool = ("Play", "play", icons::PLAY);
pub(super) const PRINT: Tool = ("Print", "print", icons::PRINT);
pub(super) const REMOVE: Tool = ("Remove", "players-remove", icons::BIN);
pub(super) const REMOVE_ROW: Tool = ("Remove Row", "cards-remove-row", icons::BIN);
pub(super) const RENAME: Tool = ("Rename", "cards-rename", LABEL);
pub(super) const RESULTS: Tool = ("Results", "cards-results", icons::CHART);
pub(super) const REVISE: Tool = ("Revise", "class-revise", icons::AGAIN);
pub(super) const SAVE: Tool = ("Save", "players-save", icons::TICK);
pub(super) const SAVE_AS_CSV: Tool = ("Save as CSV", "cards-save-csv", icons::SAVE);
pub(super) const SAVE_AS_PAGE: Tool = ("Save as Page", "cards-save-page", icons::SAVE);
pub(super) const SAVE_TABLE: Tool = ("Save Table", "class-save", icons::SAVE);
pub(super) const SEND: Tool = ("Share", "cards-send", icons::SEND);
pub(super) const SEPARATE: Tool = ("Separate", "class-separate", icons::UNDO);
pub(super) const SHARE: Tool = ("Share", "cards-share", icons::SEND);
pub(super) const SWAP_SIDES: Tool = ("Swap Sides", "cards-swap", SWAP);
pub(super) const WEB_ADDRESS: Tool = ("Web Address", "setting-web-address", icons::PENCIL);
