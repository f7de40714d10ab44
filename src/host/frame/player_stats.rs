//! What frames ask of the session about a player's games.

use crate::host::audio::narrator::MissingVoices;
use crate::host::{Page, PlayerStats, Playthrough, Session, is_strobe};

pub(crate) fn stats(session: &Session, playing: &Playthrough) -> PlayerStats {
    let (profile, game) = (&session.profile, playing.options().game);
    let name = playing.score_name();
    let best = profile.bests.get(&name, playing.is_too_easy());
    PlayerStats {
        best,
        best_text: best.map(|best| game.score_text(best, &name)),

        is_new_best: session.board.is_new_best,
        player: profile.name().unwrap_or_default().to_owned(),
        ended_on: session.board.ended_on.clone(),
        missing_voices: MissingVoices {
            is_silent: session.missing_voices.is_silent
                || profile.preferences.is_muted
                || session.settings().gain == 0.0,
            languages: session.missing_voices.languages.clone(),
        },
        is_practice: playing.is_practice(),
        earlier_scores: session.board.earlier_scores.clone(),
        memo: profile.remembered.across_sections(game.name),
        is_audible: session.has_sound
            && !profile.preferences.is_muted
            && session.settings().gain > 0.0,
    }
}

/// Whether what is on the screen can flash more than three times a second.
pub(crate) fn strobes(session: &Session) -> bool {
    let (shown, speed) = match (session.page(), &session.pages.replay, session.playing()) {
        _ if session.settings().is_gentle => return false,
        (Some(Page::Replay), Some(replay), _) => (&replay.playthrough, replay.speed),
        (None, _, Some(playing)) => (playing, playing.options().speed),
        _ => return false,
    };
    let period = shown.model().flash_period();
    period.is_some_and(|period| is_strobe(speed.wall_length(period)))
}
