//! The clipboard and printing. Both wait on other programs, so they have a thread.

use std::path::PathBuf;
use std::sync::mpsc::Receiver;

use arboard::Clipboard;

use crate::platform::desktop::thread::{Reply, Thread};
use crate::platform::desktop::write_file;
use crate::platform::pages;
use crate::toolkit::{Chosen, Event, explain};

pub(super) enum Job {
    Copy(String),
    Paste,
    Print { name: String, html: String },
}

pub(super) fn worker(wake: impl Fn() + Send + 'static) -> Thread<Job, Event> {
    Thread::new(serve, wake)
}

/// The package's `simon.html`, made to open with `address`.
pub(super) fn page_with(address: &str, preview: &str) -> Option<String> {
    let program = std::env::current_exe().ok()?;
    let places = ["simon.html", "../share/simon/simon.html"].map(|way| program.with_file_name(way));
    let page = places
        .iter()
        .find_map(|path| std::fs::read_to_string(path).ok())?;
    pages::with_deck(&page, address, preview)
}

fn serve(jobs: &Receiver<Job>, reply: Reply<Event>) {
    // On Linux, what was copied is there only for as long as this is.
    let mut clipboard = Clipboard::new().ok();
    for job in jobs {
        let clipboard = clipboard.as_mut();
        reply(match job {
            Job::Copy(text) => {
                Event::Copied(clipboard.is_some_and(|clipboard| clipboard.set_text(text).is_ok()))
            }
            Job::Paste => Event::Pasted(clipboard.and_then(|clipboard| clipboard.get_text().ok())),
            Job::Print { name, html } => Event::FileSaved(print(&name, &html)),
        });
    }
}

/// The user's browser prints it. One that runs in a sandbox can read the downloads, and little else.
fn print(name: &str, html: &str) -> Chosen {
    let Some(folder) = dirs::download_dir()
        .filter(|folder| folder.is_dir())
        .or_else(dirs::home_dir)
    else {
        return Chosen::NoDialog;
    };
    let numbered = (2..).map(|number| format!("{number}-{name}"));
    let paths = [name.to_owned()]
        .into_iter()
        .chain(numbered)
        .map(|name| folder.join(name));
    let path: PathBuf = paths
        .into_iter()
        .find(|path| !path.exists())
        .expect("there is no last number");
    if let Err(error) = write_file(&path, pages::self_printing(html).as_bytes()) {
        return Chosen::Failed(explain(&error));
    }
    // With no browser, the window still says where the page is.
    open::that_detached(&path).ok();
    Chosen::Path(path)
}
