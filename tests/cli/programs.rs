//! `queens test` on the labelled programs in `fixtures/programs/`.

use crate::common::*;
use std::collections::BTreeSet;

/// C, C++ and Rust programs that between them need every cause word.
const SELECTION: &[&str] = &[
    "openjudge-2698--ok1.cpp",
    "openjudge-2698--row-by-row.cpp",
    "openjudge-2698--capital-header.cpp",
    "openjudge-2698--board-not-cleared.cpp",
    "openjudge-2754--index-b.c",
    "openjudge-2754--scanf-no-ampersand.c",
    "hdu-2553--sum-not-reset.cpp",
    "hdu-2553--answers-zero.cpp",
    "hdu-2553--reads-once.c",
    "hdu-2553--table-typo.c",
    "hdu-2553--search-per-query.c",
    "boj-9663--no-print.c",
    "boj-9663--missing-semicolon.cpp",
    "luogu-p1219--highest-bit-first.cpp",
    "luogu-p1562--short-buffer.cpp",
    "luogu-p1562--reads-newlines.c",
    "acwing-843--prints-twice.c",
    "poj-3239--row-off-board.c",
    "uva-750--table-index.cpp",
    "uva-750--blank-after-last.cpp",
    "uva-167--last-board-skipped.cpp",
    "aizu-alds1-13-a--given-diagonals-unmarked.cpp",
    "kattis-8queens--one-diagonal.cpp",
    "kattis-8queens--neighbours-only.cpp",
    "kattis-8queens--unsigned-difference.rs",
];

/// Requires each program's labelled verdict and cause, and returns the words that were given.
fn test_all(wanted: impl Fn(&Label) -> bool) -> BTreeSet<String> {
    let mut words = BTreeSet::new();
    for label in labels("programs").into_iter().filter(wanted) {
        // Only a program that should be too slow meets the judge's limit: a busy machine must not
        // fail the others. `make bench` times the right ones.
        let limit = if label.verdicts.contains("TLE") { "" } else { "--time-limit 60" };
        let args = format!("test {} {} {limit}", label.problem, label.name);
        let run = within(fixtures().join("programs"), &args);
        assert!(run.status < 2 && run.out.lines().count() <= 24, "{run:?}");
        let verdict = run.out.lines().next().unwrap();
        assert_eq!(run.status == 0, verdict == "Accepted");
        label.require(verdict, &run.causes());
        words.extend(run.causes().into_iter().map(String::from));
    }
    words
}

#[test]
fn a_selection_gets_its_verdicts_and_needs_every_word() {
    let words = test_all(|label| SELECTION.contains(&&*label.name));
    let all = "attack bounds duplicate empty endless extra header invalid missing numbering offset \
               order rule shape slow spacing state transposed";
    assert_eq!(Vec::from_iter(words).join(" "), all);
}

#[test]
#[ignore = "needs Python and Java: `make check-programs` runs it"]
fn every_other_program_gets_its_verdict_and_a_true_cause() {
    let words = test_all(|label| !SELECTION.contains(&&*label.name));
    assert!(words.len() > 10, "{words:?}");
}
