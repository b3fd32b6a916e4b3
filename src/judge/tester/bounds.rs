//! Looks for an access outside an array, with the build that has the sanitizers.

use super::program::{Program, Sanitized};
use crate::judge::cause::{Cause, Kind};
use crate::text::{printable, quote};
use anyhow::Result;
use std::time::Duration;

/// That build is slow, and a bad access nearly always comes early: it gets no time verdict.
const LIMIT: Duration = Duration::from_millis(500);

pub fn find(program: &Program, input: &str) -> Result<Option<Cause>> {
    let Sanitized::Command(command) = &program.sanitized else { return Ok(None) };
    let run = program.workshop.run(command, input, LIMIT, "looking for a bad access")?;
    let Some((at, what)) = bad_access(&run.messages) else { return Ok(None) };
    let place = source_line(program, &run.messages[at..]).unwrap_or_else(|| "the program".into());
    let sentence =
        format!("{place} {what}; what it does then is luck, and may differ at the judge");
    Ok(Some(Cause::new(Kind::Bounds, sentence)))
}

/// Where a sanitizer's report starts, and what it says. A plain crash is not such a report.
fn bad_access(messages: &str) -> Option<(usize, String)> {
    let mut at = 0;
    for line in messages.split_inclusive('\n') {
        if let Some((_, fault)) = line.split_once("runtime error: index ") {
            return Some((at, format!("uses index {}", printable(fault.trim_end()))));
        }
        if let Some((_, fault)) = line.split_once("ERROR: AddressSanitizer: ") {
            let name = fault.split(' ').next().unwrap_or_default();
            if name.contains("-buffer-") {
                return Some((at, "reaches outside an array".into()));
            } else if name.contains("-use-after-") {
                return Some((at, "uses memory that is no longer its own".into()));
            }
        }
        at += line.len();
    }
    None
}

/// The first line of the user's source that `report` mentions.
fn source_line(program: &Program, report: &str) -> Option<String> {
    let (_, after) = report.split_once(&format!("{}:", program.source_name))?;
    let number: usize = after.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()?;
    let text = program.source.lines().nth(number.checked_sub(1)?)?;
    Some(format!("line {number} of {}, {},", program.workshop.name, quote(text.trim())))
}
