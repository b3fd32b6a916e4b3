//! About how many steps a search takes, by Knuth's method: walk down its tree at random, and
//! suppose that every branch is as bushy as the one taken.

use crate::board::search::Attacks;
use crate::board::{Board, members};
use fastrand::Rng;

/// The queens that a search column by column places.
pub fn plain_steps(board: &Board) -> f64 {
    mean_of(64, |random| {
        let (mut attacks, mut breadth, mut steps) = (Attacks::default(), 1.0, 0.0);
        for column in 0..board.size() {
            let free = board.allowed(column) & !attacks.rows();
            let choice = random.u32(..free.count_ones().max(1));
            let Some(row) = members(free).nth(choice as usize) else { break };
            breadth *= f64::from(free.count_ones());
            steps += breadth;
            attacks = attacks.after(1 << row);
        }
        steps
    })
}

/// The choices that a search of the tightest line makes. Forced moves are not counted.
pub fn tight_steps(board: &Board) -> f64 {
    let Some(start) = board.settled() else { return 0.0 };
    mean_of(16, |random| {
        let (mut position, mut breadth, mut steps) = (Some(start.clone()), 1.0, 0.0);
        while let Some(board) = position {
            let squares = board.tightest_choice();
            breadth *= squares.len() as f64;
            steps += breadth;
            position = random.choice(squares).and_then(|queen| board.with_queen(queen).settled());
        }
        steps
    })
}

fn mean_of(walks: u32, mut walk: impl FnMut(&mut Rng) -> f64) -> f64 {
    let mut random = Rng::with_seed(0);
    (0..walks).map(|_| walk(&mut random)).sum::<f64>() / f64::from(walks)
}
