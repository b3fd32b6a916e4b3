//! The formats of a solution. Each writes to any `Write`.

pub mod text;
