//! Listings and counts, beside a naive solver and known answers.

use std::{
    cmp::Reverse,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicUsize, Ordering},
    },
};

use pegnim_core::{Ending, Position, Shape};
use pegnim_solver::{
    Book, ByteSize, Contents, Counts, Entry, Error, Listing, Outcome, Progress, Selection,
    Settings, Solver, Stats, Table,
};

use crate::{
    common::{solver, start},
    naive::{Naive, Truth},
};

fn list(solver: &Solver, selection: &Selection) -> Vec<Entry> {
    Listing::new(solver, selection).unwrap().map(Result::unwrap).collect()
}

fn count(solver: &Solver, selection: &Selection) -> u128 {
    Counts::new(solver, selection).unwrap().count
}

#[test]
fn every_value_is_that_of_a_naive_solver_in_the_order_of_a_table() {
    let uneven = "(6,5,4,3,1) [5,4,3,2,2]".parse().unwrap();
    for (start, ending) in [(start(6), Ending::Normal), (uneven, Ending::Misere)] {
        let mut naive = Naive::new(ending);
        naive.solve(&start);
        let mut expected: Vec<_> =
            naive.known.into_iter().filter(|(at, _)| !at.is_over()).collect();
        expected.sort_by_cached_key(|(at, _)| (at.balls.total(), Reverse(at.clone())));
        let listed = list(&solver(ending), &Selection::game(start));
        assert_eq!(listed.len(), expected.len());
        for (entry, (position, Truth { wins, plies, grundy })) in listed.iter().zip(expected) {
            assert_eq!(entry.position, position);
            assert_eq!((entry.verdict.wins(), entry.verdict.plies.unwrap().0), (wins, plies));
            assert_eq!(entry.grundy, (ending == Ending::Normal).then_some(grundy));
        }
    }
}

#[test]
fn a_selection_is_that_part_of_the_whole_from_a_sweep_or_a_book() {
    let folder = tempfile::tempdir().unwrap();
    let contents = Contents::new(start(8), Ending::Misere.into());
    let book = Book::build(&contents, folder.path().join("book"), &Settings::default()).unwrap();
    let game = || Selection::game(start(7));
    let whole = list(&solver(Ending::Misere), &game());
    let shape: Shape = "5,4,3,2,2,1".parse().unwrap();
    type Test<'a> = &'a dyn Fn(&Entry) -> bool;
    let cases: [(Selection, Test); 4] = [
        (game().with_outcome(Outcome::Loss), &|entry| !entry.verdict.wins()),
        (game().with_levels(16..=17).with_outcome(Outcome::Win), &|entry| {
            entry.verdict.wins() && matches!(entry.position.balls.total(), 16 | 17)
        }),
        (game().with_balls(shape.clone()), &|entry| entry.position.balls == shape),
        (game().with_frame(shape.clone()), &|entry| entry.position.frame == shape),
    ];
    let outcome = |entry: &Entry| (entry.position.clone(), entry.verdict.outcome);
    for solver in [solver(Ending::Misere), solver(Ending::Misere).with_book(book).unwrap()] {
        for (selection, test) in &cases {
            let expected: Vec<_> = whole.iter().filter(|entry| test(entry)).map(outcome).collect();
            assert!(
                list(&solver, selection).iter().map(outcome).eq(expected.clone()),
                "{selection:?}"
            );
            assert_eq!(count(&solver, selection), expected.len() as u128);
        }
    }
}

#[test]
fn losses_are_as_many_as_is_known() {
    let losses = |selection: Selection| {
        count(&solver(Ending::Misere), &selection.with_outcome(Outcome::Loss))
    };
    assert_eq!(losses(Selection::game(start(9))), 551_434);
    let on_two_pegs = |k| losses(Selection::frame(Shape::new([k, k]).unwrap()));
    assert!((1..=8).map(on_two_pegs).eq([0, 5, 1, 4, 18, 11, 34, 30]));
    let on_any_toy = |level| losses(Selection::any_toy(level..=level));
    assert!((1..=12).map(on_any_toy).eq([1, 0, 2, 13, 4, 10, 86, 38, 46, 481, 278, 286]));
    assert_eq!(count(&solver(Ending::Misere), &Selection::game(start(14))) + 1, 2_184_565_641_269);
}

#[test]
fn a_large_game_that_is_swept_with_its_mirror_counts_only_its_own_losses() {
    let later: Position = "(11,10,9,8,7,5,5,4,3,2,1) [11,10,9,8,7,6,4,4,3,2,1]".parse().unwrap();
    let losses = Selection::game(later.clone()).with_outcome(Outcome::Loss);
    let stats = Stats::new(&later, &Ending::Misere.into(), &Settings::default()).unwrap();
    assert_eq!(count(&solver(Ending::Misere), &losses), stats.losses.into());
}

#[test]
fn the_fast_way_through_a_level_names_each_shape_once() {
    let (solver, selection) =
        (solver(Ending::Misere), Selection::game(start(5)).with_levels(11..=11));
    let mut listing = Listing::new(&solver, &selection).unwrap();
    let level = listing.next_level().unwrap().unwrap();
    let (mut names, mut visited) = (0, Vec::new());
    let name = |shape| {
        names += 1;
        shape
    };
    let visit = |balls: &Shape, frame: &Shape, verdict, _| {
        visited.push((Position { balls: balls.clone(), frame: frame.clone() }, verdict));
        Ok::<_, Error>(())
    };
    level.try_for_each(name, visit).unwrap();
    assert_eq!(names, 2 * 17);
    assert!(
        list(&solver, &selection).into_iter().map(|each| (each.position, each.verdict)).eq(visited)
    );
}

#[test]
fn a_listing_solves_only_as_far_as_it_is_read_and_ends_at_an_error() {
    let flag = Arc::new(AtomicBool::new(false));
    let solver = Solver::new(Ending::Misere.into(), Settings::default().cancel_on(flag.clone()));
    let mut listing = Listing::new(&solver, &Selection::game(start(11))).unwrap();
    assert_eq!(listing.next().unwrap().unwrap().position, start(1));
    flag.store(true, Ordering::Relaxed);
    assert!(matches!(listing.next(), Some(Err(Error::Cancelled))));
    assert!(listing.next().is_none());
}

#[test]
fn a_table_takes_one_sweep() {
    let sweeps = Arc::new(AtomicUsize::new(0));
    let counter = sweeps.clone();
    let settings = Settings::default().memory(ByteSize(4 << 20)).on_progress(move |progress| {
        counter.fetch_add((progress == Progress::Done).into(), Ordering::Relaxed);
    });
    let mut solver = Solver::new(Ending::Misere.into(), settings);
    assert_eq!(Table::new(&mut solver, &start(10), 10).unwrap().count(), 42 * 42);
    assert_eq!(sweeps.load(Ordering::Relaxed), 1);
}

#[test]
fn a_bound_on_parts_leaves_just_the_narrow_positions() {
    let solver = solver(Ending::Normal);
    let selections = [
        Selection::game(start(6)),
        Selection::game(start(6)).with_levels(9..=20).with_outcome(Outcome::Loss),
        Selection::game("(4,3,2,2,1,1) [5,2,1]".parse().unwrap()).with_outcome(Outcome::Win),
        Selection::any_toy(1..=9),
        Selection::balls("4,2,1".parse().unwrap()),
    ];
    for (selection, most) in selections.iter().flat_map(|it| [0, 1, 2, 3, 9].map(|most| (it, most)))
    {
        let mut expected = list(&solver, selection);
        expected.retain(|it| {
            it.position.balls.parts().len().max(it.position.frame.parts().len()) <= most
        });
        let narrow = selection.clone().with_max_parts(most);
        assert_eq!(list(&solver, &narrow), expected, "{narrow:?}");
        assert_eq!(count(&solver, &narrow), expected.len() as u128);
    }
}

#[test]
fn a_high_level_of_narrow_positions_takes_little_memory() {
    let settings = Settings::default().memory(ByteSize::mib(100)).always_plies();
    let solver = Solver::new(Ending::Misere.into(), settings);
    let mut listing =
        Listing::new(&solver, &Selection::any_toy(100..=100).with_max_parts(3)).unwrap();
    assert_eq!(listing.next().unwrap().unwrap().verdict.to_string(), "win in 2");
}
