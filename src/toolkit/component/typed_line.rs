//! How a text field's line is drawn, and where its caret stands.

use crate::toolkit::{Canvas, Cluster, Colour, Font, Rect, Ruler, Selection, Text};

const SELECTED: Colour = Colour::hex(0x17457A);

pub(crate) struct TypedLine {
    /// With what an input method is putting together.
    pub text: String,
    /// `None` unless the field takes the typing.
    selection: Option<Selection>,
}

/// The line in a place.
struct Placing<'a> {
    text: Text<'a>,
    clusters: Vec<Cluster>,
    left: f32,
}

impl TypedLine {
    /// What is being composed looks selected, since the next key replaces it.
    pub(super) fn new(text: &str, mut selection: Option<Selection>, composing: &str) -> Self {
        let mut text = text.to_owned();
        if let Some(selection) = selection.as_mut().filter(|_| !composing.is_empty()) {
            let range = selection.range();
            selection.anchor = range.start;
            selection.caret = range.start + composing.len();
            text.replace_range(range, composing);
        }
        Self { text, selection }
    }

    /// It begins in a script that runs from right to left.
    pub(crate) fn is_backwards(&self) -> bool {
        runs_backwards(&self.sized(1.0).clusters())
    }

    /// The place between two letters that is nearest to `x`.
    pub(crate) fn index_at(&self, x: f32, place: Rect, ruler: Ruler) -> usize {
        let placing = self.placing(place, ruler);
        let starts = placing.clusters.iter().map(|cluster| cluster.start);
        let distance = |index: &usize| (placing.x_of(*index) - x).abs();
        let nearest = starts
            .chain([self.text.len()])
            .min_by(|a, b| distance(a).total_cmp(&distance(b)));
        nearest.unwrap_or(0)
    }

    pub(super) fn caret(&self, place: Rect, ruler: Ruler) -> Option<Rect> {
        let caret = self.selection?.caret;
        let x = self.placing(place, ruler).x_of(caret);
        Some(band(x, caret_width(ruler), place, ruler))
    }

    pub(super) fn paint(&self, canvas: &mut Canvas, place: Rect, ink: Colour, ruler: Ruler) {
        let placing = self.placing(place, ruler);
        let selected = self.selection.map(Selection::range).unwrap_or_default();
        let size = placing.text.size;
        // Letters may reach a little past their own width, and past the height of a line.
        canvas.within(place.inset(-caret_width(ruler) * 2.0), |canvas| {
            for cluster in placing
                .clusters
                .iter()
                .filter(|cluster| selected.contains(&cluster.start))
            {
                let left = placing.left + cluster.left * size;
                canvas.block(
                    band(left, cluster.width * size + 1.0, place, ruler),
                    SELECTED,
                );
            }
            let line = Rect::new(placing.left, place.y, place.width, place.height);
            canvas.text(placing.text, line, ink);
            // It does not blink, so that the program can sleep.
            if let Some(caret) = self.caret(place, ruler) {
                canvas.block(caret, canvas.theme.accent);
            }
        });
    }

    /// A line that is too long slides along, so that its caret shows.
    fn placing(&self, place: Rect, ruler: Ruler) -> Placing<'_> {
        let text = self.sized(ruler.pixels(1.0).max(1.0));
        let clusters = text.clusters();
        let left = match runs_backwards(&clusters) {
            true => place.right() - text.width(),
            false => place.x,
        };
        let mut placing = Placing {
            text,
            clusters,
            left,
        };
        if let Some(selection) = self.selection {
            let caret = placing.x_of(selection.caret);
            placing.left += caret.min(place.right()).max(place.x) - caret;
        }
        placing
    }

    fn sized(&self, size: f32) -> Text<'_> {
        Text {
            string: &self.text,
            font: Font::Plain,
            size,
            language: None,
        }
    }
}

impl Placing<'_> {
    /// The caret stands behind the letter that comes before it, or else in front of the first.
    fn x_of(&self, index: usize) -> f32 {
        let before = self.clusters.iter().rfind(|cluster| cluster.start < index);
        let Some(cluster) = before.or(self.clusters.first()) else {
            return self.left;
        };
        let is_at_its_right = before.is_some() != cluster.is_backwards;
        let share = cluster.left + if is_at_its_right { cluster.width } else { 0.0 };
        self.left + share * self.text.size
    }
}

fn runs_backwards(clusters: &[Cluster]) -> bool {
    clusters.first().is_some_and(|first| first.is_backwards)
}

fn caret_width(ruler: Ruler) -> f32 {
    ruler.pixels(0.1).max(1.0)
}

/// As high as a line.
fn band(left: f32, width: f32, place: Rect, ruler: Ruler) -> Rect {
    let height = ruler.pixels(1.25);
    Rect::new(left, place.centre().y - height / 2.0, width, height).snapped()
}
