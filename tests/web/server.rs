//! A plain file server, which has the page some folders down and sends no special header.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use tiny_http::{Header, Response};

const FOLDER: &str = "/our%20school/games/";
/// WebDriver cannot read the console, so the page keeps its lines.
const KEEP_THE_LOG: &str = "<head><script>
    window.logged = [];
    for (const level of ['log', 'warn', 'error']) console[level] = (line) => logged.push(`${line}`);
</script>";

pub struct Server {
    server: Arc<tiny_http::Server>,
    pub state: Arc<State>,
}

#[derive(Default)]
pub struct State {
    pub files: Mutex<BTreeMap<String, Vec<u8>>>,
    /// Every path that has been asked for.
    pub requests: Mutex<Vec<String>>,
    pub is_down: AtomicBool,
}

impl Server {
    pub fn start(folder: &Path) -> Self {
        let server = Arc::new(tiny_http::Server::http("127.0.0.1:0").unwrap());
        let state = Arc::new(State::default());
        for entry in folder.read_dir().unwrap().flatten() {
            let name = entry.file_name().into_string().unwrap();
            state
                .files
                .lock()
                .unwrap()
                .insert(name, std::fs::read(entry.path()).unwrap());
        }
        let started = Self {
            server: Arc::clone(&server),
            state: Arc::clone(&state),
        };
        started.edit("index.html", |page| page.replace("<head>", KEEP_THE_LOG));
        std::thread::spawn(move || {
            server
                .incoming_requests()
                .for_each(|request| state.answer(request))
        });
        started
    }

    pub fn url(&self) -> String {
        format!("http://{}{FOLDER}", self.server.server_addr())
    }

    pub fn edit(&self, name: &str, change: impl Fn(&str) -> String) {
        let mut files = self.state.files.lock().unwrap();
        let file = files.entry(name.to_owned()).or_default();
        *file = change(str::from_utf8(file).unwrap()).into_bytes();
    }

    /// The names that have been asked for since this was last called.
    pub fn take_requests(&self) -> Vec<String> {
        let paths = std::mem::take(&mut *self.state.requests.lock().unwrap());
        paths.iter().map(|path| path.replace(FOLDER, "")).collect()
    }
}

impl State {
    fn answer(&self, request: tiny_http::Request) {
        self.requests.lock().unwrap().push(request.url().to_owned());
        if self.is_down.load(Ordering::Relaxed) {
            // An answer with two lengths is a network error to a browser.
            request
                .into_writer()
                .write_all(b"HTTP/1.1 200\r\nContent-Length: 1\r\nContent-Length: 2\r\nConnection: close\r\n\r\n")
                .ok();
            return;
        }
        let name = match request.url().strip_prefix(FOLDER) {
            Some("") => "index.html",
            name => name.unwrap_or_default(),
        };
        let kind = match name.rsplit('.').next() {
            Some("html") => "text/html",
            Some("js") => "text/javascript",
            _ => "application/octet-stream",
        };
        let response = match self.files.lock().unwrap().get(name) {
            Some(bytes) => Response::from_data(bytes.clone()),
            None => Response::from_data([]).with_status_code(404),
        };
        request
            .respond(response.with_header(Header::from_bytes("Content-Type", kind).unwrap()))
            .ok();
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.server.unblock();
    }
}
