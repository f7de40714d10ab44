//! A plain file server, which has the page some folders down and sends no special header.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

const FOLDER: &str = "/our%20school/games/";
/// WebDriver cannot read the console, so the page keeps its lines, and the errors that nothing caught.
const KEEP_THE_LOG: &str = "<head><script>
    window.logged = [];
    for (const level of ['log', 'warn', 'error']) console[level] = (line) => logged.push(`${line}`);
    const keepError = (error) => logged.push(`${error} at ${error?.stack}`);
    addEventListener('error', (event) => keepError(event.error));
    addEventListener('unhandledrejection', (event) => keepError(event.reason));
</script>";

pub struct Server {
    address: SocketAddr,
    pub state: Arc<State>,
}

#[derive(Default)]
pub struct State {
    pub files: Mutex<BTreeMap<String, Vec<u8>>>,
    /// Every path that has been asked for.
    pub requests: Mutex<Vec<String>>,
    pub is_down: AtomicBool,
    /// As Cloudflare Pages does.
    pub redirects_index: AtomicBool,
    /// Whole lines, for every answer.
    pub headers: Mutex<String>,
}

impl Server {
    pub fn start(folder: &Path) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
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
            address: listener.local_addr().unwrap(),
            state: Arc::clone(&state),
        };
        started.edit("index.html", |page| page.replace("<head>", KEEP_THE_LOG));
        std::thread::spawn(move || {
            // A browser opens connections that it never uses, so each has a thread.
            for stream in listener.incoming().flatten() {
                let state = Arc::clone(&state);
                std::thread::spawn(move || state.answer(stream));
            }
        });
        started
    }

    pub fn url(&self) -> String {
        format!("http://{}{FOLDER}", self.address)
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
    fn answer(&self, mut stream: TcpStream) -> Option<()> {
        let lines = BufReader::new(&stream).lines().map_while(Result::ok);
        let request = Vec::from_iter(lines.take_while(|line| !line.is_empty()));
        let path = request.first()?.split(' ').nth(1)?;
        self.requests.lock().unwrap().push(path.to_owned());
        if self.is_down.load(Ordering::Relaxed) {
            return None;
        }
        let path = path.split('?').next()?;
        if path.ends_with("/index.html") && self.redirects_index.load(Ordering::Relaxed) {
            return write!(
                stream,
                "HTTP/1.0 308 Permanent Redirect\r\nLocation: {FOLDER}\r\n\r\n"
            )
            .ok();
        }
        let name = match path.strip_prefix(FOLDER) {
            Some("") => "index.html",
            name => name.unwrap_or_default(),
        };
        let kind = match name.rsplit('.').next() {
            Some("html") => "text/html",
            Some("js") => "text/javascript",
            _ => "application/octet-stream",
        };
        let file = self.files.lock().unwrap().get(name).cloned();
        let status = if file.is_some() {
            "200 OK"
        } else {
            "404 Not Found"
        };
        let body = file.unwrap_or_default();
        let headers = self.headers.lock().unwrap().clone();
        let head = format!(
            "HTTP/1.0 {status}\r\n{headers}Content-Type: {kind}\r\nContent-Length: {}\r\n\r\n",
            body.len()
        );
        stream.write_all(&[head.as_bytes(), &body].concat()).ok()
    }
}
