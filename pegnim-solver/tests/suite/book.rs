//! Books: whole, damaged, unfinished and mismatched.

mod flipped;
mod released;
mod replacing;

use std::{fs, path::PathBuf, sync::LazyLock};

use crate::{
    arbitrary::cases,
    common::{solver, start},
};
use pegnim_core::{
    Board,
    Ending::{Misere, Normal},
    Position,
};
use pegnim_solver::{Book, BookFault, Coach, Contents, Error, Settings};
use proptest::prelude::*;
use tempfile::TempDir;

/// A book of version 1: four pegs, with plies.
const FIXTURE: &[u8] = include_bytes!("../fixtures/v1.book");

/// A book too large to have all its checksums read on opening.
static LARGE: LazyLock<Vec<u8>> =
    LazyLock::new(|| Shelf::new().build(&contents(start(9), true)).unwrap());

fn contents(start: Position, has_plies: bool) -> Contents {
    let mut contents = Contents::new(start, Misere.into());
    contents.has_plies = has_plies;
    contents
}

/// A folder for one book and its partial file.
struct Shelf(TempDir);

impl Shelf {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn book(&self) -> PathBuf {
        self.0.path().join("a.book")
    }

    fn partial(&self) -> PathBuf {
        self.0.path().join("a.book.partial")
    }

    fn build(&self, contents: &Contents) -> Result<Vec<u8>, Error> {
        Book::build(contents, self.book(), &Settings::default())?;
        assert!(!self.partial().exists());
        Ok(fs::read(self.book()).unwrap())
    }

    fn open(&self, bytes: &[u8]) -> Result<Book, Error> {
        fs::write(self.book(), bytes).unwrap();
        Book::open(self.book())
    }
}

#[track_caller]
fn fault<T>(result: Result<T, Error>) -> BookFault {
    match result.map(drop) {
        Err(Error::Book(error)) => *error.fault,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_book_of_version_1_opens_whole() {
    let mut book = Shelf::new().open(FIXTURE).unwrap();
    assert_eq!((book.version(), book.contents()), (1, &contents(start(4), true)));
    assert_eq!(book.verdict(&start(4)).unwrap().to_string(), "win in 8");
    let verified = book.verify(1, &Settings::default()).unwrap();
    assert_eq!((verified.checked, verified.sampled), (216, false));
}

#[test]
fn books_of_any_plain_game_follow_the_rules() {
    for text in ["(6,3,3) [4,4,4]", "(5,4,3,2) [5,4,3,2,1]", "(7,7) [3,1]", "() []"] {
        for (ending, has_plies) in [(Misere, false), (Normal, false), (Normal, true)] {
            let mut contents = contents(text.parse().unwrap(), has_plies);
            contents.rules = ending.into();
            let shelf = Shelf::new();
            let book = shelf.open(&shelf.build(&contents).unwrap()).unwrap();
            assert_eq!(book.verify(1, &Settings::default()).unwrap().checked, book.positions());
        }
    }
    assert!(Shelf::new().open(&LARGE).unwrap().verify(1, &Settings::default()).unwrap().sampled);
}

#[test]
fn each_kind_of_bad_file_is_named() {
    let open = |bytes: &[u8]| fault(Shelf::new().open(bytes));
    let with = |at: usize, byte| [&FIXTURE[..at], &[byte], &FIXTURE[at + 1..]].concat();
    assert!(matches!(open(b""), BookFault::Empty));
    assert!(matches!(open(b"(3,1) [2,2]\n"), BookFault::Foreign));
    assert!(matches!(open(&with(7, b'u')), BookFault::Unfinished));
    assert!(matches!(open(&with(8, 3)), BookFault::Newer { version: 3 }));
    assert!(matches!(open(&with(15, 0xff)), BookFault::Header));
    assert!(matches!(open(&[FIXTURE, b"\n"].concat()), BookFault::Length { .. }));
    assert!(matches!(open(&with(FIXTURE.len() - 9, 0xff)), BookFault::Checksum { block: 10, .. }));
    assert!(
        (1..FIXTURE.len()).all(|length| matches!(open(&FIXTURE[..length]), BookFault::Truncated))
    );
}

#[test]
fn any_flipped_bit_in_a_small_book_is_found_on_opening() {
    let shelf = Shelf::new();
    for bit in 0..8 * FIXTURE.len() {
        let mut bytes = FIXTURE.to_vec();
        bytes[bit / 8] ^= 1 << (bit % 8);
        assert!(!matches!(fault(shelf.open(&bytes)), BookFault::Read(_)), "bit {bit}");
    }
}

#[test]
fn a_coach_reports_a_damaged_book_and_does_without_rules_for_a_game_that_a_book_lacks() {
    let (shelf, mut coach, board) = (Shelf::new(), Coach::default(), Board::default());
    let reading = |bytes: &[u8]| solver(Misere).with_book(shelf.open(bytes).unwrap()).unwrap();
    assert!(Coach::default().rules_of_thumb(&mut reading(FIXTURE), &board).unwrap().is_empty());

    let mut damaged = LARGE.clone();
    damaged[8_000..].fill(0);
    let asked = coach.rules_of_thumb(&mut reading(&damaged), &board);
    assert!(matches!(fault(asked), BookFault::Checksum { .. }));
    assert_eq!(coach.rules_of_thumb(&mut reading(&LARGE), &board).unwrap().len(), 2);
}

/// The book with another header and every checksum made good, following `docs/book-format.md`.
fn forge(book: &[u8], change: impl FnOnce(&mut [u8])) -> Vec<u8> {
    let number = |at: usize| u32::from_le_bytes(book[at..at + 4].try_into().unwrap()) as usize;
    let (mut forged, index) = (book.to_vec(), 20 + number(12));
    change(&mut forged[20..index]);
    let header = forged[20..index].to_vec();
    forged[16..20].copy_from_slice(&crc32fast::hash(&header).to_le_bytes());
    for (entry, block) in (index..number(index)).step_by(16).zip(0_u64..) {
        let packed = &book[number(entry)..][..number(entry + 8)];
        let checksum = crc32fast::hash(&[&header, &block.to_le_bytes()[..], packed].concat());
        forged[entry + 12..entry + 16].copy_from_slice(&checksum.to_le_bytes());
    }
    forged
}

#[test]
fn wrong_values_under_good_checksums_fail_to_verify() {
    let outcomes = Shelf::new().build(&contents(start(8), false)).unwrap();
    for (book, pegs) in [(FIXTURE, 4), (&outcomes, 8)] {
        assert_eq!(forge(book, |_| ()), book);
        let other_ending = forge(book, |header| header[2 * (8 + pegs)] = 1);
        let book = Shelf::new().open(&other_ending).unwrap();
        assert!(matches!(fault(book.verify(1, &Settings::default())), BookFault::Wrong { .. }));
    }
}

#[test]
fn a_card_that_does_not_win_fails_to_verify() {
    let opening = Book::open(concat!(env!("CARGO_MANIFEST_DIR"), "/opening.book")).unwrap();
    let verify = |change: &dyn Fn(&mut Vec<Position>)| {
        let (shelf, mut contents) = (Shelf::new(), opening.contents().clone());
        change(&mut contents.card);
        shelf.open(&shelf.build(&contents).unwrap()).unwrap().verify(1, &Settings::default())
    };
    verify(&|_| ()).unwrap();
    for dropped in 0..21 {
        assert!(matches!(
            fault(verify(&|card| drop(card.remove(dropped)))),
            BookFault::Card { .. }
        ));
    }
    // A win, the end of the game, and a loss from another game.
    for added in ["(2) [2]", "() []", "(2) [1]"] {
        let with_added = verify(&|card| card.push(added.parse().unwrap()));
        assert!(matches!(fault(with_added), BookFault::Card { .. }), "{added}");
    }
}

#[test]
fn a_book_refuses_other_games_and_rules() {
    let book = || Shelf::new().open(FIXTURE).unwrap();
    assert!(matches!(fault(solver(Normal).with_book(book())), BookFault::OtherRules { .. }));
    let mut solver = solver(Misere).with_book(book()).unwrap();
    assert!(matches!(fault(solver.analyse(&start(5))), BookFault::OtherGame { .. }));
    assert!(matches!(
        fault(solver.analyse(&"(5) [5]".parse().unwrap())),
        BookFault::OtherGame { .. }
    ));
    assert_eq!(solver.analyse(&start(3)).unwrap().verdict.to_string(), "win in 4");
}

#[test]
fn a_build_replaces_a_damaged_book_but_no_other_file() {
    let shelf = Shelf::new();
    fs::write(shelf.book(), "my notes").unwrap();
    assert!(matches!(fault(shelf.build(&contents(start(4), true))), BookFault::InTheWay));
    assert_eq!(fs::read(shelf.book()).unwrap(), b"my notes");
    fs::write(shelf.book(), &FIXTURE[..100]).unwrap();
    shelf.build(&contents(start(4), true)).unwrap();
}

#[test]
fn a_build_leaves_alone_a_partial_file_that_is_not_its_own() {
    let shelf = Shelf::new();
    fs::write(shelf.partial(), FIXTURE).unwrap();
    assert!(matches!(fault(shelf.build(&contents(start(5), true))), BookFault::OtherBuild));
    let held = fs::File::open(shelf.partial()).unwrap();
    held.lock().unwrap();
    let built = shelf.build(&contents(start(4), true));
    assert!(matches!(built, Err(Error::Write(pegnim_solver::WriteError::Busy(_)))));
    assert_eq!(fs::read(shelf.partial()).unwrap(), FIXTURE);
}

proptest! {
    #![proptest_config(cases(24))]

    #[test]
    fn damage_to_a_large_book_gives_an_error_or_the_right_verdict(
        // Half of the damage falls on the header and the index.
        at in prop_oneof![0..8_000_usize, 0..LARGE.len()],
        noise in prop::collection::vec(1..=255_u8, 1..40),
    ) {
        prop_assert!(LARGE.len() > 1 << 20);
        let (shelf, mut bytes) = (Shelf::new(), LARGE.clone());
        bytes[at..].iter_mut().zip(noise).for_each(|(byte, noise)| *byte ^= noise);
        if let Ok(mut book) = shelf.open(&bytes) {
            for (pegs, known) in [(5, "win in 10"), (6, "win in 14"), (7, "win in 18")] {
                prop_assert!(book.verdict(&start(pegs)).iter().all(|verdict| verdict.to_string() == known));
            }
            prop_assert!(book.verify(1, &Settings::default()).is_err());
        }
    }

    #[test]
    fn a_header_that_lies_is_refused_or_harmless(at in 0..37_usize, byte: u8) {
        if let Ok(book) = Shelf::new().open(&forge(FIXTURE, |header| header[at] = byte)) {
            let is_same = book.contents() == &contents(start(4), true);
            prop_assert!(is_same || book.verify(1, &Settings::default()).is_err(), "{:?}", book.contents());
        }
    }

    #[test]
    fn a_build_cut_off_anywhere_resumes_to_the_same_bytes(kept in 0.0..=1.0, has_plies: bool) {
        let (shelf, contents) = (Shelf::new(), contents(start(7), has_plies));
        let whole = shelf.build(&contents).unwrap();
        let mut partial = whole.clone();
        partial[7] = b'u';
        partial.truncate((kept * kept * whole.len() as f64) as usize);
        fs::write(shelf.partial(), partial).unwrap();
        prop_assert!(Book::open(shelf.partial()).is_err());
        prop_assert!(shelf.build(&contents).unwrap() == whole);
    }
}
