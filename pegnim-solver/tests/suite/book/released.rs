//! Books that release 1 wrote. Between them they have levels of many tiles, of both kinds of cell,
//! as triangles and as rectangles.

use pegnim_core::{Ending, Position, Shape};
use pegnim_solver::{Book, Settings};

use super::Shelf;
use crate::{
    common::start,
    naive::{Naive, Truth},
};

const NAMES: [&str; 4] = ["outcomes-9", "unlike", "plies-7", "normal-uneven-7"];

pub(crate) fn released(name: &str) -> Book {
    Book::open(format!("{}/tests/fixtures/v1-{name}.book", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// Every shape within this one, by total and then in order.
pub(crate) fn shapes(within: &Shape) -> Vec<Vec<Shape>> {
    let mut all = vec![Vec::new()];
    for &bound in within.parts() {
        let longer = |parts: Vec<u8>| {
            let most = parts.last().map_or(bound, |&last| last.min(bound));
            (0..=most).map(move |part| [&parts[..], &[part]].concat())
        };
        all = all.into_iter().flat_map(longer).collect();
    }
    let mut by_total = vec![Vec::new(); usize::from(within.total()) + 1];
    for shape in all.into_iter().map(|parts| Shape::new(parts).unwrap()) {
        by_total[usize::from(shape.total())].push(shape);
    }
    by_total.iter_mut().for_each(|shapes| shapes.sort());
    by_total
}

/// Every position of a game, from the end up.
fn positions(start: &Position) -> impl Iterator<Item = Position> + use<> {
    let [balls, frames] = [&start.balls, &start.frame].map(|side| shapes(side).into_iter().rev());
    let levels: Vec<_> = balls.zip(frames).collect();
    levels.into_iter().rev().flat_map(|(balls, frames)| {
        balls.into_iter().flat_map(move |balls| {
            frames.clone().into_iter().map(move |frame| Position { balls: balls.clone(), frame })
        })
    })
}

#[test]
fn they_hold_the_known_counts_of_losses() {
    for (name, pegs, known) in
        [("plies-7", 7, [122_254, 8_855]), ("outcomes-9", 9, [12_054_498, 551_434])]
    {
        let (mut book, mut counts) = (released(name), [0, 0]);
        assert_eq!((book.version(), &book.contents().start), (1, &start(pegs)));
        for position in positions(&start(pegs)) {
            counts[0] += 1;
            counts[1] += u64::from(!book.verdict(&position).unwrap().wins());
        }
        assert_eq!(counts, known);
    }
    assert_eq!(released("plies-7").verdict(&start(7)).unwrap().to_string(), "win in 18");
}

#[test]
fn the_uneven_one_holds_what_a_naive_solver_finds() {
    let mut book = released("normal-uneven-7");
    let start: Position = "(7,6,5,4,2,2,1) [7,6,5,4,3,2,1]".parse().unwrap();
    assert_eq!((&book.contents().start, book.contents().rules.ending()), (&start, Ending::Normal));
    let mut naive = Naive::new(Ending::Normal);
    for position in positions(&start) {
        let (verdict, Truth { wins, plies, .. }) =
            (book.verdict(&position).unwrap(), naive.solve(&position));
        assert_eq!((verdict.wins(), verdict.plies.unwrap().0), (wins, plies), "{position}");
    }
    assert_eq!(naive.known.len(), 106_285);
}

#[test]
fn they_follow_the_rules() {
    for name in NAMES {
        let book = released(name);
        let verified = book.verify_all(&Settings::default()).unwrap();
        assert_eq!((verified.checked, verified.sampled), (book.positions(), false));
    }
}

/// Two books that follow the rules hold the same values, and look-ups must agree. Bytes are not
/// compared, since they may change with the version of the compressor.
#[test]
fn a_new_build_holds_the_same_values() {
    for name in NAMES {
        let (mut old, shelf) = (released(name), Shelf::new());
        let mut new = shelf.open(&shelf.build(old.contents()).unwrap()).unwrap();
        assert_eq!((new.version(), new.contents()), (1, old.contents()));
        new.verify_all(&Settings::default()).unwrap();
        for position in positions(&new.contents().start).step_by(11) {
            assert_eq!(new.verdict(&position).unwrap(), old.verdict(&position).unwrap());
        }
    }
}
