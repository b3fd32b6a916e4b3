//! What a [`problem`] is, the [`catalogue`] of them, and the judging of outputs and programs.

pub mod catalogue;
pub mod cause;
pub mod check;
pub mod fix;
pub mod problem;
pub mod runner;
pub mod source;
pub mod tester;
pub mod verify;
