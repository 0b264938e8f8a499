//! Shows on a terminal that long work is going on. Short work, and work sent to a pipe, show nothing.

use std::{
    io::IsTerminal,
    sync::{Mutex, MutexGuard, PoisonError, mpsc},
    thread::JoinHandle,
    time::Duration,
};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::search::Progress;

const TICK: Duration = Duration::from_millis(120);
const QUIET_FOR: Duration = Duration::from_secs(1);
const STEPS: f32 = 1000.0;

/// The bar of the meter in use, which whatever prints must step aside from.
static ON_SCREEN: Mutex<Option<ProgressBar>> = Mutex::new(None);

fn on_screen() -> MutexGuard<'static, Option<ProgressBar>> {
    ON_SCREEN.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(crate) struct Meter {
    bar: ProgressBar,
    ticker: Option<(mpsc::Sender<()>, JoinHandle<()>)>,
}

impl Meter {
    pub fn new(doing: &'static str) -> Self {
        let bar = ProgressBar::hidden().with_message(doing);
        let ticker = std::io::stderr().is_terminal().then(|| {
            *on_screen() = Some(bar.clone());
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
                    wait = TICK;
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

    /// Does some work, and shows the share that it says is done.
    pub fn follow<T>(&self, work: impl FnOnce(&Progress) -> T) -> T {
        let (progress, (stop, stopped)) = (&Progress::default(), mpsc::channel::<()>());
        std::thread::scope(|scope| {
            scope.spawn(move || {
                while stopped.recv_timeout(TICK) == Err(mpsc::RecvTimeoutError::Timeout) {
                    self.set(progress.share_done());
                }
            });
            let _stop_when_done = stop;
            work(progress)
        })
    }

    /// Takes the meter off the screen while something else is printed.
    pub fn aside<T>(print: impl FnOnce() -> T) -> T {
        let bar = on_screen().clone();
        match bar {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.ticker.take() {
            drop(stop);
            let _ = thread.join();
            self.bar.finish_and_clear();
            *on_screen() = None;
        }
    }
}
