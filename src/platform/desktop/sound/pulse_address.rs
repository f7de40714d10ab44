//! Finds the sound server's socket in the places where libpulse looks. Only local sockets count.

use std::fs;
use std::path::{Path, PathBuf};

const SYSTEM_SETTINGS: &str = "/etc/pulse/client.conf";
const SYSTEM_SOCKET: &str = "/var/run/pulse/native";

/// Looks up an environment variable.
type Variables<'a> = &'a dyn Fn(&str) -> Option<String>;

/// The sockets to try, in order.
pub(super) fn sockets() -> Vec<PathBuf> {
    sockets_given(&|name| std::env::var(name).ok().filter(|value| !value.is_empty()))
}

fn sockets_given(variable: Variables) -> Vec<PathBuf> {
    let named = variable("PULSE_SERVER").or_else(|| default_server(variable));
    if let Some(list) = named {
        return list.split_whitespace().filter_map(local_socket).collect();
    }
    let own_folder = variable("PULSE_RUNTIME_PATH");
    let usual_folder = variable("XDG_RUNTIME_DIR").map(|folder| format!("{folder}/pulse"));
    let mut sockets = Vec::new();
    if let Some(folder) = own_folder.or(usual_folder) {
        sockets.push(Path::new(&folder).join("native"));
    }
    sockets.push(PathBuf::from(SYSTEM_SOCKET));
    sockets
}

/// An address is `unix:/path` or `/path`. With `{machine}` before it, it is for that machine only.
fn local_socket(address: &str) -> Option<PathBuf> {
    let mut address = address;
    if let Some(rest) = address.strip_prefix('{') {
        let (machine, rest) = rest.split_once('}')?;
        if !is_this_machine(machine) {
            return None;
        }
        address = rest;
    }
    match address.strip_prefix("unix:") {
        Some(path) => Some(PathBuf::from(path)),
        None if address.starts_with('/') => Some(PathBuf::from(address)),
        None => None,
    }
}

fn is_this_machine(name: &str) -> bool {
    let is_named = |file: &str| fs::read_to_string(file).is_ok_and(|own| own.trim() == name);
    is_named("/etc/machine-id") || is_named("/proc/sys/kernel/hostname")
}

/// The first `client.conf` that exists counts, and the files in the `.d` folder beside it overrule it.
fn default_server(variable: Variables) -> Option<String> {
    let below = |name: &str, rest: &str| variable(name).map(|folder| format!("{folder}/{rest}"));
    let candidates = [
        variable("PULSE_CLIENTCONFIG"),
        below("PULSE_CONFIG_PATH", "client.conf"),
        below("HOME", ".pulse/client.conf"),
        below("XDG_CONFIG_HOME", "pulse/client.conf"),
        below("HOME", ".config/pulse/client.conf"),
    ];
    let mut candidates = candidates.into_iter().flatten();
    let main_file = candidates.find(|file| Path::new(file).exists());
    let main_file = main_file.unwrap_or(SYSTEM_SETTINGS.to_owned());

    let mut files = extra_files(&format!("{main_file}.d"));
    files.insert(0, PathBuf::from(main_file));
    let mut server = None;
    for file in files {
        let text = fs::read_to_string(file).unwrap_or_default();
        server = text.lines().rev().find_map(server_on_line).or(server);
    }
    server.filter(|list| !list.is_empty())
}

fn extra_files(folder: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut files: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
    files.retain(|file| file.extension().is_some_and(|ending| ending == "conf"));
    files.sort();
    files
}

fn server_on_line(line: &str) -> Option<String> {
    let before_comment = line.split(['#', ';']).next()?;
    let (key, value) = before_comment.split_once('=')?;
    (key.trim() == "default-server").then(|| value.trim().to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The sockets for these variables, with `settings` as the user's `client.conf`.
    fn found(variables: &[(&str, &str)], settings: &str) -> Vec<String> {
        let home = tempfile::tempdir().unwrap();
        fs::create_dir_all(home.path().join(".config/pulse")).unwrap();
        fs::write(home.path().join(".config/pulse/client.conf"), settings).unwrap();
        let variable = |name: &str| match variables.iter().find(|(known, _)| *known == name) {
            Some((_, value)) => Some(value.to_string()),
            None => (name == "HOME").then(|| home.path().display().to_string()),
        };
        let sockets = sockets_given(&variable).into_iter();
        sockets.map(|path| path.display().to_string()).collect()
    }

    #[test]
    fn pulse_server_is_a_list_of_which_the_local_sockets_count() {
        let list = "tcp:den:4713 /a {another-machine}unix:/b den unix:/c";
        let sockets = found(&[("PULSE_SERVER", list)], "default-server = /d");
        assert_eq!(sockets, ["/a", "/c"]);
    }

    #[test]
    fn client_conf_comes_next() {
        let settings = "; default-server = /a\nautospawn = no\n default-server=unix:/b # mine\n";
        assert_eq!(found(&[("XDG_RUNTIME_DIR", "/run")], settings), ["/b"]);
    }

    #[test]
    fn the_runtime_folder_comes_last() {
        let usual = ("XDG_RUNTIME_DIR", "/run");
        assert_eq!(found(&[usual], "")[0], "/run/pulse/native");
        let own = ("PULSE_RUNTIME_PATH", "/own");
        assert_eq!(found(&[usual, own], "default-server =")[0], "/own/native");
    }
}
