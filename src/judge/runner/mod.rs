//! Builds and runs users' programs. Nothing else in `judge/` opens a file or starts a process.

mod build;
mod compiler;
mod ending;
mod messages;
mod process;
mod program;
mod sanitized;
mod tools;
mod unit;
mod usage;

pub use build::{Built, Subject, build, open};
pub use ending::Ending;
pub use messages::Diagnostic;
pub use process::{Interrupted, Invocation, Limits, Run, Workshop, catch_interruptions};
pub use program::{Compiled, Program};
pub use sanitized::Sanitized;
pub use usage::MEGABYTE;
