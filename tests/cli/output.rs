//! What every command promises about `-o`, closed pipes and failed writes.

use crate::common::*;
use std::fs;
use std::process::Stdio;

/// One run of each command that prints an answer, from the fixtures folder.
const COMMANDS: &[&str] = &[
    "",
    "--mode dfs",
    "source",
    "completions bash",
    "list 9",
    "list 6 --format svg",
    "one 50",
    "one 50 --seed 1",
    "verify list/8-rows.out",
    "trace 5",
    "trace 4 --format svg",
    "count 8",
    "count 9 --shard 1/2",
    "merge shards/v1.txt",
    "problems",
    "problems uva-750",
    "solve uva-750 uva-750/sample.in",
    "check openjudge-2698/all.out",
];

/// Runs that must be refused.
const REFUSED: &[&str] = &[
    "--mode bfs",
    "source --lang go",
    "list 8 --place 9,9",
    "list 12 --format svg",
    "one 2000 --format board",
    "verify",
    "trace 7 --format svg",
    "count",
    "count 29",
    "merge",
    "solve boj-9663",
    "check no-such-file",
];

#[test]
fn a_file_gets_the_bytes_of_standard_output() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for args in COMMANDS {
        fs::write(&file, "stale".repeat(50_000)).unwrap();
        let mut run = command(args);
        run.current_dir(fixtures()).arg("-o").arg(file.path());
        run.assert().success().stdout("");
        let written = fs::read_to_string(&file).unwrap();
        assert_same(&written, &within(fixtures(), args).ok(), args);
    }
}

#[test]
fn a_refused_command_leaves_the_file_as_it_was() {
    let dir = tempfile::tempdir().unwrap();
    fs::write(dir.path().join("kept"), "precious").unwrap();
    for args in REFUSED {
        within(&dir, &format!("{args} -o kept")).fails(2, &[]);
        assert_eq!(fs::read(dir.path().join("kept")).unwrap(), b"precious");
    }
}

#[test]
fn a_bad_path_is_named_before_any_work() {
    for args in COMMANDS.iter().chain(&["count 28", "list 32"]) {
        within(fixtures(), &format!("{args} -o no/such/dir")).fails(2, &["no/such/dir"]);
    }
}

#[test]
fn a_closed_pipe_is_a_quiet_success() {
    for args in COMMANDS.iter().chain(&["--help"]) {
        assert_eq!(connected(args, Stdio::null(), closed_pipe()).ok(), "");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_trouble() {
    for args in COMMANDS.iter().chain(&["--help", "--version"]) {
        let full = fs::File::create("/dev/full").unwrap();
        connected(args, Stdio::null(), full).fails(2, &["cannot write to standard output"]);
    }
}

#[test]
fn a_killed_run_leaves_the_file_as_it_was() {
    let dir = folder(&[("old", "a finished record")]);
    // The warning comes from the count, and so after the file was opened.
    let said = first_words(&dir, "count 32 --place 1,1 --threads 1 -o old", 1);
    assert!(said.contains("an interruption loses it"), "{said}");
    assert_eq!(fixture(dir.path().join("old")), "a finished record");
}

#[test]
fn an_empty_answer_empties_the_file() {
    let dir = tempfile::tempdir().unwrap();
    fs::write(dir.path().join("old"), "stale").unwrap();
    within(&dir, "list 3 -o old").fails(1, &["no solution"]);
    assert_eq!(fixture(dir.path().join("old")), "");
}

#[test]
#[cfg(unix)]
fn a_device_a_pipe_and_a_link_can_be_written_to() {
    assert_eq!(queens("count 8 -o /dev/null").ok(), "");
    assert_eq!(queens("count 8 -o /dev/stdout").ok(), "92\n");
    let dir = tempfile::tempdir().unwrap();
    fs::write(dir.path().join("real"), "a longer text").unwrap();
    std::os::unix::fs::symlink("real", dir.path().join("link")).unwrap();
    within(&dir, "count 8 -o link").ok();
    assert_eq!(fixture(dir.path().join("real")), "92\n");
    assert!(dir.path().join("link").is_symlink());
}

#[test]
#[cfg(unix)]
fn no_report_replaces_a_file_that_was_read_under_any_name() {
    let dir = tempfile::tempdir().unwrap();
    let path = |name: &str| dir.path().join(name);
    fs::write(path("kept.c"), "8\n").unwrap();
    fs::hard_link(path("kept.c"), path("hard")).unwrap();
    std::os::unix::fs::symlink("kept.c", path("soft")).unwrap();
    for args in [
        "check kept.c -o",
        "check --problem 9663 --input kept.c -o",
        "verify kept.c -o",
        "test 9663 kept.c -o",
        "test 9663 kept.c --save",
    ] {
        for name in ["./kept.c", "hard", "soft"] {
            within(&dir, &format!("{args} {name}")).fails(2, &["written over"]);
        }
    }
    let redirected = fs::File::open(path("kept.c")).unwrap();
    let args = format!("verify -o {}", path("hard").display());
    connected(&args, redirected, Stdio::piped()).fails(2, &["written over"]);
    within(&dir, "test 9663 kept.c --save new -o ./new").fails(2, &["one file"]);
    assert!(fixture(path("kept.c")) == "8\n" && !path("new").exists());
}

#[test]
fn only_a_real_answer_replaces_its_question() {
    let dir = tempfile::tempdir().unwrap();
    for (args, question, status, left) in [
        ("one --board", "1 0 0 0\n", 1, "1 0 0 0\n"),
        ("list --board", "1 0 0 0\n", 1, "1 0 0 0\n"),
        ("solve acwing-843", "3\n", 0, "3\n"),
        ("one --board", "2 0 0 0\n", 0, "2 4 1 3\n"),
        ("solve boj-9663", "8\n", 0, "92\n"),
    ] {
        fs::write(dir.path().join("file"), question).unwrap();
        let run = within(&dir, &format!("{args} file -o ./file"));
        assert_eq!((run.status, &*fixture(dir.path().join("file"))), (status, left), "{args}");
    }
}
