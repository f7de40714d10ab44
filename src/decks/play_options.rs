//! How a deck is played.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct PlayOptions {
    pub is_face_up: bool,
    pub matches_stay: bool,
    pub listens: bool,
    pub spells: bool,
    /// The back is to be spelt, and not the front.
    pub is_reversed: bool,
}

impl PlayOptions {
    /// Those that are on, as the keys and values of Memory's options.
    pub(crate) fn pairs(self) -> Vec<(&'static str, &'static str)> {
        let all = [
            (self.is_face_up, ("face-up", "on")),
            (self.matches_stay, ("matches", "stay")),
            (self.listens, ("listen", "on")),
            (self.spells, ("spell", "on")),
            (self.is_reversed, ("reverse", "on")),
        ];
        all.into_iter()
            .filter_map(|(is_on, pair)| is_on.then_some(pair))
            .collect()
    }

    /// Face down, a miss would not mean that a word is not known.
    pub(crate) fn for_homework(self) -> Self {
        Self {
            is_face_up: true,
            ..self
        }
    }

    /// The side that is asked, and so is heard first: 0 for the front.
    pub(crate) fn asked_side(self) -> usize {
        usize::from(self.spells && !self.is_reversed)
    }

    pub(super) fn text(self) -> String {
        let words = self
            .pairs()
            .into_iter()
            .map(|(key, value)| format!("{key}={value}"));
        Vec::from_iter(words).join(" ")
    }

    pub(super) fn parse(text: &str) -> Self {
        Self {
            is_face_up: text.contains("face-up=on"),
            matches_stay: text.contains("matches=stay"),
            listens: text.contains("listen=on"),
            spells: text.contains("spell=on"),
            is_reversed: text.contains("reverse=on"),
        }
    }
}
