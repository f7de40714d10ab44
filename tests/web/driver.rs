//! One browser, behind its WebDriver server.

use crate::desktop::Desktop;
use std::net::{TcpListener, TcpStream};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tempfile::TempDir;

/// Long enough for a browser's first start on a slow disk. It only turns a hang into a failure.
const LONGEST_ANSWER: Duration = Duration::from_secs(180);
/// WebKitGTK 2.50 now and then runs a program wrongly while another thread compiles it: see docs/browser.md.
/// So it compiles on the page's own thread, and leaves out its slow second compiler.
const WEBKIT_ON_ONE_THREAD: [(&str, &str); 2] =
    [("JSC_useConcurrentJIT", "0"), ("JSC_useOMGJIT", "0")];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Brand {
    Chromium,
    Firefox,
    /// The engine of Safari, and of every browser on an iPhone.
    WebKit,
}

pub struct Driver {
    pub brand: Brand,
    agent: ureq::Agent,
    /// Of the session, once there is one.
    url: String,
    process: Child,
    downloads: TempDir,
    /// WebKit cannot run without one.
    _display: Option<Desktop>,
}

impl Driver {
    pub fn start(brand: Brand) -> Self {
        let port = TcpListener::bind("127.0.0.1:0")
            .unwrap()
            .local_addr()
            .unwrap()
            .port();
        let program = find(match brand {
            Brand::Chromium => &["chromedriver"],
            Brand::Firefox => &["geckodriver"],
            Brand::WebKit => &["WebKitWebDriver"],
        });
        let display = (brand == Brand::WebKit).then(|| Desktop::start(1000, 1000));
        let mut command = match &display {
            Some(desktop) => desktop.command(program),
            None => Command::new(program),
        };
        if brand == Brand::WebKit {
            command.envs(WEBKIT_ON_ONE_THREAD);
        }
        command
            .arg(format!("--port={port}"))
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        let config = ureq::Agent::config_builder()
            .http_status_as_error(false)
            .timeout_global(Some(LONGEST_ANSWER))
            .proxy(None);
        let mut driver = Self {
            brand,
            agent: config.build().into(),
            url: format!("http://127.0.0.1:{port}"),
            process: command.spawn().unwrap(),
            downloads: tempfile::tempdir().unwrap(),
            _display: display,
        };
        let start = Instant::now();
        while TcpStream::connect(("127.0.0.1", port)).is_err() {
            assert!(
                start.elapsed() < LONGEST_ANSWER,
                "the driver does not listen"
            );
            assert!(
                driver.process.try_wait().unwrap().is_none(),
                "the driver has ended"
            );
            std::thread::sleep(Duration::from_millis(20));
        }
        let wanted = json!({ "capabilities": { "alwaysMatch": driver.capabilities() } });
        let session = driver.post("session", wanted);
        driver.url += &format!("/session/{}", session["sessionId"].as_str().unwrap());
        driver
    }

    pub fn downloads(&self) -> &Path {
        self.downloads.path()
    }

    pub fn get(&self, command: &str) -> Value {
        answer(
            command,
            self.agent.get(format!("{}/{command}", self.url)).call(),
        )
    }

    pub fn post(&self, command: &str, body: Value) -> Value {
        let request = self.agent.post(format!("{}/{command}", self.url));
        answer(
            command,
            request
                .content_type("application/json")
                .send(body.to_string()),
        )
    }

    pub fn delete(&self, command: &str) -> Value {
        answer(
            command,
            self.agent.delete(format!("{}/{command}", self.url)).call(),
        )
    }

    /// Chromium's own protocol, for what WebDriver cannot do.
    pub fn devtools(&self, command: &str, parameters: Value) -> Value {
        self.post(
            "goog/cdp/execute",
            json!({ "cmd": command, "params": parameters }),
        )
    }

    /// Only Chromium can be one.
    pub fn be_a_phone(&self, width: u32, height: u32, ratio: u32) {
        let screen =
            json!({ "width": width, "height": height, "deviceScaleFactor": ratio, "mobile": true });
        self.devtools("Emulation.setDeviceMetricsOverride", screen);
        self.devtools(
            "Emulation.setTouchEmulationEnabled",
            json!({ "enabled": true, "maxTouchPoints": 5 }),
        );
    }

    fn capabilities(&self) -> Value {
        let downloads = self.downloads();
        if self.brand == Brand::WebKit {
            return json!({ "webkitgtk:browserOptions": { "binary": mini_browser(), "args": ["--automation"] } });
        }
        if self.brand == Brand::Firefox {
            return json!({ "moz:firefoxOptions": {
                "binary": find(&["firefox-esr", "firefox"]),
                "args": ["-headless", "-width", "800", "-height", "900"],
                "prefs": {
                    "browser.download.folderList": 2,
                    "browser.download.dir": downloads,
                    // The list of downloads would open by itself, and take the focus in mid-click.
                    "browser.download.alwaysOpenPanel": false,
                    "browser.download.panel.shown": true,
                },
            }});
        }
        let mut arguments = vec![
            "--headless",
            "--window-size=800,900",
            "--disable-background-networking",
            "--disable-component-update",
            "--autoplay-policy=document-user-activation-required",
        ];
        let is_root = downloads.metadata().unwrap().uid() == 0;
        if is_root {
            arguments.push("--no-sandbox");
        }
        json!({ "goog:chromeOptions": {
            "binary": find(&["chromium", "chromium-browser"]),
            "args": arguments,
            "prefs": { "download.default_directory": downloads },
        }})
    }
}

impl Drop for Driver {
    fn drop(&mut self) {
        self.agent.delete(&self.url).call().ok();
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

fn answer(command: &str, response: Result<ureq::http::Response<ureq::Body>, ureq::Error>) -> Value {
    let mut response = response.unwrap();
    let mut body: Value = serde_json::from_reader(response.body_mut().as_reader()).unwrap();
    assert!(
        response.status().is_success(),
        "{command}: {}",
        body["value"]["message"]
    );
    body["value"].take()
}

/// Debian has it in a folder that is named for the processor and the version.
fn mini_browser() -> PathBuf {
    let inside = |folder: PathBuf| {
        folder
            .read_dir()
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path())
    };
    let mut paths = inside("/usr/lib".into())
        .flat_map(inside)
        .map(|folder| folder.join("MiniBrowser"));
    paths
        .find(|path| path.is_file())
        .expect("webkit2gtk-driver is needed; .ci/run installs it")
}

/// On the `PATH`, or where `.ci/run` puts it.
fn find(names: &[&str]) -> PathBuf {
    let mut folders = Vec::from_iter(std::env::split_paths(&std::env::var_os("PATH").unwrap()));
    folders.push(concat!(env!("CARGO_MANIFEST_DIR"), "/target/tools/gecko/bin").into());
    let mut paths = names
        .iter()
        .flat_map(|name| folders.iter().map(move |folder| folder.join(name)));
    let found = paths.find(|path| path.is_file());
    found.unwrap_or_else(|| panic!("{names:?} is needed; .ci/run installs it"))
}
