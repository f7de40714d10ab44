//! The system's dialog for choosing a file. It runs on a thread, so the window goes on painting.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, TryRecvError};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Wanted {
    File,
    Folder,
}

/// The default is that of a system with no dialog.
#[derive(Default)]
pub(crate) struct FileDialog {
    wake: Option<Arc<dyn Fn() + Send + Sync>>,
    /// There is one while the dialog is open.
    answer: Option<Receiver<Option<PathBuf>>>,
}

impl FileDialog {
    /// `wake` is called when the dialog closes.
    pub(crate) fn of_system(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self {
            wake: Some(Arc::new(wake)),
            answer: None,
        }
    }

    pub(crate) fn open(&mut self, wanted: Wanted) {
        if self.answer.is_some() {
            return;
        }
        let (sender, answer) = mpsc::channel();
        self.answer = Some(answer);
        let Some(wake) = self.wake.clone() else {
            return;
        };
        std::thread::spawn(move || {
            let path = match wanted {
                Wanted::File => rfd::FileDialog::new().pick_file(),
                Wanted::Folder => rfd::FileDialog::new().pick_folder(),
            };
            sender.send(path).ok();
            wake();
        });
    }

    /// `Some` once, when the dialog has closed. It holds no path if none was chosen, or none could be.
    pub(crate) fn take_answer(&mut self) -> Option<Option<PathBuf>> {
        let path = match self.answer.as_ref()?.try_recv() {
            Ok(path) => path,
            Err(TryRecvError::Disconnected) => None,
            Err(TryRecvError::Empty) => return None,
        };
        self.answer = None;
        Some(path)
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
