//! Shows a failure to someone who has no terminal, as after a double-click, and keeps it in a file.

use std::{
    io::{IsTerminal, stderr},
    panic::{self, AssertUnwindSafe},
    sync::{Arc, Mutex, PoisonError},
};

use native_dialog::{DialogBuilder, MessageLevel};

use crate::{
    cli::Failure,
    store::{Home, write_with_folder},
};

/// By the time that a panic has come up to here, the game has been dropped, and so has saved the run and the draft.
pub(crate) fn with_failure_shown(home: &Home, run: impl FnOnce() -> Result<(), Failure>) -> Result<(), Failure> {
    let last_panic = Arc::new(Mutex::new(String::new()));
    let noted = last_panic.clone();
    let report_panic = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        *noted.lock().unwrap_or_else(PoisonError::into_inner) = panic.to_string();
        report_panic(panic);
    }));
    match panic::catch_unwind(AssertUnwindSafe(run)) {
        Ok(Err(Failure::Message(message))) => {
            show(home, &message);
            Err(Failure::Message(message))
        }
        Ok(ended) => ended,
        Err(panic) => {
            let cause = last_panic.lock().unwrap_or_else(PoisonError::into_inner).clone();
            show(
                home,
                &format!(
                    "error: a fault in Undercroft has stopped it: {cause}\nhelp: start it again; your run goes on, and any unsaved draft is offered"
                ),
            );
            panic::resume_unwind(panic)
        }
    }
}

fn show(home: &Home, message: &str) {
    let file = home.last_error();
    let kept = format!("Undercroft {}, {}\n{message}\n", env!("CARGO_PKG_VERSION"), jiff::Timestamp::now());
    let mut text = message.to_owned();
    if write_with_folder(&file, kept.as_bytes()).is_ok() {
        text += &format!("\n\n{}", file.display());
    }
    // On Windows a double-click opens a terminal too, which closes with the program.
    if cfg!(windows) || !stderr().is_terminal() {
        // With no way to show a dialog, the file and standard error are all that is left.
        let _ = DialogBuilder::message()
            .set_level(MessageLevel::Error)
            .set_title("Undercroft")
            .set_text(text)
            .alert()
            .show();
    }
}
