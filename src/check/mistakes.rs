//! Names the mistakes in an attempt at the 92 numbered matrices, each of them once.

use super::drawn::{Attempt, Drawn, Line};
use super::report::{Cause, Kind};
use crate::answer::SIZE;
use crate::board::Row;
use crate::input::quote;
use crate::render::text::ranges;
use crate::solution::{first_attack, transposed};
use crate::table::SOLUTIONS;

/// For each drawn board, its index in [`SOLUTIONS`] if it is a solution.
type Identities = Vec<Option<usize>>;

pub fn find(output: &str) -> Vec<Cause> {
    let attempt = Attempt::read(output);
    let boards = &attempt.boards;
    if !boards.iter().any(|board| board.rows == SIZE) {
        return Vec::new();
    }
    let mut causes = Vec::new();
    let mut identities: Identities = boards.iter().map(identify).collect();
    let mirror = |index: &Option<usize>| index_of(&transposed(&SOLUTIONS[(*index)?]));
    let mirrored: Identities = identities.iter().map(mirror).collect();
    let solutions = identities.iter().flatten().count();
    if in_sequence(&mirrored) > in_sequence(&identities).max(solutions / 2) {
        identities = mirrored;
        let sentence = "rows and columns are swapped, as a search row by row leaves them; \
                        fill the board column by column, or print cell [j][i]";
        causes.push(Cause::new(Kind::Transposed, sentence));
    }
    causes.extend(coverage(boards, &identities));
    causes.extend(headers(boards, &identities));

    let mut whole = (0..boards.len()).filter(|&at| boards[at].rows == SIZE);
    causes
        .extend(whole.find_map(|at| Cause::attack(&place(boards, at), SIZE, &boards[at].queens())));
    if let Some(Line { number, text }) = attempt.misspaced {
        let sentence = match text.is_empty() {
            true => format!("line {number} is blank; print no empty lines"),
            false => {
                format!("line {number} is {}; print each cell and then one space", quote(text))
            }
        };
        causes.push(Cause::new(Kind::Spacing, sentence));
    }
    let cut_short = causes.iter().any(|cause| cause.kind == Kind::Missing);
    causes.extend(attempt.extra.or(attempt.stub.filter(|_| !cut_short)).map(extra));
    causes
}

fn identify(board: &Drawn) -> Option<usize> {
    let mut queens = board.queens();
    queens.sort();
    let rows: Vec<Row> = queens.iter().map(|queen| queen.row as Row).collect();
    index_of(&rows).filter(|_| first_attack(SIZE, &queens).is_none())
}

fn index_of(rows: &[Row]) -> Option<usize> {
    SOLUTIONS.binary_search_by(|known| known[..].cmp(rows)).ok()
}

/// Whether the board at `at` is the one that should come after its neighbour, or first.
fn follows(identities: &Identities, at: usize) -> bool {
    let due = match at.checked_sub(1) {
        Some(before) => identities[before].map(|index| index + 1),
        None => Some(0),
    };
    due.is_some() && due == identities.get(at).copied().unwrap_or(Some(SOLUTIONS.len()))
}

fn in_sequence(identities: &Identities) -> usize {
    (0..identities.len()).filter(|&at| follows(identities, at)).count()
}

fn place(boards: &[Drawn], at: usize) -> String {
    format!("board {} (line {})", at + 1, boards[at].first_row.number)
}

fn extra(Line { number, text }: Line) -> Cause {
    let sentence =
        format!("line {number} has {}; print no prompt, total or debug text", quote(text));
    Cause::new(Kind::Extra, sentence)
}

/// Whether each solution is there, once, and in its place.
fn coverage(boards: &[Drawn], identities: &Identities) -> Vec<Cause> {
    // Of two copies of a solution, the original is the one that suits its neighbours.
    let fits = |at| follows(identities, at) || follows(identities, at + 1);
    let mut originals: Vec<Option<usize>> = vec![None; SOLUTIONS.len()];
    let solutions = || (0..boards.len()).filter_map(|at| Some((at, identities[at]?)));
    for (at, index) in solutions() {
        if originals[index].is_none_or(|rival| fits(at) && !fits(rival)) {
            originals[index] = Some(at);
        }
    }
    let mut causes = Vec::new();
    let mut copies =
        solutions().filter_map(|(at, index)| Some((at, originals[index].filter(|&o| o != at)?)));
    if let Some((copy, original)) = copies.next() {
        let (copy, original) = (place(boards, copy), place(boards, original));
        let sentence = format!("{copy} repeats {original}; print each solution once");
        causes.push(Cause::new(Kind::Duplicate, sentence));
    }
    let ordered = originals.iter().flatten().is_sorted();
    if !ordered {
        let sentence = "the boards are in another order; go by the queen's row in column 1, \
                        then in column 2 and so on, from the top";
        causes.push(Cause::new(Kind::Order, sentence));
    }

    // A spoilt board stands in for one absent solution, which is then not missing as well. In
    // order, it stands in only between its neighbours. A board that stops early is not spoilt.
    let spoilt = |at: &usize| {
        let copy = identities[*at].is_some_and(|index| originals[index] != Some(*at));
        copy || identities[*at].is_none()
            && (boards[*at].rows == SIZE || boards[*at].stray.is_some())
    };
    let (mut missing, mut gap, mut from) = (Vec::new(), Vec::new(), 0);
    for (index, original) in originals.iter().enumerate() {
        match *original {
            None => gap.push(index + 1),
            Some(at) if ordered => {
                missing.extend(gap.drain(..).skip((from..at).filter(spoilt).count()));
                from = at;
            }
            Some(_) => {}
        }
    }
    missing.extend(gap.drain(..).skip((from..boards.len()).filter(spoilt).count()));
    if !missing.is_empty() {
        let hint = match missing.last() == Some(&SOLUTIONS.len()) && ordered {
            true => "the output stops early: check the loop bounds, or for a crash",
            false => "check the loop bounds, and that each mark is undone",
        };
        let noun = if missing.len() == 1 { "board" } else { "boards" };
        let sentence = format!("the output lacks {noun} {}; {hint}", ranges(&missing).join(", "));
        causes.push(Cause::new(Kind::Missing, sentence));
    }
    causes
}

/// Whether each board has its `No. k`.
fn headers(boards: &[Drawn], identities: &Identities) -> Vec<Cause> {
    let proper = |line: &Line| line.figure().map(|figure| format!("No. {figure}"));
    let is_proper = |line: &Line| proper(line).as_deref() == Some(line.text.trim_start());
    let headers = || boards.iter().filter_map(|board| board.header);
    let mostly_headed = 2 * headers().count() > boards.len();
    let mostly_proper = 2 * headers().filter(is_proper).count() > boards.len();

    let (mut header, mut numbering, mut text, mut previous) = (None, None, None, None);
    for (at, board) in boards.iter().enumerate() {
        let Some(line) = board.header.filter(|line| mostly_headed || is_proper(line)) else {
            if board.rows == SIZE {
                header.get_or_insert_with(|| format!("{} has no header", place(boards, at)));
            } else if mostly_headed {
                text = text.or(Some(board.first_row));
            }
            text = text.or(board.header);
            continue;
        };
        if !is_proper(&line) {
            // A prompt has no line end, so it shares the line of a header.
            let prompt = proper(&line).and_then(|proper| line.text.strip_suffix(&proper));
            match prompt.filter(|_| mostly_proper) {
                Some(prompt) => text = text.or(Some(Line { text: prompt, ..line })),
                None => {
                    _ = header.get_or_insert_with(|| {
                        format!("line {} is {}", line.number, quote(line.text))
                    })
                }
            }
        }
        // A number that moved or vanished along with its board is that board's mistake.
        let fair = [Some(at), identities[at], previous].map(|before| before?.checked_add(1));
        previous = line.figure();
        if let Some(figure) = previous.filter(|_| !fair.contains(&previous)) {
            numbering.get_or_insert_with(|| format!("{} is numbered {figure}", place(boards, at)));
        }
    }
    let cause = |kind, what: Option<String>, fix| what.map(|what| Cause::new(kind, what + fix));
    let header = cause(Kind::Header, header, "; print exactly \"No. k\" before board k");
    let numbering = cause(Kind::Numbering, numbering, "; count up from 1");
    [header, numbering, text.map(extra)].into_iter().flatten().collect()
}
