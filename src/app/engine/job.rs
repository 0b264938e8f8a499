//! Work done off the main thread.

use std::{
    sync::{Arc, Mutex, mpsc},
    time::Duration,
};

use crate::{
    say::{self, Message, Said},
    search::Progress,
};

/// Long enough for a small level's answer to be shown in the frame that asked for it.
const FIRST_WAIT: Duration = Duration::from_millis(10);

/// Dropping a job cancels it, so an outdated answer never arrives.
pub(crate) struct Job<T> {
    answer: Mutex<mpsc::Receiver<T>>,
    progress: Arc<Progress>,
    wait: Duration,
}

/// The work ended in a panic, whose message is on standard error.
#[derive(Clone, Copy, Debug)]
pub(crate) struct JobPanicked;

impl Said for JobPanicked {
    fn said(&self) -> Message {
        say::notices::job_failed()
    }
}

impl<T: Send + 'static> Job<T> {
    pub fn start(work: impl FnOnce(&Progress) -> T + Send + 'static) -> Self {
        let (sender, receiver) = mpsc::channel();
        let progress = Arc::new(Progress::default());
        let shared = progress.clone();
        std::thread::spawn(move || drop(sender.send(work(&shared))));
        Self { answer: Mutex::new(receiver), progress, wait: FIRST_WAIT }
    }

    /// For work that no frame is to wait for.
    pub fn unhurried(work: impl FnOnce(&Progress) -> T + Send + 'static) -> Self {
        let mut job = Self::start(work);
        job.wait = Duration::ZERO;
        job
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Takes the answer out of a slot whose job has ended, and empties the slot.
    pub fn finish(slot: &mut Option<Self>) -> Option<Result<T, JobPanicked>> {
        let job = slot.as_mut()?;
        let answer = match job.answer.get_mut().ok()?.recv_timeout(std::mem::take(&mut job.wait)) {
            Ok(answer) => Ok(answer),
            Err(mpsc::RecvTimeoutError::Disconnected) => Err(JobPanicked),
            Err(mpsc::RecvTimeoutError::Timeout) => return None,
        };
        *slot = None;
        Some(answer)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}
