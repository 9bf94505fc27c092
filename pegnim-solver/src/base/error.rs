//! Why a game could not be solved.

use std::{io, path::PathBuf};

use bytesize::ByteSize;
use pegnim_core::{Rules, SetupError};

use super::{
    book_error::BookError, destination::WriteError, estimate::Estimate, state_error::StateError,
};

/// Why a game could not be solved.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The game would pass the memory limit, so it was not started.
    #[error("this game needs {needed} of memory, but the limit is {limit}")]
    TooBig {
        /// The estimate of its peak use.
        needed: ByteSize,
        /// The limit in force.
        limit: ByteSize,
        /// What it would take, if a scratch folder would lessen the need and none was given.
        estimate: Option<Box<Estimate>>,
    },
    /// A search filled the memory that it was allowed.
    #[error("the search stopped at the memory limit of {limit}")]
    SearchFull {
        /// The limit in force.
        limit: ByteSize,
    },
    /// The system refused memory that was within the limit.
    #[error("the system has no more memory to give")]
    OutOfMemory(#[source] io::Error),
    /// A position was given where the rules need a board.
    #[error(
        "a position does not say which colours are where or whose turn it is, and these rules need that"
    )]
    NeedsBoard,
    /// A peg is too tall for the search over boards.
    #[error("under colour rules or house rules a peg may hold at most {0} balls; use shorter pegs")]
    TooTall(u8),
    /// A game was given to a solver of another variant.
    #[error("the game and the solver have different rules; make the solver with the game's")]
    OtherRules,
    /// A card was asked for that nobody could use.
    #[error(
        "a card for a game larger than 8 pegs would have thousands of positions; use a smaller game"
    )]
    CardTooLarge,
    /// A book is damaged, or is not the one that is needed.
    #[error(transparent)]
    Book(#[from] BookError),
    /// A book's file could not be claimed or replaced.
    #[error(transparent)]
    Write(#[from] WriteError),
    /// The game has no such state or table.
    #[error(transparent)]
    State(#[from] StateError),
    /// The scratch folder has too little free space, so the game was not started.
    #[error("this game needs {needed} of free space in the scratch folder, but it has {free}")]
    DiskTooSmall {
        /// The estimate of its peak use.
        needed: ByteSize,
        /// The space that is free.
        free: ByteSize,
    },
    /// The scratch folder cannot hold files, so the game was not started.
    #[error("cannot make a file in {}: {why}; name a folder that you can write to", folder.display())]
    ScratchFolder {
        /// The folder.
        folder: PathBuf,
        /// What the system said.
        why: io::ErrorKind,
    },
    /// A level could not be kept in the scratch folder, as when its disk fills up.
    #[error("cannot keep a level in the scratch folder")]
    Scratch(#[source] io::Error),
    /// The packed levels came out larger than their estimate, and than the memory limit.
    #[error("the packed levels outgrew their estimate, and the memory limit of {limit}")]
    SweepFull {
        /// The limit in force.
        limit: ByteSize,
    },
    /// The flag given to [`Settings::cancel_on`](crate::Settings::cancel_on) was set.
    #[error("the solve was cancelled")]
    Cancelled,
    /// Rules of thumb were asked for a game that would need too many.
    #[error(
        "rules of thumb are for games of up to 6 pegs, as a larger one would need hundreds; use a smaller game, or a card"
    )]
    RulesTooLarge,
    /// A board has more than [`Board::MOST_PLACEMENTS`](pegnim_core::Board::MOST_PLACEMENTS).
    #[error("{}", SetupError::TooManyPlacements)]
    TooManyPlacements,
    /// A level in the scratch folder failed its checksum. No result that rests on it was given.
    #[error("a level in the scratch folder was damaged after it was written")]
    ScratchDamaged,
    /// A genus was asked of a position whose game has more positions than 7 pegs have.
    #[error("the genus is for games up to the size of 7 pegs; use a smaller game")]
    GenusTooLarge,
    /// A sum is too long to search.
    #[error("where the last to move loses, a sum may have at most {0} balls; use fewer parts")]
    SumTooLarge(usize),
}

/// Whose fault an [`Error`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The question, a file or a setting is at fault, and asking again would fail again.
    Input,
    /// The work began and could not go on: the system failed it, or it was cancelled.
    Failure,
}

impl Error {
    /// Refuses rules that need a board, for work that knows only positions.
    pub(crate) fn unless_position_decides(rules: &Rules) -> Result<(), Self> {
        if rules.position_decides() { Ok(()) } else { Err(Self::NeedsBoard) }
    }

    /// Whose fault it is.
    pub fn kind(&self) -> ErrorKind {
        match self {
            Self::Book(error) if error.fault.is_system() => ErrorKind::Failure,
            Self::Write(error) => error.kind(),
            Self::SearchFull { .. }
            | Self::OutOfMemory(_)
            | Self::Scratch(_)
            | Self::ScratchDamaged
            | Self::SweepFull { .. }
            | Self::Cancelled => ErrorKind::Failure,
            _ => ErrorKind::Input,
        }
    }
}

impl WriteError {
    /// Whose fault it is.
    pub fn kind(&self) -> ErrorKind {
        match self {
            Self::Changed(_) | Self::System(..) => ErrorKind::Failure,
            _ => ErrorKind::Input,
        }
    }
}
