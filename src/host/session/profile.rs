//! Who is playing, and all that is kept for them.

use std::path::PathBuf;

use super::bests::Bests;
use super::{Preferences, World};
use crate::host::{Event, GameEntry, Kind, Library, Options, Speed, file_option, score_rules};
use crate::storage::players::Player;
use crate::storage::scores::Scores;
use crate::storage::{Errand, PlayerFiles, Remembered};
use crate::toolkit::Message;

const SPEED_KEY: &str = "speed";
/// It is kept with a file's path, so that the menu can show the best without reading the file.
const SCORE_NAME_KEY: &str = "score-name";
const MOST_RECENT: usize = 4;

pub(crate) struct Profile {
    /// `None` for the unnamed player.
    pub player: Option<Player>,
    pub preferences: Preferences,
    pub(super) bests: Bests,
    /// Of the games that were played to their end in this window.
    pub(super) last_scores: Scores,
    pub(super) remembered: Remembered,
    library: Library,
    /// The speed that the command line gave. It is for this window only.
    pub(super) usual_speed: Speed,
}

impl Profile {
    pub(super) fn new(library: Library, usual_speed: Speed, preferences: Preferences) -> Self {
        Self {
            player: None,
            preferences,
            bests: Bests::new(score_rules(library.games)),
            last_scores: Scores::new(),
            remembered: Remembered::default(),
            library,
            usual_speed,
        }
    }

    pub(super) fn turn_to(&mut self, files: PlayerFiles, world: &mut World) {
        if files.player.is_some() || self.player.is_some() {
            let name = files.player.as_ref().map(|player| player.name.clone());
            world.emit(Event::PlayerChosen(name.unwrap_or_default()));
        }
        self.player = files.player.clone();
        self.bests = Bests::new(score_rules(self.library.games));
        self.last_scores.clear();
        self.take_in(files, world);
    }

    /// The files are this player's.
    pub(super) fn take_in(&mut self, files: PlayerFiles, world: &mut World) {
        self.bests.learn(&files.scores);
        self.preferences.take_stored(files.settings, world);
        self.remembered = files.remembered;
        if self.usual_speed != Speed::NORMAL {
            self.remembered.forget(SPEED_KEY);
        }
        if let Some(cause) = files.failure {
            world.warn_of_disk(Message::new("cannot-save").with("cause", cause));
        }
    }

    pub(super) fn is_called(&self, name: &str) -> bool {
        self.player
            .as_ref()
            .is_some_and(|player| player.is_called(name))
    }

    pub(crate) fn name(&self) -> Option<&str> {
        self.player.as_ref().map(|player| player.name.as_str())
    }

    /// What the menu starts a game with. A value that is no longer good gives way to the default.
    /// No file is read until it is played.
    pub(super) fn usual_options(&self, game: &'static GameEntry) -> Options {
        let defaults = Options::defaults(game, self.usual_speed, &self.library);
        let mut options = defaults.clone();
        for spec in game.options {
            let values = self.remembered.values(game.name, spec.key);
            let Some(value) = values.first() else {
                continue;
            };
            if matches!(spec.kind, Kind::File(_)) && !spec.named_values().contains(value) {
                options.name_file(values.into_iter().map(Into::into).collect());
            } else {
                options.set(spec.key, value.as_ref(), &mut Vec::new()).ok();
            }
        }
        if let Some(speed) = self.remembered.values(game.name, SPEED_KEY).first() {
            options.speed = speed.parse().unwrap_or(options.speed);
        }
        match options.is_unread() || options.own().is_ok() {
            true => options,
            false => defaults,
        }
    }

    /// `None` if only reading its file could tell.
    pub(crate) fn score_name(&self, options: &Options) -> Option<String> {
        if !options.is_unread() {
            return Some(options.score_name());
        }
        let names = self.remembered.values(options.game.name, SCORE_NAME_KEY);
        names.first().map(|name| name.to_string())
    }

    pub(super) fn remember(&mut self, options: &Options, world: &mut World) {
        let mut pairs = options.lasting_pairs();
        if options.speed != self.usual_speed {
            pairs.push((SPEED_KEY.to_owned(), options.speed.to_string()));
        }
        if !options.paths().is_empty() {
            let score_name = self.score_name(options);
            pairs.extend(score_name.map(|name| (SCORE_NAME_KEY.to_owned(), name)));
        }
        self.keep(options.game.name, pairs, world);
    }

    /// The unnamed player's menu changes only through the Options page.
    pub(super) fn remember_if_named(&mut self, options: &Options, world: &mut World) {
        if self.player.is_some() {
            self.remember(options, world);
        }
    }

    /// The latest first.
    pub(crate) fn recent_files(&self, game: &'static GameEntry) -> Vec<PathBuf> {
        let list = file_option(game).map_or("", |(_, file)| file.recent_list);
        let pairs = self.remembered.section(list).iter();
        pairs.map(|(_, path)| path.into()).collect()
    }

    pub(super) fn note_recent_file(&mut self, options: &Options, world: &mut World) {
        let (Some((_, file)), [path]) = (file_option(options.game), &options.path_texts()[..])
        else {
            return;
        };
        let path = PathBuf::from(path);
        let mut paths = self.recent_files(options.game);
        if paths.first() == Some(&path) || options.shared_file().is_some() {
            return;
        }
        paths.retain(|known| *known != path);
        paths.insert(0, path);
        let numbered = (1..=MOST_RECENT).zip(paths);
        let pairs = numbered.map(|(number, path)| (number.to_string(), path.display().to_string()));
        self.keep(file.recent_list, pairs.collect(), world);
    }

    pub(super) fn keep(
        &mut self,
        section: &'static str,
        pairs: Vec<(String, String)>,
        world: &mut World,
    ) {
        self.remembered.replace(section, pairs.clone());
        world.store.send(Errand::SaveOptions { section, pairs });
    }
}
