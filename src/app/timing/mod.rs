//! The commands that time the window.

pub(super) mod timedemo;
pub(super) mod verdicts;
pub(super) mod worst_frames;
