//! Whole outputs, right and spoilt, with prompts, headings, totals and footers in many languages.

use crate::judge::catalogue::homework;
use crate::judge::check::{self, Origin, Trial, Verdict};
use crate::judge::problem::Input;
use crate::judge::verify::{self, Verification};
use crate::text::Text;
use fastrand::Rng;

/// In all of these N is the size, K a solution's number, T the total, R any number and W any word.
const TITLES: &str =
    "||||Student 20231234\n|W 202R, W 3\n|=== N-Queens ===\n|N W W\n|Lab 4: W (NxN)\n|八皇后问题\n";
const PROMPTS: &str =
    "|||Enter n: |n=|W W? |W (4-10): |W W:\n|请输入皇后个数：|Ingrese n: N\n|1. W\n2. W\nW: ";
const HEADINGS: &str = "\n|Solution K:\n|\nNo. K\n|第K种\n|--- W K ---\n|W K W T\n|W K W N W\n|Board K (NxN):\n\
    |\n#K\n|***** W K *****\n|W:\n|Çözüm K\n|Решение K из T:\n|\nW #K (N W)\n|==========\n|K)\n";
const TOTALS: &str = "Total: T|T|Total solutions found by backtracking: T|Number of solutions for N=N: T|W: T\
    |T W|W W T W|共有T种解法|count = T|W N W: T|Всего решений: T|W (NxN) = T|There are T ways to place N queens.";
const ASIDES: &str = "||||Solved in R rounds\n|Time: 0.00R s\n|W: R ms\n|W R W\n|Elapsed: 0.000000\n|Total de pasos: R\n\
    |Nodes visited: R\n|W...\n|1. W\n2. W\nW? ";
const FOOTERS: &str = "|||\nProcess returned 0 (0x0)   execution time : 0.031 s\nPress any key to continue.\n\
    |\nProcess finished with exit code 0\n|\n--------------------------------\nProcess exited after 2 seconds with return value 0\n";
const SYMBOLS: [[&str; 2]; 8] = [
    ["Q", "."],
    ["1", "0"],
    ["Q", "="],
    ["*", "-"],
    ["X", "_"],
    ["♛", "·"],
    ["#", "o"],
    ["Q", ":"],
];

#[derive(Clone, Copy, PartialEq, Debug)]
enum Fault {
    None,
    Total,
    Attack,
    LostQueen,
    Blank,
    Repeated,
    Dropped,
}

/// By brute force, and apart from the searches under test.
fn solutions(size: usize) -> Vec<Vec<usize>> {
    let mut partial = vec![Vec::new()];
    for row in 0..size {
        let is_free = |queens: &[usize], column: usize| {
            queens.iter().enumerate().all(|(r, &c)| c != column && c.abs_diff(column) != row - r)
        };
        let grown = |queens: Vec<usize>| {
            let free = (0..size).filter(|&column| is_free(&queens, column));
            Vec::from_iter(free.map(|column| [&queens[..], &[column]].concat()))
        };
        partial = partial.into_iter().flat_map(grown).collect();
    }
    partial
}

/// One of `choices`, with its words made up.
fn phrase(random: &mut Rng, choices: &str) -> String {
    let chosen = random.choice(Vec::from_iter(choices.split('|'))).unwrap();
    let mut text = String::new();
    for c in chosen.chars() {
        match c {
            'W' => (0..random.usize(2..4)).for_each(|_| {
                text.extend(
                    ["bdgklmprvz", "aeiouöy"]
                        .map(|set| random.choice(Vec::from_iter(set.chars())).unwrap()),
                );
            }),
            'R' => text += &random.u32(100..2000).to_string(),
            _ => text.push(c),
        }
    }
    text
}

/// `text`, with each capital that stands alone replaced by its value.
fn filled(text: &str, values: [(char, i64); 3]) -> String {
    let (mut result, letters) = (String::new(), Vec::from_iter(text.chars()));
    for (at, &c) in letters.iter().enumerate() {
        let next = letters.get(at + 1).copied().unwrap_or(' ');
        let is_name = (next.is_ascii_lowercase() && next != 'x') || matches!(next, '=' | '-');
        match values.iter().find(|value| value.0 == c && !is_name) {
            Some((_, value)) => result += &value.to_string(),
            None => result.push(c),
        }
    }
    result
}

/// `None` is a row with no queen.
fn drawn(form: usize, [queen, empty]: [&str; 2], top: usize, queens: &[Option<usize>]) -> String {
    let placed =
        queens.iter().enumerate().filter_map(|(row, column)| Some((row + top, (*column)? + top)));
    let each =
        |item: fn(usize, usize) -> String| Vec::from_iter(placed.clone().map(|(r, c)| item(r, c)));
    let row = |&column: &Option<usize>, between| {
        let cells = (0..queens.len()).map(|at| if column == Some(at) { queen } else { empty });
        Vec::from_iter(cells).join(between) + "\n"
    };
    match form {
        0 => each(|_, column| column.to_string()).join(" ") + "\n",
        1 => format!("[{}]\n", each(|_, column| column.to_string()).join(", ")),
        2 => each(|row, column| format!("({row},{column})")).join(" ") + "\n",
        3 => each(|row, column| format!("Reina {row}: fila {row}, columna {column}\n")).concat(),
        4 => queens.iter().map(|column| row(column, "")).collect(),
        _ => queens.iter().map(|column| row(column, " ")).collect(),
    }
}

fn output(random: &mut Rng, task: &str, size: usize, fault: Fault) -> String {
    let all = solutions(size);
    let mut boards =
        Vec::from_iter(all.iter().map(|one| Vec::from_iter(one.iter().copied().map(Some))));
    if task == "one" {
        boards = vec![boards.swap_remove(random.usize(..all.len()))];
    }
    let (at, row, right) = (random.usize(..boards.len()), random.usize(1..size), all.len() as i64);
    let mut total = right;
    match fault {
        Fault::None => {}
        Fault::Total => {
            total = random
                .choice([right + 1, right - 1, 2 * right, right / 2, -right, right + 43])
                .unwrap()
        }
        Fault::Attack => boards[at][row] = boards[at][row - 1],
        Fault::LostQueen => boards[at][row] = None,
        Fault::Blank => boards[at].fill(None),
        Fault::Repeated => boards.insert(at, boards[at].clone()),
        Fault::Dropped => drop(boards.remove(at)),
    }
    let fill = |text: &str, number: i64, total| {
        filled(text, [('N', size as i64), ('K', number), ('T', total)])
    };
    let mut text = fill(&(phrase(random, TITLES) + &phrase(random, PROMPTS)), 0, 0);
    let (heading, form) = (phrase(random, HEADINGS), random.usize(..7));
    let (symbols, top) = (random.choice(SYMBOLS).unwrap(), random.usize(..2));
    for (number, board) in (1..).zip(&boards).filter(|_| task != "count") {
        text += &fill(&heading, number, if task == "one" { 1 } else { right });
        text += &drawn(form, symbols, top, board);
    }
    if task == "count" || fault == Fault::Total || (task == "all" && random.bool()) {
        text += &(fill(&phrase(random, TOTALS), 0, total) + "\n");
    }
    text + &phrase(random, ASIDES) + &phrase(random, FOOTERS)
}

#[test]
fn generated_outputs_get_their_verdicts() {
    let (mut random, mut misjudged) = (Rng::with_seed(2698), Vec::new());
    let of_boards =
        [Fault::Attack, Fault::LostQueen, Fault::Blank, Fault::Repeated, Fault::Dropped];
    for round in 0..3000 {
        let (problem, size) = (
            random.choice([&homework::ALL, &homework::ONE, &homework::COUNT]).unwrap(),
            random.usize(4..=7),
        );
        let task = problem.id.trim_start_matches("homework-");
        let fault = match task {
            _ if round % 2 == 0 => Fault::None,
            "one" => random.choice(&of_boards[..3]).copied().unwrap(),
            "all" if random.bool() => random.choice(of_boards).unwrap(),
            _ => Fault::Total,
        };
        let text = output(&mut random, task, size, fault);
        let input = Input::read(problem, &Text::of(size.to_string())).unwrap();
        let report =
            check::judge(&Trial::new(input, Text::of(&*text), Origin::Saved), false, &[]).unwrap();
        let is_accepted = report.verdict == Verdict::Accepted;
        let is_as_due = match fault {
            Fault::None => is_accepted,
            Fault::Total => !is_accepted || !report.doubts.is_empty(),
            _ => !is_accepted,
        };
        if !is_as_due {
            misjudged.push(format!(
                "{task} N={size} {fault:?}\n{text:.70}...{}\n{:.150}",
                &text[text.floor_char_boundary(text.len().saturating_sub(90))..],
                report.to_string()
            ));
        }
    }
    assert!(
        misjudged.is_empty(),
        "\n{} such as {:#?}",
        misjudged.len(),
        Vec::from_iter(misjudged.iter().take(22))
    );
}

#[test]
fn verify_passes_no_spoilt_solution_and_fails_no_right_one() {
    let (mut random, mut misjudged) = (Rng::with_seed(2698), Vec::new());
    for _ in 0..1000 {
        let fault = random
            .choice([Fault::None, Fault::None, Fault::Attack, Fault::LostQueen, Fault::Repeated])
            .unwrap();
        let size = random.usize(4..=7);
        let text = output(&mut random, "all", size, fault);
        let found = verify::verify(&Text::of(&*text));
        if matches!(found, Ok(Verification::Valid { .. })) != (fault == Fault::None) {
            let said = match found {
                Ok(Verification::Invalid { line, cause }) => format!("{line} {cause}"),
                Err(error) => error.to_string(),
                _ => String::new(),
            };
            misjudged.push(format!("N={size} {fault:?} {said}\n{text:.160}"));
        }
    }
    assert!(
        misjudged.is_empty(),
        "\n{} such as {:#?}",
        misjudged.len(),
        Vec::from_iter(misjudged.iter().take(22))
    );
}
