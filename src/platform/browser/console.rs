//! The log goes to the browser's console, and a panic to the page as well.

use log::{Level, LevelFilter, Log, Metadata, Record};
use web_sys::console;

use super::js;

struct Console;

pub(super) fn start() {
    log::set_logger(&Console).ok();
    log::set_max_level(LevelFilter::Debug);
    std::panic::set_hook(Box::new(|panic| {
        console::error_1(&panic.to_string().into());
        // The loader listens for this, since nothing of ours can run afterwards.
        if let Ok(event) = web_sys::Event::new("simon-crashed") {
            js::window().dispatch_event(&event).ok();
        }
    }));
}

impl Log for Console {
    /// Dependencies log too.
    fn enabled(&self, metadata: &Metadata) -> bool {
        metadata.target().starts_with("simon")
    }

    fn log(&self, record: &Record) {
        if !self.enabled(record.metadata()) {
            return;
        }
        let seconds = super::system::uptime().as_secs_f64();
        let line = format!("[{seconds:.3} {}] {}", record.level(), record.args()).into();
        match record.level() {
            Level::Error | Level::Warn => console::warn_1(&line),
            Level::Info | Level::Debug | Level::Trace => console::log_1(&line),
        }
    }

    fn flush(&self) {}
}
