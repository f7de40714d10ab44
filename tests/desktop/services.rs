//! The servers that a whole desktop has, each private to one `Desktop`.

use std::path::PathBuf;
use std::process::{Command, Stdio};

use super::{Desktop, Process, Window, wait_until};

/// The path that AccessKit gives to the game's window.
const GAME_WINDOW: &str = "/org/a11y/atspi/accessible/0/0";

/// A private session bus, with the accessibility bus on it.
pub struct Bus {
    address: String,
    _services: [Process; 2],
}

impl Bus {
    pub fn start(desktop: &Desktop) -> Self {
        let socket = desktop.home().join("bus");
        let address = format!("unix:path={}", socket.display());
        let mut daemon = desktop.command("dbus-daemon");
        daemon.args(["--session", "--nofork", "--address", &address]);
        let daemon = Process::start(daemon.stdout(Stdio::null()).stderr(Stdio::null()));
        wait_until("the session bus", || socket.exists());
        let mut launcher = desktop.command("/usr/libexec/at-spi-bus-launcher");
        launcher
            .arg("--launch-immediately")
            .env("GSETTINGS_BACKEND", "memory")
            .env("DBUS_SESSION_BUS_ADDRESS", &address);
        let launcher = Process::start(launcher.stdout(Stdio::null()).stderr(Stdio::null()));
        wait_until("the accessibility bus", || {
            desktop.home().join("at-spi").exists()
        });
        Self {
            address,
            _services: [launcher, daemon],
        }
    }

    pub fn join<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        command.env("DBUS_SESSION_BUS_ADDRESS", &self.address)
    }

    pub fn switch_reader_on(&self, desktop: &Desktop) {
        for property in ["string:IsEnabled", "string:ScreenReaderEnabled"] {
            let mut send = desktop.command("dbus-send");
            send.args([
                "--print-reply",
                "--dest=org.a11y.Bus",
                "/org/a11y/bus",
                "org.freedesktop.DBus.Properties.Set",
            ]);
            send.args(["string:org.a11y.Status", property, "variant:boolean:true"]);
            assert!(self.join(&mut send).output().unwrap().status.success());
        }
    }

    /// Opens the game, and waits until it answers on the accessibility bus. A reader's question
    /// before then can be lost, which is a known fault: see `docs/access.md`.
    pub fn open<'a>(&self, desktop: &'a Desktop, arguments: &str) -> Window<'a> {
        let window = desktop.open(self.join(&mut desktop.simon(arguments)));
        wait_until("the game's answer on the bus", || {
            // Each program's name on the bus stands in quotation marks.
            let programs = children_of(desktop, "org.a11y.atspi.Registry");
            let mut names = programs.split('"').filter(|part| part.starts_with(':'));
            names.any(|name| children_of(desktop, name).contains(GAME_WINDOW))
        });
        window
    }
}

/// Asks a program on the accessibility bus what it holds. With no quick answer, it gives nothing.
fn children_of(desktop: &Desktop, program: &str) -> String {
    let mut sockets = std::fs::read_dir(desktop.home().join("at-spi")).unwrap();
    let socket = sockets.next().unwrap().unwrap().path();
    let mut send = desktop.command("dbus-send");
    send.args([
        &format!("--bus=unix:path={}", socket.display()),
        "--print-reply",
        "--reply-timeout=500",
        &format!("--dest={program}"),
        "/org/a11y/atspi/accessible/root",
        "org.a11y.atspi.Accessible.GetChildren",
    ]);
    String::from_utf8(send.output().unwrap().stdout).unwrap()
}

/// The real screen reader, heard through its own record of what it spoke.
pub struct Orca {
    record: PathBuf,
    process: Process,
    _speech: SpeechServer,
}

impl Orca {
    pub fn start(desktop: &Desktop, bus: &Bus) -> Self {
        let speech = SpeechServer::start(desktop);
        let record = desktop.home().join("orca.txt");
        let mut command = desktop.command("/usr/bin/python3");
        command.arg(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/tests/desktop/run_orca.py"
        ));
        command.arg(&record).env("GSETTINGS_BACKEND", "memory");
        // The machine's own would hang, for want of a sound card.
        command.env("SPEECHD_ADDRESS", SpeechServer::address(desktop));
        let process = Process::start(bus.join(command.stdout(Stdio::null()).stderr(Stdio::null())));
        let orca = Self {
            record,
            process,
            _speech: speech,
        };
        orca.wait_to_hear("Screen reader on");
        // It speaks before it has finished starting, and must not be held still until then.
        wait_until("Orca's start", || {
            orca.record().contains("Starting registry")
        });
        orca
    }

    /// Orca is held still meanwhile, so that it asks nothing too early. It hears every event afterwards.
    pub fn open<'a>(&self, desktop: &'a Desktop, bus: &Bus, arguments: &str) -> Window<'a> {
        self.process.signal("STOP");
        let window = bus.open(desktop, arguments);
        self.process.signal("CONT");
        window
    }

    fn record(&self) -> String {
        std::fs::read_to_string(&self.record).unwrap_or_default()
    }

    pub fn spoken(&self) -> Vec<String> {
        let words_in = |line: &str| {
            let (_, rest) = line.split_once("SPEECH OUTPUT: '")?;
            Some(rest.split('\'').next()?.trim().to_owned())
        };
        self.record().lines().filter_map(words_in).collect()
    }

    /// Gives all that it has spoken by then.
    #[track_caller]
    pub fn wait_to_hear(&self, words: &str) -> Vec<String> {
        wait_until(words, || {
            self.spoken().iter().any(|said| said.contains(words))
        });
        self.spoken()
    }

    /// Orca presents a new window in its own time.
    pub fn wait_for_silence(&self) {
        wait_until("Orca's silence", || {
            let before = self.spoken();
            std::thread::sleep(std::time::Duration::from_secs(2));
            self.spoken() == before
        });
    }
}

/// Also gives its address.
pub fn start_sound_server(desktop: &Desktop) -> (Process, String) {
    let socket = desktop.home().join("pulse-socket");
    let mut command = desktop.command("pulseaudio");
    command.args([
        "-n",
        "--daemonize=no",
        "--exit-idle-time=-1",
        "--use-pid-file=no",
        "--disable-shm=yes",
    ]);
    command.args(["-L", "module-null-sink sink_name=null rate=48000"]);
    command.args([
        "-L",
        &format!(
            "module-native-protocol-unix socket={} auth-anonymous=1",
            socket.display()
        ),
    ]);
    let server = Process::start(command.stderr(Stdio::null()));
    wait_until("PulseAudio's socket", || socket.exists());
    (server, format!("unix:{}", socket.display()))
}

/// A real Speech Dispatcher. Its synthesiser writes down each text with its language, and makes no sound.
pub struct SpeechServer {
    record: PathBuf,
    _process: Process,
}

impl SpeechServer {
    pub fn address(desktop: &Desktop) -> String {
        format!("unix_socket:{}/speech", desktop.home().display())
    }

    pub fn start(desktop: &Desktop) -> Self {
        let (home, record) = (desktop.home(), desktop.home().join("spoken.txt"));
        let module = format!(
            "GenericExecuteSynth \"printf '%s %s\\\\n' $LANGUAGE \\'$DATA\\' >> {}; sleep 0.2\"\n\
             GenericDelimiters \"|\"\nGenericLanguage \"en\" \"en\" \"utf-8\"\nGenericLanguage \"fr\" \"fr\" \"utf-8\"\n\
             AddVoice \"en\" \"MALE1\" \"first\"\nAddVoice \"fr\" \"MALE1\" \"second\"\n",
            record.display()
        );
        let config = format!(
            "AudioOutputMethod \"libao\"\nAddModule \"notes\" \"sd_generic\" \"{}/notes.conf\"\nDefaultModule notes\n",
            home.display()
        );
        for (name, text) in [
            ("notes.conf", module),
            ("speechd.conf", config),
            (".libao", "default_driver=null\n".to_owned()),
        ] {
            std::fs::write(home.join(name), text).unwrap();
        }
        let socket = home.join("speech");
        let mut command = desktop.command("speech-dispatcher");
        command
            .args(["--run-single", "--timeout", "0", "--config-dir"])
            .arg(home)
            .arg("--socket-path")
            .arg(&socket);
        let process = Process::start(command.stdout(Stdio::null()).stderr(Stdio::null()));
        wait_until("the speech server", || {
            std::os::unix::net::UnixStream::connect(&socket).is_ok()
        });
        Self {
            record,
            _process: process,
        }
    }

    pub fn spoken(&self) -> Vec<String> {
        let record = std::fs::read_to_string(&self.record).unwrap_or_default();
        record
            .lines()
            .map(|line| Vec::from_iter(line.split_whitespace()).join(" "))
            .collect()
    }
}
