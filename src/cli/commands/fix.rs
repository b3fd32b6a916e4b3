//! `queens fix`: one small change after which a program passes, as a diff.

use super::operands::Operands;
use super::test::TimeLimit;
use crate::cli::files::Destination;
use crate::cli::output::{Status, note};
use crate::cli::progress::Indicator;
use crate::engine::progress::News;
use crate::judge::check::Verdict;
use crate::program::subject::Subject;
use crate::program::{language, run};
use crate::text::tokens::seconds;
use crate::text::wording::counted;
use crate::tutor::fix::{self, Mend, Outcome};
use crate::tutor::tester::Request;
use anyhow::{Result, bail};
use std::io::Write;
use std::path::Path;
use std::time::Duration;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    operands: Operands,
    /// Give up the search after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "30", allow_negative_numbers = true)]
    budget: Duration,
    #[command(flatten)]
    time_limit: TimeLimit,
    #[command(flatten)]
    destination: Destination,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let (problem, programs) = self.operands.split()?;
        let [path] = &programs[..] else { bail!("fix takes one program at a time") };
        self.destination.spare_programs(&programs)?;
        let Subject::Source(source) = Subject::open(path)? else {
            bail!("fix changes a source: give a {} file", language::extensions());
        };
        run::catch_interruptions()?;

        let mut status = Status::Success;
        self.destination.write_if_any(|out| {
            let indicator = Indicator::spinner();
            let progress = &|news: News| indicator.tell(news);
            let request = Request { problem, time_limit: self.time_limit.time_limit, progress };
            let outcome = fix::fix(request, &source, self.budget)?;
            drop(indicator);
            let see_test = "`queens test` shows what is known";
            match outcome {
                Outcome::AlreadyRight => note("the program passes already"),
                Outcome::Mended(mend) => {
                    describe(&mend);
                    let name = name_in_diff(path);
                    write!(out, "--- {name}\n+++ {name}\n")?;
                    out.write_all(&mend.hunks)?;
                }
                Outcome::Unsuited(verdict) => {
                    let why = if verdict == Verdict::CompileError {
                        "does not compile"
                    } else {
                        "is merely slow"
                    };
                    note(format_args!("the program {why}, and fix does not mend that: {see_test}"));
                    status = Status::Negative;
                }
                Outcome::NotFound { tried, of } => {
                    let more = if tried < of {
                        format!(" of {of}, and a larger --budget may try more")
                    } else {
                        String::new()
                    };
                    note(format_args!(
                        "no change was found that mends it: tried {}{more}; {see_test}",
                        counted(tried, "change")
                    ));
                    status = Status::Negative;
                }
            }
            Ok(())
        })?;
        Ok(status)
    }
}

fn describe(mend: &Mend) {
    note(&mend.description);
    let seconds = mend.search_time.as_secs_f64();
    note(format_args!(
        "it was found in {seconds:.1} s, and is proved only on our cases: read it before you trust it"
    ));
    if mend.is_slow {
        note("warning: the program is then right on the cases that it finishes, but too slow");
    }
}

/// `patch` reads a name up to a space, unless a tab ends it or it is quoted as in C.
fn name_in_diff(path: &Path) -> String {
    let name = path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
    if name.contains(|c: char| c.is_control() || c == '"' || c == '\\') {
        let escape = |byte: u8| {
            if byte.is_ascii_alphanumeric() {
                char::from(byte).into()
            } else {
                format!("\\{byte:03o}")
            }
        };
        format!("\"{}\"", String::from_iter(name.bytes().map(escape)))
    } else if name.contains(' ') {
        name + "\t"
    } else {
        name
    }
}
