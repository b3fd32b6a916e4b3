//! Calls the user's function for each n on standard input. A line that ends in a problem's number
//! is for that problem alone.

use std::io::{self, Write};

mod supplied {
    pub struct Solution;
}

mod user {
    // The user's own `struct Solution`, if there is one, hides this.
    use super::supplied::*;

    include!("main.rs");

    pub const BOARDS: fn(i32) -> Vec<Vec<String>> = Solution::solve_n_queens; // 51
    pub const COUNT: fn(i32) -> i32 = Solution::total_n_queens; // 52
}

fn main() -> io::Result<()> {
    let mut out = std::fs::File::create("answers")?;
    for n in io::read_to_string(io::stdin())?.split_whitespace().flat_map(str::parse) {
        writeln!(out, "{:?}", user::BOARDS(n))?; // 51
        writeln!(out, "{}", user::COUNT(n))?; // 52
    }
    Ok(())
}
