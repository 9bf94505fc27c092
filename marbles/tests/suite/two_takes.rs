//! What the README says of games with two takes.

use marbles::{Outcome, Parity};

use crate::{at, solve};

#[test]
fn the_least_period_follows_from_the_parities_of_the_takes() {
    for (a, b) in (1..=20).flat_map(|b| (1..b).map(move |a| (a, b))) {
        let period = match (a % 2, b % 2) {
            (0, 0) => 2,
            (1, 1) if b % (4 * a) == a => 4 * a,
            (1, 1) => 2 * (a + b),
            (1, 0) if b % a == 0 => 2 * b,
            _ => 1,
        };
        for wins in [Parity::Odd, Parity::Even] {
            let solution = solve(&format!("{a},{b}"), wins);
            assert_eq!(solution.period(), period, "{a},{b}");
            assert!(period == 1 || solution.lead_in() == 0, "{a},{b}");
            let is_drawn =
                |hands: u64| solution.outcome(at(10_000, hands % 2, hands / 2)) == Outcome::Draw;
            assert!(period > 1 || (0..4).all(is_drawn), "{a},{b}");
        }
    }
}

#[test]
fn two_odd_takes_flip_both_hands() {
    for (a, b) in (1..20).step_by(2).flat_map(|b| (1..b).step_by(2).map(move |a| (a, b))) {
        let solution = solve(&format!("{a},{b}"), Parity::Odd);
        for (left, mine, theirs) in (0..400).map(|class| (class / 4, class % 2, class / 2 % 2)) {
            let flipped = solution.outcome(at(left, mine + 1, theirs + 1));
            assert_eq!(solution.outcome(at(left + a + b, mine, theirs)), flipped);
        }
    }
}

#[test]
fn one_and_an_even_take_give_two_blocks_of_piles() {
    for j in (2..=20).step_by(2) {
        let solution = solve(&format!("1,{j}"), Parity::Odd);
        let letter = |left: u64| {
            let is_lost =
                |mine| solution.outcome(at(left, mine, (left + mine + 1) % 2)) == Outcome::Loss;
            ['-', 'E', 'O', '?'][usize::from(is_lost(0)) + 2 * usize::from(is_lost(1))]
        };
        let blocks = ["EOOE", if j % 4 == 0 { "E-O-" } else { "-E-O" }, "EOOE"];
        let expected = blocks.iter().flat_map(|block| block.chars().cycle().take(j));
        assert!((0..3 * j as u64).map(letter).eq(expected), "1,{j}");
    }
}
