//! The icons that more than one page or game uses.

use super::Icon;

pub(crate) const AGAIN: Icon = "M86 54 C84 74 69 88 50 88 C29 88 13 72 13 51 C13 30 29 14 50 14 \
                                C63 14 74 20 81 31 M84 10 83 34 59 33";
pub(crate) const BACK: Icon = "M88 50 14 50 M44 18 12 50 44 82";
pub(crate) const CROSS: Icon = "M20 20 80 80 M80 20 20 80";
pub(crate) const DOWN: Icon = "M14 32 50 70 86 32";
pub(crate) const EYE: Icon = "M4 50 C26 14 74 14 96 50 C74 86 26 86 4 50 Z \
                              M59 50 A9 9 0 1 1 41 50 A9 9 0 1 1 59 50 Z";
/// A hand that points up, ready to press.
pub(crate) const HAND: Icon = "M34 62 34 15 C34 3 53 3 53 15 L53 42 78 47 C86 49 88 54 87 61 \
                               L82 94 42 94 14 66 C8 58 18 48 26 55 Z";
pub(crate) const LEFT: Icon = "M66 14 28 50 66 86";
pub(crate) const MINUS: Icon = "M18 50 82 50";
pub(crate) const NEXT: Icon = "M12 50 86 50 M56 18 88 50 56 82";
pub(crate) const PAUSE: Icon = "M33 16 33 84 M67 16 67 84";
pub(crate) const PLAY: Icon = "M26 14 84 50 26 86 Z";
pub(crate) const PLUS: Icon = "M18 50 82 50 M50 18 50 82";
pub(crate) const REPEAT: Icon =
    "M12 46 12 26 84 26 M68 8 88 26 68 44 M88 54 88 74 16 74 M32 56 12 74 32 92";
pub(crate) const RIGHT: Icon = "M34 14 72 50 34 86";
pub(crate) const TICK: Icon = "M14 54 40 80 88 24";
pub(crate) const UP: Icon = "M14 68 50 30 86 68";
pub(crate) const WARNING: Icon = "M50 10 94 88 6 88 Z M50 42 50 60 M50 74 50 75";
pub(crate) const SAVE: Icon = "M50 10 50 62 M28 42 50 64 72 42 M12 68 12 88 88 88 88 68";
pub(crate) const OPEN: Icon = "M50 64 50 12 M28 32 50 10 72 32 M12 68 12 88 88 88 88 68";

pub(crate) const UNDO: Icon = "M34 14 12 36 34 58 M14 36 62 36 C96 36 96 86 62 86 L40 86";

pub(crate) const PENCIL: Icon = "M12 88 18 62 68 12 88 32 38 82 Z M56 24 76 44";

pub(crate) const BIN: Icon = "M12 26 88 26 M38 24 38 10 62 10 62 24 M22 28 28 90 72 90 78 28";

pub(crate) const CHART: Icon = "M10 10 10 90 92 90 M28 66 46 44 62 58 88 24";

pub(crate) const PRINT: Icon =
    "M26 34 26 10 74 10 74 34 M26 72 8 72 8 34 92 34 92 72 74 72 M26 56 74 56 74 92 26 92 Z";

pub(crate) const LOCK: Icon =
    "M16 48 84 48 84 92 16 92 Z M32 46 32 30 C32 4 68 4 68 30 L68 46 M50 66 50 74";

pub(crate) const CARDS: Icon =
    "M8 34 66 34 66 90 8 90 Z M30 32 30 12 92 12 92 68 68 68 M24 54 50 54 M24 70 42 70";
pub(crate) const GAMES: Icon = "M14 14 39 14 39 39 14 39 Z M61 14 86 14 86 39 61 39 Z \
    M14 61 39 61 39 86 14 86 Z M61 61 86 61 86 86 61 86 Z";
pub(crate) const HELP: Icon = "M28 32 C28 4 72 4 72 31 C72 49 50 47 50 66 M50 87 50 90";
pub(crate) const SOUND: Icon =
    "M8 38 26 38 48 16 48 84 26 62 8 62 Z M66 38 C71 45 71 55 66 62 M81 22 C96 39 96 61 81 78";
pub(crate) const SEND: Icon = "M8 46 92 10 66 90 46 56 Z M46 56 92 10";
