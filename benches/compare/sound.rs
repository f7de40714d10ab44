//! When a pad's tone begins and ends, as a recorder on the sound server hears it.

use std::io::{Read, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::desktop::{PATIENCE, Process, wait_until};
use crate::full_desktop::FullDesktop;
use crate::samples::Samples;
use crate::screen_watcher::ScreenWatcher;

const RATE: u32 = 48_000;
const FORMAT: [&str; 4] = ["--raw", "--format=s16le", "--rate=48000", "--channels=1"];
const PRESSES: u64 = 30;
/// A twentieth of a tone's peak.
const LOUD: i16 = 200;
/// A tone has ended when this many samples in a row were not loud.
const GAP: u32 = RATE / 20;
const WHITE: u32 = 0xFFFFFF;

struct Tone {
    heard_at: Instant,
    length: Duration,
}

pub fn against_light() {
    let full = FullDesktop::start(800, 800);
    let watcher = ScreenWatcher::new(&full.desktop);
    let (_recorder, tones) = record(&full);
    let server = servers_own_time(&full, &tones);
    println!("The server itself takes {server:.1} ms.\n");
    println!(
        "| Build | Press to sound, beyond that (ms) | Tone less light, pressed (ms) | Tone less light, played (ms) |"
    );
    println!("|---|---|---|---|");
    let length = (PRESSES + 1).to_string();
    let builds = [
        ("Simon", Some(full.simon(&length))),
        ("Other", full.other(&length)),
    ];
    for (name, command) in builds {
        if let Some(command) = command {
            let [delay, pressed, played] = play(&full, &watcher, command, &tones);
            println!(
                "| {name} | {:.1} | {pressed:.1} | {played:.1} |",
                delay - server
            );
        }
    }
}

/// The median delay of a press's tone, and by how much it and a played one outlast their lights.
fn play(
    full: &FullDesktop,
    watcher: &ScreenWatcher,
    mut command: Command,
    tones: &Receiver<Tone>,
) -> [f64; 3] {
    let desktop = &full.desktop;
    let [mut delays, mut pressed, mut played] = [(); 3].map(|()| Samples::default());
    let excess =
        |tone: &Tone, light: Duration| (tone.length.as_secs_f64() - light.as_secs_f64()) * 1000.0;
    let window = desktop.open(&mut command);
    let pad = window.middle_of("Pad 1");
    for _ in 0..=PRESSES {
        let tone = tones.recv_timeout(PATIENCE).unwrap();
        played.0.push(excess(&tone, Duration::from_millis(420)));
    }
    window.wait_for_title("your turn");
    desktop.move_mouse(pad);
    for press in 0..PRESSES {
        sleep(Duration::from_millis(300 + press));
        watcher.forget_changes();
        let start = Instant::now();
        desktop.mouse_button(1, true);
        let lit = watcher.wait(&[pad], |pixel| pixel == WHITE);
        sleep(Duration::from_millis(200 + press));
        desktop.mouse_button(1, false);
        let dark = watcher.wait(&[pad], |pixel| pixel != WHITE);
        let tone = tones.recv_timeout(PATIENCE).unwrap();
        delays.add(tone.heard_at - start);
        pressed.0.push(excess(&tone, dark - lit));
    }
    [delays, pressed, played].map(|samples| samples.median())
}

/// From handing a click to `pacat`, whose stream is open and empty, until it is recorded.
fn servers_own_time(full: &FullDesktop, tones: &Receiver<Tone>) -> f64 {
    let mut pacat = full.command("pacat");
    pacat
        .args(FORMAT)
        .arg("--latency-msec=4")
        .stdin(Stdio::piped());
    let mut player = Process::start(&mut pacat);
    let mut input = player.child.stdin.take().unwrap();
    let click = 4000_i16.to_le_bytes().repeat(RATE as usize / 100);
    let mut times = Samples::default();
    for turn in 0..PRESSES {
        sleep(Duration::from_millis(300 + turn));
        let start = Instant::now();
        input.write_all(&click).unwrap();
        times.add(tones.recv_timeout(PATIENCE).unwrap().heard_at - start);
    }
    times.median()
}

fn record(full: &FullDesktop) -> (Process, Receiver<Tone>) {
    let mut parec = full.command("parec");
    parec
        .args(FORMAT)
        .args(["-d", "null.monitor", "--latency-msec=1"]);
    let mut recorder = Process::start(&mut parec);
    let mut output = recorder.child.stdout.take().unwrap();
    let mut first_second = vec![0; 2 * RATE as usize];
    wait_until("the recording", || {
        output.read_exact(&mut first_second).is_ok()
    });
    let (sender, tones) = mpsc::channel();
    std::thread::spawn(move || {
        let mut output = std::io::BufReader::new(output);
        let mut sample = [0; 2];
        let mut began: Option<(Instant, u32)> = None;
        let mut last_loud = 0;
        for index in 0.. {
            if output.read_exact(&mut sample).is_err() {
                return;
            }
            if i16::from_le_bytes(sample).saturating_abs() > LOUD {
                began.get_or_insert_with(|| (Instant::now(), index));
                last_loud = index;
            } else if let Some((heard_at, first)) = began.take_if(|_| index - last_loud > GAP) {
                let length = Duration::from_secs((last_loud - first).into()) / RATE;
                sender.send(Tone { heard_at, length }).ok();
            }
        }
    });
    (recorder, tones)
}
