//! What frames ask of the session about a player's games.

use super::Session;
use crate::host::narrator::Voiceless;
use crate::host::{GameEntry, Options, Page, Playthrough, Speed, Standing, TimeLimits, is_strobe};

impl Session {
    pub(crate) fn standing(&self, playing: &Playthrough) -> Standing {
        let (profile, game) = (&self.profile, playing.options().game);
        let name = playing.score_name();
        let best = profile.bests.get(&name, playing.is_too_easy());
        Standing {
            best,
            best_text: best.map(|best| game.score_text(best, &name)),
            last: profile.last_scores.get(&name).copied(),
            is_new_best: self.board.is_new_best,
            player: profile.name().unwrap_or_default().to_owned(),
            ended_on: self.board.ended_on.clone(),
            voiceless: Voiceless {
                is_silent: self.voiceless.is_silent
                    || profile.preferences.is_muted
                    || self.settings().gain == 0.0,
                languages: self.voiceless.languages.clone(),
            },
            is_practice: playing.is_practice(),
            earlier_scores: self.board.earlier_scores.clone(),
            memo: profile.remembered.across_sections(game.name),
            is_audible: self.has_sound
                && !profile.preferences.is_muted
                && self.settings().gain > 0.0,
        }
    }

    /// Of a game that would start now, as people read it.
    pub(crate) fn best(&self, options: &Options) -> Option<String> {
        let is_practice = self.board.has_known_seed || options.speed != Speed::NORMAL;
        let mut name = self.profile.score_name(options)?;
        if options.game.has_time_limits && !self.settings().has_time_limits {
            name = TimeLimits::Off.marking(&name);
        }
        let best = self.profile.bests.get(&name, is_practice)?;
        Some(options.game.score_text(best, &name))
    }

    pub(crate) fn has_unfinished(&self, game: &GameEntry) -> bool {
        self.board.unfinished_games().any(|name| name == game.name)
    }

    /// The game that the menu's Continue goes back to.
    pub(crate) fn latest_unfinished(&self) -> Option<&'static GameEntry> {
        self.board
            .unfinished_games()
            .find_map(|name| self.library.game_called(name))
    }

    /// The game that the bar's Continue brings back, until this one's first move.
    pub(crate) fn replaced_game(&self) -> Option<&'static GameEntry> {
        let playing = self.playing().filter(|playing| !playing.has_moves)?;
        let game = playing.options().game;
        let is_stored = self.board.was_opened_from_menu && self.has_unfinished(game);
        (is_stored || self.board.shelf.previous.is_some()).then_some(game)
    }

    /// Whether what is on the screen can flash more than three times a second.
    pub(crate) fn strobes(&self) -> bool {
        let (shown, speed) = match (self.page(), &self.pages.replay, self.playing()) {
            _ if self.settings().is_gentle => return false,
            (Some(Page::Replay), Some(replay), _) => (&replay.playthrough, replay.speed),
            (None, _, Some(playing)) => (playing, playing.options().speed),
            _ => return false,
        };
        let period = shown.model().flash_period();
        period.is_some_and(|period| is_strobe(speed.wall_length(period)))
    }
}
