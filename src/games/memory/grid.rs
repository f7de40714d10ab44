//! How the cards lie in rows and columns, and what each place is called.

use crate::decks::MOST_PAIRS;

/// An index in reading order.
pub(super) type Place = usize;

/// Columns are named by a letter.
const MOST_COLUMNS: usize = 26;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Grid {
    pub columns: usize,
}

impl Grid {
    /// That of the plain game.
    pub(super) const USUAL: Self = Self { columns: 6 };

    pub(super) fn with_columns(columns: usize) -> Option<Self> {
        (1..=MOST_COLUMNS)
            .contains(&columns)
            .then_some(Self { columns })
    }

    /// The one with the largest cards. Both aspects are a width over a height.
    pub(super) fn fitting(cards: usize, table_aspect: f32, card_aspect: f32) -> Self {
        // A full last row looks tidier, and is worth slightly smaller cards.
        const BONUS_IF_FULL: f32 = 1.08;
        let merit = |grid: &Self| {
            let height_by_width = table_aspect / grid.columns as f32 / card_aspect;
            let height = height_by_width.min(1.0 / grid.rows(cards) as f32);
            if cards.is_multiple_of(grid.columns) {
                height * BONUS_IF_FULL
            } else {
                height
            }
        };
        let grids = (1..=cards).filter_map(Self::with_columns);
        grids
            .max_by(|a, b| merit(a).total_cmp(&merit(b)))
            .unwrap_or(Self::USUAL)
    }

    pub(super) fn rows(self, cards: usize) -> usize {
        cards.div_ceil(self.columns)
    }

    /// `A1` and on.
    pub(super) fn name(self, place: Place) -> String {
        column_name(place % self.columns) + &row_name(place / self.columns)
    }

    pub(super) fn place_called(self, name: &str) -> Option<Place> {
        (0..2 * MOST_PAIRS).find(|&place| self.name(place) == name)
    }
}

pub(super) fn column_name(column: usize) -> String {
    char::from(b'A' + column as u8).to_string()
}

pub(super) fn row_name(row: usize) -> String {
    (row + 1).to_string()
}
