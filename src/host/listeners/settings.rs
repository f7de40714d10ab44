//! Changing settings and keys.

use super::lock;
use crate::host::settings::{MUTE, is_a_switch};
use crate::host::{Page, Session};
use crate::toolkit::{Key, Message, Shortcut};

pub(crate) fn change_setting(session: &mut Session, key: &str, value: &str) {
    match session
        .profile
        .preferences
        .change(key, value, &mut session.services)
    {
        Ok(()) => {
            session.apply_settings();
            lock::keep_to_the_lock(session);
        }
        Err(fault) => session.services.warn(fault),
    }
}

pub(crate) fn toggle_mute(session: &mut Session) {
    let is_muted = session.profile.preferences.is_muted;
    change_setting(session, MUTE.key, if is_muted { "off" } else { "on" });
}

/// A key that is in use is offered for a swap. Choosing it a second time takes the offer.
pub(crate) fn choose_key(session: &mut Session, intent: &'static str, key: Shortcut) {
    let is_offered =
        matches!(session.page(), Some(&Page::NewKey { swap, .. }) if swap == Some(key));
    let (preferences, services) = (&mut session.profile.preferences, &mut session.services);
    let outcome = match key {
        _ if is_offered => preferences.swap_keys(intent, key, services),
        Shortcut::Key(Key::Tab) if !is_a_switch(intent) => Err(Message::new("key-cannot-tab")),
        Shortcut::Key(Key::Control) if !is_a_switch(intent) => {
            Err(Message::new("key-cannot-alone"))
        }
        _ => preferences.change(&format!("key.{intent}"), &key.name(), services),
    };
    match outcome {
        Ok(()) => session.go_back(),
        Err(reason) => refuse_key(session, intent, Some(key), reason),
    }
}

/// Tab is on its way to the button that swaps, so an offer outlasts it.
pub(crate) fn refuse_key(
    session: &mut Session,
    intent: &'static str,
    key: Option<Shortcut>,
    reason: Message,
) {
    let mut values = session.profile.preferences.values.clone();
    let swap = match (key, session.page()) {
        (Some(Shortcut::Key(Key::Tab)), Some(&Page::NewKey { swap, .. })) => swap,
        _ => key.filter(|&key| values.swap(intent, key).is_ok()),
    };
    session.show(Page::NewKey {
        intent,
        refusal: Some(reason),
        swap,
    });
}

pub(crate) fn reset_settings(session: &mut Session) {
    session.profile.preferences.reset(&mut session.services);
    session.apply_settings();
    session.go_back();
}
