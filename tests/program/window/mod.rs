//! The real window under Xvfb, driven by real keys and clicks.

mod desktop;
mod edit;
mod keyboards;
mod play;
mod robustness;
mod watch;
