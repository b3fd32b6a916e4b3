//! From the file that is started to the whole program: what it needs beside it, as its own compiler
//! would find that.

use super::notebook;
use super::tree::Entry;
use crate::program::language::{self, Language};
use crate::program::source::code::Code;
use crate::program::source::outline::Outline;
use crate::program::source::{File, Source};
use anyhow::{Result, ensure};
use std::path::Path;

const MOST_FILES: usize = 200;

/// Where the files of a program are looked for. Paths have `/` between their parts, and no `..`.
pub trait Shelf {
    fn get(&self, path: &str) -> Option<Entry>;

    /// The files that may belong with the one at `path`, though nothing names their place.
    fn near(&self, path: &str) -> Vec<Entry>;
}

pub fn read(entry: &Entry) -> Result<File> {
    let bytes = entry.read()?;
    if notebook::is_one(Path::new(&entry.path)) {
        notebook::read(&entry.path, &bytes)
    } else {
        File::new(entry.path.clone(), bytes)
    }
}

fn folder_of(path: &str) -> &str {
    &path[..path.rfind('/').map_or(0, |slash| slash + 1)]
}

/// `relative`, from the folder of `path`.
fn beside(path: &str, relative: &str) -> Option<String> {
    let mut parts = Vec::from_iter(folder_of(path).split_terminator('/'));
    for part in relative.split('/').filter(|part| !matches!(*part, "" | ".")) {
        if part == ".." {
            parts.pop()?;
        } else {
            parts.push(part);
        }
    }
    Some(parts.join("/"))
}

pub fn is_start(file: &File, language: Language) -> bool {
    (language.parts.is_start)(&Code::new(&file.text, language))
}

/// The files of the program, with their paths on the shelf.
pub fn files(start: File, language: Language, shelf: &impl Shelf) -> Result<Vec<File>> {
    let (mut files, mut next) = (vec![start], 0);
    while next < files.len() {
        let mut found = Vec::new();
        for need in (language.parts.needs)(&Code::new(&files[next].text, language)) {
            let mut places = [next, 0]
                .into_iter()
                .filter_map(|from| shelf.get(&beside(&files[from].path, &need)?));
            // A header may be in any folder that the project's build names.
            let elsewhere = || {
                shelf
                    .near(&files[0].path)
                    .into_iter()
                    .find(|entry| entry.path.ends_with(&format!("/{need}")))
            };
            found.extend(
                places
                    .next()
                    .or_else(|| language::gnu::is_header(Path::new(&need)).then(elsewhere)?),
            );
        }
        next += 1;
        if next == files.len()
            && found.iter().all(|entry| files.iter().any(|file| file.path == entry.path))
        {
            found = linked(&files, language, shelf);
        }
        for entry in found {
            if language::is_source(Path::new(&entry.path))
                && files.iter().all(|file| file.path != entry.path)
            {
                ensure!(
                    files.len() < MOST_FILES,
                    "the program has more than the limit of {MOST_FILES} files"
                );
                files.push(read(&entry)?);
            }
        }
    }
    Ok(files)
}

/// In a language with a linker: the sources that have a header's name, or that define a function
/// which is only declared so far.
fn linked(files: &[File], language: Language, shelf: &impl Shelf) -> Vec<Entry> {
    if language.building.gnu.is_none() {
        return Vec::new();
    }
    let source = Source::new(language, files.to_vec());
    let outline = Outline::new(source.code());
    let prototypes = outline.nodes().filter(|node| node.is_simple() && node.function().is_none());
    let declared = prototypes
        .filter_map(|node| outline.find(&node.head(), "( ="))
        .filter(|&at| outline.code.at(at) == "(");
    let lacking = Vec::from_iter(
        declared.map(|at| outline.code.before(at)).filter(|name| !outline.functions.contains(name)),
    );
    if lacking.is_empty() && files.len() == 1 {
        return Vec::new();
    }
    let stem = |path: &str| Path::new(path).file_stem().map(ToOwned::to_owned);
    let is_wanted = |entry: &Entry| {
        let Ok(file) = read(entry) else { return false };
        let has_its_header = files[1..].iter().any(|header| stem(&header.path) == stem(&file.path));
        let defines_one = || {
            Outline::new(Code::new(&file.text, language))
                .functions
                .iter()
                .any(|name| lacking.contains(name))
        };
        !is_start(&file, language) && (has_its_header || defines_one())
    };
    let mut near = shelf.near(&files[0].path);
    near.retain(|entry| {
        language::of(Path::new(&entry.path)) == Some(language)
            && files.iter().all(|file| file.path != entry.path)
    });
    // One at a time, for two may define the same function.
    Vec::from_iter(near.into_iter().find(is_wanted))
}

/// Cuts off the folder that all the files are in, and returns it.
pub fn take_common_folder(files: &mut [File]) -> String {
    let mut common = folder_of(&files[0].path).to_owned();
    while !files.iter().all(|file| file.path.starts_with(&common)) {
        common = folder_of(&common[..common.len() - 1]).into();
    }
    files.iter_mut().for_each(|file| drop(file.path.drain(..common.len())));
    common
}
