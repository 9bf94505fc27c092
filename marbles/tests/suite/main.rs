//! The crate's tests, in one binary so that they link once.

mod input;
mod naive;
mod opponent;
mod properties;
mod published;
mod reasons;
mod rendering;
mod two_takes;

use marbles::{Parity, Position, Rules, Solution, Trace};

fn rules(takes: &str, wins: Parity) -> Rules {
    Rules { takes: takes.parse().expect("valid takes"), wins }
}

fn solve(takes: &str, wins: Parity) -> Solution {
    Solution::new(rules(takes, wins)).expect("a short period")
}

/// The game of the original puzzle.
fn original() -> Solution {
    Solution::new(Rules::default()).expect("a short period")
}

fn at(left: u64, mine: u64, theirs: u64) -> Position {
    Position::new(left, mine, theirs).expect("a total that fits")
}

fn best(solution: &Solution, position: Position) -> Vec<u64> {
    solution.best_takes(position).collect()
}

/// The text of a trace's two files.
fn files(solution: &Solution, total: u64) -> [String; 2] {
    let (mut plays, mut rows) = (Vec::new(), Vec::new());
    let trace = Trace::new(solution, total).expect("a short trace");
    trace.write(&mut plays, &mut rows).expect("room in memory");
    [plays, rows].map(|bytes| String::from_utf8(bytes).expect("text"))
}
