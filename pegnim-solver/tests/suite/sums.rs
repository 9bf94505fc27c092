//! Sums and the genus, beside a naive recursion and known answers.

use std::sync::{
    Arc, Mutex,
    atomic::{AtomicBool, Ordering},
};

use pegnim_core::{Ending, Position, Rules, Shape};
use pegnim_solver::{
    ByteSize, Error, Genera, Listing, Outcome, Progress, Selection, Settings, Solver, Sum,
};
use proptest::{collection::vec, prelude::*};
use rustc_hash::FxHashMap;

use crate::{
    arbitrary::{cases, plain_rules},
    common::{solver, start},
    naive::Naive,
};

/// Plays positions and Nim heaps side by side, and knows no theory.
struct NaiveSum(Rules, FxHashMap<(Vec<Position>, Vec<u16>), bool>);

impl NaiveSum {
    fn wins(&mut self, mut parts: Vec<Position>, mut heaps: Vec<u16>) -> bool {
        parts.sort();
        heaps.sort();
        if let Some(&wins) = self.1.get(&(parts.clone(), heaps.clone())) {
            return wins;
        }
        let mut next = Vec::new();
        for (at, part) in parts.iter().enumerate() {
            let moves = part.moves_under(&self.0).into_iter();
            next.extend(moves.map(|(_, left)| (with(&parts, at, left), heaps.clone())));
        }
        for (at, &heap) in heaps.iter().enumerate() {
            next.extend((0..heap).map(|left| (parts.clone(), with(&heaps, at, left))));
        }
        let wins = next.is_empty() && self.0.ending() == Ending::Misere
            || next.into_iter().any(|(parts, heaps)| !self.wins(parts, heaps));
        self.1.insert((parts, heaps), wins);
        wins
    }
}

fn with<T: Clone>(all: &[T], at: usize, one: T) -> Vec<T> {
    let mut all = all.to_vec();
    all[at] = one;
    all
}

/// A position with at most three parts a side, whose totals may differ.
fn positions(largest: u8) -> impl Strategy<Value = Position> {
    let side = || vec(0..=largest, 3).prop_map(|parts| Shape::new(parts).unwrap());
    (side(), side()).prop_map(|(balls, frame)| Position { balls, frame })
}

fn at(text: &str) -> Position {
    text.parse().unwrap()
}

fn genera() -> Genera {
    Genera::new(&Rules::default(), &Settings::default()).unwrap()
}

proptest! {
    #![proptest_config(cases(48))]

    #[test]
    fn a_sum_is_that_of_a_naive_recursion(parts in vec(positions(2), 0..4), rules in plain_rules()) {
        let sum = Sum::new(&parts, &rules, &Settings::default()).unwrap();
        let (mut naive, mut winning) = (NaiveSum(rules.clone(), FxHashMap::default()), Vec::new());
        prop_assert_eq!(sum.outcome == Outcome::Win, naive.wins(parts.clone(), vec![]));
        for (at, part) in parts.iter().enumerate() {
            let mut moves = part.moves_under(&rules);
            moves.retain(|(_, left)| !naive.wins(with(&parts, at, left.clone()), vec![]));
            winning.extend(moves.into_iter().map(|(play, left)| (at, play, left)));
        }
        prop_assert_eq!(sum.winning, winning);
        prop_assert_eq!(sum.grundy.is_some(), rules.ending() == Ending::Normal);
        prop_assert!(sum.grundy.is_none_or(|heap| !naive.wins(parts, vec![heap.into()])));
    }

    #[test]
    fn a_sum_of_one_part_is_that_part(part in positions(6), rules in plain_rules()) {
        let sum = Sum::new(std::slice::from_ref(&part), &rules, &Settings::default()).unwrap();
        let analysis = Solver::new(rules, Settings::default()).analyse(&part).unwrap();
        prop_assert_eq!(sum.outcome, analysis.verdict.outcome);
        prop_assert_eq!(sum.winning.len(), analysis.winning().len());
        let is_found = |play| sum.winning.iter().any(|it| it.1 == play);
        prop_assert!(analysis.winning().iter().all(|choice| is_found(choice.play)));
    }

    #[test]
    fn a_genus_is_that_of_a_naive_recursion(position in positions(3), rules in plain_rules()) {
        let genus = Genera::new(&rules, &Settings::default()).unwrap().of(&position).unwrap();
        prop_assert_eq!(genus.grundy, u16::from(Naive::new(rules.clone()).solve(&position).grundy));
        let (mut values, length) = (genus.misere.clone(), genus.misere.len());
        prop_assert!(length == 2 || values[length - 1] != values[length - 3]);
        (0..2).for_each(|_| values.extend_from_within(length - 2..length));
        let mut naive = NaiveSum(rules.iter().fold(Rules::default(), Rules::with), FxHashMap::default());
        for (twos, value) in values.into_iter().enumerate() {
            prop_assert!(!naive.wins(vec![position.clone()], [vec![2; twos], vec![value]].concat()));
        }
    }
}

#[test]
fn the_known_genera() {
    let mut genera = genera();
    for (position, genus, is_of_nim) in [
        ("(5,4,3,2,1) [5,4,3,2,1]", "5^(14 17 19 2 0)", false),
        ("(1) [1]", "1^031", true),
        ("(4) [2,2]", "0^02", true),
        ("(3,2) [2,2,1]", "2^1420", false),
        ("(4,1) [2,2,1]", "5^146", false),
        ("(3,2,1) [3,2,1]", "6^6564", false),
    ] {
        let found = genera.of(&at(position)).unwrap();
        assert_eq!((found.to_string().as_str(), found.is_of_nim()), (genus, is_of_nim));
    }
}

#[test]
fn the_first_genus_that_nim_lacks_comes_at_5_balls() {
    let (mut genera, solver) = (genera(), solver(Ending::Misere));
    let mut are_all_of_nim = |selection| {
        let mut entries = Listing::new(&solver, &selection).unwrap();
        entries.all(|entry| genera.of(&entry.unwrap().position).unwrap().is_of_nim())
    };
    assert!(are_all_of_nim(Selection::any_toy(1..=4)));
    assert!(!are_all_of_nim(Selection::any_toy(5..=5)));
    // One colour is Nim.
    assert!((1..=12).all(|balls| are_all_of_nim(Selection::balls(Shape::new([balls]).unwrap()))));
}

#[test]
fn two_copies_may_be_won_or_lost() {
    let twice = |text| Sum::new(&[at(text), at(text)], &Rules::default(), &Settings::default());
    assert_eq!(twice("(3,2,1) [3,2,1]").unwrap().outcome, Outcome::Loss);
    assert_eq!(twice("(3,2) [2,2,1]").unwrap().outcome, Outcome::Win);
    // From a separate program, which fills in the table of all 1,610 × 1,610 sums.
    let standard = twice("(5,4,3,2,1) [5,4,3,2,1]").unwrap();
    assert_eq!((standard.outcome, standard.winning.len()), (Outcome::Win, 6));
}

#[test]
fn the_longest_sum_does_not_overflow_the_stack() {
    let sum = Sum::new(&vec![at("1 1"); 1000], &Rules::default(), &Settings::default()).unwrap();
    assert_eq!((sum.outcome, sum.winning.len()), (Outcome::Win, 1000));
}

#[test]
fn what_is_too_large_is_refused_before_any_work() {
    let settings = Settings::default().memory(ByteSize::mib(64)).on_progress(|progress| {
        assert_eq!(progress, Progress::Done);
    });
    let sum = |parts: &[_], ending: Ending| Sum::new(parts, &ending.into(), &settings).unwrap_err();
    assert!(matches!(sum(&[start(6), start(12)], Ending::Normal), Error::TooBig { .. }));
    assert!(matches!(sum(&[start(6), start(9)], Ending::Misere), Error::TooBig { .. }));
    assert!(matches!(sum(&vec![at("1 1"); 1001], Ending::Misere), Error::SumTooLarge(1000)));
    let larger = at("(8,6,5,4,3,2,1) [8,6,5,4,3,2,1]");
    let genus = Genera::new(&Rules::default(), &settings).unwrap().of(&larger);
    assert!(matches!(genus, Err(Error::GenusTooLarge)));
    let hanoi = "hanoi".parse().unwrap();
    assert!(matches!(Sum::new(&[start(2)], &hanoi, &settings), Err(Error::NeedsBoard)));
    assert!(matches!(Genera::new(&hanoi, &settings), Err(Error::NeedsBoard)));
}

#[test]
fn a_search_reports_and_stops_at_the_limit_or_when_cancelled() {
    let (reports, flag) = (Arc::new(Mutex::new(Vec::new())), Arc::new(AtomicBool::new(false)));
    let log = reports.clone();
    let settings = Settings::default().memory(ByteSize::mib(1)).cancel_on(flag.clone());
    let settings = settings.on_progress(move |progress| log.lock().unwrap().push(progress));
    let sum = || Sum::new(&[start(5), start(5)], &Rules::default(), &settings);
    assert!(matches!(sum(), Err(Error::SearchFull { .. })));
    assert!(matches!(reports.lock().unwrap()[..], [Progress::States(_), .., Progress::Done]));
    flag.store(true, Ordering::Relaxed);
    assert!(matches!(sum(), Err(Error::Cancelled)));
}
