//! Why some text is not a game, or a position.

use std::fmt;

use super::{VERSION, name::NameError};
use crate::{
    notation::{ParseError, ToyError},
    toy::{Illegal, Placement, SetupError},
};

/// Why a text cannot be read: where, and then what is wrong there. Colours are in the names of
/// the game's own toy.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct ReadError {
    /// The line, from 1, or 0 where the fault is in a [`Setup`](crate::Setup).
    pub line: usize,
    /// What is wrong with it.
    pub fault: Fault,
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.line > 0 {
            write!(f, "line {}: ", self.line)?;
        }
        let is_first = matches!(self.fault, Fault::Unreadable { number: 1, .. });
        let advice = if is_first { "; if it is a title, put # before it" } else { "" };
        write!(f, "{}{advice}", self.fault)
    }
}

/// Puts a fault on a line.
pub(super) fn at<F: Into<Fault>>(line: usize) -> impl Fn(F) -> ReadError {
    move |fault| ReadError { line, fault: fault.into() }
}

/// What is wrong with a line. Moves are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says what its variant and fields mean")]
pub enum Fault {
    #[error(
        "this game is in version {0} of the format, and only versions up to {VERSION} can be read; use a newer pegnim"
    )]
    Version(u32),
    #[error("`{0}` and `{1}` cannot both hold; remove one of the two")]
    Clash(String, String),
    #[error("`{setting}` does not suit the toy {toy}: {why}")]
    Unsuited { setting: String, toy: String, why: SetupError },
    #[error("a setting comes after a move or the headings; put it before them")]
    LateSetting,
    #[error("`{0}` is a setting, not a move; give it as an option, like --normal or --pegs 4")]
    SettingAmongMoves(String),
    #[error(
        "the file names a game of its own, which the options contradict with `{0}`; leave them out"
    )]
    Contradicts(String),
    #[error(
        "`{0}` speaks of a rule that is not in force; set the rule, with an option like --normal \
         or --pegs 4 or with a line like `normal` above a game's moves, or else reword this or put # before it"
    )]
    RuleWord(String),
    #[error("this line switches a rule off, which no setting does; put # before it")]
    Unticked,
    #[error(transparent)]
    Notation(#[from] ParseError),
    #[error(transparent)]
    Toy(#[from] ToyError),
    #[error("the usual colours: {0}")]
    UsualColours(ToyError),
    #[error("the usual order of the pegs: {0}")]
    UsualPegOrder(ToyError),

    #[error(
        "`{found}` is not read as a heading; use {known}, or put # before the line if it is a title"
    )]
    Heading { found: String, known: &'static str },
    #[error("two columns are headed `{0}`; keep one")]
    SameHeading(String),
    #[error(
        "`{0}` is in a column with no heading; head the column, or put quotes around a cell that has commas"
    )]
    NoHeading(String),
    #[error("`{0}` stands as a cell, but there are no headings; {1}")]
    NoHeadings(String, &'static str),
    #[error("a cell's opening quote has no closing one; add it, or take it out")]
    OpenQuote,
    #[error("this row has no {0} in its column; fill that in, or put # before the row")]
    EmptyCell(&'static str),
    #[error("`{0}` does not fit the heading `{1}`; mend the one or the other")]
    Misfit(String, String),
    #[error(
        "`{0}` stands where the move's number should; number each row, or take that column out"
    )]
    NotANumber(String),

    #[error("there is no move here; write one a line, like `{0}`, with no # before it")]
    NoMoves(String),
    #[error("move {number}: {cause}")]
    Unreadable { number: usize, cause: ParseError },
    #[error("move {number}, {in_words}")]
    Illegal { number: usize, placement: Placement, cause: Illegal, in_words: String },
    #[error(
        "`{0}` is a position, which does not say which colours are where; write the toy as it stands, like `board 1: red; 4: green green`, or put # before it"
    )]
    Position(String),
    #[error(
        "this could be one move or two; write one like `red on 1, blue on 5`, and two like `red on 1; blue on 5`"
    )]
    OneOrTwo,
    #[error(
        "a remark ends a move, but `{0}` follows one; put the remark last, or `;` between two moves"
    )]
    AfterRemark(String),
    #[error("`{0}` is a move, but stands as a remark; write it as a move, or put # before it")]
    MoveAsRemark(String),
    #[error("a move is missing before `{0}`; add it, or mend the names or numbers")]
    MissingMove(String),
    #[error("the numbers go back to {0}; mend them, and keep one game to a file")]
    Renumbered(usize),
    #[error(transparent)]
    Name(#[from] NameError),
    #[error("`{0}` is not one of the players who began; check the name, or put # before a remark")]
    Stranger(String),
    #[error("a move comes after the result; keep one game to a file")]
    AfterResult,
    #[error(
        "`{0}` is not how these moves end under these rules; add the missing move or rule, or put # before it"
    )]
    OtherResult(String),
}
