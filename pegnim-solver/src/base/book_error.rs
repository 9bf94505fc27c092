//! Which book failed, and why.

use std::{io, path::PathBuf};

use pegnim_core::{Position, Rules};

use super::verdict::Verdict;

/// The newest format of book.
pub(crate) const VERSION: u32 = 2;

/// A fault in one book.
#[derive(Debug, thiserror::Error)]
#[error("{}", path.display())]
#[non_exhaustive]
pub struct BookError {
    /// The book's file.
    pub path: PathBuf,
    /// What is wrong.
    #[source]
    pub fault: Box<BookFault>,
}

const REBUILD: &str = "copy or build the book again";

/// What is wrong with a book.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says what its variant and fields mean")]
pub enum BookFault {
    #[error("cannot open it: {0}; check the name and its folder")]
    Open(io::Error),
    #[error("cannot read it")]
    Read(#[source] io::Error),
    #[error("cannot write it (mend the cause and build again to resume)")]
    Write(#[source] io::Error),
    #[error("it is not a plain file; name a file")]
    NotAFile,
    #[error("the file is empty; {REBUILD}")]
    Empty,
    #[error("this is not a Peg Nim book; check the name, or build one")]
    Foreign,
    #[error("this book is unfinished; run the same build again to finish it")]
    Unfinished,
    #[error(
        "this book has format version {version}, but only up to {VERSION} is known; use a newer pegnim"
    )]
    Newer { version: u32 },
    #[error("the header is damaged; {REBUILD}")]
    Header,
    #[error("the file ends too early, so it is cut short or damaged; {REBUILD}")]
    Truncated,
    #[error(
        "the file has {found} bytes, but its index says {expected}, so it is damaged; {REBUILD}"
    )]
    Length { expected: u64, found: u64 },
    #[error("block {block} is damaged: its checksum is {found:08x}, not {expected:08x}; {REBUILD}")]
    Checksum { block: u64, expected: u32, found: u32 },
    #[error("block {block} is damaged; {REBUILD}")]
    Block { block: u64 },
    #[error("it gives {position} as a {stored}, but its moves make it a {computed}; {REBUILD}")]
    Wrong { position: Position, stored: Verdict, computed: Verdict },
    #[error("this book's rules are \"{book}\", not \"{wanted}\"; use the book's rules, or no book")]
    OtherRules { book: Box<Rules>, wanted: Box<Rules> },
    #[error(
        "this book is for the game {start}, which cannot reach {position}; ask about that game, or use no book"
    )]
    OtherGame { start: Position, position: Position },
    #[error("this book has no plies; do without them, or store them in a new book")]
    NoPlies,
    #[error(
        "it is in the way, and is not this build's unfinished book; move or delete it, or run its own build again to finish it"
    )]
    OtherBuild,
    #[error("it exists and is not a book, so it is left alone; name another file, or delete it")]
    InTheWay,
    #[error("its card fails at {position}; {REBUILD}")]
    Card { position: Position },
    #[error("this book has the rule `{0}`, which is not known; use a newer pegnim")]
    UnknownRule(String),
}

impl BookFault {
    /// Whether the system failed, and not the book or the request.
    pub(crate) fn is_system(&self) -> bool {
        matches!(self, Self::Read(_) | Self::Write(_))
    }

    pub(crate) fn at(self, path: impl Into<PathBuf>) -> BookError {
        BookError { path: path.into(), fault: Box::new(self) }
    }
}
