//! Tests of the built program. They are one binary, because each links the engine again.

mod command_line;
mod grade;
#[cfg(feature = "app")]
mod render;
#[cfg(all(feature = "app", target_os = "linux"))]
mod window;
