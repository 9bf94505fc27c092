//! The two files that the original BASIC listing writes.

use std::io::{self, BufWriter, Write};

use crate::{Position, Row, Solution};

/// Every winning take in the whole game tree, counted and ready to be written.
///
/// The order is the listing's: smaller takes are tried first, and a take comes after everything
/// that can follow it. The listing knows no draws; here a take that only draws gets no line.
///
/// ```
/// use marbles::{Rules, Solution, Trace};
///
/// let solution = Solution::new(Rules::default())?;
/// let trace = Trace::new(&solution, 3)?;
/// assert_eq!(trace.lines(), 2);
///
/// let (mut plays, mut rows) = (Vec::new(), Vec::new());
/// trace.write(&mut plays, &mut rows)?;
/// assert_eq!(plays, b"11\n21\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Trace<'a> {
    solution: &'a Solution,
    start: Position,
    /// The lines in the tree below a position, by pile and [`Position::class`]. They saturate.
    lines: Vec<[u64; 4]>,
}

/// Why a [`Trace`] is too large to write.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TraceError {
    /// This total is over [`Trace::MAX_TOTAL`].
    #[error(
        "a trace of {0} marbles is over the limit of {max} marbles and {lines} lines; \
         use a much smaller total",
        max = Trace::MAX_TOTAL,
        lines = Trace::MAX_LINES
    )]
    TotalTooLarge(u64),
    /// The files would have more than [`Trace::MAX_LINES`] lines each.
    #[error(
        "a trace of {total} marbles is over the limit of {max} lines; \
         any total up to {fits} is within it",
        max = Trace::MAX_LINES
    )]
    TooManyLines {
        /// The total that was asked for.
        total: u64,
        /// Every total up to this one is within the limit.
        fits: u64,
    },
}

impl<'a> Trace<'a> {
    /// The largest total that a trace may have. It bounds the length of a line.
    pub const MAX_TOTAL: u64 = 3_000;

    /// The most lines that each file may have.
    pub const MAX_LINES: u64 = 10_000_000;

    /// The listing's name for the first file of [`write`](Self::write).
    pub const PLAYS_FILE: &'static str = "mkplay1.txt";

    /// The listing's name for the second file of [`write`](Self::write).
    pub const ROWS_FILE: &'static str = "mkplay2.txt";

    /// Counts the trace of a game that starts with `total` marbles, without walking its tree.
    ///
    /// # Errors
    ///
    /// If it is over [`MAX_TOTAL`](Self::MAX_TOTAL) or [`MAX_LINES`](Self::MAX_LINES).
    pub fn new(solution: &'a Solution, total: u64) -> Result<Self, TraceError> {
        if total > Self::MAX_TOTAL {
            return Err(TraceError::TotalTooLarge(total));
        }
        let mut trace = Self { solution, start: Position::start(total), lines: Vec::new() };
        for left in 0..=total {
            let lines = Position::classes(left).map(|position| {
                let takes = solution.rules().legal_takes(position);
                takes.map(|take| trace.lines_from(position, take)).fold(0, u64::saturating_add)
            });
            trace.lines.push(lines);
        }
        let fits = |total| trace.lines_below(Position::start(total)) <= Self::MAX_LINES;
        if !fits(total) {
            let fits = (1..total).take_while(|&smaller| fits(smaller)).last().unwrap_or(0);
            return Err(TraceError::TooManyLines { total, fits });
        }
        Ok(trace)
    }

    /// The number of lines in each file, which is the count that the listing prints.
    pub fn lines(&self) -> u64 {
        self.lines_below(self.start)
    }

    /// Streams a line to each file for each winning take, then flushes them. It does its own
    /// buffering.
    ///
    /// `plays` gets the takes from the start up to the winning one, as digits run together, or with
    /// spaces between them if a take of 10 or more is possible. `rows` gets the take's [`Row`].
    ///
    /// # Errors
    ///
    /// The first error from either writer.
    pub fn write(&self, plays: impl Write, rows: impl Write) -> io::Result<()> {
        let (mut plays, mut rows) = (BufWriter::new(plays), BufWriter::new(rows));
        let rules = self.solution.rules();
        let separator = if rules.legal_takes(self.start).all(|take| take < 10) { "" } else { " " };
        // Skipping takes with no lines matters: a drawn game has a vast tree and nothing to write.
        let takes_with_lines = |position| {
            rules.legal_takes(position).filter(move |&take| self.lines_from(position, take) > 0)
        };

        // The takes made so far, each with the position it was made in and the takes yet to try.
        let mut path = Vec::new();
        let (mut position, mut untried) = (self.start, takes_with_lines(self.start));
        loop {
            while let Some(take) = untried.next() {
                path.push((position, take, untried));
                position = position.after(take);
                untried = takes_with_lines(position);
            }
            let Some((before, take, rest)) = path.pop() else { break };
            (position, untried) = (before, rest);
            if self.solution.wins_with(position, take) {
                for (_, earlier, _) in &path {
                    write!(plays, "{earlier}{separator}")?;
                }
                writeln!(plays, "{take}")?;
                writeln!(rows, "{}", Row::new(rules, position, take))?;
            }
        }
        plays.flush()?;
        rows.flush()
    }

    fn lines_below(&self, position: Position) -> u64 {
        self.lines[position.left() as usize][position.class()]
    }

    /// The lines for a take and for everything that can follow it.
    fn lines_from(&self, position: Position, take: u64) -> u64 {
        let own = u64::from(self.solution.wins_with(position, take));
        self.lines_below(position.after(take)).saturating_add(own)
    }
}
