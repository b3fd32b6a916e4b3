//! `queens count`.

mod common;
use common::*;

#[test]
fn every_method_gives_the_published_counts() {
    for (method, most) in [("recursive", 14), ("iterative", 14)] {
        for (flag, published) in [("", COUNTS), ("--unique", UNIQUE)] {
            let found = piped(&format!("count --method {method} {flag}"), lines(0..=most));
            assert_same(&found.ok(), &lines(&published[..=most]), method);
        }
    }
}

#[test]
fn no_solution_is_a_count_of_zero() {
    assert_eq!(queens("count 2").ok(), "0\n");
    let run = queens("count 32 --place 1,1 --place 3,3");
    assert_eq!((run.status, &*run.out), (0, "0\n"));
    assert!(run.err.contains("1,1 and 3,3 attack"));
}

#[test]
fn input_reads_the_same_however_it_was_saved() {
    for input in [
        b"8 4\n8\n".to_vec(),
        b"\r\n  8\t4 \r\n\r\n8".to_vec(),
        "\u{feff}8\n4\n8\n".into(),
        utf16("8\n4\n8\n"),
    ] {
        assert_eq!(piped("count", input).ok(), "92\n2\n92\n");
    }
}

#[test]
fn a_bad_size_is_named_with_the_range_before_any_answer() {
    for size in ["-1", "8.5", "abc", "33", &"1234567890".repeat(4)] {
        queens(&format!("count {size}")).fails(2, &[size, "0 to 32"]);
        piped("count", format!("8\n\n{size}\n")).fails(2, &[size, "0 to 32", "line 3"]);
    }
    piped("count", " \n").fails(2, &["0 to 32", "the end of the input"]);
    piped("count", b"\x1b\xff\0").fails(2, &["0 to 32", "\\u{1b}\u{fffd}\\0"]);
    piped("count --place 5,5", "8\n4\n").fails(2, &["line 2", "5,5", "4x4"]);
}

#[test]
#[cfg(unix)]
fn endless_input_is_refused() {
    let zeros = std::fs::File::open("/dev/zero").unwrap();
    connected("count", zeros, std::process::Stdio::piped()).fails(2, &["64 MB"]);
}

#[test]
#[cfg(unix)]
fn a_terminal_gets_a_prompt_and_an_answer_for_each_line() {
    let mut terminal = rexpect::spawn(&format!("'{BINARY}' count"), Some(60_000)).unwrap();
    for (typed, reply) in [("8", "92"), ("x", "line 2: expected N"), ("5 6", "10\r\n4")] {
        terminal.exp_string("N? ").unwrap();
        terminal.send_line(typed).unwrap();
        terminal.exp_string(reply).unwrap();
    }
    terminal.send_control('d').unwrap();
    terminal.exp_eof().unwrap();
}
