//! The placements to try, most promising first.

use std::{io, ops::Range};

use pegnim_core::{Board, MoveKind};

use super::{
    colours::{Colours, MOST},
    play::{Play, Run},
    workboard::Workboard,
};
use crate::{base::Error, engine::sweep::level_of};

/// A placement's rank and its number among its board's, which sort as one word.
///
/// ```text
/// | NO_CHANGE + the change that it makes | number |
///   12 bits                                NUMBER_BITS
/// ```
type Entry = u32;

const NUMBER_BITS: u32 = Board::MOST_PLACEMENTS.ilog2() + 1;

/// No run changes the openings and the balls by as much as there can be openings.
const NO_CHANGE: i16 = (MoveKind::MOST_RUNS * MOST * MOST) as i16;

/// A run that is legal by itself.
#[derive(Clone, Copy, Debug)]
struct Candidate {
    run: Run,
    /// A bit for its colour, and in the high half one for its peg.
    uses: u64,
    /// The colours that it keeps from its side.
    repels: Colours,
    /// What it does to the number of openings and balls together.
    change: i16,
}

/// The placements of each board on the line being searched, end to end.
///
/// Those that leave the fewest openings and balls come first: they are quick to refute, and by hemming the
/// opponent in they often win. The plain game's verdicts are a worse guide, since colour rules
/// overturn so many of them. A placement is judged by each of its runs alone, and is not made.
#[derive(Debug, Default)]
pub(super) struct Agenda {
    plays: Vec<Play>,
    entries: Vec<Entry>,
    /// The runs of the newest board, by their count from 1.
    runs: Vec<Vec<Candidate>>,
}

impl Agenda {
    /// Enough entries for any line of play from a board.
    fn capacity(board: &Workboard) -> usize {
        board.most_plays * usize::from(level_of(&board.position()))
    }

    /// The memory that an agenda for this board takes.
    pub(super) fn bytes(board: &Workboard) -> u128 {
        Self::capacity(board) as u128 * (size_of::<Play>() + size_of::<Entry>()) as u128
    }

    pub(super) fn new(board: &Workboard) -> Result<Self, Error> {
        let runs = vec![Vec::new(); board.tallest().into()];
        let (mut agenda, capacity) = (Self { runs, ..Self::default() }, Self::capacity(board));
        (agenda.plays.try_reserve_exact(capacity).and(agenda.entries.try_reserve_exact(capacity)))
            .map_err(|refusal| Error::OutOfMemory(io::Error::from(refusal)))?;
        Ok(agenda)
    }

    /// One board's placements, most promising first.
    pub(super) fn plays(board: &Workboard) -> Result<Vec<Play>, Error> {
        let mut agenda = Self::new(board)?;
        let indices = agenda.open(&mut board.clone());
        Ok(indices.map(|index| agenda.get(0, index)).collect())
    }

    /// Adds a board's placements and gives their indices.
    pub(super) fn open(&mut self, board: &mut Workboard) -> Range<usize> {
        let (start, before) = (self.plays.len(), board.openings());
        self.runs.iter_mut().for_each(Vec::clear);
        board.for_each_run(self.runs.len() as u8, |run, after| {
            let (colour, peg) = run.spot();
            let (uses, change) =
                (1 << colour | 1 << (32 + peg), after.openings() - before - i16::from(run.count()));
            self.runs[usize::from(run.count()) - 1].push(Candidate {
                run,
                uses,
                repels: after.repels(colour),
                change,
            });
        });
        let Self { plays, entries, runs } = self;
        let mut add = |Partial { play, change, .. }| {
            let number = (plays.len() - start) as Entry;
            entries.push(((NO_CHANGE + change) as Entry) << NUMBER_BITS | number);
            plays.push(play);
        };
        for kind in board.kinds().iter() {
            Layer { board, runs, kind }.lay(Partial::default(), 0, &mut add);
        }
        start..plays.len()
    }

    /// The placement with this index, of the newest board, whose indices begin at `start`. They must
    /// be asked for in order. The first is often enough, so the rest are sorted only if it is not.
    pub(super) fn get(&mut self, start: usize, index: usize) -> Play {
        let entries = &mut self.entries[start..];
        let entry = match index - start {
            0 => entries.iter().copied().fold(Entry::MAX, Entry::min),
            1 => {
                entries.sort_unstable();
                entries[1]
            }
            later => entries[later],
        };
        self.plays[start + (entry % (1 << NUMBER_BITS)) as usize]
    }

    /// Drops the placements that were added last.
    pub(super) fn close(&mut self, indices: Range<usize>) {
        self.plays.truncate(indices.start);
        self.entries.truncate(indices.start);
    }
}

/// The first runs of a placement, with what they use and change together.
#[derive(Clone, Copy, Default)]
struct Partial {
    play: Play,
    runs: usize,
    uses: u64,
    repels: Colours,
    change: i16,
}

impl Partial {
    fn and(self, next: &Candidate) -> Self {
        Self {
            play: self.play.and(next.run),
            runs: self.runs + 1,
            uses: self.uses | next.uses,
            repels: self.repels | next.repels,
            change: self.change + next.change,
        }
    }
}

/// Puts runs together into the placements of one kind.
struct Layer<'a> {
    board: &'a Workboard,
    runs: &'a [Vec<Candidate>],
    kind: MoveKind,
}

impl Layer<'_> {
    /// Adds each way to finish a placement, whose next run is no earlier than candidate `first`.
    fn lay(&self, so_far: Partial, first: usize, add: &mut impl FnMut(Partial)) {
        let counts = &self.kind.counts()[so_far.runs..];
        let candidates = self.runs[usize::from(counts[0]) - 1][first..].iter().zip(first + 1..);
        let fitting = candidates.filter(|(next, _)| {
            let clashes = || so_far.play.runs().any(|run| self.board.clash(run, next.run));
            so_far.uses & next.uses == 0
                && !(u64::from(so_far.repels) & next.uses != 0 && clashes())
        });
        match *counts {
            [count, later, ..] => fitting.for_each(|(next, after)| {
                // Runs of one count can swap, so they come in the order of the candidates.
                self.lay(so_far.and(next), if later == count { after } else { 0 }, add);
            }),
            _ => fitting.for_each(|(last, _)| add(so_far.and(last))),
        }
    }
}
