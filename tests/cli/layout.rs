//! The map at the top of `src/main.rs` is true.

use std::fs;
use std::path::{Path, PathBuf};

const FOLDERS: [&str; 7] = ["board", "text", "render", "eight", "engine", "judge", "cli"];

fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(rust_files(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            files.push(path);
        }
    }
    files
}

#[test]
fn each_folder_uses_only_those_above_it() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    assert_eq!(fs::read_dir(&src).unwrap().count(), FOLDERS.len() + 1);
    for (at, folder) in FOLDERS.into_iter().enumerate() {
        // A braced list after `crate::` could hide any folder.
        let mut banned = vec!["crate::{".to_owned()];
        banned.extend(FOLDERS[at + 1..].iter().map(|below| format!("crate::{below}")));
        if folder != "cli" {
            banned.extend(["clap::", "indicatif"].map(String::from));
        }
        for file in rust_files(&src.join(folder)) {
            let is_runner = file.starts_with(src.join("judge/runner"));
            let is_driver = file.starts_with(src.join("judge/catalogue/leetcode"));
            let text = fs::read_to_string(&file).unwrap();
            let found = banned.iter().find(|&name| text.contains(name));
            assert_eq!(found, None, "{file:?}");
            let reaches_out = ["fs::", "process::Command"].iter().any(|name| text.contains(name));
            assert!(!reaches_out || folder == "cli" || is_runner || is_driver, "{file:?}");
        }
    }
}
