//! The thread that reads and saves scores, so that a slow disk never delays a flash.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use super::{Record, ScoreFile, Scores};

/// How long the program waits, at its end, for a last save.
const PATIENCE: Duration = Duration::from_secs(5);

#[derive(Debug, PartialEq)]
pub(crate) enum News {
    Stored(Scores),
    /// The file could not all be read, and was copied before it was replaced.
    Damaged {
        copy: String,
    },
    CannotSave {
        cause: String,
    },
}

pub(crate) struct ScoreStore {
    records: Option<Sender<Record>>,
    news: Receiver<News>,
}

impl ScoreStore {
    /// `wake` is called whenever there is news.
    pub(crate) fn start(file: io::Result<ScoreFile>, wake: impl Fn() + Send + 'static) -> Self {
        let (records, inbox) = mpsc::channel();
        let (outbox, news) = mpsc::channel();
        std::thread::spawn(move || {
            keep(&file, &inbox, |news| {
                outbox.send(news).ok();
                wake();
            });
        });
        Self {
            records: Some(records),
            news,
        }
    }

    pub(crate) fn save(&self, record: Record) {
        if let Some(records) = &self.records {
            records.send(record).ok();
        }
    }

    pub(crate) fn news(&self) -> Option<News> {
        self.news.try_recv().ok()
    }
}

impl Drop for ScoreStore {
    fn drop(&mut self) {
        self.records = None;
        while self.news.recv_timeout(PATIENCE).is_ok() {}
    }
}

fn keep(file: &io::Result<ScoreFile>, inbox: &Receiver<Record>, tell: impl Fn(News)) {
    // A file that cannot be read is reported when that first matters: at a save.
    if let Ok(Ok(contents)) = file.as_ref().map(ScoreFile::read) {
        tell(News::Stored(contents.scores));
    }
    // Every save writes all of these, so one that failed is tried again with the next.
    let mut records = Scores::new();
    let mut has_warned = false;
    while let Ok(record) = inbox.recv() {
        records.extend([record]);
        records.extend(inbox.try_iter());
        let saved = match file {
            Ok(file) => file
                .save(&records)
                .map_err(|error| format!("{}: {error}", file.path().display())),
            Err(error) => Err(error.to_string()),
        };
        match saved {
            Ok(saved) => {
                tell(News::Stored(saved.scores));
                if let Some(copy) = saved.damaged_copy {
                    let copy = copy.display().to_string();
                    tell(News::Damaged { copy });
                }
            }
            Err(cause) if !has_warned => {
                has_warned = true;
                tell(News::CannotSave { cause });
            }
            Err(_) => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::storage::scores::tests::file_in;

    #[test]
    fn a_save_does_not_wait_for_the_disk_but_the_end_does() {
        let folder = tempfile::tempdir().unwrap();
        let lock = std::fs::File::create(folder.path().join("scores.lock")).unwrap();
        lock.lock().unwrap();
        let store = ScoreStore::start(Ok(file_in(folder.path())), || {});
        store.save(("arcade".to_owned(), 7));
        assert!(!folder.path().join("scores.txt").exists());
        lock.unlock().unwrap();
        drop(store);
        assert_eq!(file_in(folder.path()).listing().unwrap().0, "arcade 7\n");
    }

    #[test]
    fn a_disk_that_cannot_be_written_gives_one_warning() {
        let obstacle = tempfile::NamedTempFile::new().unwrap();
        let mut store = ScoreStore::start(Ok(file_in(&obstacle.path().join("folder"))), || {});
        store.save(("arcade".to_owned(), 1));
        let mut warnings = store
            .news
            .iter()
            .filter(|news| matches!(news, News::CannotSave { .. }));
        assert!(
            matches!(warnings.next(), Some(News::CannotSave { cause }) if cause.contains("scores.txt"))
        );
        store.save(("arcade".to_owned(), 2));
        store.records = None;
        assert_eq!(warnings.next(), None);
    }
}
