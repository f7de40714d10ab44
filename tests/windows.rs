//! The Windows package under Wine: `cargo test --test windows -- --ignored --test-threads=1`.

#![cfg(target_os = "linux")]

mod desktop;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;

use desktop::{Desktop, Process, Window, keys, wait_for, wait_until};

const PROJECT: &str = env!("CARGO_MANIFEST_DIR");
const WHITE: u32 = 0xFFFFFF;
/// Where a script leaves its last program's exit code. Wine's own is no guide to that,
/// since Wine kills a process that has ended but is slow to go, as on a busy machine.
const EXIT_CODE: &str = "exit-code.txt";

fn succeed(command: &mut Command) {
    assert!(command.status().unwrap().success(), "{command:?}");
}

fn package() -> &'static Path {
    static ZIP: OnceLock<PathBuf> = OnceLock::new();
    ZIP.get_or_init(|| {
        let out = Path::new(env!("CARGO_TARGET_TMPDIR")).join("packages");
        let build = Path::new(PROJECT).join("packaging/build");
        succeed(
            Command::new(build)
                .env("SIMON_WEB_ADDRESS", "https://school.example/simon/")
                .arg(&out)
                .arg("windows"),
        );
        out.join(format!(
            "simon-{}-windows-x86_64.zip",
            env!("CARGO_PKG_VERSION")
        ))
    })
}

/// A fresh Windows on a private desktop, with the package unpacked in a folder of an awkward name.
struct Windows {
    desktop: Desktop,
    folder: PathBuf,
}

impl Windows {
    fn start() -> Self {
        let zip = package();
        let desktop = Desktop::with_panel(1400, 900, 200);
        let folder = desktop.home().join("Jeux d'été");
        succeed(
            Command::new("unzip")
                .args(["-q", "-j"])
                .arg(zip)
                .arg("-d")
                .arg(&folder),
        );
        let mut compiler = Command::new("x86_64-w64-mingw32-gcc");
        compiler.arg(Path::new(PROJECT).join("tests/wine/bcryptprimitives.c"));
        compiler.args(["-shared", "-ladvapi32", "-o"]);
        succeed(compiler.arg(folder.join("bcryptprimitives.dll")));

        let windows = Self { desktop, folder };
        succeed(windows.wine(&["wineboot", "--init"]).stderr(Stdio::null()));
        windows
    }

    fn command(&self, program: &str) -> Command {
        let mut command = self.desktop.command(program);
        command
            .current_dir(&self.folder)
            .env_remove("XDG_DATA_HOME")
            .env("LANG", "C.UTF-8")
            .env("WINEPREFIX", self.desktop.home().join("wine"))
            .env("WINEDEBUG", "-all")
            // Or Wine would offer to download Mono and Gecko, add to the menus, and use the sound card.
            .env(
                "WINEDLLOVERRIDES",
                "mscoree,mshtml=;winemenubuilder.exe,winealsa.drv=",
            );
        command
    }

    fn wine(&self, words: &[&str]) -> Command {
        let mut command = self.command("wine");
        command.args(words).stdout(Stdio::piped());
        command
    }

    /// Wine's windows are not its first process's, so they go by their titles.
    fn open(&self, program: &str, arguments: &[&str], title: &str) -> Window<'_> {
        let mut script = self.script(&format!("{program} %*"));
        let process = Process::logged(script.args(arguments));
        let has_title = |id: &u32| {
            String::from_utf8_lossy(&self.desktop.property(*id, "_NET_WM_NAME")).contains(title)
        };
        let id = wait_for(title, || self.desktop.active_window().filter(has_title));
        Window::new(&self.desktop, id, process)
    }

    /// Runs one line as `cmd` would for a user.
    fn script(&self, line: &str) -> Command {
        std::fs::remove_file(self.folder.join(EXIT_CODE)).ok();
        let script = format!("@echo off\r\n{line}\r\necho %errorlevel% > {EXIT_CODE}\r\n");
        std::fs::write(self.folder.join("script.bat"), script).unwrap();
        self.wine(&["cmd", "/c", "script.bat"])
    }

    /// Waits for the script to end, and returns the exit code that it saw.
    fn exit_code(&self, script: &mut Process) -> i32 {
        script.exit_code();
        self.read(EXIT_CODE).trim().parse().unwrap()
    }

    fn run_script(&self, line: &str) -> i32 {
        self.exit_code(&mut Process::logged(&mut self.script(line)))
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.folder.join(name)).unwrap()
    }
}

impl Drop for Windows {
    /// This ends the server of this test's own prefix, and no other.
    fn drop(&mut self) {
        for request in ["--kill", "--wait"] {
            self.command("wineserver").arg(request).status().ok();
        }
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, Wine and MinGW"]
fn a_classic_round_is_won_and_its_best_and_exit_codes_reach_a_script() {
    let windows = Windows::start();
    let desktop = &windows.desktop;
    let mut window = windows.open("simon", &["2"], "Round 1");
    window.wait_for_title("your turn");
    let sequence = window.process.log("sequence").pop().unwrap();
    for pad in sequence.split(' ') {
        let [x, y, width, height] = window.bounds(&format!("Pad {pad}"));
        // Near its outer side, since the result covers the middle of the last pad.
        let is_on_the_left = ["1", "3"].contains(&pad);
        let across = if is_on_the_left { 20 } else { width - 20 };
        let spot = window.on_screen(x + across, y + height / 2);
        desktop.move_mouse(spot);
        desktop.mouse_button(1, true);
        wait_until("the light", || desktop.pixel(spot) == WHITE);
        desktop.mouse_button(1, false);
        wait_until("the dark", || desktop.pixel(spot) != WHITE);
    }
    window.wait_for_title("Correct! You won");
    window.close();
    assert_eq!(windows.exit_code(&mut window.process), 0);

    assert_eq!(windows.run_script("simon scores > bests.txt"), 0);
    assert_eq!(windows.read("bests.txt"), "classic 2\n");
    assert_eq!(windows.run_script("simon 0 2> error.txt"), 2);
    assert!(windows.read("error.txt").contains("from 1 to 1000"));
}

#[test]
#[ignore = "needs Xvfb, openbox, Wine and MinGW"]
fn a_deck_with_spaces_and_accents_in_its_path_is_played_saved_and_resumed() {
    let windows = Windows::start();
    let desktop = &windows.desktop;
    std::fs::create_dir(windows.folder.join("Mes leçons")).unwrap();
    let list = "été - summer\r\nhiver - winter\r\n";
    std::fs::write(windows.folder.join("Mes leçons/À apprendre.txt"), list).unwrap();

    let deck = r"Mes leçons\À apprendre.txt";
    let mut window = windows.open("simon", &["memory", "--deck", deck], "0 flips");
    desktop.click(window.middle_of("Card A1"));
    window.wait_for_title("1 flip");
    let flip = wait_for("the card", || window.process.log("flip A1").pop());
    assert!(
        ["été", "summer", "hiver", "winter"].contains(&flip.as_str()),
        "{flip}"
    );
    window.close();
    assert_eq!(windows.exit_code(&mut window.process), 0);

    let window = windows.open("simon", &["resume"], "paused");
    window.wait_for_keyboard();
    desktop.type_key(keys::ESCAPE);
    window.wait_for_title("1 flip");
}

#[test]
#[ignore = "needs Xvfb, openbox, Wine and MinGW"]
fn a_double_click_opens_the_menu_in_the_work_area_and_an_error_opens_a_window() {
    let windows = Windows::start();
    // The field of the header that says whether Windows gives a program a console.
    let subsystem = |name: &str| {
        let bytes = std::fs::read(windows.folder.join(name)).unwrap();
        let header = u16::from_le_bytes([bytes[0x3C], bytes[0x3D]]);
        bytes[usize::from(header) + 0x5C]
    };
    assert_eq!(
        (subsystem("Simon Games.exe"), subsystem("simon.exe")),
        (2, 3)
    );
    let resources = Command::new("wrestool")
        .arg(windows.folder.join("Simon Games.exe"))
        .output();
    let resources = String::from_utf8(resources.unwrap().stdout).unwrap();
    for kind in ["type=group_icon", "type=version", "--type=24"] {
        assert!(resources.contains(kind), "no {kind} in {resources}");
    }

    // As Explorer does, `start` hands on no console.
    let double_click = r#"start /wait "" "Simon Games.exe""#;
    let mut menu = windows.open(double_click, &[], "choose a game");
    let (_, bottom) = menu.on_screen(0, menu.size().1 as i16);
    assert!((600..=700).contains(&bottom), "{bottom}");
    menu.close();
    assert_eq!(windows.exit_code(&mut menu.process), 0);

    let mut error = windows.open(double_click, &["0"], "Simon");
    assert_eq!(error.title(), "Simon");
    error.close();
    assert_eq!(windows.exit_code(&mut error.process), 2);
}
