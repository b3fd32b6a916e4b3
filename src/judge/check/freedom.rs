//! Problems with many right outputs: the one that agrees with the user's for as long as it can.
//! The usual comparison then does the rest.

use super::reading::{self, Fit};
use crate::board::Square;
use crate::board::solution::is_solution;
use crate::judge::problem::{Answer, Freedom, Problem};
use crate::text::placements::numbers;
use std::rc::Rc;

pub fn nearest(problem: &Problem, answers: Vec<Rc<Answer>>, output: &str) -> Vec<Rc<Answer>> {
    if problem.freedom == Freedom::None {
        return answers;
    }
    // Right numbers on the wrong lines are a matter of presentation.
    if problem.freedom == Freedom::AnySolution
        && let Some(solutions) = by_numbers(&answers, output)
    {
        return solutions;
    }
    let mut nearest = answers.clone();
    for (answer, reply) in nearest.iter_mut().zip(reading::read(problem, &answers, output).replies)
    {
        let whole =
            reply.placements.into_iter().filter(|printed| matches!(printed.fit, Fit::Whole));
        let mut printed = whole.map(|printed| printed.queens);
        if problem.freedom == Freedom::AnyOrder {
            *answer = Rc::new(reordered(answer, printed));
        } else if let Some(solution) =
            printed.next().and_then(|queens| solution(answer.size, queens))
        {
            *answer = solution;
        }
    }
    nearest
}

/// `answer`, with its placements in the order of their first appearance in `printed`.
fn reordered(answer: &Answer, printed: impl Iterator<Item = Vec<Square>>) -> Answer {
    let (mut seen, mut unseen) = (Vec::new(), answer.placements.clone());
    for queens in printed {
        if let Some(at) = unseen.iter().position(|placement| *placement == queens) {
            seen.push(unseen.remove(at));
        }
    }
    Answer::placements(answer.size, seen.into_iter().chain(unseen))
}

fn solution(size: usize, queens: Vec<Square>) -> Option<Rc<Answer>> {
    let valid = queens.len() == size && is_solution(size, queens.iter().copied());
    valid.then(|| Rc::new(Answer::placements(size, [queens])))
}

/// The solutions that the numbers of `output` make, whatever its lines, if all are valid.
fn by_numbers(answers: &[Rc<Answer>], output: &str) -> Option<Vec<Rc<Answer>>> {
    let mut numbers = numbers::all_in(output);
    let mut solutions = Vec::new();
    for answer in answers {
        let mut queens = Vec::new();
        for column in 0..answer.size {
            let row =
                usize::try_from(numbers.next()?.value - 1).ok().filter(|&row| row < answer.size)?;
            queens.push(Square { column, row });
        }
        solutions.push(solution(answer.size, queens)?);
    }
    Some(solutions)
}
