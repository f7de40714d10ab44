//! Who is playing, and the options that the menu starts their games with.

use super::Session;
use crate::host::bests::Bests;
use crate::host::{GameEvent, Kind, Options, Page, Speed, score_rules};
use crate::storage::players::Player;
use crate::storage::{Errand, Profile};

const SPEED_KEY: &str = "speed";
/// It is kept with a file's path, so that the menu can show the best without reading the file.
const SCORE_NAME_KEY: &str = "score-name";

impl Session {
    /// A game in progress stays with the player who began it.
    pub(crate) fn choose_player(&mut self, name: Option<String>) {
        if name.as_ref() == self.player.as_ref().map(|player| &player.name) {
            return self.show(Page::Menu);
        }
        self.put_all_away();
        self.unfinished.clear();
        self.errands.push(Errand::ChoosePlayer(name));
        self.pages.close_all();
        self.pages.open(Page::Menu);
        self.prepare_page();
    }

    /// `old_name` is `None` for a new player, who then plays.
    pub(crate) fn save_player(&mut self, old_name: Option<String>, mut player: Player) {
        player.name = Player::new(&player.name, &[]).name;
        self.errands.push(Errand::SavePlayer {
            old_name: old_name.clone(),
            player: player.clone(),
        });
        let Some(old_name) = old_name else {
            let lines = self.settings.lines_for_new_player();
            self.choose_player(Some(player.name.clone()));
            if !lines.is_empty() {
                self.errands.push(Errand::SaveSettings(lines));
                self.read_settings_again();
            }
            return;
        };
        if self.is_playing_as(&old_name) {
            self.player = Some(player);
        }
        self.show(Page::Players);
    }

    pub(crate) fn remove_player(&mut self, name: String) {
        if self.is_playing_as(&name) {
            self.choose_player(None);
        }
        self.errands.push(Errand::RemovePlayer(name));
        self.show(Page::Players);
    }

    /// Starts a game from the Options page, whose choices the menu then keeps for any player.
    pub(crate) fn start_and_remember(&mut self, options: Options) {
        let options = self.with_fresh_file(options);
        self.remember(&options);
        self.start(options);
    }

    /// The unnamed player's menu changes only through the Options page.
    pub(super) fn remember_for_named_player(&mut self, options: &Options) {
        if self.player.is_some() {
            self.remember(options);
        }
    }

    pub(super) fn take_profile(&mut self, profile: Profile) {
        if profile.player.is_some() || self.player.is_some() {
            let name = profile.player.as_ref().map(|player| player.name.clone());
            self.events
                .push(GameEvent::PlayerChosen(name.unwrap_or_default()));
        }
        self.player = profile.player;
        self.bests = Bests::new(score_rules(self.games));
        self.bests.learn(&profile.scores);
        self.last_scores.clear();
        self.take_settings(profile.settings);
        self.remembered = profile.options;
        if self.usual_speed != Speed::NORMAL {
            self.remembered.retain(|[_, key, _]| key != SPEED_KEY);
        }
        if let Some(cause) = profile.failure {
            self.warn_of_disk(cause);
        }
    }

    /// A value that is no longer good gives way to the default. No file is read until it is played.
    pub(super) fn prepare_menu_options(&mut self) {
        self.menu_options.clear();
        for game in self.games {
            let mut options = Options::defaults(game, self.usual_speed);
            for spec in game.options {
                let values = self.remembered_values(game.name, spec.key);
                let Some(value) = values.first() else {
                    continue;
                };
                if matches!(spec.kind, Kind::File(_)) && !spec.named_values().contains(value) {
                    options.name_file(values.into_iter().map(Into::into).collect());
                } else {
                    options.set(spec.key, value.as_ref(), &mut Vec::new()).ok();
                }
            }
            if let Some(speed) = self.remembered_values(game.name, SPEED_KEY).first() {
                options.speed = speed.parse().unwrap_or(options.speed);
            }
            if !options.is_unread() && options.check().is_err() {
                options = Options::defaults(game, self.usual_speed);
            }
            self.menu_options.push(options);
        }
    }

    /// `None` if only reading its file could tell.
    pub(crate) fn timed_score_name(&self, options: &Options) -> Option<String> {
        if options.is_unread() {
            let names = self.remembered_values(options.game.name, SCORE_NAME_KEY);
            return names.first().map(|name| name.to_string());
        }
        let mut options = options.clone();
        options.is_untimed = false;
        Some(options.score_name())
    }

    fn remembered_values(&self, game: &str, key: &str) -> Vec<&str> {
        let is_wanted = |[name, own_key, _]: &&[String; 3]| name == game && own_key == key;
        let lines = self.remembered.iter().filter(is_wanted);
        lines.map(|[_, _, value]| value.as_str()).collect()
    }

    pub(super) fn remember(&mut self, options: &Options) {
        let game = options.game.name;
        let mut pairs = options.lasting_pairs();
        // A speed from the command line is for this window only.
        if options.speed != self.usual_speed {
            pairs.push((SPEED_KEY.to_owned(), options.speed.to_string()));
        }
        if !options.paths().is_empty() {
            let score_name = self.timed_score_name(options);
            pairs.extend(score_name.map(|name| (SCORE_NAME_KEY.to_owned(), name)));
        }
        self.remembered.retain(|[name, ..]| name != game);
        for (key, value) in pairs.clone() {
            self.remembered.push([game.to_owned(), key, value]);
        }
        self.errands.push(Errand::SaveOptions { game, pairs });
    }

    fn is_playing_as(&self, name: &str) -> bool {
        self.player
            .as_ref()
            .is_some_and(|player| player.is_called(name))
    }
}
