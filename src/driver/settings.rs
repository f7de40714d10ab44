//! `simon settings`.

use super::failure;
use super::failure::Failure;
use super::output::print;
use super::request::SettingsTask;
use crate::games::GAMES;
use crate::host::SettingValues;
use crate::locales::english;
use crate::platform::desktop::terminal::complain;
use crate::storage;
use crate::storage::DataFolder;
use crate::toolkit::Message;

/// `data` is turned to the player called `name`.
pub(super) fn carry_out(
    task: SettingsTask,
    name: Option<&str>,
    mut data: DataFolder,
) -> Result<(), Failure> {
    let stored = storage::settings::stored(&data.player);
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
    data.choose_player(name);
    storage::settings::save(&data.player, changes);
    failure::save(&data)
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
