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
            let height = card_height(grid.rows(cards), grid.columns, table_aspect, card_aspect);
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

    /// Whether the cards would be clearly larger with its rows for columns.
    pub(super) fn is_better_turned(
        self,
        cards: usize,
        table_aspect: f32,
        card_aspect: f32,
    ) -> bool {
        const WORTH_IT: f32 = 1.1;
        let (rows, columns) = (self.rows(cards), self.columns);
        let turned = card_height(columns, rows, table_aspect, card_aspect);
        turned > WORTH_IT * card_height(rows, columns, table_aspect, card_aspect)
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

/// As a share of the table's height.
fn card_height(rows: usize, columns: usize, table_aspect: f32, card_aspect: f32) -> f32 {
    let height_by_width = table_aspect / columns as f32 / card_aspect;
    height_by_width.min(1.0 / rows as f32)
}

pub(super) fn column_name(column: usize) -> String {
    char::from(b'A' + column as u8).to_string()
}

pub(super) fn row_name(row: usize) -> String {
    (row + 1).to_string()
}
