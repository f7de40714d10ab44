//! The system's dialog for choosing or saving a file. It runs on a thread, so the window goes on painting.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::{Duration, Instant};

use winit::event_loop::EventLoopProxy;
use winit::window::Window;

use super::jobs;
use crate::platform::desktop::write_file;
use crate::toolkit::{Chosen, Event, Wanted, explain};

/// rfd gives one answer for a dialog that was cancelled and for one that never came. But nobody
/// can cancel one this quickly.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

pub(super) struct FileDialog {
    waker: EventLoopProxy<()>,
    /// There is one while the dialog is open.
    answer: Option<Receiver<Event>>,
}

impl FileDialog {
    pub(super) fn new(waker: EventLoopProxy<()>) -> Self {
        Self {
            waker,
            answer: None,
        }
    }

    pub(super) fn open(&mut self, wanted: Wanted, parent: &Window) {
        self.show(parent, move |dialog| {
            Event::FileChosen(ask(|| match wanted {
                Wanted::File => dialog.pick_file(),
                Wanted::Folder => dialog.pick_folder(),
            }))
        });
    }

    pub(super) fn save(&mut self, name: String, bytes: Vec<u8>, parent: &Window) {
        self.show(parent, move |dialog| save(dialog, name, &bytes));
    }

    pub(super) fn save_page(
        &mut self,
        name: String,
        address: String,
        preview: String,
        parent: &Window,
    ) {
        self.show(parent, move |dialog| {
            match jobs::page_with(&address, &preview) {
                Some(page) => save(dialog, name, page.as_bytes()),
                None => Event::FileSaved(Chosen::NoPage),
            }
        });
    }

    /// `Some` once, when the dialog has closed.
    pub(super) fn take_answer(&mut self) -> Option<Event> {
        let event = match self.answer.as_ref()?.try_recv() {
            Ok(event) => event,
            Err(TryRecvError::Disconnected) => Event::FileChosen(Chosen::NoDialog),
            Err(TryRecvError::Empty) => return None,
        };
        self.answer = None;
        Some(event)
    }

    fn show(
        &mut self,
        parent: &Window,
        run: impl FnOnce(rfd::FileDialog) -> Event + Send + 'static,
    ) {
        if self.answer.is_some() {
            return;
        }
        let (sender, answer) = mpsc::channel();
        self.answer = Some(answer);
        let dialog = rfd::FileDialog::new().set_parent(parent);
        let waker = self.waker.clone();
        std::thread::spawn(move || {
            sender.send(run(dialog)).ok();
            waker.send_event(()).ok();
        });
    }
}

fn ask(pick: impl FnOnce() -> Option<PathBuf>) -> Chosen {
    let asked = Instant::now();
    match pick() {
        Some(path) => Chosen::Path(path),
        None if asked.elapsed() < QUICKEST_CANCEL => Chosen::NoDialog,
        None => Chosen::Nothing,
    }
}

fn save(dialog: rfd::FileDialog, name: String, bytes: &[u8]) -> Event {
    let chosen = ask(|| dialog.set_file_name(name).save_file());
    if let Chosen::Path(path) = &chosen
        && let Err(error) = write_file(path, bytes)
    {
        return Event::FileSaved(Chosen::Failed(explain(&error)));
    }
    Event::FileSaved(chosen)
}

/// The system's own message box, for when our window cannot open. It waits to be closed.
pub(crate) fn show_error(title: &str, text: &str) {
    rfd::MessageDialog::new()
        .set_level(rfd::MessageLevel::Error)
        .set_title(title)
        .set_description(text)
        .show();
}
