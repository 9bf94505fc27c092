//! Cards, played against every line of the opponent by the rules alone.
#![cfg(test)]

mod common;

use std::collections::HashSet;

use common::{solver, start};
use pegnim_core::{
    Ending::{self, Misere, Normal},
    Position,
};
use pegnim_solver::{Book, Card, Error};

/// Whether the card's holder always wins, whichever of the card's moves they choose.
fn wins(card: &Card, start: &Position, ending: Ending) -> bool {
    let mut waiting = vec![(start.clone(), card.opening.is_some())];
    let mut seen = HashSet::new();
    while let Some((position, is_holder)) = waiting.pop() {
        let next = position.moves().into_iter().map(|(_, left)| left);
        let next: Vec<_> = next.filter(|left| !is_holder || card.has(left)).collect();
        let is_won = position.is_over() && is_holder == (ending == Misere);
        if next.is_empty() && !is_won {
            return false;
        }
        waiting.extend(
            next.into_iter()
                .map(|left| (left, !is_holder))
                .filter(|turn| seen.insert(turn.clone())),
        );
    }
    true
}

#[test]
fn the_opening_books_card_has_21_positions_and_needs_them_all() {
    let book = Book::open(concat!(env!("CARGO_MANIFEST_DIR"), "/opening.book")).unwrap();
    let card = Card::new(&mut solver(Misere).with_book(book).unwrap(), &start(5)).unwrap();
    assert_eq!((card.targets.len(), card.mirrored, card.smallest), (21, true, true));
    assert!(wins(&card, &start(5), Misere));
    for dropped in 0..card.targets.len() {
        let mut smaller = card.clone();
        smaller.targets.remove(dropped);
        assert!(!wins(&smaller, &start(5), Misere));
    }
    let text = card.to_string();
    assert!(text.lines().count() < 24, "{text}");
}

#[test]
fn quick_cards_win_and_are_near_the_least_size() {
    for (pegs, least) in [(3, 2), (4, 7), (6, 72)] {
        let card = Card::new(&mut solver(Misere), &start(pegs)).unwrap();
        assert!(wins(&card, &start(pegs), Misere) && !card.smallest);
        assert!((least..=least * 3 / 2).contains(&card.targets.len()), "{card}");
    }
}

#[test]
fn cards_win_other_games_for_either_player() {
    let mut seconds = 0;
    for text in [
        "(1) [1]",
        "(2,2) [3,1]",
        "(5,4,3,2) [5,4,3,2,1]",
        "(4,4,2,2,1) [4,4,2,2,1]",
        "(6,6) [3,3,3]",
    ] {
        for ending in [Misere, Normal] {
            let start = text.parse().unwrap();
            let card = Card::new(&mut solver(ending), &start).unwrap();
            assert!(wins(&card, &start, ending), "{card}");
            seconds += usize::from(card.opening.is_none());
        }
    }
    assert!(seconds >= 3);
}

#[test]
fn a_card_too_large_to_use_is_refused() {
    assert!(matches!(Card::new(&mut solver(Misere), &start(9)), Err(Error::CardTooLarge)));
}
