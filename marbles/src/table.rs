//! The strategy table for one total.

use std::{collections::BTreeSet, fmt};

use serde::{Serialize, Serializer};

use crate::{Position, Row, Solution, markdown};

/// Every winning take from every position that play can reach from one total, sorted by position
/// and then by take. A game in which nobody can win has no rows.
///
/// It displays as the published table does, a line for each [`Row`] and no headings, and serialises
/// as a sequence of rows. Every form makes its rows one at a time.
#[derive(Clone, Debug)]
pub struct Table<'a> {
    solution: &'a Solution,
    total: u64,
    positions: Vec<Position>,
}

/// Why a [`Table`] is too large to make.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TableError {
    /// This total is over [`Table::MAX_TOTAL`].
    #[error("a table of {0} marbles is over the limit; use at most {max}", max = Table::MAX_TOTAL)]
    TotalTooLarge(u64),
    /// The game of this total has more than [`Table::MAX_MOVES`] moves.
    #[error(
        "a table of {0} marbles would weigh up more than {max} moves, the limit; \
         use a smaller total or fewer takes",
        max = Table::MAX_MOVES
    )]
    TooManyMoves(u64),
}

impl<'a> Table<'a> {
    /// The largest total that a table may have.
    pub const MAX_TOTAL: u64 = 3_000;

    /// The limit on legal takes, summed over all the positions that play can reach. It also bounds
    /// the rows.
    pub const MAX_MOVES: u64 = 4_000_000;

    /// The table for a game that starts with `total` marbles.
    ///
    /// # Errors
    ///
    /// If the game is over [`MAX_TOTAL`](Self::MAX_TOTAL) or [`MAX_MOVES`](Self::MAX_MOVES).
    pub fn new(solution: &'a Solution, total: u64) -> Result<Self, TableError> {
        if total > Self::MAX_TOTAL {
            return Err(TableError::TotalTooLarge(total));
        }
        let mut positions = Vec::new();
        let mut moves = 0;
        // Every take shrinks the pile, so going from the largest down meets each position once.
        let mut waiting = BTreeSet::from([Position::start(total)]);
        while let Some(position) = waiting.pop_last() {
            positions.push(position);
            waiting.extend(solution.rules().successors(position).inspect(|_| moves += 1));
            if moves > Self::MAX_MOVES {
                return Err(TableError::TooManyMoves(total));
            }
        }
        positions.reverse();
        Ok(Self { solution, total, positions })
    }

    /// The rows, in order.
    pub fn rows(&self) -> impl Iterator<Item = Row> {
        self.positions.iter().flat_map(move |&position| {
            let row = move |take| Row::new(self.solution.rules(), position, take);
            self.solution.winning_takes(position).map(row)
        })
    }

    /// The names of the columns of [`records`](Self::records): `left`, `mine`, `theirs`, `take`,
    /// then three each for the position after the take (`after_left` and so on) and after each
    /// reply (`reply_2_left` is the pile after a reply of 2).
    pub fn headings(&self) -> Vec<String> {
        let replies = self.replies().map(|take| format!("reply_{take}"));
        let sequel = ["after".to_owned()].into_iter().chain(replies);
        let counts =
            sequel.flat_map(|name| ["left", "mine", "theirs"].map(|of| format!("{name}_{of}")));
        ["left", "mine", "theirs", "take"].map(str::to_owned).into_iter().chain(counts).collect()
    }

    /// The rows made flat for CSV: a cell for each of the [`headings`](Self::headings), empty where
    /// the pile is too small for a reply.
    pub fn records(&self) -> impl Iterator<Item = Vec<Option<u64>>> {
        let columns = self.headings().len();
        self.rows().map(move |row| {
            let numbers = row.lead().into_iter().chain(row.sequel().flat_map(Position::counts));
            let mut cells: Vec<_> = numbers.map(Some).collect();
            cells.resize(columns, None);
            cells
        })
    }

    /// The table in Markdown, with column headings. Each position after the take fills one cell, as
    /// left, mine and theirs for the player then to move.
    pub fn markdown(&self) -> impl fmt::Display {
        fmt::from_fn(|f| {
            let lead = ["Left", "Mine", "Theirs", "Take", "Opponent faces"].map(str::to_owned);
            let replies = self.replies().map(|take| format!("After a reply of {take}"));
            let headings: Vec<String> = lead.into_iter().chain(replies).collect();
            let cell = |numbers: &[Option<u64>]| {
                Vec::from_iter(numbers.iter().flatten().map(u64::to_string)).join(", ")
            };
            let rows = self.records().map(|numbers| {
                let (lead, sequel) = numbers.split_at(4);
                lead.chunks(1).chain(sequel.chunks(3)).map(cell).collect()
            });
            markdown::table(f, headings, rows)
        })
    }

    /// The takes that get a column of replies.
    fn replies(&self) -> impl Iterator<Item = u64> {
        self.solution.rules().legal_takes(Position::start(self.total))
    }
}

impl fmt::Display for Table<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rows().try_for_each(|row| writeln!(f, "{row}"))
    }
}

impl Serialize for Table<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.rows())
    }
}
