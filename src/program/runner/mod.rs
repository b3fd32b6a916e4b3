//! Builds and runs users' programs. Nothing else in `judge/` opens a file or starts a process.

mod batch;
mod build;
mod compiler;
mod ending;
mod merge;
mod messages;
mod process;
mod program;
mod sanitized;
mod tools;
mod unit;
mod usage;

pub use batch::{Batch, Batcher};
pub use build::{Built, Subject, build, open};
pub use ending::Ending;
pub use messages::Diagnostic;
pub use process::{Interrupted, Invocation, Limits, Run, Workshop, catch_interruptions};
pub use program::{Compiled, Program};
pub use sanitized::Sanitized;
pub use usage::MEGABYTE;
