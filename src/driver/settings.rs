//! `simon settings`.

use super::Failure;
use super::arguments::SettingsTask;
use super::printing::{complain, print};
use crate::games::GAMES;
use crate::host::SettingValues;
use crate::locales::english;
use crate::storage::Cabinet;
use crate::toolkit::Message;

/// `cabinet` is turned to the player called `name`.
pub(super) fn carry_out(
    task: SettingsTask,
    name: Option<&str>,
    mut cabinet: Cabinet,
) -> Result<(), Failure> {
    let stored = cabinet.settings().map_err(|error| error.to_string());
    let (mut settings, fault) = SettingValues::defaults(GAMES).taking(&stored);
    let changes = match task {
        SettingsTask::List => return list(&settings, None, fault),
        SettingsTask::Show(key) => {
            settings.check_key(&key).map_err(Failure::of)?;
            return list(&settings, Some(&key), fault);
        }
        SettingsTask::Reset => settings.reset(),
        SettingsTask::Change(key, value) => {
            settings.set(&key, &value).map_err(Failure::of)?;
            vec![settings.line_for(&key)]
        }
    };
    if let Some(fault) = fault {
        return Err(Failure::of(fault));
    }
    cabinet.choose_player(name);
    cabinet
        .save_settings(&changes)
        .map_err(|error| Failure::Machine(format!("cannot save {error}")))
}

fn list(
    settings: &SettingValues,
    only: Option<&str>,
    fault: Option<Message>,
) -> Result<(), Failure> {
    if let Some(fault) = fault {
        complain(&format!("warning: {}", english(fault)));
    }
    let mut text = String::new();
    for (key, value) in settings.listing() {
        if only.is_none_or(|only| only == key) {
            text += &format!("{key} {value}\n");
        }
    }
    print(&text)
}
