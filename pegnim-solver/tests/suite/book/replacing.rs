//! What a build, or any `Destination`, does to the files around it.

use std::{fs, io::Write, sync::Once};

use pegnim_core::Ending;
use pegnim_solver::{Book, BookFault, Contents, Destination, Error, Settings, WriteError};

use super::{FIXTURE, Shelf, contents, fault};
use crate::common::start;

impl Shelf {
    fn names(&self) -> Vec<String> {
        let name = |entry: std::io::Result<fs::DirEntry>| {
            entry.unwrap().file_name().into_string().unwrap()
        };
        let mut names: Vec<_> = fs::read_dir(&self.0).unwrap().map(name).collect();
        names.sort();
        names
    }

    /// Builds the book of 5 pegs, and does something else once the build is under way.
    fn build_while(&self, meanwhile: impl Fn() + Send + Sync + 'static) -> Result<Book, Error> {
        let (once, partial) = (Once::new(), self.partial());
        let settings = Settings::default().on_progress(move |_| {
            if partial.exists() {
                once.call_once(&meanwhile);
            }
        });
        Book::build(&contents(start(5), true), self.book(), &settings)
    }
}

#[test]
fn a_book_that_holds_more_than_its_successor_is_kept() {
    let changed = |change: fn(&mut Contents)| {
        let mut contents = contents(start(4), true);
        change(&mut contents);
        contents
    };
    for (new, is_kept) in [
        (changed(|_| ()), false),
        (changed(|new| new.start = start(5)), false),
        (changed(|new| new.start = start(3)), true),
        (changed(|new| new.start = "(9,9) [9,9]".parse().unwrap()), true),
        (changed(|new| new.start = "(5,4,3,2) [5,4,3,2,1]".parse().unwrap()), true),
        (changed(|new| new.has_plies = false), true),
        (changed(|new| new.rules = Ending::Normal.into()), true),
    ] {
        let shelf = Shelf::new();
        fs::write(shelf.book(), FIXTURE).unwrap();
        let book = Book::build(&new, shelf.book(), &Settings::default()).unwrap();
        let kept = book.displaced().map(|old| fs::read(old).unwrap());
        assert_eq!((book.contents(), kept.as_deref()), (&new, is_kept.then_some(FIXTURE)));
        assert_eq!(shelf.names().len(), 1 + usize::from(is_kept));
    }
}

#[test]
fn books_with_a_card_or_of_a_later_version_are_kept_each_under_its_own_name() {
    let shelf = Shelf::new();
    let opening = fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/opening.book")).unwrap();
    for old in [opening, [&FIXTURE[..8], &[3], &FIXTURE[9..]].concat()] {
        fs::write(shelf.book(), old).unwrap();
        shelf.build(&contents(start(6), true)).unwrap();
    }
    assert_eq!(shelf.names(), ["a.book", "a.old-2.book", "a.old.book"]);
}

#[test]
fn a_file_that_appears_during_a_build_is_left_alone_and_so_is_the_work() {
    let shelf = Shelf::new();
    let path = shelf.book();
    let built = shelf.build_while(move || fs::write(&path, "my notes").unwrap());
    assert!(matches!(built, Err(Error::Write(WriteError::Changed(_)))));
    assert_eq!(fs::read(shelf.book()).unwrap(), b"my notes");
    assert_eq!(Contents::of_partial(shelf.partial()), Some(contents(start(5), true)));
    assert_eq!(Contents::of_partial(shelf.book()), None);
}

#[cfg(unix)]
#[test]
fn a_build_whose_partial_file_is_swapped_puts_no_other_file_in_place() {
    let shelf = Shelf::new();
    fs::write(shelf.book(), FIXTURE).unwrap();
    let partial = shelf.partial();
    let swap = move || {
        fs::remove_file(&partial).unwrap();
        fs::write(&partial, "another's").unwrap();
    };
    assert!(matches!(fault(shelf.build_while(swap)), BookFault::Write(_)));
    assert_eq!(fs::read(shelf.book()).unwrap(), FIXTURE);
    assert_eq!(fs::read(shelf.partial()).unwrap(), b"another's");
    assert_eq!(shelf.names(), ["a.book", "a.book.partial"]);
}

#[test]
fn a_draft_takes_the_name_only_when_it_is_finished() {
    let shelf = Shelf::new();
    let mut destination = Destination::claim(shelf.book()).unwrap();
    let mut draft = destination.draft().unwrap();
    draft.write_all(&[1; 100_000]).unwrap();
    assert!(!shelf.book().exists());
    destination.finish(draft).unwrap();
    destination.draft().unwrap().write_all(b"dropped").unwrap();
    assert_eq!(fs::read(shelf.book()).unwrap(), [1; 100_000]);
    assert_eq!(shelf.names(), ["a.book"]);
}

#[test]
fn a_destination_never_writes_over_what_another_wrote() {
    let shelf = Shelf::new();
    let [mut first, mut second] = [(); 2].map(|()| Destination::claim(shelf.book()).unwrap());
    first.write("one").unwrap();
    assert!(matches!(second.write("two"), Err(WriteError::Changed(_))));
    fs::write(shelf.book(), "edited").unwrap();
    assert!(matches!(first.write("three"), Err(WriteError::Changed(_))));
    assert_eq!(fs::read(shelf.book()).unwrap(), b"edited");
    fs::remove_file(shelf.book()).unwrap();
    first.write("four").unwrap();
    assert_eq!(fs::read(shelf.book()).unwrap(), b"four");
}

#[cfg(unix)]
#[test]
fn a_claim_lasts_through_writes_and_covers_links() {
    let shelf = Shelf::new();
    std::os::unix::fs::symlink(shelf.book(), shelf.partial()).unwrap();
    let mut held = Destination::claim(shelf.book()).unwrap();
    for text in ["one", "two"] {
        held.write(text).unwrap();
        for name in [shelf.book(), shelf.partial()] {
            assert!(matches!(Destination::claim(name), Err(WriteError::Busy(_))));
        }
    }
    drop(held);
    Destination::claim(shelf.book()).unwrap();
}
