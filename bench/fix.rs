//! How many programs `queens fix` mends, and how soon.

use crate::QUEENS;
use crate::timing::{SCRATCH, median, quick, report};
use anyhow::{Context, Result};
use std::collections::BTreeMap;
use std::fs;
use std::process::Command;
use std::time::Duration;

/// A problem, and the path of a program for it.
type Program = (String, String);

pub fn all() -> Result<()> {
    let source = "fixtures/programs/openjudge-2698--row-by-row.cpp";
    let compile = format!("c++ -O2 {source} -o {SCRATCH}/baseline");
    let [compile] = quick(&[compile], 3, 1)?;
    report("c++ -O2, a program for 2698", compile, None);
    let mut families = BTreeMap::new();
    for (name, programs) in [
        ("unseen, one bug", marked("unseen", "a")?),
        ("unseen, two bugs", marked("unseen", "ab")?),
        ("unseen, three bugs", marked("unseen", "abc")?),
        ("planted, two bugs", marked("planted", "ab")?),
        ("fresh", labelled("fresh")?),
        ("bugs", labelled("bugs")?),
    ] {
        let mut times = Vec::new();
        for program in &programs {
            let Some(mend) = mend(program)? else { continue };
            times.push(mend.time);
            for family in mend.families {
                *families.entry(family).or_insert(0) += 1;
            }
        }
        let name = format!("{name}: {} of {} mended", times.len(), programs.len());
        report(&name, median(times), Some((compile, "that compile")));
    }
    for (family, count) in families {
        println!("{count:>4} times, the change {family}");
    }
    Ok(())
}

/// Those of a folder that are rejected, and not merely slow.
fn labelled(folder: &str) -> Result<Vec<Program>> {
    let mut programs = Vec::new();
    for label in fs::read_to_string(format!("fixtures/{folder}/labels.tsv"))?.lines().skip(1) {
        if let [name, problem, verdicts, cause, ..] = Vec::from_iter(label.split('\t'))[..]
            && verdicts != "AC"
            && cause != "slow"
        {
            programs.push((problem.into(), format!("fixtures/{folder}/{name}")));
        }
    }
    Ok(programs)
}

/// Writes out each program of a folder with the bugs that have these `letters`.
fn marked(folder: &str, letters: &str) -> Result<Vec<Program>> {
    let mut programs = Vec::new();
    for entry in fs::read_dir(format!("fixtures/{folder}"))? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        let (problem, _) = name.split_once("--").context("a name starts with its problem")?;
        let path = format!("{SCRATCH}/{letters}-{name}");
        let text = planted(&fs::read_to_string(entry.path())?, letters).context("a bad mark")?;
        fs::write(&path, text)?;
        programs.push((problem.into(), path));
    }
    Ok(programs)
}

/// Each mark is `«LETTER:right¦wrong»`.
fn planted(marked: &str, letters: &str) -> Option<String> {
    let mut pieces = marked.split('«');
    let mut text = pieces.next()?.to_owned();
    for piece in pieces {
        let (mark, rest) = piece.split_once('»')?;
        let (letter, sides) = mark.split_once(':')?;
        let (right, wrong) = sides.split_once('¦')?;
        text += if letters.contains(letter) { wrong } else { right };
        text += rest;
    }
    Some(text)
}

struct Mend {
    time: Duration,
    /// That of each change, in the words of the table of edits.
    families: Vec<String>,
}

fn mend((problem, path): &Program) -> Result<Option<Mend>> {
    let run = Command::new(QUEENS).args(["fix", problem, path]).output()?;
    let said = String::from_utf8_lossy(&run.stderr);
    let Some((_, rest)) = said.split_once("found in ") else {
        eprintln!("not mended: {path}");
        return Ok(None);
    };
    let time = Duration::from_secs_f64(rest.split(' ').next().unwrap_or_default().parse()?);
    Ok(Some(Mend { time, families: said.lines().filter_map(family).collect() }))
}

/// The `moves a bound` of `queens: the change at line 7 moves a bound: ...`.
fn family(note: &str) -> Option<String> {
    let (_, rest) = note.split_once("the change at line ")?;
    let words = rest.trim_start_matches(|c: char| !c.is_alphabetic());
    words.split(':').next().map(String::from)
}
