//! A child process that ends with its owner, and what `/proc` says of it.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

/// How long a process has to end by itself, once it has been asked to.
const TIME_TO_END: Duration = Duration::from_secs(3);

pub struct Process {
    pub child: Child,
    log: Arc<Mutex<Vec<String>>>,
}

impl Process {
    pub fn start(command: &mut Command) -> Self {
        let child = command
            .spawn()
            .unwrap_or_else(|error| panic!("{:?} is needed: {error}", command.get_program()));
        Self {
            child,
            log: Arc::default(),
        }
    }

    /// Collects its stdout, if that is piped.
    pub fn logged(command: &mut Command) -> Self {
        let mut process = Self::start(command);
        if let Some(stdout) = process.child.stdout.take() {
            let log = Arc::clone(&process.log);
            std::thread::spawn(move || {
                BufReader::new(stdout)
                    .lines()
                    .map_while(Result::ok)
                    .for_each(|line| log.lock().unwrap().push(line))
            });
        }
        process
    }

    /// The rest of each log line that begins with `event`.
    pub fn log(&self, event: &str) -> Vec<String> {
        let marker = format!("] {event}");
        self.log
            .lock()
            .unwrap()
            .iter()
            .filter_map(|line| Some(line.split_once(&marker)?.1.trim().to_owned()))
            .collect()
    }

    pub fn exit_code(&mut self) -> Option<i32> {
        super::wait_for("the program to end", || self.child.try_wait().unwrap()).code()
    }

    fn is_running(&mut self) -> bool {
        self.child.try_wait().is_ok_and(|status| status.is_none())
    }

    pub fn signal(&self, name: &str) {
        Command::new("sh")
            .args(["-c", &format!("kill -{name} {}", self.child.id())])
            .status()
            .unwrap();
    }

    pub fn resident_kb(&self) -> u64 {
        Self::status_figure(&format!("/proc/{}/status", self.child.id()), "VmRSS")
    }

    /// How often its threads have gone to sleep, and so how often they woke.
    pub fn wake_ups(&self) -> u64 {
        let threads = std::fs::read_dir(format!("/proc/{}/task", self.child.id()))
            .unwrap()
            .flatten();
        threads
            .map(|thread| {
                Self::status_figure(
                    &format!("{}/status", thread.path().display()),
                    "voluntary_ctxt_switches",
                )
            })
            .sum()
    }

    /// 0 for a thread that has just ended.
    pub fn status_figure(path: &str, name: &str) -> u64 {
        let status = std::fs::read_to_string(path).unwrap_or_default();
        status
            .lines()
            .find_map(|line| {
                line.strip_prefix(name)?
                    .split_whitespace()
                    .nth(1)?
                    .parse()
                    .ok()
            })
            .unwrap_or(0)
    }
}

impl Drop for Process {
    /// Asked to end, a server removes its socket; killed, it would not. But asking is not enough:
    /// Orca does not hear it while it is idle, and Speech Dispatcher can hang while it is speaking.
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.log("")
                .iter()
                .for_each(|line| eprintln!("log: {line}"));
        }
        if self.is_running() {
            self.signal("TERM");
            self.signal("CONT");
        }
        let asked = Instant::now();
        while self.is_running() && asked.elapsed() < TIME_TO_END {
            std::thread::sleep(Duration::from_millis(5));
        }
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
