//! What is right: a [`problem`], the [`catalogue`] of them, and the judging of a text.

mod audit;
pub mod catalogue;
pub mod cause;
pub mod check;
pub mod problem;
pub mod verify;
