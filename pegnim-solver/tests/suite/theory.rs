//! Each theorem of `docs/theory.md`, held to the solver.

use std::{array, collections::HashSet, iter};

use pegnim_core::{
    Ending::{self, Misere, Normal},
    Family, Position, Rules, Shape,
};
use pegnim_solver::{Entry, Listing, Period, Selection, Settings, Solver, Survey};

use crate::{common::solver, naive::Naive};

fn list(ending: Ending, selection: Selection) -> Vec<Entry> {
    let entries = Listing::new(&solver(ending), &selection).unwrap();
    let entries: Vec<_> = entries.map(Result::unwrap).collect();
    assert!(!entries.is_empty());
    entries
}

/// Every frame for so many colours of 2 balls and of 1, and whether the position is lost.
fn frames(twos: u8, ones: u8) -> impl Iterator<Item = (Shape, bool)> {
    let entries = list(Misere, Selection::balls(format!("2^{twos},1^{ones}").parse().unwrap()));
    entries.into_iter().map(|entry| (entry.position.frame, !entry.verdict.wins()))
}

fn is_lost(position: &str) -> bool {
    !solver(Misere).verdict(&position.parse().unwrap()).unwrap().wins()
}

/// A region that is not symmetric, so that the sweep cannot take the mirror for granted.
#[test]
fn a_position_and_its_mirror_have_the_same_values() {
    let start: Position = "(7,4,3,1,1) [5,5,2,2,2]".parse().unwrap();
    let twisted: Rules = "max-stack 2, max-spread 3".parse().unwrap();
    for rules in [Misere.into(), Normal.into(), twisted] {
        let solver = Solver::new(rules.clone(), Settings::default());
        let values = |start: Position, turn: fn(&Position) -> Position| {
            let entries = Listing::new(&solver, &Selection::game(start)).unwrap();
            let values = |it: Entry| (turn(&it.position), it.verdict.to_string(), it.grundy);
            let mut all: Vec<_> = entries.map(Result::unwrap).map(values).collect();
            all.sort();
            all
        };
        let straight = values(start.clone(), Position::clone);
        assert!(straight.len() > 1000);
        assert!(straight.iter().all(|(.., grundy)| grundy.is_some() == (rules.ending() == Normal)));
        assert_eq!(straight, values(start.mirror(), Position::mirror), "{rules}");
    }
}

#[test]
fn one_colour_is_nim() {
    let nim_sum = |frame: &Shape| frame.parts().iter().fold(0, |sum, heap| sum ^ heap);
    for balls in 1..=20 {
        let one_colour = || Selection::balls(Shape::new([balls]).unwrap());
        for Entry { position, grundy, .. } in list(Normal, one_colour()) {
            assert_eq!(grundy, Some(nim_sum(&position.frame)), "{position}");
        }
        for Entry { position, verdict, .. } in list(Misere, one_colour()) {
            let lost_sum = u8::from(position.frame.largest() == 1);
            assert_eq!(!verdict.wins(), nim_sum(&position.frame) == lost_sum, "{position}");
        }
    }
}

#[test]
fn the_rule_of_threes_holds_when_no_part_is_over_2() {
    let entries = list(Misere, Selection::game("(2^30) [2^30]".parse().unwrap()));
    assert!(entries.len() > 1000);
    for Entry { position, verdict, .. } in entries {
        assert_eq!(!verdict.wins(), position.balls.total() % 3 == 1, "{position}");
    }
}

fn c() -> impl Iterator<Item = u32> {
    iter::successors(Some((1, 1)), |&(j, c)| Some((j + 1, c + 3 * c / (2 * j - 1)))).map(|it| it.1)
}

fn is_low(frame: &Shape) -> bool {
    let k = u32::from(frame.total() - 1) / 3;
    let mut sum = 0;
    frame.parts().iter().zip(c()).all(|(&part, c)| {
        sum += u32::from(part);
        sum <= k + c
    })
}

#[test]
fn the_rule_of_threes_holds_on_a_low_frame() {
    assert!(c().take(7).eq([1, 4, 8, 12, 17, 22, 28]));
    for balls in 1..=22 {
        for (frame, is_lost) in (0..=balls / 2).flat_map(|twos| frames(twos, balls - 2 * twos)) {
            assert!(!is_low(&frame) || is_lost == (balls % 3 == 1), "{frame:?}");
            let is_bounded = matches!((balls, frame.largest()), (7.., ..=3) | (13.., ..=4));
            assert!(!is_bounded || is_low(&frame), "{frame:?}");
        }
    }
}

#[test]
fn the_fourth_rule_of_thumb_needs_two_colours_of_2() {
    let bounded = frames(3, 1).chain(frames(2, 3)).filter(|(frame, _)| frame.largest() <= 4);
    // Of the 15 partitions of 7, four have a part over 4.
    assert_eq!(bounded.map(|(_, is_lost)| is_lost).collect::<Vec<_>>(), [true; 2 * 11]);
    assert!(!is_lost("(2,1^5) [4,3]"));
}

#[test]
fn balls_of_all_different_colours_follow_the_tallest_peg() {
    for balls in 1..=30 {
        for (frame, is_lost) in frames(0, balls) {
            let d = 3 * i16::from(frame.largest()) - i16::from(balls);
            if frame.parts().get(1).is_none_or(|&second| second <= 3) {
                assert_eq!(is_lost, if d <= 2 { balls % 3 == 1 } else { d % 4 == 2 }, "{frame:?}");
            }
            if let [a, b] = frame.parts() {
                assert_eq!(is_lost, a % 2 == 0 && b % 2 == 0, "{frame:?}");
            }
        }
    }
}

/// The parts of a shape, and then zeros.
fn padded<const N: usize>(shape: &Shape) -> [u8; N] {
    array::from_fn(|at| shape.parts().get(at).copied().unwrap_or(0))
}

#[test]
fn balls_of_all_different_colours_on_three_pegs_follow_their_parities() {
    for entry in list(Misere, Selection::game("(1^90) [30,30,30]".parse().unwrap())) {
        let [a, b, c] = padded(&entry.position.frame);
        let is_lost = if b > c { a % 2 == b % 2 && b % 2 == c % 2 } else { a % 2 != b % 2 };
        assert_eq!(!entry.verdict.wins(), is_lost, "{}", entry.position);
    }
}

/// Each close position with two parts a side and up to 120 balls, and whether it is flat.
fn close(ending: Ending) -> impl Iterator<Item = (Entry, bool)> {
    list(ending, Selection::any_toy(1..=120).with_max_parts(2)).into_iter().filter_map(|entry| {
        let sides = [&entry.position.balls, &entry.position.frame].map(padded);
        let [x, y] = sides.map(|[larger, smaller]| larger - smaller);
        (x.abs_diff(y) <= 2).then_some((entry, x + y <= 2))
    })
}

#[test]
fn a_close_position_is_lost_just_when_flat_and_one_over_a_multiple_of_3() {
    for (Entry { position, verdict, .. }, is_flat) in close(Misere) {
        let balls = position.balls.total();
        assert_eq!(!verdict.wins(), is_flat && balls % 3 == 1, "{position}");
        assert!(!is_flat || verdict.plies.unwrap().0 == (2 * balls).div_ceil(3), "{position}");
    }
}

/// This is also the base of the proof, so it is made by the naive solver too.
#[test]
fn when_the_last_to_move_wins_a_large_close_position_is_lost_two_over() {
    let (mut naive, mut smaller_parts) = (Naive::new(Normal), HashSet::new());
    for (Entry { position, verdict, .. }, is_flat) in close(Normal) {
        let balls = position.balls.total();
        assert!(balls > 73 || naive.solve(&position).wins == verdict.wins());
        assert!(balls < 36 || verdict.wins() != (is_flat && balls % 3 == 2), "{position}");
    }
    for (position, _) in naive.known.iter().filter(|(at, it)| !it.wins && at.balls.total() < 74) {
        let [colours, pegs] = [&position.balls, &position.frame].map(padded::<2>);
        smaller_parts.extend(colours.into_iter().flat_map(|colour| pegs.map(|peg| (colour, peg))));
    }
    for (colour, peg) in
        (0..=36_u8).flat_map(|colour| (0..=36 - colour).map(move |peg| (colour, peg)))
    {
        assert!(
            colour.abs_diff(peg) > 1 || smaller_parts.contains(&(colour, peg)),
            "{colour}, {peg}"
        );
    }
}

/// The values of a family from k = 1 up.
fn survey(ending: Ending, family: &str, most: u32) -> Survey {
    Survey::new(&solver(ending), &Family::new(family, &[('k', 1..=most)]).unwrap()).unwrap()
}

#[test]
fn two_equal_colours_on_two_equal_pegs_have_period_3() {
    let verdict =
        |k: u32| format!("{} in {}", if k % 3 == 2 { "loss" } else { "win" }, (4 * k).div_ceil(3));
    let misere = survey(Misere, "(k,k) [k,k]", 125);
    assert!(misere.entries.iter().map(|it| it.verdict.to_string()).eq((1..=125).map(verdict)));
    let normal = survey(Normal, "(k,k) [k,k]", 125);
    let is_lost = |k| if k <= 16 { k % 2 == 0 } else { k % 3 == 1 };
    assert!(normal.entries.iter().map(|it| !it.verdict.wins()).eq((1..=125).map(is_lost)));
    assert!(
        normal.entries[23..]
            .iter()
            .zip([1, 0, 2].iter().cycle())
            .all(|(it, &g)| it.grundy == Some(g))
    );
    let periods = [misere.period, normal.period, normal.grundy_period];
    assert_eq!(periods, [1, 15, 24].map(|from| Some(Period { length: 3, from })));
}

#[test]
fn a_spare_ball_and_a_spare_peg_turn_each_four_grundy_values() {
    let survey = survey(Normal, "(k,1) [k,1]", 249);
    let value = |k: u8| Some(if k % 4 == 3 { k - 3 } else { k + 1 });
    assert!(survey.entries.iter().map(|it| it.grundy).eq((1..=249).map(value)));
    assert_eq!(survey.grundy_period, None);
}

#[test]
fn two_equal_colours_on_pegs_of_2_are_lost_when_the_last_to_move_wins() {
    let entries = survey(Normal, "(k,k) [2^k]", 125).entries;
    assert!(entries.iter().map(|it| it.grundy).eq([Some(0); 125]));
}
