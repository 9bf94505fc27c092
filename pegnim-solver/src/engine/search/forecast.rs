//! Telling beforehand whether a search is likely to take hours.
//!
//! Each ball that can still be placed multiplies the boards to expand by about two: by less if few
//! balls keep others away, and by more if many do. The constants are a least-squares fit to the
//! logarithms of 23 counts, from whole toys of 4 to 6 pegs under the `search` benchmark's games
//! (all but `ring`). The fit is within a factor of 4 of each. Larger toys are extrapolated, and a
//! board that is half blocked already can be far quicker than forecast.

use super::workboard::Workboard;

const SCALE: f64 = 1.56;
/// The factor for each ball, where [`tangle`] is 1.
const GROWTH: f64 = 2.14;
const TANGLE_POWER: f64 = 0.086;

/// On 6 pegs a thread takes 5 to 12 microseconds a board, and longer on more pegs. So this many
/// take it an hour or more, and gigabytes to remember.
const DAUNTING: f64 = 5e8;

pub(super) fn is_daunting(board: &Workboard) -> bool {
    boards(board) >= DAUNTING
}

/// About how many boards a search from this one expands.
fn boards(board: &Workboard) -> f64 {
    let open = |peg| board.welcomes(peg).take_while(|&colours| colours != 0).count();
    let spaces: usize = (1..=board.size()).map(open).sum();
    let balls = spaces.min(board.balls().into());
    SCALE * (GROWTH * tangle(board).powf(TANGLE_POWER)).powi(balls as i32)
}

/// How many spaces the average ball left could close to another: one above it, and two beside.
fn tangle(board: &Workboard) -> f64 {
    let (above, beside) = board.clashing_balls();
    (f64::from(above) + 2.0 * f64::from(beside)) / f64::from(board.balls().max(1))
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use pegnim_core::{Board, Ending, Rules};

    use super::*;
    use crate::{
        base::{progress::Progress, settings::Settings},
        engine::search::Search,
    };

    fn game(pegs: u8, rule: &str) -> (Board, Rules) {
        (Board::new(pegs).unwrap(), Rules::new(Ending::Misere, [rule.parse().unwrap()]))
    }

    fn start(pegs: u8, rule: &str) -> Workboard {
        let (board, rules) = game(pegs, rule);
        Workboard::new(&board, &rules)
    }

    fn expanded(pegs: u8, rule: &str) -> u64 {
        let (sender, reports) = mpsc::channel();
        let settings = Settings::default().on_progress(move |report| sender.send(report).unwrap());
        let (board, rules) = game(pegs, rule);
        Search::default().analyse(&board, &rules, &settings).unwrap();
        let count = |report| if let Progress::States(count) = report { count } else { 0 };
        reports.try_iter().map(count).max().unwrap()
    }

    #[test]
    fn the_forecast_is_near_what_a_search_takes() {
        for rule in ["hanoi", "not-on 1:2", "not-on 4:4", "not-beside 1:2"] {
            for pegs in [4, 5] {
                let ratio = boards(&start(pegs, rule)) / expanded(pegs, rule) as f64;
                assert!((0.25..4.0).contains(&ratio), "{pegs} pegs, {rule}: {ratio}");
            }
        }
    }

    #[test]
    fn only_large_toys_with_rules_that_can_apply_are_daunting() {
        let first = |rule| (2..=Board::MAX_PEGS).find(|&pegs| is_daunting(&start(pegs, rule)));
        assert_eq!(first("hanoi"), Some(7));
        assert_eq!(first("not-beside 1:2"), Some(8));
        // There is only one red ball.
        assert_eq!(first("not-on 1:1"), None);
    }
}
