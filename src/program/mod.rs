//! Someone's program: its source, and building and running it.

pub mod runner;
pub mod source;
