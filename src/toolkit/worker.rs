//! Slow jobs, such as saving a file, must not hold up a flash.

/// It does jobs in their order. No call blocks, and the window is woken for each answer.
pub(crate) trait Worker<Job, Answer> {
    fn send(&mut self, job: Job);

    fn take_answer(&mut self) -> Option<Answer>;
}
