//! A worker on a thread of its own. Saving, sound and photos each have one.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use crate::toolkit::Worker;

/// Passes an answer to the window, and wakes it.
pub(super) type Reply<Answer> = Box<dyn Fn(Answer) + Send>;

pub(crate) struct Thread<Job, Answer> {
    /// The thread starts with the first job.
    unstarted: Option<Box<dyn FnOnce() + Send>>,
    jobs: Option<Sender<Job>>,
    answers: Receiver<Answer>,
    /// How long the program waits, at its end, for the last jobs.
    pub(super) patience: Duration,
}

impl<Job: Send + 'static, Answer: Send + 'static> Thread<Job, Answer> {
    /// `serve` does jobs until no more can come.
    pub(super) fn new(
        serve: impl FnOnce(&Receiver<Job>, Reply<Answer>) + Send + 'static,
        wake: impl Fn() + Send + 'static,
    ) -> Self {
        let (jobs, inbox) = mpsc::channel();
        let (outbox, answers) = mpsc::channel();
        let reply = Box::new(move |answer| {
            outbox.send(answer).ok();
            wake();
        });
        Self {
            unstarted: Some(Box::new(move || serve(&inbox, reply))),
            jobs: Some(jobs),
            answers,
            patience: Duration::ZERO,
        }
    }
}

impl<Job, Answer> Worker<Job, Answer> for Thread<Job, Answer> {
    fn send(&mut self, job: Job) {
        if let Some(work) = self.unstarted.take() {
            std::thread::spawn(work);
        }
        if let Some(jobs) = &self.jobs {
            jobs.send(job).ok();
        }
    }

    fn take_answer(&mut self) -> Option<Answer> {
        self.answers.try_recv().ok()
    }
}

impl<Job, Answer> Drop for Thread<Job, Answer> {
    fn drop(&mut self) {
        // The thread finishes its jobs and ends, which closes the channel of answers.
        self.unstarted = None;
        self.jobs = None;
        while self.answers.recv_timeout(self.patience).is_ok() {}
    }
}
