//! The real window under Xvfb, driven by real keys and clicks.

mod desktop;
mod edit;
mod play;
mod robustness;
mod watch;
