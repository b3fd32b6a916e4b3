use super::*;
use crate::judge::catalogue::{self, ALL};
use crate::judge::problem::{Case, Weight};
use std::rc::Rc;

fn cheap_inputs() -> impl Iterator<Item = Input> {
    let compared = ALL.iter().filter(|problem| problem.checker == Checker::Comparison);
    compared.flat_map(|problem| {
        let cheap = (problem.tests)().into_iter().filter(|test| test.weight == Weight::Cheap);
        cheap.map(|test| Input::read(problem, &Text::of(test.input)).unwrap())
    })
}

fn report(input: &Input, output: &str) -> Report {
    judge(&Trial::new(input.clone(), Text::of(output), Origin::Saved), false, &[]).unwrap()
}

#[test]
fn no_mutation_of_a_right_output_is_accepted() {
    let mut random = fastrand::Rng::with_seed(2698);
    for input in cheap_inputs() {
        let right = input.output().unwrap();
        assert_eq!(report(&input, &right).verdict, Verdict::Accepted);
        let marks = Vec::from_iter(right.match_indices(|c: char| !c.is_whitespace()).map(|m| m.0));
        for round in 0..10 {
            let at = random.choice(&marks).copied().unwrap_or_default();
            let start = right[..at].rfind('\n').map_or(0, |newline| newline + 1);
            let line = right[start..].split_inclusive('\n').next().unwrap_or_default();
            let other = char::from(*random.choice(b"0123456789.Qx").unwrap());
            let mut wrong = right.clone();
            match round % 5 {
                _ if marks.is_empty() => wrong.push(other),
                0 => drop(wrong.remove(at)),
                1 => wrong.insert(at, other),
                2 => wrong.replace_range(at..=at, if &right[at..=at] == "1" { "2" } else { "1" }),
                3 => wrong.insert_str(start, line),
                _ => wrong.replace_range(start..start + line.len(), ""),
            }
            let report = report(&input, &wrong);
            assert_eq!(report.verdict, Verdict::WrongAnswer, "{}: {wrong}", input.problem.id);
            assert!(report.to_string().lines().count() <= 24, "{report}");
        }
    }
}

#[test]
fn jumbled_outputs_are_judged_without_a_panic() {
    let mut random = fastrand::Rng::with_seed(2698);
    let scraps = [
        "",
        "0",
        "é",
        "No. 1",
        "Case 1:",
        "1 2 3 4 5 6 7 8",
        "Q",
        "-",
        "SOLN COLUMN",
        "1, 2",
        "99999999999999999999999",
    ];
    for input in cheap_inputs() {
        let right = input.output().unwrap();
        let mut pieces = Vec::from_iter(right.lines().take(30).chain(scraps));
        for _ in 0..10 {
            random.shuffle(&mut pieces);
            let glue = random.choice(["\n", "\n", "\n\n", " ", "\r"]).unwrap();
            let output = pieces[..random.usize(..pieces.len())].join(glue) + "x";
            assert_eq!(report(&input, &output).verdict, Verdict::WrongAnswer);
        }
    }
}

#[test]
fn a_prompt_or_a_debug_line_anywhere_is_extra_and_nothing_else() {
    for input in cheap_inputs() {
        let right = input.output().unwrap();
        let middle = right[..right.len() / 2].rfind('\n').map_or(0, |newline| newline + 1);
        let debugged = format!("{}debug: depth 3\n{}", &right[..middle], &right[middle..]);
        for output in
            [format!("Enter the input: {right}"), debugged, format!("{right}done in 5 ms\n")]
        {
            let report = report(&input, &output);
            let words = Vec::from_iter(report.causes.iter().map(|cause| cause.kind.word()));
            assert_eq!(words, ["extra"], "{}: {report}", input.problem.id);
        }
    }
}

/// This is about the choice of cases. `tests/cli/mistakes.rs` makes the mistakes independently.
#[test]
fn every_known_mistake_shows_on_a_cheap_test() {
    for problem in ALL {
        for &mistake in problem.mistakes {
            let trial = |input: Input| {
                let answer = |(_, case): &(_, Rc<dyn Case>)| case.solve(mistake).ok().map(Rc::new);
                let answers: Vec<_> = input.cases.iter().map(answer).collect::<Option<_>>()?;
                let output = Text::of(input.print(&answers).unwrap().text);
                Some(Trial::new(input, output, Origin::Saved))
            };
            let own = cheap_inputs().filter(|input| input.problem.id == problem.id);
            let trials = Vec::from_iter(own.filter_map(trial));
            let is_named = |trial: &Trial| {
                let causes = judge(trial, false, &trials).unwrap().causes;
                causes.iter().any(|cause| cause.sentence.contains(mistake.story()))
            };
            assert!(trials.iter().any(is_named), "{}: {}", problem.id, mistake.story());
        }
    }
}

#[test]
fn every_input_reads_the_same_once_written_back() {
    for input in cheap_inputs() {
        let again =
            Input::read(input.problem, &Text::of(Input::write(input.problem, &input.cases)))
                .unwrap();
        assert_eq!(again.output().unwrap(), input.output().unwrap());
    }
}

#[test]
fn any_text_is_judged_as_homework_without_a_panic() {
    let scraps =
        ["0", "1", "1\n", "2 ", "40 ", "Q", ". ", "\n", "\n\n", "(1,2)", "n=", "Total: ", "é"];
    let mut random = fastrand::Rng::with_seed(2698);
    for _ in 0..2000 {
        let count = random.usize(1..5);
        let few = random.choose_multiple(scraps, count);
        let text =
            String::from_iter((0..random.usize(..200)).map(|_| *random.choice(&few).unwrap()));
        let problem = &catalogue::homework::ANY;
        let given = Text::of(random.usize(1..=8).to_string());
        let mut input = Input::read(problem, &given).unwrap();
        input.cases.truncate(random.usize(..2));
        let trial = Trial::new(input, Text::of(&*text), Origin::Saved);
        // An error is a refusal with its reason.
        if let Ok(report) = judge(&trial, false, &[]) {
            assert_eq!(report.verdict == Verdict::Accepted, report.causes.is_empty(), "{text}");
        }
    }
}
