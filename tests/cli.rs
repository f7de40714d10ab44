//! The built program, with no display: arguments, files and what they print.

use std::path::Path;
use std::process::{Command, Stdio};

struct Outcome {
    code: i32,
    stdout: String,
    stderr: String,
}

fn command(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_simon"));
    command
        .args(arguments.split_whitespace())
        .current_dir(folder)
        .env("XDG_DATA_HOME", folder);
    command
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env_remove("WAYLAND_SOCKET");
    command
}

fn finish(command: &mut Command) -> Outcome {
    let output = command.output().unwrap();
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Outcome {
        code: output.status.code().unwrap(),
        stdout,
        stderr,
    }
}

/// Runs in a new folder that holds just these files.
fn simon(arguments: &str, files: &[(&str, &[u8])]) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("simon")).unwrap();
    files
        .iter()
        .for_each(|(name, bytes)| std::fs::write(folder.path().join(name), bytes).unwrap());
    finish(&mut command(folder.path(), arguments))
}

#[track_caller]
fn assert_fails(outcome: &Outcome, code: i32, phrases: &[&str]) {
    assert!(
        outcome.code == code && phrases.iter().all(|phrase| outcome.stderr.contains(phrase)),
        "{}: {}",
        outcome.code,
        outcome.stderr
    );
    assert!(
        !outcome.stderr.contains("panicked") && !outcome.stderr.contains(".rs:"),
        "{}",
        outcome.stderr
    );
}

#[test]
fn a_bad_length_is_named_with_the_allowed_range() {
    for arguments in [
        "0",
        "-3",
        "abc",
        "4.5",
        "1001",
        "99999999999999999999999999",
        "4 5",
        "4 --mute 5",
        "classic 0",
    ] {
        let value = format!("'{}'", arguments.rsplit(' ').next().unwrap());
        assert_fails(&simon(arguments, &[]), 2, &[&value, "1 to 1000"]);
    }
}

#[test]
fn a_misspelt_name_suggests_the_right_one() {
    for (wrong, right) in [
        ("arcde", "arcade"),
        ("tertis", "tetris"),
        ("Memory", "memory"),
        ("score", "scores"),
        ("layuot keypad", "layout"),
        ("memroy --players 2", "memory"),
    ] {
        assert_fails(&simon(wrong, &[]), 2, &[&format!("`simon {right}`")]);
    }
    assert_fails(
        &simon("layout keypda", &[]),
        2,
        &["keypda does not exist", "`keypad`"],
    );
    assert!(!simon("abc", &[]).stderr.contains("Did you mean"));
}

#[test]
fn a_bad_option_is_named_with_what_is_allowed() {
    for (arguments, phrase) in [
        ("--speed 0.2", "0.25 to 4"),
        ("tetris --speed NaN", "0.25 to 4"),
        ("--speed -1", "0.25 to 4"),
        ("--seed -1", "from 0 to"),
        ("memory --players 5", "1, 2, 3, 4, computer"),
        ("arcade 4", "'4'"),
        ("4 --mute arcade", "'4'"),
    ] {
        assert_fails(&simon(arguments, &[]), 2, &[phrase]);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn no_display_is_exit_1_with_the_remedy() {
    assert_fails(&simon("6", &[]), 1, &["no display", "DISPLAY"]);
    let folder = tempfile::tempdir().unwrap();
    assert_fails(
        &finish(command(folder.path(), "").env("WAYLAND_DISPLAY", folder.path().join("stale"))),
        1,
        &["no display"],
    );
    assert_fails(
        &finish(command(folder.path(), "").env("DISPLAY", "nonsense")),
        1,
        &["cannot open a window"],
    );
}

#[test]
fn help_has_examples_and_version_works() {
    let help = simon("--help", &[]);
    assert!(help.code == 0 && help.stdout.contains("Examples:"));
    assert!(
        simon::Robot::games()
            .iter()
            .all(|game| help.stdout.contains(game))
    );
    assert_eq!(
        simon("--version", &[]).stdout,
        format!("simon {}\n", env!("CARGO_PKG_VERSION"))
    );
}

#[test]
fn completions_and_the_man_page_know_every_game_and_its_options() {
    for command in [
        "completions bash",
        "completions zsh",
        "completions fish",
        "manual",
    ] {
        let printed = simon(command, &[]).stdout;
        for word in simon::Robot::games()
            .into_iter()
            .chain(["tetrominoes", "seed"])
        {
            assert!(printed.contains(word), "no {word} in {command}");
        }
    }
    assert_fails(&simon("completions csh", &[]), 2, &["csh", "bash"]);
}

#[test]
fn the_launcher_has_an_action_for_each_game() {
    let launcher = include_str!("../packaging/linux/simon.desktop");
    let games = simon::Robot::games();
    assert!(launcher.contains(&format!("\nActions={};\n", games.join(";"))));
    for game in games {
        assert!(
            launcher.contains(&format!("\nExec=simon {game}\n")),
            "{game}"
        );
    }
}

#[test]
fn the_terminal_stays_english_and_the_language_setting_takes_only_ours() {
    let folder = tempfile::tempdir().unwrap();
    let run =
        |arguments: &str| finish(command(folder.path(), arguments).env("LANG", "de_DE.UTF-8"));
    assert_eq!(run("settings language").stdout, "language auto\n");
    assert_eq!(run("settings language PT-br").code, 0);
    assert_eq!(run("settings language").stdout, "language pt-BR\n");
    assert_fails(
        &run("settings language it"),
        2,
        &["one of auto, en, fr, de, es, pt-BR"],
    );
}

#[test]
fn a_closed_pipe_is_no_error() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let outcome =
        finish(command(&std::env::temp_dir(), "layout --print").stdout(Stdio::from(writer)));
    assert_eq!((outcome.code, outcome.stderr.as_str()), (0, ""));
}

#[test]
fn scores_lists_a_version_1_file() {
    let stored = include_bytes!("scores/version-1.txt");
    let listed = simon("scores", &[("simon/scores.txt", stored)]);
    assert_eq!(
        listed.stdout,
        "classic 9\narcade 7\nlayout 0123456789abcdef 2\nlayout keypad 5\ntetris 1200\nmemory 48\n"
    );
    assert_eq!((listed.code, listed.stderr.as_str()), (0, ""));
}

#[test]
fn scores_says_when_there_are_none_or_they_cannot_be_read() {
    let none = simon("scores", &[]);
    assert_eq!(
        (none.code, none.stdout.as_str(), none.stderr.as_str()),
        (0, "", "No best scores yet.\n")
    );
    let damaged = simon(
        "scores",
        &[("simon/scores.txt", b"\xFF\x1B[2J\narcade 7\n")],
    );
    assert!(damaged.stdout == "arcade 7\n" && damaged.stderr.contains("damaged"));
    assert_fails(
        &simon("scores", &[("simon/scores.txt", b"simon-scores 2\n")]),
        2,
        &["newer version"],
    );
}

#[test]
fn check_gives_size_panels_and_keys() {
    for (name, summary) in [
        ("", "600×520, 4 panels, keys u i k j,"),
        ("keypad", "536×536, 9 panels, keys 7 8 9 4 5 6 1 2 3,"),
        ("home-keys", "900×330, 8 panels, keys a s d f j k l ;,"),
    ] {
        assert!(
            simon(&format!("layout {name} --check"), &[])
                .stdout
                .starts_with(summary),
            "{name}"
        );
    }
}

#[test]
fn printing_a_printed_layout_gives_the_same_text() {
    let first = simon(
        "layout first.bas --print",
        &[("first.bas", include_bytes!("layouts/three.bas"))],
    )
    .stdout;
    assert!(first.contains("data 400, 300") && !first.contains("first"));
    assert_eq!(
        simon(
            "layout second.bas --print",
            &[("second.bas", first.as_bytes())]
        )
        .stdout,
        first
    );
}

#[test]
fn a_fault_is_shown_with_file_line_column_meaning_and_caret() {
    let outcome = simon(
        "layout my.bas",
        &[("my.bas", b"' mine\r\ndata 640, 480, 0, 120, 0\r\n")],
    );
    let expected = "\
error: my.bas:2:19: the green of the background colour must be a per cent from 0 to 100, but it is `120`.
  |
2 | data 640, 480, 0, 120, 0
  |                   ^^^ item 4: the green of the background colour
";
    assert_eq!((outcome.code, outcome.stderr.as_str()), (2, expected));
}

#[test]
fn left_over_data_is_a_warning_with_its_line() {
    let source = format!("{}data 1, 2\n", include_str!("layouts/three.bas"));
    let outcome = simon("layout my.bas --check", &[("my.bas", source.as_bytes())]);
    assert!(
        outcome.code == 0
            && outcome.stdout.contains("3 panels")
            && outcome.stderr.starts_with("warning: my.bas:5:6")
    );
}

#[test]
fn each_unusable_file_has_its_own_message() {
    let large = vec![b' '; (1 << 20) + 1];
    let files: [(&str, &[u8]); 3] = [
        ("empty", b""),
        ("picture", b"\x89PNG\r\n\x1A\n\0\0\0\rIHDR\x01"),
        ("large", &large),
    ];
    for (name, phrase) in [
        ("absent", "does not exist"),
        ("simon", "is a folder"),
        ("empty", "is empty"),
        ("picture", "binary"),
        ("large", "1 MiB"),
    ] {
        assert_fails(
            &simon(&format!("layout {name} --check"), &files),
            2,
            &[name, phrase],
        );
    }
}

#[test]
#[cfg(unix)]
fn an_endless_stream_is_refused() {
    assert_fails(&simon("layout /dev/zero", &[]), 2, &["1 MiB"]);
}

#[test]
fn check_warns_of_a_board_that_strobes_or_cannot_be_played() {
    let three = include_str!("layouts/three.bas");
    let check = |source: &str| simon("layout my.bas --check", &[("my.bas", source.as_bytes())]);
    assert_eq!(check(three).stderr, "");
    for (old, new, phrase) in [
        ("0.3,0.07", "0.03,0.03", "flash 16.7 times a second"),
        ("0.3,0.07", "0,0.5", "for no time"),
        (
            "220\ndata 100,380,200",
            "150\ndata 10,380,290",
            "panel 2 is wholly hidden",
        ),
        (
            "60,0,0,100,80,80",
            "60,0,0,61,0,2",
            "panel 1's lit and resting colours",
        ),
    ] {
        let outcome = check(&three.replace(old, new));
        assert!(
            outcome.stderr.starts_with("warning: ") && outcome.stderr.contains(phrase),
            "{phrase}: {}",
            outcome.stderr
        );
        assert_eq!(outcome.code, 0);
    }
}

const HISTORY: (&str, &[u8]) = (
    "simon/history.txt",
    include_bytes!("saved/version-1/history.txt"),
);
const JOURNAL: &str = include_str!("saved/version-1/journals/1798131727000000-classic.txt");

#[test]
fn history_prints_a_table_or_csv_that_a_spreadsheet_reads_as_text() {
    let table = simon("history arcade", &[HISTORY]).stdout;
    assert!(
        table.lines().count() == 2 && table.contains("2026-12-25T09:00:00+01:00"),
        "{table}"
    );
    let hostile = String::from_utf8_lossy(HISTORY.1).replace("board=", "");
    let csv = simon("history --csv", &[(HISTORY.0, hostile.as_bytes())]).stdout;
    let expected = "\u{FEFF}ended,player,game,options,result,score,seconds,speed,seed,practice\r\n\
                    2026-12-24T18:02:11+01:00,,classic,length=2,won,2,3.4,1,1234,yes\r\n\
                    2026-12-24T18:09:40+01:00,,layout,'=café.bas,lost,5,61.2,0.5,99,yes\r\n";
    assert!(csv.starts_with(expected), "{csv}");
    assert_eq!(
        simon("history --name Ann", &[HISTORY]).stderr,
        "No finished games yet.\n"
    );
}

#[test]
fn replay_prints_a_journal_of_version_1_with_its_game_times() {
    let printed = simon(
        "replay game.txt --print",
        &[("game.txt", JOURNAL.as_bytes())],
    )
    .stdout;
    let expected = "[0.000 INFO] game classic\n[0.000 INFO] seed 1234\n[0.000 INFO] options length=2\n\
                    [1.000 INFO] sequence 4 2\n[1.000 INFO] lit 4\n[1.600 INFO] lit 2\n\
                    [3.000 INFO] pressed 4\n[3.400 INFO] pressed 2\n[3.400 INFO] result correct\n";
    assert_eq!(printed, expected);
}

#[test]
fn a_journal_that_cannot_be_trusted_is_refused_with_the_reason() {
    for (old, new, reason) in [
        ("journal 1", "journal 99", "newer version"),
        ("simon-journal", "shopping", "not a journal"),
        ("3.100000000", "3.1x", "damaged at line 8"),
        (
            "press pad 2",
            "press pad 3",
            "no longer gives its recorded result",
        ),
        ("press pad 2", "press hard", "no such action"),
        ("game classic", "game chess", "chess"),
    ] {
        let changed = JOURNAL.replace(old, new);
        assert_fails(
            &simon("replay game.txt", &[("game.txt", changed.as_bytes())]),
            2,
            &["game.txt", reason],
        );
    }
}

#[test]
fn nothing_to_resume_or_replay_and_a_bad_name_are_exit_2() {
    assert_fails(&simon("resume", &[]), 2, &["nothing to resume"]);
    assert_fails(
        &simon("replay last --name Ann", &[]),
        2,
        &["nothing to replay"],
    );
    assert_fails(
        &simon(&format!("--name {}", "a".repeat(41)), &[]),
        2,
        &["1 to 40 characters"],
    );
}

const SETTINGS: &str = include_str!("saved/version-1/settings.toml");

#[test]
fn settings_lists_a_file_of_version_1_and_the_defaults() {
    let listed = simon("settings", &[("simon/settings.toml", SETTINGS.as_bytes())]);
    for line in [
        "volume 40",
        "mute on",
        "flash gentle",
        "scan-time 2.5",
        "text 100",
        "key.pad-1 W",
        "key.pad-2 2 Q",
        "key.mute Ctrl+M",
    ] {
        assert!(
            listed.stdout.lines().any(|other| other == line),
            "{line}: {}",
            listed.stdout
        );
    }
    assert_eq!(listed.stderr, "");
}

#[test]
fn a_change_of_setting_keeps_the_files_comments_and_a_reset_undoes_it() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("simon/settings.toml");
    let run = |arguments: &str| finish(&mut command(folder.path(), arguments));
    assert_eq!(run("settings key.drop j --name Ann").code, 0);
    assert!(run("settings --name ann").stdout.contains("key.drop J\n"));
    std::fs::write(&file, SETTINGS).unwrap();
    run("settings volume 70");
    assert_eq!(
        std::fs::read_to_string(&file).unwrap(),
        SETTINGS.replace("40", "70")
    );
    run("settings --reset");
    assert_eq!(run("settings").stdout, simon("settings", &[]).stdout);
}

#[test]
fn a_bad_setting_names_the_valid_ones() {
    for (arguments, phrase) in [
        ("colour red", "volume, mute, flash"),
        ("flash never", "normal, gentle"),
        ("volume 101", "0 to 100"),
        ("volume -1", "0 to 100"),
        ("scan-time NaN", "0.5 to 5"),
        ("key.pad-9 J", "key.pad-1"),
        ("key.pad-1 Jay", "Space"),
        ("key.pad-1 F1", "key.help"),
    ] {
        assert_fails(&simon(&format!("settings {arguments}"), &[]), 2, &[phrase]);
    }
}

#[test]
fn damaged_settings_give_one_warning_and_the_defaults_and_are_not_overwritten() {
    for damaged in [
        "volume = [",
        "volume = 500",
        "version = 2\nvolume = 5",
        "key.pad-1 = \"W\"",
    ] {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("simon/settings.toml");
        std::fs::create_dir(folder.path().join("simon")).unwrap();
        std::fs::write(&file, damaged).unwrap();
        let listed = finish(&mut command(folder.path(), "settings"));
        assert_eq!(
            (listed.code, listed.stderr.lines().count()),
            (0, 1),
            "{damaged}"
        );
        assert_eq!(listed.stdout, simon("settings", &[]).stdout);
        assert_fails(
            &finish(&mut command(folder.path(), "settings text 150")),
            2,
            &["settings.toml"],
        );
        assert_eq!(std::fs::read_to_string(&file).unwrap(), damaged);
    }
}

#[test]
fn history_prints_a_row_for_each_trial_of_span() {
    let history = "simon-history 1\n2026-12-24T18:02:11+01:00\tspan\t\tcompleted\t2\t9.000\t1\t1\tno\tyes\t85:85:yes:812:1430 64:46:no:500:900\t1-span.txt\n";
    let files = [(HISTORY.0, history.as_bytes())];
    let expected = "\u{FEFF}ended,player,options,length,trial,sequence,answer,correct,first_ms,last_ms\r\n\
                    2026-12-24T18:02:11+01:00,,,2,1,8 5,8 5,yes,812,1430\r\n\
                    2026-12-24T18:02:11+01:00,,,2,2,6 4,4 6,no,500,900\r\n";
    assert_eq!(simon("history span --trials", &files).stdout, expected);
    assert_fails(&simon("history tetris --trials", &files), 2, &["span"]);
}

#[test]
fn each_sample_deck_prints_its_pairs() {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/decks");
    for name in [
        "tabs.txt",
        "typed.txt",
        "excel-german.csv",
        "anki.txt",
        "scripts.csv",
        "excel.xlsx",
        "calc.ods",
        "word.docx",
        "shown.xlsx",
        "shown.ods",
    ] {
        let bytes = std::fs::read(samples.join(name)).unwrap();
        let outcome = simon(&format!("memory --deck {name} --print"), &[(name, &bytes)]);
        let pairs = std::fs::read_to_string(samples.join(name).with_extension("pairs")).unwrap();
        assert_eq!(
            (outcome.code, outcome.stdout, outcome.stderr),
            (0, pairs, String::new()),
            "{name}"
        );
    }
}

#[test]
fn checking_a_deck_says_what_was_guessed_and_skipped_and_the_flags_overrule_it() {
    let list: &[u8] = b"Week 1\n\nWord;Meaning;Note\na;b;x\n\n\nlonely;;y\nc;d;z\n";
    let run = |flags: &str| {
        simon(
            &format!("memory --deck list.csv {flags}"),
            &[("list.csv", list)],
        )
        .stdout
    };
    let report = run("--check");
    for words in [
        "semicolons",
        "line 1: guessed to be a title",
        "line 3 for a heading",
        "Skipped line 7",
        "2 pairs",
    ] {
        assert!(report.contains(words), "{report}");
    }
    assert_eq!(run("--print --columns note,1"), "x\ta\ny\tlonely\nz\tc\n");
    assert_eq!(run("--print --header no"), "Word\tMeaning\na\tb\nc\td\n");
}

#[test]
fn a_saved_game_holds_its_word_list() {
    let journal = include_bytes!("saved/version-1/journals/1798195420000000-memory.txt");
    let printed = simon("replay game.txt --print", &[("game.txt", journal)]);
    assert_eq!((printed.code, printed.stderr.as_str()), (0, ""));
    for line in ["flip A1 rainbow", "flip B2 grandfather"] {
        assert!(printed.stdout.contains(line), "{}", printed.stdout);
    }
}

#[test]
fn a_bad_line_of_the_settings_costs_that_line_alone_and_is_named() {
    let good = "version = 1\nflash = \"gentle\"\nkey.drop = \"J\"\n";
    for bad in [
        "language = fr\ntext = 200\n",
        "volume = [\ntext = 200\n",
        "volume = 500\ntext = 200",
        "key.pad-1 = \"W\"\ntext = 200",
        "text = 150\ntext = 200",
        "contrast = \"hi",
    ] {
        let listed = simon(
            "settings",
            &[("simon/settings.toml", (good.to_owned() + bad).as_bytes())],
        );
        assert!(
            listed.stderr.contains("line 4 is left out"),
            "{}",
            listed.stderr
        );
        for kept in ["flash gentle\n", "key.drop J\n", "key.pad-1 1 Q\n"] {
            assert!(listed.stdout.contains(kept), "{bad}: {kept}");
        }
        assert_eq!(listed.stdout.contains("text 200"), bad.contains("200"));
    }
}

#[test]
fn a_bad_journal_hides_no_good_one() {
    let good = include_bytes!("saved/version-1/journals/1798195420000000-memory.txt");
    for bad in [
        "",
        "simon-jour",
        "3.000000000 press pad 1\n",
        "simon-journal 99\n",
    ] {
        let folder = tempfile::tempdir().unwrap();
        let unfinished = folder.path().join("simon/unfinished");
        std::fs::create_dir_all(&unfinished).unwrap();
        std::fs::write(unfinished.join("1-memory.txt"), good).unwrap();
        for name in ["2-memory.txt", "3-classic.txt"] {
            std::fs::write(unfinished.join(name), bad).unwrap();
        }
        // It has found its game, and lacks only a display.
        assert_eq!(
            finish(&mut command(folder.path(), "resume")).code,
            1,
            "{bad}"
        );
        let replayed = finish(&mut command(folder.path(), "replay last --print"));
        assert!(replayed.stdout.contains("flip A1 rainbow"), "{bad}");
        assert_eq!(replayed.stderr.contains("3-classic.txt"), !bad.is_empty());
        assert!(unfinished.join("2-memory.txt").exists());
    }
}

#[test]
fn a_journal_of_version_2_holds_its_pairs_and_its_hand() {
    let journal = include_bytes!("saved/version-2/journals/1798510000000000-memory.txt");
    let printed = simon("replay game.txt --print", &[("game.txt", journal)]);
    assert_eq!((printed.code, printed.stderr.as_str()), (0, ""));
    for line in ["flip A1 Messer", "flip B1 spoon"] {
        assert!(printed.stdout.contains(line), "{}", printed.stdout);
    }
}

#[test]
fn checking_a_deck_names_its_encoding() {
    let list = include_bytes!("decks/excel-german.csv");
    let report = simon("memory --deck a.csv --check", &[("a.csv", list)]).stdout;
    assert!(report.contains("windows-1252"), "{report}");
}

#[test]
fn a_copy_carries_a_released_data_folder_whole_to_another() {
    let [from, to] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/saved/version-1.zip");
    let import = |folder: &Path, zip: &Path| finish(command(folder, "import").arg(zip));
    assert!(
        import(from.path(), &sample)
            .stdout
            .starts_with("Brought in. Players: 1.")
    );
    assert_eq!(finish(&mut command(from.path(), "export copy.zip")).code, 0);

    let copy = from.path().join("copy.zip");
    assert_eq!(import(to.path(), &copy).code, 0);
    assert!(
        import(to.path(), &copy)
            .stdout
            .contains("no games that are not here already")
    );
    for arguments in ["history --csv", "settings", "replay --print"] {
        let [before, after] =
            [&from, &to].map(|folder| finish(&mut command(folder.path(), arguments)).stdout);
        assert!(before.lines().count() > 2 && before == after, "{arguments}");
    }
    assert_fails(
        &simon("import a.zip", &[("a.zip", b"no zip")]),
        2,
        &["damaged or cut short"],
    );
    assert_fails(&simon("import a.zip", &[]), 2, &["a.zip does not exist"]);
    assert_fails(
        &simon("export no/such/a.zip", &[]),
        2,
        &["cannot write no/such/a.zip"],
    );
}

/// A data folder as a release left it.
fn folder_like(sample: &str) -> tempfile::TempDir {
    fn copy(from: &Path, to: &Path) {
        if from.is_file() {
            std::fs::copy(from, to).unwrap();
            return;
        }
        std::fs::create_dir(to).unwrap();
        from.read_dir()
            .unwrap()
            .flatten()
            .for_each(|entry| copy(&entry.path(), &to.join(entry.file_name())));
    }
    let folder = tempfile::tempdir().unwrap();
    copy(
        &Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("tests/saved")
            .join(sample),
        &folder.path().join("simon"),
    );
    folder
}

#[test]
fn decks_are_added_listed_played_linked_and_removed() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &str| finish(&mut command(folder.path(), arguments));
    std::fs::write(
        folder.path().join("list.txt"),
        "un - one\ndeux - two\ndeux - two\n",
    )
    .unwrap();
    let added = run("decks add list.txt --as Numbers1");
    assert_fails(&added, 0, &["Skipped line 3"]);
    assert_fails(&run("decks add list.txt --as numbers1"), 2, &["already"]);
    assert_fails(&run("decks add nothing.txt"), 2, &["nothing.txt"]);
    assert_eq!(run("decks add list.txt").stdout, "list\t2 pairs\n");
    assert_eq!(run("decks").stdout, "list\t2 pairs\nNumbers1\t2 pairs\n");
    assert_eq!(
        run("memory --deck Numbers1 --print").stdout,
        "un\tone\ndeux\ttwo\n"
    );
    std::fs::write(folder.path().join("list"), "a\tb\nc\td\n").unwrap();
    assert_eq!(run("memory --deck list --print").stdout, "a\tb\nc\td\n");

    assert_fails(&run("decks link list"), 2, &["simon settings web-address"]);
    assert_fails(
        &run("settings web-address javascript://x"),
        2,
        &["address of a web page"],
    );
    run("settings web-address school.example/simon/ --name Ann");
    let link = run("decks link list").stdout;
    assert!(
        link.starts_with("https://school.example/simon/#cards=1."),
        "{link}"
    );
    assert_eq!(
        simon("decks add mail.txt", &[("mail.txt", link.as_bytes())]).stdout,
        "list\t2 pairs\n"
    );

    assert_eq!(run("decks remove NUMBERS1").code, 0);
    assert_fails(&run("decks remove Numbers1"), 2, &["no deck called"]);
}

#[test]
fn saved_decks_results_and_records_still_open() {
    let folder = folder_like("version-3");
    let run = |arguments: &[&str]| finish(command(folder.path(), "").args(arguments));
    std::fs::write(
        folder.path().join("mail.txt"),
        "Hello\nsimon1/Cy/Week+12/2027\n",
    )
    .unwrap();
    let results = run(&["decks", "results", "Week 12", "mail.txt"]);
    assert_fails(
        &results,
        0,
        &[
            "damaged: simon1/Cy",
            "Missed most: la pluie (2), la neige (1)",
        ],
    );
    assert_eq!(
        Vec::from_iter(results.stdout.lines()),
        [
            "\u{FEFF}pupil,games,date,seconds,pairs,missed,words",
            "Ann,1,2027-03-01,18,3,1,la pluie",
            "Bo,1,2027-03-02,41,3,2,la neige / la pluie"
        ]
    );
    assert_eq!(
        Vec::from_iter(run(&["history", "memory", "--words"]).stdout.lines()),
        [
            "\u{FEFF}player,deck,front,back,seen,missed,box",
            "Ann,Week 12,la neige,snow,1,0,1",
            "Ann,Week 12,le vent,wind,1,0,1",
            "Ann,Week 12,la pluie,rain,1,1,0"
        ]
    );
    assert!(
        run(&["replay", "--print", "--name", "Ann"])
            .stdout
            .contains("chose A1 l")
    );
}

#[test]
fn everyones_history_has_two_more_columns_and_a_report_is_one_page() {
    let folder = folder_like("version-3");
    let run = |arguments: &str| finish(&mut command(folder.path(), arguments));
    let (own, all) = (
        run("history --csv --name Ann").stdout,
        run("history --all --csv").stdout,
    );
    let more = own
        .lines()
        .zip([",total,input", ",,switch"])
        .map(|(line, more)| format!("{line}{more}"));
    assert_eq!(Vec::from_iter(all.lines()), Vec::from_iter(more));

    assert_eq!(run("history --report ann.html --name Ann").code, 0);
    let page = std::fs::read_to_string(folder.path().join("ann.html")).unwrap();
    assert!(
        page.contains("<h2>Ann</h2>") && page.contains("By switch. Switch"),
        "{page}"
    );
    assert_fails(
        &run("history --report x.html --name Bo"),
        2,
        &["no player called"],
    );
    assert_fails(
        &run("history --report no/such/x.html"),
        2,
        &["cannot write"],
    );
    assert_fails(&run("settings dwell 0.1"), 2, &["0 for off", "0.3 to 5"]);
    assert_fails(&run("settings key.help MouseRight"), 2, &["MouseRight"]);
}

#[test]
fn saved_homework_and_classes_still_open() {
    let folder = folder_like("version-4");
    let run = |arguments: &str| finish(&mut command(folder.path(), arguments));
    let table = "\u{FEFF}pupil,Week 12\r\nAnn,5 of 6\r\nBo,\r\n";
    assert_eq!(run("decks results --all").stdout, table);
    std::fs::write(folder.path().join("mail.txt"), "simon2/Cy/Week+12/2027").unwrap();
    let with_mail = run("decks results --all mail.txt");
    assert_fails(&with_mail, 0, &["damaged: simon2/Cy"]);
    assert_eq!(with_mail.stdout, table);
    let replay = run("replay --print --name Ann").stdout;
    assert_eq!(
        (
            replay.matches(" missed ").count(),
            replay.matches(" matched ").count()
        ),
        (1, 6)
    );
    assert_fails(&run("decks results"), 2, &["NAME"]);
}
