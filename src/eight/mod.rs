//! The 92 boards of OpenJudge 2698: by [`search`], from the [`table`] that `build.rs` computed
//! with that search, and as programs for [`submission`].

pub mod search;
pub mod submission;
pub mod table;

pub use search::SIZE;
