//! Debug output on stdout. A thread does the writing, since a pipe that nobody reads blocks its writer.

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::{Duration, Instant};

const QUEUE_LINES: usize = 1024;
const DRAIN: Duration = Duration::from_millis(200);

/// Dropping it gives the last lines a moment to get out.
pub(super) struct Log {
    queue: SyncSender<Message>,
    drained: Receiver<()>,
}

enum Message {
    Line {
        text: Vec<u8>,
        dropped_before: usize,
    },
    End,
}

pub(super) fn start() -> Log {
    let (queue, inbox) = mpsc::sync_channel(QUEUE_LINES);
    let (done, drained) = mpsc::channel();
    std::thread::spawn(move || {
        write_lines(&inbox, &mut io::stdout());
        done.send(()).ok();
    });
    let started = Instant::now();
    // Dependencies log too, so the default is this crate alone.
    env_logger::Builder::from_env(env_logger::Env::new().default_filter_or("simon=debug"))
        .format(move |line, record| {
            writeln!(
                line,
                "[{:.3} {}] {}",
                started.elapsed().as_secs_f64(),
                record.level(),
                record.args()
            )
        })
        .target(env_logger::Target::Pipe(Box::new(Queue {
            lines: queue.clone(),
            dropped: 0,
        })))
        .try_init()
        .ok();
    Log { queue, drained }
}

impl Drop for Log {
    fn drop(&mut self) {
        self.queue.try_send(Message::End).ok();
        self.drained.recv_timeout(DRAIN).ok();
    }
}

/// Takes one whole line a write, and never blocks.
struct Queue {
    lines: SyncSender<Message>,
    dropped: usize,
}

impl Write for Queue {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        let sent = self.lines.try_send(Message::Line {
            text: line.to_vec(),
            dropped_before: self.dropped,
        });
        self.dropped = if sent.is_ok() { 0 } else { self.dropped + 1 };
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// A closed or full output is no reason to stop a game, so errors are ignored.
fn write_lines(inbox: &Receiver<Message>, output: &mut impl Write) {
    while let Ok(Message::Line {
        text,
        dropped_before,
    }) = inbox.recv()
    {
        if dropped_before > 0 {
            writeln!(
                output,
                "dropped {dropped_before} lines that were not read in time"
            )
            .ok();
        }
        output.write_all(&text).ok();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_that_find_the_queue_full_are_counted_not_waited_for() {
        let (lines, inbox) = mpsc::sync_channel(1);
        let mut queue = Queue { lines, dropped: 0 };
        (0..4).for_each(|_| queue.write_all(b"early\n").unwrap());
        inbox.recv().unwrap();
        queue.write_all(b"late\n").unwrap();
        drop(queue);
        let mut output = Vec::new();
        write_lines(&inbox, &mut output);
        assert_eq!(
            output,
            b"dropped 3 lines that were not read in time\nlate\n"
        );
    }
}
