//! What is wrong with a program: [`tester`] finds that out, and [`fix`] mends it.

pub mod fix;
pub mod tester;
