//! No input; the 92 boards as numbered matrices.

use super::{Answer, Grading, Problem};
use crate::input::tokens::Tokens;
use crate::render::text::RowEnd;
use crate::table;
use anyhow::Result;
use std::io::Write;

pub const PROBLEM: Problem = Problem {
    id: "openjudge-2698",
    aliases: &["2698", "poj-2698", "noi-1700", "ybt-1213"],
    title: "Eight queens: all 92 boards",
    grading: Grading::NumberedBoards,
    read,
    sample: "",
    cases: Vec::new,
};

fn read(_: &mut Tokens) -> Result<Answer> {
    Answer::later(|out| Ok(out.write_all(table::answer(RowEnd::Space))?))
}
