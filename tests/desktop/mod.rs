//! A private X11 desktop, worked from outside as a person would: real input, and the screen's own pixels.

#![allow(
    dead_code,
    reason = "the tests and the benchmark each use their own part"
)]

mod process;
pub mod services;
mod window;

use std::ffi::OsStr;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

pub use process::Process;
pub use window::Window;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{self, AtomEnum, ConnectionExt as _, ImageFormat};
use x11rb::protocol::xtest::ConnectionExt as _;
use x11rb::rust_connection::RustConnection;

/// Generous, since no test is timed: it only turns a hang into a failure.
pub const PATIENCE: Duration = Duration::from_secs(40);

/// Every window opens at the top left.
const OPENBOX_SETTINGS: &str = r#"<openbox_config xmlns="http://openbox.org/3.4/rc"><applications>
<application class="*"><position force="yes"><x>0</x><y>0</y></position></application>
</applications><margins><bottom>PANEL</bottom></margins></openbox_config>"#;

/// X keycodes of a US keyboard.
pub mod keys {
    pub const ESCAPE: u8 = 9;
    pub const DIGIT_1: u8 = 10;
    pub const Q: u8 = 24;
    pub const A: u8 = 38;
    pub const C: u8 = 54;
    pub const V: u8 = 55;
    pub const LEFT_BRACKET: u8 = 34;
    pub const ENTER: u8 = 36;
    pub const CONTROL: u8 = 37;
    pub const SEMICOLON: u8 = 47;
    pub const ALT: u8 = 64;
    pub const SPACE: u8 = 65;
    pub const NUMPAD_1: u8 = 87;
    pub const F10: u8 = 76;
    pub const F11: u8 = 95;
    pub const F12: u8 = 96;
    pub const F1: u8 = 67;
    pub const F7: u8 = 73;
    pub const F5: u8 = 71;
    pub const LEFT: u8 = 113;
    pub const RIGHT: u8 = 114;
}

#[track_caller]
pub fn wait_for<T>(what: &str, mut found: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = found() {
            return found;
        }
        assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(5));
    }
}

#[track_caller]
pub fn wait_until(what: &str, mut is_so: impl FnMut() -> bool) {
    wait_for(what, || is_so().then_some(()));
}

pub struct Desktop {
    pub x11: RustConnection,
    pub root: xproto::Window,
    pub display: String,
    /// The window manager and then the server, in the order in which they must end.
    services: Vec<Process>,
    home: tempfile::TempDir,
}

impl Desktop {
    /// A server alone, with no window manager.
    pub fn bare(width: u32, height: u32, depth: u8) -> Self {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args([
            "-displayfd",
            "1",
            "-nolisten",
            "tcp",
            "-noreset",
            "-screen",
            "0",
            &format!("{width}x{height}x{depth}"),
        ]);
        let mut server = Process::start(xvfb.stdout(Stdio::piped()).stderr(Stdio::null()));
        let number = BufReader::new(server.child.stdout.take().unwrap())
            .lines()
            .next()
            .expect("Xvfb starts")
            .unwrap();
        let display = format!(":{number}");
        let x11 = x11rb::connect(Some(&display)).unwrap().0;
        let root = x11.setup().roots[0].root;
        Self {
            x11,
            root,
            display,
            services: vec![server],
            home: tempfile::tempdir().unwrap(),
        }
    }

    pub fn start(width: u32, height: u32) -> Self {
        Self::with_panel(width, height, 0)
    }

    /// The window manager keeps this many pixels at the bottom free.
    pub fn with_panel(width: u32, height: u32, panel: u32) -> Self {
        let mut desktop = Self::bare(width, height, 24);
        let (settings, ready) = (desktop.home().join("rc.xml"), desktop.home().join("ready"));
        std::fs::write(
            &settings,
            OPENBOX_SETTINGS.replace("PANEL", &panel.to_string()),
        )
        .unwrap();
        let mut openbox = desktop.command("openbox");
        openbox
            .arg("--config-file")
            .arg(settings)
            .args(["--startup", "touch ready"])
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        desktop.services.insert(0, Process::start(&mut openbox));
        wait_until("openbox", || ready.exists());
        desktop
    }

    pub fn set_keyboard(&self, layout: &str) {
        assert!(
            self.command("setxkbmap")
                .arg(layout)
                .status()
                .unwrap()
                .success()
        );
    }

    pub fn stop_server(&self) {
        self.services.last().unwrap().signal("TERM");
    }

    pub fn home(&self) -> &Path {
        self.home.path()
    }

    /// Nothing of the real user's is within its reach: no display, scores, sound server or message bus.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command
            .env_clear()
            .env("PATH", std::env::var_os("PATH").unwrap_or_default())
            .env("DISPLAY", &self.display);
        command.envs(["HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"].map(|name| (name, self.home())));
        let no_bus = format!("unix:path={}/no-bus", self.home().display());
        command.envs(
            ["DBUS_SESSION_BUS_ADDRESS", "DBUS_SYSTEM_BUS_ADDRESS"].map(|name| (name, &no_bus)),
        );
        command.current_dir(self.home()).stdin(Stdio::null());
        command
    }

    pub fn simon(&self, arguments: &str) -> Command {
        let mut command = self.command(env!("CARGO_BIN_EXE_simon"));
        command
            .args(arguments.split_whitespace())
            .stdout(Stdio::piped());
        command
    }

    /// Starts a program, and waits until its window has the focus.
    pub fn open(&self, command: &mut Command) -> Window<'_> {
        let process = Process::logged(command);
        // Weston does not say which process owns its window.
        let is_its = |&id: &xproto::Window| {
            self.property(id, "_NET_WM_PID") == process.child.id().to_ne_bytes()
                || self.property(id, "WM_CLASS").starts_with(b"weston")
        };
        Window::new(
            self,
            wait_for("a window", || self.active_window().filter(is_its)),
            process,
        )
    }

    /// The server must agree with the window manager, which may still name a window that has gone.
    /// The next program's window gets that same id, some time before it is shown.
    pub fn active_window(&self) -> Option<xproto::Window> {
        let bytes = self.property(self.root, "_NET_ACTIVE_WINDOW");
        let named = u32::from_ne_bytes(bytes.try_into().ok()?);
        (named != x11rb::NONE && self.holds_focus(named)).then_some(named)
    }

    /// AWT keeps the focus in a child of its window.
    fn holds_focus(&self, window: xproto::Window) -> bool {
        let focused = self.x11.get_input_focus().unwrap().reply().unwrap().focus;
        let family = self.x11.query_tree(focused).unwrap().reply();
        focused == window || family.is_ok_and(|family| family.parent == window)
    }

    pub fn atom(&self, name: &str) -> xproto::Atom {
        self.x11
            .intern_atom(false, name.as_bytes())
            .unwrap()
            .reply()
            .unwrap()
            .atom
    }

    pub fn property(&self, window: xproto::Window, name: &str) -> Vec<u8> {
        let request = self
            .x11
            .get_property(false, window, self.atom(name), AtomEnum::ANY, 0, 1 << 16)
            .unwrap();
        request.reply().map(|reply| reply.value).unwrap_or_default()
    }

    pub fn pixel(&self, (x, y): (i16, i16)) -> u32 {
        let image = self
            .x11
            .get_image(ImageFormat::Z_PIXMAP, self.root, x, y, 1, 1, u32::MAX)
            .unwrap()
            .reply()
            .unwrap();
        u32::from_le_bytes(image.data.try_into().unwrap()) & 0xFFFFFF
    }

    pub fn move_mouse(&self, at: (i16, i16)) {
        self.fake(xproto::MOTION_NOTIFY_EVENT, 0, at);
    }

    pub fn mouse_button(&self, button: u8, down: bool) {
        self.fake(
            if down {
                xproto::BUTTON_PRESS_EVENT
            } else {
                xproto::BUTTON_RELEASE_EVENT
            },
            button,
            (0, 0),
        );
    }

    pub fn click(&self, at: (i16, i16)) {
        self.move_mouse(at);
        [true, false]
            .into_iter()
            .for_each(|down| self.mouse_button(1, down));
    }

    pub fn key(&self, keycode: u8, down: bool) {
        self.fake(
            if down {
                xproto::KEY_PRESS_EVENT
            } else {
                xproto::KEY_RELEASE_EVENT
            },
            keycode,
            (0, 0),
        );
    }

    pub fn type_key(&self, keycode: u8) {
        [true, false]
            .into_iter()
            .for_each(|down| self.key(keycode, down));
    }

    fn fake(&self, event: u8, detail: u8, (x, y): (i16, i16)) {
        self.x11
            .xtest_fake_input(event, detail, 0, self.root, x, y, 0)
            .unwrap();
        self.x11.flush().unwrap();
    }
}
