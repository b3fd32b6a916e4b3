//! One file a command: its flags, and the steps from them to the output.

pub mod boards;
mod constraints;
pub mod count;
pub mod list;
pub mod one;
pub mod source;
