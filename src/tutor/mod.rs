//! What is wrong with a program: [`tester`] finds that out, [`watch`] and [`trace`] show its search,
//! and [`fix`] mends it. [`class`] marks many.

pub mod class;
pub mod fix;
pub mod tester;
pub mod trace;
pub mod watch;
