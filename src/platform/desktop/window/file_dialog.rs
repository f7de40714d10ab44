//! The system's dialog for choosing a file. It runs on a thread, so the window goes on painting.

use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::{Duration, Instant};

use winit::event_loop::EventLoopProxy;
use winit::window::Window;

use crate::toolkit::window::{Chosen, Wanted};

/// rfd gives one answer for a dialog that was cancelled and for one that never came. But nobody
/// can cancel one this quickly.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

pub(super) struct FileDialog {
    waker: EventLoopProxy<()>,
    /// There is one while the dialog is open.
    answer: Option<Receiver<Chosen>>,
}

impl FileDialog {
    pub(super) fn new(waker: EventLoopProxy<()>) -> Self {
        Self {
            waker,
            answer: None,
        }
    }

    pub(super) fn open(&mut self, wanted: Wanted, parent: &Window) {
        if self.answer.is_some() {
            return;
        }
        let (sender, answer) = mpsc::channel();
        self.answer = Some(answer);
        let dialog = rfd::FileDialog::new().set_parent(parent);
        let waker = self.waker.clone();
        std::thread::spawn(move || {
            sender.send(ask(dialog, wanted)).ok();
            waker.send_event(()).ok();
        });
    }

    /// `Some` once, when the dialog has closed.
    pub(super) fn take_answer(&mut self) -> Option<Chosen> {
        let chosen = match self.answer.as_ref()?.try_recv() {
            Ok(chosen) => chosen,
            Err(TryRecvError::Disconnected) => Chosen::NoDialog,
            Err(TryRecvError::Empty) => return None,
        };
        self.answer = None;
        Some(chosen)
    }
}

fn ask(dialog: rfd::FileDialog, wanted: Wanted) -> Chosen {
    let asked = Instant::now();
    let path = match wanted {
        Wanted::File => dialog.pick_file(),
        Wanted::Folder => dialog.pick_folder(),
    };
    match path {
        Some(path) => Chosen::Path(path),
        None if asked.elapsed() < QUICKEST_CANCEL => Chosen::NoDialog,
        None => Chosen::Nothing,
    }
}

/// The system's own message box, for when our window cannot open. It waits to be closed.
pub(crate) fn show_error(title: &str, text: &str) {
    rfd::MessageDialog::new()
        .set_level(rfd::MessageLevel::Error)
        .set_title(title)
        .set_description(text)
        .show();
}
