//! Computes what table mode emits, with the search and the renderer of the binary.
#![allow(dead_code, reason = "the binary uses the rest of the shared files")]

#[path = "src/board/mod.rs"]
mod board;
#[path = "src/eight/search.rs"]
mod eight;
#[path = "src/render/text.rs"]
mod text;

/// Gives the shared files the module path that they have in the binary.
mod render {
    pub(crate) use crate::text;
}

use std::{env, fs, io, path::PathBuf};
use text::RowEnd;

fn main() -> io::Result<()> {
    for shared in ["eight/search.rs", "board", "render/text.rs"] {
        println!("cargo::rerun-if-changed=src/{shared}");
    }
    let dir = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    for (name, end) in [("spaced.txt", RowEnd::Space), ("bare.txt", RowEnd::Bare)] {
        let mut bytes = Vec::new();
        eight::write(&mut bytes, end)?;
        fs::write(dir.join(name), bytes)?;
    }
    let solutions = board::search::all(&board::Board::empty(eight::SIZE));
    fs::write(dir.join("solutions.rs"), format!("{solutions:?}"))
}
