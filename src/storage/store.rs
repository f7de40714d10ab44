//! Runs errands on a thread, so that a slow disk never delays a flash.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use super::{Cabinet, Errand, News};

/// What has been appended is forced onto the disk within this time.
const SYNC_DELAY: Duration = Duration::from_millis(400);
/// How long the program waits, at its end, for a last save.
const PATIENCE: Duration = Duration::from_secs(5);

type Waker = Box<dyn Fn() + Send>;

pub(crate) struct Store {
    runner: Runner,
    news: Receiver<News>,
}

enum Runner {
    /// Each errand is done before `send` returns. The `Robot` needs that.
    AtOnce(Box<Cabinet>, Sender<News>),
    /// The thread starts with the first errand.
    Waiting(Box<Cabinet>, Sender<News>, Waker),
    Thread(Sender<Errand>),
    Closed,
}

impl Store {
    /// `wake` is called whenever there is news.
    pub(crate) fn on_thread(cabinet: Cabinet, wake: impl Fn() + Send + 'static) -> Self {
        let (outbox, news) = mpsc::channel();
        let runner = Runner::Waiting(Box::new(cabinet), outbox, Box::new(wake));
        Self { runner, news }
    }

    pub(crate) fn at_once(cabinet: Cabinet) -> Self {
        let (outbox, news) = mpsc::channel();
        let runner = Runner::AtOnce(Box::new(cabinet), outbox);
        Self { runner, news }
    }

    pub(crate) fn send(&mut self, errand: Errand) {
        self.runner = match std::mem::replace(&mut self.runner, Runner::Closed) {
            Runner::Waiting(cabinet, outbox, wake) => {
                let (errands, inbox) = mpsc::channel();
                std::thread::spawn(move || serve(*cabinet, &inbox, &outbox, &wake));
                Runner::Thread(errands)
            }
            runner => runner,
        };
        match &mut self.runner {
            Runner::AtOnce(cabinet, outbox) => {
                if let Some(news) = cabinet.run(errand) {
                    outbox.send(news).ok();
                }
            }
            Runner::Thread(errands) => {
                errands.send(errand).ok();
            }
            Runner::Waiting(..) | Runner::Closed => {}
        }
    }

    #[cfg(test)]
    pub(crate) fn open_journal(&self, ticket: super::Ticket) -> super::JournalText {
        let Runner::AtOnce(cabinet, _) = &self.runner else {
            panic!("the cabinet is on its thread");
        };
        cabinet
            .journal_named(&cabinet.name_of(ticket))
            .unwrap()
            .unwrap()
    }

    pub(crate) fn news(&self) -> Option<News> {
        self.news.try_recv().ok()
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        // The thread finishes its errands and ends, which closes the channel of news.
        self.runner = Runner::Closed;
        while self.news.recv_timeout(PATIENCE).is_ok() {}
    }
}

fn serve(mut cabinet: Cabinet, inbox: &Receiver<Errand>, outbox: &Sender<News>, wake: &Waker) {
    let mut sync_due: Option<Instant> = None;
    loop {
        let next = match sync_due {
            Some(due) => inbox.recv_timeout(due.saturating_duration_since(Instant::now())),
            None => inbox.recv().map_err(RecvTimeoutError::from),
        };
        match next {
            Ok(errand) => {
                if let Some(news) = cabinet.run(errand) {
                    outbox.send(news).ok();
                    wake();
                }
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return cabinet.files.sync(),
        }
        if sync_due.take_if(|due| *due <= Instant::now()).is_some() {
            cabinet.files.sync();
        }
        if sync_due.is_none() && cabinet.files.needs_sync() {
            sync_due = Some(Instant::now() + SYNC_DELAY);
        }
    }
}
