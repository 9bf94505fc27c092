//! Games with other moves than the inventor's: known answers, books, counts and strategies.

use std::collections::HashSet;

use pegnim_core::{Board, Ending, Position, Rules, Shape};
use pegnim_solver::{
    Book, BookFault, ByteSize, Card, Census, Contents, Error, RulesOfThumb, Settings, Solver, Stats,
};
use proptest::{collection::vec, prelude::*};

use crate::{
    arbitrary::{cases, plain_rules},
    common::is_on,
    common::start,
};

fn solver(rules: &Rules) -> Solver {
    Solver::new(rules.clone(), Settings::default())
}

#[test]
fn known_variants_have_their_known_answers() {
    // An odd number of plies is a loss.
    for (rules, plies, losses) in [
        ("max-stack 1, max-spread 1", [6, 10, 15, 21], 826),
        ("max-stack 1", [4, 7, 10, 14], 417),
        ("max-stack 2", [4, 7, 10, 14], 495),
        ("max-stack 3", [4, 6, 10, 14], 295),
        ("max-spread 1", [5, 6, 12, 16], 227),
        ("max-spread 3", [4, 6, 8, 12], 165),
        ("max-stack 2, max-spread 3", [4, 6, 8, 12], 240),
        ("max-stack 3, max-spread 3", [4, 6, 8, 13], 227),
    ] {
        let rules = rules.parse().unwrap();
        for (plies, pegs) in plies.into_iter().zip(3..) {
            let verdict = solver(&rules).verdict(&start(pegs)).unwrap();
            assert_eq!(
                (verdict.wins(), verdict.plies.unwrap().0),
                (plies % 2 == 0, plies),
                "{rules}"
            );
        }
        assert_eq!(Stats::new(&start(5), &rules, &Settings::default()).unwrap().losses, losses);
    }
}

#[test]
fn a_book_of_version_2_keeps_its_rules_and_is_refused_for_others() {
    let book = Book::open(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/v2.book")).unwrap();
    let rules: Rules = "max-stack 2, max-spread 3".parse().unwrap();
    assert_eq!((book.version(), book.contents().rules.clone()), (2, rules.clone()));
    assert_eq!(book.verify_all(&Settings::default()).unwrap().checked, 1610);
    let verdict = solver(&rules).with_book(book.clone()).unwrap().verdict(&start(5)).unwrap();
    assert_eq!(verdict.to_string(), "win in 8");
    for other in ["max-stack 2", "max-spread 3", "the last to move loses"] {
        let refusal = solver(&other.parse().unwrap()).with_book(book.clone()).unwrap_err();
        assert!(
            matches!(refusal, Error::Book(it) if matches!(*it.fault, BookFault::OtherRules { .. }))
        );
    }
}

#[test]
fn a_board_with_too_many_placements_has_its_moves_counted_and_valued_but_not_laid() {
    let rules = "max-spread 5".parse().unwrap();
    let refusal = solver(&rules).analyse_board(&Board::new(9).unwrap());
    assert!(matches!(refusal, Err(Error::TooManyPlacements)));
    let moves = solver(&rules).analyse_moves(&Board::new(9).unwrap()).unwrap().choices.len();
    assert_eq!(moves, 285 + 36 * 36 + 84 * 84 + 2 * 126 * 126);
    let widest = *Census::for_board(&Board::new(21).unwrap(), &rules).kinds.last().unwrap();
    assert_eq!(widest.moves, 20_349 * 20_349);
}

#[test]
fn a_list_of_placements_counts_against_the_memory_limit() {
    let mut solver = Solver::new(
        "max-spread 5".parse().unwrap(),
        Settings::default().memory(ByteSize(30 << 20)),
    );
    assert!(matches!(solver.analyse_board(&Board::new(8).unwrap()), Err(Error::TooBig { .. })));
}

#[test]
fn a_level_that_is_lost_throughout_gets_one_rule() {
    // With one ball a turn, an odd number of balls loses.
    let solver = &mut solver(&"max-stack 1, max-spread 1".parse().unwrap());
    let rules = RulesOfThumb::new(solver, &start(6)).unwrap().rules;
    let texts: Vec<_> = rules.iter().rev().skip(1).map(|rule| rule.text.clone()).collect();
    assert_eq!(
        texts,
        (3..21).step_by(2).map(|balls| format!("Leave {balls} balls.")).collect::<Vec<_>>()
    );
}

/// Whether the player to move wins by going only to targets, whatever the other does.
fn wins(
    from: &Position,
    rules: &Rules,
    is_target: &impl Fn(&Position) -> bool,
    seen: &mut HashSet<Position>,
) -> bool {
    let after = |from: &Position| from.moves_under(rules).into_iter().map(|(_, left)| left);
    let is_misere = rules.ending() == Ending::Misere;
    match after(from).find(is_target) {
        None => from.is_over() && is_misere,
        Some(target) if target.is_over() => !is_misere,
        Some(target) => {
            !seen.insert(target.clone())
                || after(&target).all(|left| wins(&left, rules, is_target, seen))
        }
    }
}

fn position() -> impl Strategy<Value = Position> {
    let side = || vec(1..=4u8, 1..=6).prop_map(|parts| Shape::new(parts).unwrap());
    (side(), side()).prop_map(|(balls, frame)| Position { balls, frame })
}

proptest! {
    #![proptest_config(cases(32))]

    #[test]
    fn every_book_passes_the_audit_in_the_oldest_version_that_holds_it(
        start in position(), rules in plain_rules(), has_plies: bool,
    ) {
        let (folder, mut contents) = (tempfile::tempdir()?, Contents::new(start, rules.clone()));
        contents.has_plies = has_plies;
        let book = Book::build(&contents, folder.path().join("a.book"), &Settings::default())?;
        prop_assert_eq!(book.verify_all(&Settings::default())?.checked, book.positions());
        prop_assert_eq!(book.version(), if rules.move_rules().is_empty() { 1 } else { 2 });
        prop_assert_eq!(&book.contents().rules, &rules);
    }

    #[test]
    fn a_census_counts_what_a_list_of_moves_has(start in position(), rules in plain_rules()) {
        let (census, moves) = (Census::new(&start, &rules), start.moves_under(&rules));
        let left: HashSet<_> = moves.iter().map(|(_, left)| left).collect();
        prop_assert_eq!((census.total, census.positions), (moves.len(), left.len()));
    }

    #[test]
    fn a_toys_moves_are_its_placements_merged(rules in plain_rules(), picks in vec(any::<prop::sample::Index>(), 0..3)) {
        let play = |board: Board, pick: &prop::sample::Index| pick.get(&board.placements(&rules)).1.clone();
        let (board, mut solver) = (picks.iter().fold(Board::default(), play), solver(&rules));
        let merged = solver.analyse_board(&board)?.merged(&board, &rules);
        prop_assert_eq!(solver.analyse_moves(&board)?, merged);
    }

    #[test]
    fn cards_and_rules_of_thumb_win(start in position(), rules in plain_rules()) {
        let solver = &mut solver(&rules);
        let (card, thumb) = (Card::new(solver, &start)?, RulesOfThumb::new(solver, &start)?);
        let after = start.moves_under(&rules).into_iter().map(|(_, left)| left).collect();
        for faced in if card.opening.is_some() { vec![start] } else { after } {
            prop_assert!(wins(&faced, &rules, &|left| is_on(&card, left), &mut HashSet::new()), "{card}");
            let fits = |left: &Position| thumb.rule_for(left).is_some();
            prop_assert!(wins(&faced, &rules, &fits, &mut HashSet::new()), "{thumb}");
        }
    }
}
