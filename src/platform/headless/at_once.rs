//! The `Robot`'s worker, which has done each job before `send` returns.

use std::collections::VecDeque;

use crate::toolkit::Worker;

pub(crate) struct AtOnce<Job, Answer> {
    work: Box<dyn FnMut(Job) -> Vec<Answer>>,
    answers: VecDeque<Answer>,
}

impl<Job, Answer> AtOnce<Job, Answer> {
    pub(crate) fn boxed<Answers: IntoIterator<Item = Answer>>(
        mut work: impl FnMut(Job) -> Answers + 'static,
    ) -> Box<Self> {
        Box::new(Self {
            work: Box::new(move |job| Vec::from_iter(work(job))),
            answers: VecDeque::new(),
        })
    }
}

impl<Job, Answer> Worker<Job, Answer> for AtOnce<Job, Answer> {
    fn send(&mut self, job: Job) {
        self.answers.extend((self.work)(job));
    }

    fn take_answer(&mut self) -> Option<Answer> {
        self.answers.pop_front()
    }
}
