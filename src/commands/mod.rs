//! One file a command: its flags, and the steps from them to the output.

pub mod boards;
pub mod source;
