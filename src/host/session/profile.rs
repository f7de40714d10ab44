//! Who is playing, and all that is kept for them.

use std::path::PathBuf;

use super::bests::Bests;
use super::event::Event;
use super::{Preferences, Services};
use crate::host::{FileSource, GameEntry, Kind, Library, Options, Speed, file_option, score_rules};
use crate::storage::{Change, Player, PlayerFiles, Remembered};

const SPEED_KEY: &str = "speed";
/// It is kept with a file's path, so that the menu can show the best without reading the file.
const SCORE_NAME_KEY: &str = "score-name";
const MOST_RECENT: usize = 4;

pub(crate) struct Profile {
    /// `None` for the unnamed player.
    pub player: Option<Player>,
    pub preferences: Preferences,
    pub(crate) bests: Bests,

    pub(crate) remembered: Remembered,
    library: Library,
    /// The speed that the command line or the address gave. It is never remembered.
    pub(crate) launch_speed: Speed,
    /// The same, if it was given for the menu and not for one game.
    pub(crate) usual_speed: Speed,
}

impl Profile {
    pub(crate) fn new(library: Library, launch_speed: Speed, preferences: Preferences) -> Self {
        Self {
            player: None,
            preferences,
            bests: Bests::new(score_rules(library.games)),

            remembered: Remembered::default(),
            library,
            launch_speed,
            usual_speed: Speed::NORMAL,
        }
    }

    pub(crate) fn turn_to(&mut self, files: PlayerFiles, services: &mut Services) {
        if files.player.is_some() || self.player.is_some() {
            let name = files.player.as_ref().map(|player| player.name.clone());
            services.emit(Event::PlayerChosen(name.unwrap_or_default()));
        }
        self.player = files.player.clone();
        self.bests = Bests::new(score_rules(self.library.games));

        self.take_in(files, services);
    }

    /// The files are this player's.
    pub(crate) fn take_in(&mut self, files: PlayerFiles, services: &mut Services) {
        self.bests.learn(&files.scores);
        self.preferences.take_stored(files.settings, services);
        self.remembered = files.remembered;
    }

    pub(crate) fn is_called(&self, name: &str) -> bool {
        self.player
            .as_ref()
            .is_some_and(|player| player.is_called(name))
    }

    pub(crate) fn name(&self) -> Option<&str> {
        self.player.as_ref().map(|player| player.name.as_str())
    }

    /// What the menu starts a game with. A value that is no longer good gives way to the default.
    /// No file is read until it is played.
    pub(crate) fn usual_options(&self, game: &'static GameEntry) -> Options {
        let defaults = Options::defaults(game, self.usual_speed, &self.library);
        let mut options = defaults.clone();
        for spec in game.options {
            let values = self.remembered.values(game.name, spec.key);
            let Some(value) = values.first() else {
                continue;
            };
            if matches!(spec.kind, Kind::File(_)) && !spec.named_values().contains(value) {
                options.name_file(FileSource::parse(&values));
            } else {
                options.set(spec.key, value.as_ref(), &mut Vec::new()).ok();
            }
        }
        if let Some(speed) = self.remembered.values(game.name, SPEED_KEY).first()
            && self.usual_speed == Speed::NORMAL
        {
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

    pub(crate) fn remember(&mut self, options: &Options, services: &mut Services) {
        let mut pairs = options.lasting_pairs();
        if ![Speed::NORMAL, self.launch_speed].contains(&options.speed) {
            pairs.push((SPEED_KEY.to_owned(), options.speed.to_string()));
        }
        if options.source != FileSource::BuiltIn {
            let score_name = self.score_name(options);
            pairs.extend(score_name.map(|name| (SCORE_NAME_KEY.to_owned(), name)));
        }
        self.keep(options.game.name, pairs, services);
    }

    /// The unnamed player's menu changes only through the Options page.
    pub(crate) fn remember_if_named(&mut self, options: &Options, services: &mut Services) {
        if self.player.is_some() {
            self.remember(options, services);
        }
    }

    /// Keeps what one game hands to the next, for any later window too.
    pub(crate) fn carry_over(
        &mut self,
        options: &Options,
        key: &str,
        value: &str,
        services: &mut Services,
    ) {
        let text = format!("{} {value}", options.scope_of(key));
        self.keep(
            &format!("next-{key}"),
            vec![(options.game.name.to_owned(), text)],
            services,
        );
    }

    /// The same options, with what was carried over for each that has its default.
    pub(crate) fn with_what_is_carried(&self, given: &Options) -> Options {
        let mut options = given.clone();
        for (spec, _) in given.pairs().filter(|(spec, value)| *value == spec.default) {
            let texts = self
                .remembered
                .values(&format!("next-{}", spec.key), given.game.name);
            if let Some((scope, value)) = texts.first().and_then(|text| text.split_once(' '))
                && scope == given.scope_of(spec.key)
            {
                options.set(spec.key, value.as_ref(), &mut Vec::new()).ok();
            }
        }
        options
    }

    /// The latest first.
    pub(crate) fn recent_files(&self, game: &'static GameEntry) -> Vec<PathBuf> {
        let list = file_option(game).map_or("", |(_, file)| file.recent_list);
        let pairs = self.remembered.section(list).iter();
        pairs.map(|(_, path)| path.into()).collect()
    }

    pub(crate) fn note_recent_file(&mut self, options: &Options, services: &mut Services) {
        let (Some((_, file)), [path]) = (file_option(options.game), &options.source.texts()[..])
        else {
            return;
        };
        let path = PathBuf::from(path);
        let mut paths = self.recent_files(options.game);
        if paths.first() == Some(&path) || options.source.is_saved_deck() {
            return;
        }
        paths.retain(|known| *known != path);
        paths.insert(0, path);
        let numbered = (1..=MOST_RECENT).zip(paths);
        let pairs = numbered.map(|(number, path)| (number.to_string(), path.display().to_string()));
        self.keep(file.recent_list, pairs.collect(), services);
    }

    pub(crate) fn keep(
        &mut self,
        section: &str,
        pairs: Vec<(String, String)>,
        services: &mut Services,
    ) {
        self.remembered.replace(section, pairs.clone());
        services.store.change(Change::SaveOptions {
            section: section.to_owned(),
            pairs,
        });
    }
}
