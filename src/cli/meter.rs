//! Shows on a terminal that long work is going on. Short work, and work sent to a pipe, show nothing.

use std::{
    io::IsTerminal,
    sync::{Arc, mpsc},
    thread::JoinHandle,
    time::Duration,
};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

const QUIET_FOR: Duration = Duration::from_secs(1);
const STEPS: f32 = 1000.0;

pub(crate) struct Meter {
    bar: Arc<ProgressBar>,
    ticker: Option<(mpsc::Sender<()>, JoinHandle<()>)>,
}

impl Meter {
    pub fn new(doing: &'static str) -> Self {
        let bar = Arc::new(ProgressBar::hidden().with_message(doing));
        let ticker = std::io::stderr().is_terminal().then(|| {
            let (bar, (stop, stopped)) = (bar.clone(), mpsc::channel());
            let thread = std::thread::spawn(move || {
                let mut wait = QUIET_FOR;
                while stopped.recv_timeout(wait) == Err(mpsc::RecvTimeoutError::Timeout) {
                    let template = if bar.length().is_some() {
                        "{msg} {wide_bar} {percent}%"
                    } else {
                        "{spinner} {msg}, {elapsed}"
                    };
                    bar.set_style(
                        ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_spinner()),
                    );
                    if bar.is_hidden() {
                        bar.set_draw_target(ProgressDrawTarget::stderr());
                    }
                    bar.tick();
                    wait = Duration::from_millis(120);
                }
            });
            (stop, thread)
        });
        Self { bar, ticker }
    }

    /// Says how much is done, from 0 to 1. Until then the meter only spins.
    pub fn set(&self, share: f32) {
        self.bar.set_length(STEPS as u64);
        self.bar.set_position((share * STEPS) as u64);
    }

    /// Takes the meter off the screen while something else is printed.
    pub fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        if self.ticker.is_some() { self.bar.suspend(print) } else { print() }
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.ticker.take() {
            drop(stop);
            let _ = thread.join();
            self.bar.finish_and_clear();
        }
    }
}
