//! The built program in a real window: `cargo test --test window -- --ignored --test-threads=1`.

#![cfg(target_os = "linux")]

mod desktop;

use desktop::services::SpeechServer;
use std::io::Write;
use std::process::Stdio;
use std::time::Duration;

use desktop::{Desktop, Process, Window, keys, wait_for, wait_until};
use x11rb::protocol::xproto::ConnectionExt;

const WHITE: u32 = 0xFFFFFF;

type Pads = [(i16, i16); 4];

fn desktop() -> Desktop {
    Desktop::start(1400, 1300)
}

fn pads_of(window: &Window) -> Pads {
    [1, 2, 3, 4].map(|pad| window.middle_of(&format!("Pad {pad}")))
}

/// Reads a playback from the screen's pixels. Pads count from 0.
fn watch(desktop: &Desktop, pads: Pads, length: usize) -> Vec<usize> {
    let lit = || pads.iter().position(|&pad| desktop.pixel(pad) == WHITE);
    let flash = |_| {
        wait_until("the dark", || lit().is_none());
        wait_for("a flash", lit)
    };
    let sequence = (0..length).map(flash).collect();
    wait_until("the last flash to end", || lit().is_none());
    sequence
}

/// The window manager holds each click for a moment, and the mouse must not be elsewhere by then.
fn click_pads(desktop: &Desktop, window: &Window, pads: Pads, sequence: &[usize]) {
    for &pad in sequence {
        let before = window.process.log("pressed").len();
        desktop.click(pads[pad]);
        wait_until("the press", || window.process.log("pressed").len() > before);
    }
}

fn last_sequence(process: &Process, length: usize) -> Vec<usize> {
    let parse = |line: String| {
        line.split(' ')
            .map(|pad| pad.parse::<usize>().unwrap() - 1)
            .collect::<Vec<_>>()
    };
    wait_for("the sequence", || {
        process
            .log("sequence")
            .pop()
            .map(parse)
            .filter(|pads| pads.len() == length)
    })
}

fn win_by_keys(desktop: &Desktop, window: &Window, length: usize) {
    window.wait_for_title(&format!("your turn (0/{length})"));
    last_sequence(&window.process, length)
        .into_iter()
        .for_each(|pad| desktop.type_key(keys::DIGIT_1 + pad as u8));
}

fn assert_sleeps(process: &Process, mut meanwhile: impl FnMut()) {
    wait_until("a whole second with no wake-up", || {
        let before = process.wake_ups();
        meanwhile();
        std::thread::sleep(Duration::from_secs(1));
        process.wake_ups() == before
    });
}

#[test]
#[ignore = "needs Xvfb and openbox"]
fn a_win_a_resize_a_loss_and_the_sign_off() {
    let desktop = desktop();
    let mut window = desktop.open(&mut desktop.simon("3 --speed 0.5"));
    assert_eq!(
        (window.size(), desktop.property(window.id, "WM_CLASS")),
        ((600, 600), b"simon\0simon\0".to_vec())
    );
    wait_until("the icon", || {
        desktop.property(window.id, "_NET_WM_ICON").len() > 48 * 48 * 4
    });

    let pads = pads_of(&window);
    let sequence = watch(&desktop, pads, 3);
    assert_eq!(sequence, last_sequence(&window.process, 3));
    desktop.move_mouse(pads[0]);
    [(3, true), (3, false), (4, true), (4, false)]
        .into_iter()
        .for_each(|(button, down)| desktop.mouse_button(button, down));
    click_pads(&desktop, &window, pads, &sequence);
    window.wait_for_title("Correct! You won");

    desktop.click(window.middle_of("Next Round"));
    window.wait_for_title("Round 2: watch");
    window.resize(1000, 500);
    let cells = [1, 2, 3, 4].map(|pad| window.bounds(&format!("Pad {pad}")));
    assert!(cells.iter().all(|cell| cell[2..] == cells[0][2..]
        && (470..500).contains(&cell[2])
        && (200..250).contains(&cell[3])));
    let pads = pads_of(&window);
    click_pads(
        &desktop,
        &window,
        pads,
        &watch(&desktop, pads, 4)
            .iter()
            .map(|pad| (pad + 1) % 4)
            .collect::<Vec<_>>(),
    );
    window.wait_for_title("Incorrect, you lost");

    window.close();
    window.wait_for_title("Goodbye");
    assert_eq!(window.process.exit_code(), Some(0));
    wait_until("the results in the log", || {
        window.process.log("result") == ["correct", "incorrect"]
    });
}

#[test]
#[ignore = "needs Xvfb and openbox"]
fn real_keys_count_once_and_waiting_costs_no_wake_ups() {
    let desktop = desktop();
    let mut window = desktop.open(&mut desktop.simon("5 --speed 4"));
    window.wait_for_title("your turn");
    let mut x = 1000;
    assert_sleeps(&window.process, || {
        x += 1;
        desktop.move_mouse((x, 1000));
    });
    // Long enough for the system's repeat to begin.
    desktop.key(keys::Q, true);
    std::thread::sleep(Duration::from_secs(1));
    desktop.key(keys::Q, false);
    desktop.type_key(keys::NUMPAD_1 + 1);
    wait_until("both presses", || {
        window.process.log("pressed") == ["1", "2"]
    });

    desktop.type_key(keys::F11);
    wait_until("full screen", || window.size() == (1400, 1300));
    desktop.key(keys::CONTROL, true);
    desktop.type_key(keys::Q);
    window.wait_for_title("Goodbye");
    assert_eq!(window.process.exit_code(), Some(0));
}

#[test]
#[ignore = "needs Xvfb and openbox"]
fn losing_focus_pauses_and_an_uncovered_window_is_repainted() {
    let desktop = desktop();
    let window = desktop.open(&mut desktop.simon("1000 --speed 0.25"));
    let corner = window.on_screen(100, 100);
    let other = desktop.open(&mut desktop.simon("layout"));
    window.wait_for_title("paused");
    wait_until("the other window", || desktop.pixel(corner) != 0);
    drop(other);
    window.focus();
    wait_until("the pause page", || {
        desktop.pixel(corner) == 0 && desktop.pixel(window.on_screen(2, 598)) != 0
    });
    desktop.click(corner);
    window.wait_for_title("watch");
}

#[test]
#[ignore = "needs Xvfb and openbox"]
fn a_closed_or_full_stdout_never_stops_the_game() {
    let desktop = desktop();
    let (unread, full) = std::io::pipe().unwrap();
    let mut filler = full.try_clone().unwrap();
    std::thread::spawn(move || filler.write_all(&[b'\n'; 1 << 20]));
    let (closed, full_disk) = (
        std::io::pipe().unwrap().1,
        std::fs::File::create("/dev/full").unwrap(),
    );
    for stdout in [
        Stdio::from(full),
        Stdio::from(closed),
        Stdio::from(full_disk),
    ] {
        let mut window = desktop.open(desktop.simon("1 --speed 4 --seed 1234").stdout(stdout));
        window.wait_for_title("your turn");
        (0..200).for_each(|_| desktop.type_key(keys::F12));
        desktop.type_key(keys::DIGIT_1 + 3);
        window.wait_for_title("You won");
        window.close();
        assert_eq!(window.process.exit_code(), Some(0));
    }
    drop(unread);
}

#[test]
#[ignore = "needs Xvfb and openbox"]
fn quiet_and_rust_log_silence_the_debug_output() {
    let desktop = desktop();
    for (arguments, filter, says_seed) in [
        ("", None, true),
        ("--quiet", Some("debug"), false),
        ("", Some("warn"), false),
    ] {
        let log = desktop.home().join("log");
        let mut command = desktop.simon(arguments);
        let mut window = desktop.open(
            command
                .envs(filter.map(|filter| ("RUST_LOG", filter)))
                .stdout(std::fs::File::create(&log).unwrap()),
        );
        window.close();
        assert_eq!(window.process.exit_code(), Some(0));
        assert_eq!(
            std::fs::read_to_string(log).unwrap().contains("] seed "),
            says_seed
        );
    }
}

#[test]
#[ignore = "needs Xvfb and openbox"]
fn a_best_outlasts_a_kill_and_practice_games_save_none() {
    let desktop = desktop();
    let scores = || String::from_utf8(desktop.simon("scores").output().unwrap().stdout).unwrap();
    for practice in ["1 --seed 1", "1 --speed 2"] {
        let mut window = desktop.open(&mut desktop.simon(practice));
        win_by_keys(&desktop, &window, 1);
        window.wait_for_title("You won");
        window.close();
        assert_eq!(
            (window.process.exit_code(), scores()),
            (Some(0), String::new())
        );
    }
    let mut window = desktop.open(&mut desktop.simon("arcade"));
    window.wait_for_keyboard();
    desktop.type_key(keys::ENTER);
    (1..=2).for_each(|length| win_by_keys(&desktop, &window, length));
    wait_until("the saved best", || scores() == "arcade 2\n");
    window.process.signal("KILL");
    assert_eq!(window.process.exit_code(), None);

    let window = desktop.open(&mut desktop.simon("arcade --speed 4"));
    window.wait_for_keyboard();
    desktop.type_key(keys::SPACE);
    window.wait_for_title("game over, score 0, best 2");
}

#[test]
#[ignore = "needs Xvfb and openbox"]
fn the_menu_opens_every_game_in_the_same_window() {
    let desktop = desktop();
    let window = desktop.open(&mut desktop.simon("menu"));
    for (way_in, title) in [
        (&["Classic", "Start"][..], "Round 1"),
        (&["Arcade"], "press START"),
        (&["Layout", "keypad"], "any key"),
        (&["Tetris", "bars", "Start"], "score 0"),
        (&["Memory"], "0 flips"),
    ] {
        for button in way_in {
            let before = window.title();
            // Or it might be taken for the second half of a double click.
            std::thread::sleep(Duration::from_millis(600));
            desktop.click(window.middle_of(button));
            wait_until("the next page", || window.title() != before);
        }
        window.wait_for_title(title);
        desktop.type_key(keys::F10);
    }
    desktop.type_key(keys::ESCAPE);
    desktop.click(window.middle_of("Card B4"));
    window.wait_for_title("1 flip");
}

#[test]
#[ignore = "needs Xvfb and openbox"]
fn a_layout_larger_than_the_screen_opens_scaled_down() {
    let desktop = desktop();
    std::fs::write(
        desktop.home().join("huge.bas"),
        include_str!("layouts/three.bas").replace("400,300", "16000,12000"),
    )
    .unwrap();
    let (width, height) = desktop.open(&mut desktop.simon("layout huge.bas")).size();
    assert!(
        (1380..=1400).contains(&width) && (1030..1250).contains(&height),
        "{width}×{height}"
    );
}

#[test]
#[ignore = "needs Xvfb and openbox"]
fn the_window_opens_clear_of_a_panel_at_any_scale() {
    let desktop = Desktop::with_panel(1920, 1080, 200);
    for scale in ["1", "1.25", "1.5", "2"] {
        let mut command = desktop.simon("tetris --pieces tetrominoes");
        let window = desktop.open(command.env("WINIT_X11_SCALE_FACTOR", scale));
        let (_, bottom) = window.on_screen(0, window.size().1 as i16);
        assert!((700..=880).contains(&bottom), "{bottom} at {scale}");
    }
}

#[test]
#[ignore = "needs Xvfb and openbox"]
fn the_window_follows_the_systems_language_and_only_the_setting_translates_the_title() {
    let desktop = desktop();
    let open_in = |language: &str| desktop.open(desktop.simon("menu").env("LANG", language));
    let width_of_players = |language: &str| {
        let window = open_in(language);
        assert_eq!(window.title(), "Simon - choose a game");
        window.bounds("Players")[2]
    };
    // "Jugadores" is the longer word.
    assert!(width_of_players("es_ES.UTF-8") > width_of_players("ja_JP.UTF-8"));
    assert!(
        desktop
            .simon("settings language es")
            .status()
            .unwrap()
            .success()
    );
    assert_eq!(open_in("de_DE.UTF-8").title(), "Simon - elige un juego");
}

#[test]
#[ignore = "needs Xvfb and openbox"]
fn scale_factor_2_doubles_the_window_and_a_stale_wayland_display_is_passed_over() {
    let desktop = desktop();
    let window = desktop.open(
        desktop
            .simon("2 --speed 0.5")
            .env("WINIT_X11_SCALE_FACTOR", "2")
            .env("WAYLAND_DISPLAY", "stale"),
    );
    assert!(window.size() == (1200, 1200) && window.bounds("Pad 4")[2] > 550);
    let pads = pads_of(&window);
    click_pads(&desktop, &window, pads, &watch(&desktop, pads, 2));
    window.wait_for_title("You won");
}

#[test]
#[ignore = "needs Xvfb and openbox"]
fn a_destroyed_window_or_a_lost_server_ends_the_program_without_a_panic() {
    let desktop = desktop();
    let mut window = desktop.open(&mut desktop.simon("tetris --speed 4"));
    desktop
        .x11
        .destroy_window(window.id)
        .unwrap()
        .check()
        .unwrap();
    assert_eq!(window.process.exit_code(), Some(0));

    let mut orphan = desktop
        .open(desktop.simon("tetris --speed 4").stderr(Stdio::piped()))
        .process;
    drop(window);
    drop(desktop);
    let complaint = std::io::read_to_string(orphan.child.stderr.take().unwrap()).unwrap();
    assert!(
        matches!(orphan.exit_code(), Some(0 | 1)) && !complaint.contains("panicked"),
        "{complaint}"
    );
}

#[test]
#[ignore = "needs Xvfb and openbox"]
fn a_library_that_will_not_load_is_exit_1_with_its_package() {
    let desktop = desktop();
    for (library, package) in [
        ("libXcursor.so.1", "libxcursor1"),
        ("libXi.so.6", "libxi6"),
        ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
        ("libxkbcommon.so.0", "libxkbcommon0"),
    ] {
        // Empty files that come first in the search path stand in for a library that is missing.
        let folder = tempfile::tempdir().unwrap();
        [library, library.rsplit_once('.').unwrap().0]
            .iter()
            .for_each(|name| std::fs::write(folder.path().join(name), "").unwrap());
        let output = desktop
            .simon("")
            .env("LD_LIBRARY_PATH", folder.path())
            .output()
            .unwrap();
        let complaint = String::from_utf8(output.stderr).unwrap();
        assert!(
            output.status.code() == Some(1)
                && complaint.contains(package)
                && !complaint.contains(".rs"),
            "{complaint}"
        );
    }
}

/// Weston runs as a window of the X11 desktop, which gives it real input and lets its pixels be read.
#[test]
#[ignore = "needs Xvfb, openbox and Weston"]
fn a_win_on_wayland() {
    let desktop = desktop();
    // Weston learns where the mouse is only by seeing it enter.
    desktop.move_mouse((1300, 1200));
    let mut weston = desktop.command("weston");
    weston.args([
        "--backend=x11-backend.so",
        "--shell=kiosk-shell.so",
        "--socket=wayland",
        "--no-config",
        "--width=800",
        "--height=700",
    ]);
    let mut window = desktop.open(weston.stdout(Stdio::null()).stderr(Stdio::null()));
    wait_until("Weston's socket", || {
        desktop.home().join("wayland").exists()
    });
    let game = Process::logged(
        desktop
            .simon("3 --speed 0.5")
            .env_remove("DISPLAY")
            .env("WAYLAND_DISPLAY", "wayland"),
    );
    let _weston = std::mem::replace(&mut window.process, game);
    wait_until("the first picture", || {
        desktop.pixel(window.on_screen(700, 100)) >> 16 > 0xA0
    });

    let pads = pads_of(&window);
    click_pads(&desktop, &window, pads, &watch(&desktop, pads, 3));
    wait_until("the win", || window.process.log("result") == ["correct"]);
    wait_until("every light to go out", || {
        pads.iter().all(|&pad| desktop.pixel(pad) != WHITE)
    });
    assert_sleeps(&window.process, || {});
    desktop.key(keys::CONTROL, true);
    desktop.type_key(keys::Q);
    assert_eq!(window.process.exit_code(), Some(0));
}

#[test]
#[ignore = "needs Xvfb and openbox"]
fn the_click_that_raises_the_window_does_not_play_and_alt_sticks_no_pad() {
    let desktop = desktop();
    let window = desktop.open(&mut desktop.simon("3 --speed 1.5"));
    window.resize(1200, 600);
    window.wait_for_title("your turn");
    let pads = pads_of(&window);
    let _other = desktop.open(&mut desktop.simon("layout"));
    desktop.click(pads[1]);
    wait_until("the focus", || desktop.active_window() == Some(window.id));
    click_pads(&desktop, &window, pads, &[3]);
    assert_eq!(window.process.log("pressed"), ["4"]);

    desktop.key(keys::DIGIT_1, true);
    wait_until("the light", || desktop.pixel(pads[0]) == WHITE);
    desktop.key(keys::ALT, true);
    // The system repeats the key, as it does when it has been held for a while.
    std::thread::sleep(Duration::from_secs(1));
    desktop.key(keys::DIGIT_1, false);
    desktop.key(keys::ALT, false);
    wait_until("the dark", || desktop.pixel(pads[0]) != WHITE);
    assert_eq!(window.process.log("resized"), ["1200 600"]);
}

#[test]
#[ignore = "needs Xvfb and openbox"]
fn f11_follows_what_the_window_manager_has_done() {
    let desktop = desktop();
    let window = desktop.open(&mut desktop.simon("memory"));
    window.wait_for_keyboard();
    let is_full = || window.size() == (1400, 1300);
    window.toggle_full_screen();
    wait_until("full screen", is_full);
    desktop.type_key(keys::F11);
    wait_until("a window", || !is_full());
    desktop.type_key(keys::F11);
    wait_until("full screen", is_full);
    window.toggle_full_screen();
    wait_until("a window", || !is_full());
    desktop.type_key(keys::F11);
    wait_until("full screen", is_full);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_keyboard_works_with_no_window_manager() {
    let desktop = Desktop::bare(800, 800, 24);
    let game = Process::logged(&mut desktop.simon("1 --speed 1.5"));
    wait_until("a press", || {
        desktop.type_key(keys::Q);
        game.log("pressed") == ["1"]
    });
}

#[test]
#[ignore = "needs Xvfb, openbox and setxkbmap"]
fn other_keyboards_reach_the_last_home_key_and_a_dead_key_swallows_nothing() {
    let three = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/layouts/three.bas");
    // On a French keyboard these two are a circumflex and an A.
    let after_dead_key = [keys::LEFT_BRACKET, keys::Q];
    for (keyboard, board, presses, pad) in [
        ("de", "home-keys", &[keys::SEMICOLON][..], "8"),
        ("gr", "home-keys", &[keys::SEMICOLON], "8"),
        ("fr", three, &after_dead_key, "1"),
    ] {
        let desktop = desktop();
        // The server gives its test keyboard a layout only once that has been used.
        desktop.type_key(keys::ESCAPE);
        desktop.set_keyboard(keyboard);
        let window = desktop.open(
            desktop
                .simon("layout")
                .arg(board)
                .env("LANG", "en_US.UTF-8"),
        );
        window.wait_for_keyboard();
        desktop.type_key(keys::ENTER);
        window.wait_for_title("your turn");
        presses.iter().for_each(|&key| desktop.type_key(key));
        wait_until(keyboard, || window.process.log("pressed") == [pad]);
    }
}

#[test]
#[ignore = "needs Xvfb and openbox"]
fn stopping_the_server_is_exit_1_with_one_plain_line() {
    for game in ["tetris --speed 4", "1000 --speed 4", "memory"].repeat(3) {
        let desktop = desktop();
        let mut orphan = desktop
            .open(desktop.simon(game).stderr(Stdio::piped()))
            .process;
        desktop.stop_server();
        let complaint = std::io::read_to_string(orphan.child.stderr.take().unwrap()).unwrap();
        assert_eq!(
            (orphan.exit_code(), complaint.lines().count()),
            (Some(1), 1),
            "{complaint}"
        );
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_16_bit_display_is_told_what_it_lacks() {
    let desktop = Desktop::bare(800, 800, 16);
    let output = desktop.simon("").output().unwrap();
    let complaint = String::from_utf8(output.stderr).unwrap();
    assert!(
        output.status.code() == Some(1) && complaint.contains("24 bits"),
        "{complaint}"
    );
}

/// What a Tetris log says of the game itself.
fn pieces_and_rows(lines: impl Iterator<Item = String>) -> Vec<String> {
    lines
        .filter(|line| line.starts_with("piece") || line.starts_with("cleared"))
        .collect()
}

#[test]
#[ignore = "needs Xvfb and openbox"]
fn after_each_of_200_kills_the_game_resumes_as_it_was() {
    use rand::{Rng, SeedableRng};
    let desktop = desktop();
    let mut random = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(1);
    let unfinished = desktop.home().join("simon/unfinished");
    // A kill between the making of a file and its first line leaves it empty, and the game passes it over.
    let has_lines = |file: &std::fs::DirEntry| file.metadata().unwrap().len() > 0;
    let journal = || {
        let files = std::fs::read_dir(&unfinished).ok()?.flatten();
        let mut paths = files.filter(has_lines).map(|file| file.path());
        paths.find(|path| path.extension().is_some())
    };
    let mut saved: Vec<String> = Vec::new();
    let mut resumes = 0;
    for _ in 0..200 {
        let resumes_now = journal().is_some();
        let mut window = desktop.open(&mut desktop.simon(if resumes_now {
            "resume"
        } else {
            "tetris --speed 4"
        }));
        if resumes_now {
            resumes += 1;
            window.wait_for_title("paused");
            wait_until("the game to go on", || {
                desktop.type_key(keys::ENTER);
                !window.title().contains("paused")
            });
        } else {
            saved.clear();
        }
        for _ in 0..=random.next_u32() % 8 {
            desktop.type_key(
                [keys::LEFT, keys::RIGHT, keys::LEFT, keys::SPACE][random.next_u32() as usize % 4],
            );
            std::thread::sleep(Duration::from_micros(random.next_u64() % 9000));
        }
        window.process.signal("KILL");
        assert_eq!(window.process.exit_code(), None);
        let Some(journal) = journal() else { continue };

        let output = desktop
            .simon("replay --print")
            .arg(&journal)
            .output()
            .unwrap();
        let printed = String::from_utf8(output.stdout).unwrap();
        assert!(
            output.status.success(),
            "{}",
            String::from_utf8_lossy(&output.stderr)
        );
        let replayed = pieces_and_rows(
            printed
                .lines()
                .map(|line| line.split_once("] ").unwrap().1.to_owned()),
        );
        // The log and the journal each have a thread, so the kill may have cut either one shorter.
        let log = window.process.log("");
        // One Enter too many may have started another game from the result card.
        let seed = printed.lines().find(|line| line.contains("] seed "));
        let seed = seed.map(|line| line.split_once("] ").unwrap().1);
        let start = log.iter().position(|line| Some(line.as_str()) == seed);
        if start.is_some() {
            saved.clear();
        }
        saved.extend(pieces_and_rows(log.into_iter().skip(start.unwrap_or(0))));
        assert!(
            saved.starts_with(&replayed) || replayed.starts_with(&saved),
            "{saved:?} {replayed:?}"
        );
        saved = replayed;
        if printed.contains("game over") {
            std::fs::remove_file(journal).unwrap();
        }
    }
    assert!(resumes > 100, "only {resumes} resumes");
}

#[test]
#[ignore = "needs Xvfb and openbox"]
fn a_disk_that_cannot_be_written_loses_nothing_and_closing_asks() {
    let desktop = desktop();
    std::fs::write(desktop.home().join("simon"), "in the way of the folder").unwrap();
    let mut window = desktop.open(&mut desktop.simon("1 --name Ann"));
    win_by_keys(&desktop, &window, 1);
    window.wait_for_title("You won");
    window.close();
    window.wait_for_title("not saved");
    assert_eq!(window.process.log("Not saved yet").len(), 1);
    std::fs::remove_file(desktop.home().join("simon")).unwrap();
    window.close();
    assert_eq!(window.process.exit_code(), Some(0));
    let scores = desktop.simon("scores --name Ann").output().unwrap();
    assert_eq!(scores.stdout, b"classic 1\n");
}

#[test]
fn a_process_that_will_not_end_when_asked_is_killed() {
    let mut command = std::process::Command::new("sh");
    command.args(["-c", "trap '' TERM; echo '] deaf'; exec sleep 600"]);
    let process = Process::logged(command.stdout(Stdio::piped()));
    wait_until("its trap", || !process.log("deaf").is_empty());
    let status = format!("/proc/{}/status", process.child.id());

    std::thread::spawn(|| drop(process));
    wait_until("its end", || !std::fs::exists(&status).unwrap());
}

#[cfg(feature = "screen-reader")]
mod screen_reader {
    use super::desktop::services::{Bus, Orca};
    use super::*;

    #[test]
    #[ignore = "needs Xvfb, openbox, D-Bus and AT-SPI"]
    fn a_reader_wins_a_classic_round_and_finishes_memory_from_words_alone() {
        for (game, arguments, ending) in [
            ("classic", "6 --seed 1", "You won"),
            ("memory", "memory --speed 4", "finished"),
        ] {
            let desktop = desktop();
            let bus = Bus::start(&desktop);
            bus.switch_reader_on(&desktop);
            let window = bus.open(&desktop, arguments);
            let mut reader = desktop.command("/usr/bin/python3");
            reader.args([
                concat!(env!("CARGO_MANIFEST_DIR"), "/tests/desktop/reader.py"),
                game,
            ]);
            let output = bus.join(&mut reader).output().unwrap();
            let said =
                String::from_utf8_lossy(&output.stdout) + String::from_utf8_lossy(&output.stderr);
            assert!(output.status.success(), "{said}");
            window.wait_for_title(ending);
        }
    }

    #[test]
    #[ignore = "needs Xvfb, openbox, D-Bus, AT-SPI and Orca"]
    fn orca_speaks_each_block_of_span_and_each_tetromino_once() {
        let desktop = desktop();
        let bus = Bus::start(&desktop);
        bus.switch_reader_on(&desktop);
        let orca = Orca::start(&desktop, &bus);

        let window = orca.open(&desktop, &bus, "span --standard");
        orca.wait_to_hear("Simon Span");
        orca.wait_to_hear("press START");
        orca.wait_for_silence();
        desktop.type_key(keys::ENTER);
        let spoken = orca.wait_to_hear("Your turn");
        let blocks = [
            "length 2, trial 1: watch",
            "Block 8",
            "Block 5",
            "Your turn",
        ];
        assert_eq!(spoken[spoken.len() - 4..], blocks, "{spoken:?}");
        // With the ring on a button, the words come by that button.
        desktop.type_key(keys::ENTER);
        orca.wait_to_hear("Block 1");
        desktop.type_key(keys::F7);
        orca.wait_to_hear("your turn (0/2)");
        drop(window);

        let arguments = "tetris --pieces tetrominoes --seed 1 --speed 0.25";
        let _window = orca.open(&desktop, &bus, arguments);
        orca.wait_to_hear("Tetris");
        desktop.type_key(keys::LEFT);
        orca.wait_to_hear("Column");
        desktop.type_key(keys::SPACE);
        orca.wait_to_hear(" piece");
        desktop.type_key(keys::F7);
        desktop.type_key(keys::F7);
        wait_until("the same words twice", || {
            orca.spoken()
                .iter()
                .filter(|words| words.contains("Heights"))
                .count()
                >= 2
        });
        let spoken = orca.spoken();
        assert_eq!(
            spoken
                .iter()
                .filter(|words| words.starts_with("Column"))
                .count(),
            1,
            "{spoken:?}"
        );
    }

    #[test]
    #[ignore = "needs Xvfb, openbox, D-Bus and AT-SPI"]
    fn a_bus_with_no_reader_costs_no_wake_ups() {
        let desktop = desktop();
        let bus = Bus::start(&desktop);
        let window = desktop.open(bus.join(&mut desktop.simon("memory")));
        assert_sleeps(&window.process, || {
            std::thread::sleep(Duration::from_secs(2))
        });
    }
}

#[cfg(feature = "sound")]
mod sound {
    use super::desktop::services::start_sound_server;
    use super::*;

    const RATE: usize = 48_000;

    /// The pitch and the milliseconds of each tone. Silences too short to be between tones are left out.
    fn tones(samples: &[i16]) -> Vec<(usize, usize)> {
        let loud: Vec<usize> = (0..samples.len())
            .filter(|&at| samples[at].abs() > 200)
            .collect();
        let measure = |tone: &[usize]| {
            let rises = tone
                .windows(2)
                .filter(|pair| samples[pair[0]] < 0 && samples[pair[1]] > 0)
                .map(|pair| pair[1]);
            let mut periods: Vec<usize> = rises
                .collect::<Vec<_>>()
                .windows(9)
                .map(|rises| rises[8] - rises[0])
                .collect();
            periods.sort_unstable();
            (
                8 * RATE / periods[periods.len() / 2],
                (tone[tone.len() - 1] - tone[0]) * 1000 / RATE,
            )
        };
        loud.chunk_by(|a, b| b - a < RATE / 10)
            .map(measure)
            .collect()
    }

    #[test]
    #[ignore = "needs Xvfb, openbox and PulseAudio"]
    fn every_tone_is_recorded_at_its_pitch_and_silence_costs_no_wake_ups() {
        let desktop = desktop();
        let ((_server, address), recording) = (
            start_sound_server(&desktop),
            desktop.home().join("recording"),
        );
        let mut parec = desktop.command("parec");
        parec.args([
            "-d",
            "null.monitor",
            "--raw",
            "--format=s16le",
            "--rate=48000",
            "--channels=1",
            "--latency-msec=5",
        ]);
        let recorder = Process::start(
            parec
                .env("PULSE_SERVER", &address)
                .stdout(std::fs::File::create(&recording).unwrap()),
        );
        wait_until("the recording to begin", || {
            recording.metadata().unwrap().len() > RATE as u64
        });

        let window = desktop.open(desktop.simon("7 --seed 1234").env("PULSE_SERVER", &address));
        window.wait_for_title("your turn");
        assert_sleeps(&window.process, || {});
        drop(recorder);
        let bytes = std::fs::read(recording).unwrap();
        let heard = tones(
            &bytes
                .as_chunks()
                .0
                .iter()
                .map(|&pair| i16::from_le_bytes(pair))
                .collect::<Vec<_>>(),
        );
        let expected = last_sequence(&window.process, 7)
            .into_iter()
            .map(|pad| [415, 310, 252, 209][pad]);
        let is_right = |(&(hertz, milliseconds), pitch): (&(usize, usize), usize)| {
            hertz.abs_diff(pitch) <= 2 && (330..540).contains(&milliseconds)
        };
        assert!(
            heard.len() == 7 && heard.iter().zip(expected).all(is_right),
            "{heard:?}"
        );
    }

    #[test]
    #[ignore = "needs Xvfb, openbox and PulseAudio"]
    fn sound_follows_a_change_of_output() {
        let desktop = desktop();
        let (_server, address) = start_sound_server(&desktop);
        let pactl = |arguments: &str| {
            let output = desktop
                .command("pactl")
                .args(arguments.split(' '))
                .env("PULSE_SERVER", &address)
                .output()
                .unwrap();
            assert!(output.status.success(), "{output:?}");
            String::from_utf8(output.stdout).unwrap()
        };
        let window = desktop.open(desktop.simon("1000").env("PULSE_SERVER", &address));
        for change in [
            "load-module module-null-sink sink_name=headphones",
            "set-default-sink headphones",
            "suspend-sink headphones 1",
            "suspend-sink headphones 0",
            "info",
        ] {
            for state in ["Corked: yes", "Corked: no"] {
                // A suspended output takes no sound, so nothing is waited for then.
                wait_until(state, || {
                    change.ends_with('0') || pactl("list sink-inputs").contains(state)
                });
            }
            pactl(change);
        }
        assert_eq!(window.process.log("no sound"), [""; 0]);
    }

    #[test]
    #[ignore = "needs Xvfb, openbox and PulseAudio"]
    fn sound_comes_back_after_a_server_that_starts_late_restarts_or_stalls() {
        let desktop = desktop();
        let bare_path = desktop.home().join("pulse-socket");
        let window = desktop.open(desktop.simon("1000").env("PULSE_SERVER", bare_path));
        let wait_for_line =
            |line: &str, count: usize| wait_until(line, || window.process.log(line).len() == count);
        wait_for_line("no sound", 1);
        let first = start_sound_server(&desktop);
        wait_for_line("sound back", 1);

        drop(first);
        wait_for_line("no sound", 2);
        let (second, _) = start_sound_server(&desktop);
        wait_for_line("sound back", 2);

        second.signal("STOP");
        wait_for_line("no sound", 3);
        second.signal("CONT");
        wait_for_line("sound back", 3);
    }

    #[test]
    #[ignore = "needs Xvfb, openbox and PulseAudio"]
    fn a_server_that_is_absent_hangs_or_dies_costs_one_log_line() {
        for (before, during) in [
            ("TERM", None),
            ("STOP", None),
            ("CONT", Some("STOP")),
            ("CONT", Some("KILL")),
        ] {
            let desktop = desktop();
            let (server, address) = start_sound_server(&desktop);
            server.signal(before);
            let mut window =
                desktop.open(desktop.simon("6 --speed 2").env("PULSE_SERVER", &address));
            wait_until("a tone", || !window.process.log("lit").is_empty());
            during.inspect(|signal| server.signal(signal));
            win_by_keys(&desktop, &window, 6);
            window.wait_for_title("You won");
            wait_until("the log line", || {
                !window.process.log("no sound").is_empty()
            });
            window.close();
            assert_eq!(
                (
                    window.process.exit_code(),
                    window.process.log("no sound").len()
                ),
                (Some(0), 1)
            );
        }
    }
}

#[test]
#[ignore = "needs Xvfb, openbox and Speech Dispatcher"]
fn cards_are_spoken_as_text_in_their_language_and_the_voice_returns_with_its_server() {
    let desktop = desktop();
    std::fs::write(
        desktop.home().join("list.txt"),
        "French\tGerman\n.\tPunkt\n<b>été\tSommer\n",
    )
    .unwrap();
    assert!(
        desktop
            .simon("settings voice on")
            .status()
            .unwrap()
            .success()
    );
    let mut simon = desktop.simon("memory --deck list.txt --face-up --seed 1");
    let window = desktop.open(simon.env("SPEECHD_ADDRESS", SpeechServer::address(&desktop)));
    wait_until("the warning", || {
        window.process.log("There is no voice.").len() == 1
    });

    let choose = |card: &str| desktop.click(window.middle_of(card));
    for _ in 0..2 {
        let server = SpeechServer::start(&desktop);
        let before = server.spoken().len();
        for (card, count) in [("Card A1", 1), ("Card A2", 2)] {
            choose(card);
            wait_until("the words", || server.spoken().len() >= before + count);
        }
        let mut spoken = server.spoken().split_off(before);
        spoken.sort();
        assert_eq!(spoken, ["fr .", "fr <b>été"]);
    }
    assert_eq!(window.process.log("said").len(), 4);

    let _server = SpeechServer::start(&desktop);
    choose("Card B1");
    wait_until("the warning", || {
        window
            .process
            .log("There is no voice for the language")
            .len()
            == 1
    });
    assert_eq!(window.process.log("There is no voice.").len(), 1);
}

#[test]
#[ignore = "needs Xvfb, openbox and xclip"]
fn the_systems_clipboard_brings_rows_in_and_takes_text_out() {
    let desktop = desktop();
    std::fs::write(
        desktop.home().join("rows.txt"),
        "la neige\tsnow\nl'été\tsummer\n",
    )
    .unwrap();
    let _owner = Process::start(
        desktop
            .command("xclip")
            .args(["-quiet", "-selection", "clipboard", "rows.txt"])
            .stderr(Stdio::null()),
    );
    let window = desktop.open(&mut desktop.simon("menu"));
    desktop.click(window.middle_of("Cards"));
    window.wait_for_title("cards");
    desktop.type_key(keys::ENTER);
    window.wait_for_title("editing");
    let with_control = |key: u8| {
        desktop.key(keys::CONTROL, true);
        desktop.type_key(key);
        desktop.key(keys::CONTROL, false);
    };
    with_control(keys::V);
    wait_until("the rows", || {
        desktop.simon("decks").output().unwrap().stdout == b"New deck\t2 pairs\n"
    });
    desktop.click(window.middle_of("Front 2"));
    // The window manager holds a click back for a moment, so keys could overtake it.
    const FOCUSED_BORDER: u32 = 0x5CC8FF;
    let [left, top, width, _] = window.bounds("Front 2");
    let border = window.on_screen(left + width / 2, top + 1);
    wait_until("the focus", || desktop.pixel(border) == FOCUSED_BORDER);
    with_control(keys::A);
    with_control(keys::C);
    let copied = || {
        desktop
            .command("xclip")
            .args(["-out", "-selection", "clipboard"])
            .output()
            .unwrap()
            .stdout
    };
    wait_until("the copy", || copied() == "l'été".as_bytes());
}
