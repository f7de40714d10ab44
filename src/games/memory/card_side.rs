//! What is on the face of a card: a shape, words, dots, a sound or a photo.

use super::card;
use super::card::Paper;
use super::faces::{FACES, INK};
use crate::decks::Side;
use crate::toolkit::{
    ArtLayout, BoxLayout, Canvas, Colour, Ems, Environment, Font, Icon, Label, Panel, Photo,
    Picture, Point, Rect, Spacing, Style, Text, TextSize,
};

const LOUDSPEAKER: Icon =
    "M12 38 30 38 52 18 52 82 30 62 12 62 Z M66 36 C74 44 74 56 66 64 M78 22 C94 38 94 62 78 78";
/// The share of a card's width and of its height that words may have.
const ROOM_FOR_WORDS: (f32, f32) = (0.86, 0.72);
/// The share of its height that they have under a picture.
const CAPTION_SHARE: f32 = 0.3;
const SMALLEST_EMS: f32 = 0.8;

/// A card's face.
#[derive(Clone)]
pub(super) struct Showing {
    pub side: Side,
    pub paper: Paper,
    photo: Photo,
    pub is_only_heard: bool,
    /// Of its words.
    language: Option<&'static str>,
}

impl Showing {
    pub(super) fn new(side: Side, paper: Paper) -> Self {
        Self {
            side,
            paper,
            photo: Photo::Coming,
            is_only_heard: false,
            language: None,
        }
    }

    pub(super) fn shape(face: usize) -> Self {
        Self::new(super::built_in::shape(face), Paper::Plain)
    }

    /// `face` is the card's top, and `width` the share of its width that shows as it turns.
    pub(super) fn draw(&self, canvas: &mut Canvas, face: Rect, unit: f32, width: f32) {
        let square = |share: f32| Rect::around(face.centre(), unit * share * width, unit * share);
        let ink = Colour::hex(INK);
        match &self.side {
            _ if self.is_only_heard => canvas.icon(LOUDSPEAKER, square(0.56), ink),
            Side::Shape { index, .. } => FACES[*index].draw(canvas, square(0.72)),
            Side::Dots(count) => draw_dots(canvas, square(0.72), *count),
            Side::Tune(_) => canvas.icon(LOUDSPEAKER, square(0.56), ink),
            Side::Photo(_) | Side::Picture { .. } => {
                if let Photo::Ready(bitmap) = self.photo.clone() {
                    let mut room = face.padded(unit * 0.05 * width, unit * 0.05);
                    if self.caption().is_some() {
                        room.cut_bottom(face.height * CAPTION_SHARE);
                    }
                    let place = room.fit(bitmap.aspect() * width);
                    canvas.bitmap(bitmap, place);
                }
            }
            // They are a label, which lies over the card.
            Side::Words(_) => {}
        }
        card::draw_mark(canvas, face, unit * width, self.paper);
    }

    /// A photo is decoded while its card is still face down. `length` is the card's longer side.
    pub(super) fn with_photo(mut self, length: f32, env: &Environment) -> Self {
        if let Some(source) = self.side.photo() {
            self.photo = env.photos.get(&source, length);
        }
        self
    }

    /// A photo that proves unreadable shows its name, so that its pair can still be found.
    pub(super) fn words(&self) -> Option<String> {
        match &self.side {
            _ if self.is_only_heard => None,
            Side::Words(words) => Some(words.clone()),
            _ if matches!(self.photo, Photo::Unreadable) => Some(self.side.text()),
            _ => self.caption().cloned(),
        }
    }

    fn caption(&self) -> Option<&String> {
        match &self.side {
            Side::Picture { words, .. } if !words.is_empty() => Some(words),
            _ => None,
        }
    }

    /// Where its words go, on a card of about the size of `cell`.
    pub(super) fn room_for_words(&self, cell: Rect) -> Rect {
        let mut room = Rect::around(
            cell.centre(),
            cell.width * ROOM_FOR_WORDS.0,
            cell.height * ROOM_FOR_WORDS.1,
        );
        if self.caption().is_some() {
            room.height = cell.height * CAPTION_SHARE;
            room.y = cell.bottom() - cell.height * 0.06 - room.height;
        }
        room
    }

    /// The card's picture, with its words over it if it has any. They wrap and shrink.
    pub(super) fn with_words<Action>(
        &self,
        picture: Picture,
        cell: Rect,
        env: &Environment,
    ) -> Panel<Action> {
        let Some(words) = self.words() else {
            return Panel::of(picture);
        };
        let room = self.room_for_words(cell);
        let usual_share: f32 = if words.chars().count() <= 2 || self.caption().is_some() {
            0.8
        } else {
            0.4
        };
        let share = usual_share.max(env.ruler().em / room.height.max(1.0));
        let label = Label::new(shortened(&words, room, env))
            .size(TextSize::Share(share))
            .language(self.language)
            .colour(Colour::hex(INK));
        Panel::of(picture).add(Panel::new(ArtLayout::new(cell)).add_at(room, label))
    }

    /// A plate with its words, unless the card shows them whole, and as large as the player wants text.
    pub(super) fn words_in_full<Action>(
        &self,
        cell: Rect,
        env: &Environment,
    ) -> Option<Panel<Action>> {
        let words = self.words()?;
        self.is_cut(cell, env).then(|| {
            Panel::of(Label::new(words).language(self.language))
                .style(Style::Edged(env.theme.gold))
                .padding(Spacing::Medium)
        })
    }

    pub(super) fn in_language(self, language: Option<&'static str>) -> Self {
        Self { language, ..self }
    }

    /// Whether a card of the size of `cell` has no room for all its words.
    pub(super) fn is_cut(&self, cell: Rect, env: &Environment) -> bool {
        let is_cut = |words: String| {
            !fit(
                &words,
                self.room_for_words(cell),
                env.ruler().pixels(SMALLEST_EMS),
            )
        };
        self.words().is_some_and(is_cut)
    }

    /// The card's picture, as high as all its words need. They are under a photo.
    pub(super) fn with_all_words<Action>(
        &self,
        picture: Picture,
        size: TextSize,
        env: &Environment,
    ) -> Panel<Action> {
        const PHOTO_HEIGHT: Ems = 7.0;
        let label = Label::new(self.words().unwrap_or_default())
            .size(size)
            .language(self.language);
        if self.side.photo().is_some() {
            let photo = Panel::of(picture).at_least(0.0, PHOTO_HEIGHT / env.text_size);
            return Panel::new(BoxLayout::Vertical).add(photo).add(label);
        }
        let words =
            Panel::of(label.colour(Colour::hex(INK))).paddings(Spacing::Medium, Spacing::Large);
        Panel::of(picture).add(words).at_least(0.0, 2.6)
    }

    pub(super) fn spoken(&self, env: &Environment) -> String {
        env.text(self.side.spoken())
    }

    /// If so, a loudspeaker shows in place of whatever the voice reads.
    pub(super) fn only_heard(mut self, is_so: bool) -> Self {
        self.is_only_heard =
            is_so && matches!(self.paper, Paper::Front) && self.side.words().is_some();
        self
    }
}

fn fit(words: &str, room: Rect, size: f32) -> bool {
    const LINE_HEIGHT: f32 = 1.35;

    let text = Text {
        string: words,
        font: Font::Plain,
        size,
        language: None,
    };
    let height = text.wrap(room.width).len() as f32 * size * LINE_HEIGHT;
    text.widest_word() <= room.width && height <= room.height
}

/// As much of the words as can be read on the card. Large text shrinks to the usual size first.
fn shortened(words: &str, room: Rect, env: &Environment) -> String {
    let size = env.ruler().pixels(SMALLEST_EMS / env.text_size);
    let fits = |words: &str| fit(words, room, size);
    if fits(words) {
        return words.to_owned();
    }
    let cut = |end: usize| format!("{}…", words[..end].trim_end());
    let ends: Vec<usize> = words.char_indices().map(|(at, _)| at).collect();
    let fitting = ends.partition_point(|&end| fits(&cut(end)));
    cut(ends[fitting.saturating_sub(1)])
}

/// As on dice and dominoes: places in a grid of three by three.
fn draw_dots(canvas: &mut Canvas, square: Rect, count: usize) {
    const OPPOSITES: [[usize; 2]; 4] = [[2, 6], [0, 8], [3, 5], [1, 7]];
    const MIDDLE: usize = 4;
    let in_pairs = OPPOSITES.into_iter().take(count / 2).flatten();
    for place in in_pairs.chain((count % 2 == 1).then_some(MIDDLE)) {
        let along = |index: usize, length: f32| (index as f32 + 0.5) * length / 3.0;
        let centre = Point::new(
            square.x + along(place % 3, square.width),
            square.y + along(place / 3, square.height),
        );
        canvas.disc(centre, square.short_side() * 0.125, Colour::hex(INK));
    }
}
