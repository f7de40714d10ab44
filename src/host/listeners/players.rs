//! Choosing, adding and removing players, and correcting their results.

use super::command::Command;
use super::deck_reads;
use crate::host::settings::Preset;
use crate::host::{Page, Session};
use crate::storage::{Change, Player};

/// A game in progress stays with the player who began it.
pub(crate) fn choose_player(session: &mut Session, name: Option<String>) {
    if name.as_ref() == session.profile.player.as_ref().map(|player| &player.name) {
        return session.show(Page::Menu);
    }
    session.interrupt();
    session.board.clear(&mut session.services);
    session.board.unfinished.stored.clear();
    session.deck_reads.waiting = None;
    session.services.store.change(Change::ChoosePlayer(name));
    session.pages.stack = vec![Page::Menu];
    session.prepare_page();
}

pub(crate) fn run_as(session: &mut Session, name: String, command: Command) {
    if session.profile.is_called(&name) {
        return deck_reads::run(session, command);
    }
    choose_player(session, Some(name));
    session.awaits_player = Some(command);
}

/// `old_name` is `None` for a new player, who then plays.
pub(crate) fn save_player(
    session: &mut Session,
    old_name: Option<String>,
    mut player: Player,
    preset: Preset,
) {
    player.name = Player::new(&player.name, &[]).name;

    let Some(old_name) = old_name else {
        return add_player(session, player, preset);
    };
    session.services.store.change(Change::EditPlayer {
        old_name: old_name.clone(),
        player: player.clone(),
    });
    if session.profile.is_called(&old_name) {
        session.profile.player = Some(player);
    }
    session.show(Page::Players);
}

fn add_player(session: &mut Session, player: Player, preset: Preset) {
    let name = player.name.clone();
    let settings = preset.first_settings(&session.profile.preferences.values, session.input_device);
    let options = preset.first_options(session.library.games);
    session.services.store.change(Change::AddPlayer {
        player,
        settings,
        options,
    });
    choose_player(session, Some(name));
}

pub(crate) fn remove_player(session: &mut Session, name: String) {
    if session.profile.is_called(&name) {
        choose_player(session, None);
    }
    session.services.store.change(Change::RemovePlayer(name));
    session.show(Page::Players);
}

/// Moves or removes a result, and goes back to the history as it then is.
pub(crate) fn correct_history(session: &mut Session, change: Change) {
    session.services.store.change(change);
    session.pages.progress = None;
    session.show(Page::History(None));
}
