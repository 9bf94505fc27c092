//! The placements to try, most promising first.

use std::{io, ops::Range};

use pegnim_core::Board;

use super::{
    colours::spots,
    likeness::Likeness,
    lore::{Lore, Sketch},
    play::Play,
    workboard::Workboard,
};
use crate::{base::Error, engine::sweep::level_of};

/// A placement's rank, above its number among its board's. So equal ranks go by kind, and then by
/// pegs and colours. A rank has 12 bits, and no run changes it by as much as 128.
type Entry = i32;

const NUMBER_BITS: u32 = Board::MOST_PLACEMENTS.ilog2() + 1;

/// The first few placements are often enough, so the rest are sorted only if they are not.
const PICKED: usize = 4;

/// Some runs that are legal together, as the sum of what each is alone.
#[derive(Clone, Copy, Debug, Default)]
struct Partial {
    play: Play,
    /// The [`spots`] that they use, and the colours and the pegs that they may keep from their sides.
    uses: u64,
    repels: u64,
    /// For the newest run, as [`Likeness`] gives them.
    before: u64,
    trades: u64,
    /// What they do to the number of openings and balls together, and to the board's sketch.
    change: i32,
    sketch: Sketch,
}

impl Partial {
    /// Whether a run can come next, in a placement that stands for its like.
    #[inline(always)]
    fn takes(&self, next: &Self, board: &Workboard) -> bool {
        let clashes = || self.play.runs().any(|run| board.clash(run, next.play.newest()));
        !(self.repels & next.uses == next.uses && clashes())
            & (self.uses & (next.uses | next.before) == next.before)
            & (self.trades & next.uses != next.uses)
    }

    #[inline(always)]
    fn and(&self, next: &Self) -> Self {
        let (uses, repels) = (self.uses | next.uses, self.repels | next.repels);
        let (change, sketch) = (self.change + next.change, self.sketch + next.sketch);
        Self { play: self.play.and(next.play.newest()), uses, repels, change, sketch, ..*next }
    }
}

/// The placements of each board on the line being searched, end to end.
///
/// Those that leave the fewest openings and balls come first: they are quick to refute, and by hemming the
/// opponent in they often win. The plain game's verdicts are a worse guide, since colour rules overturn so many
/// of them, so the [`Lore`] says which to put off. A placement is judged by each of its runs alone, and is not made.
#[derive(Debug, Default)]
pub(super) struct Agenda {
    /// Each has the sketch that it leaves in its top 32 bits. Here and in `entries`, what is past
    /// the `end` means nothing.
    plays: Vec<u128>,
    entries: Vec<Entry>,
    end: usize,
    /// The runs of the newest board, by their count from 1.
    runs: Vec<Vec<Partial>>,
}

impl Agenda {
    /// Enough entries for any line of play from a board.
    fn capacity(board: &Workboard) -> usize {
        board.most_plays * usize::from(level_of(&board.position())) + 1
    }

    /// The memory that an agenda for this board takes.
    pub(super) fn bytes(board: &Workboard) -> u128 {
        Self::capacity(board) as u128 * (size_of::<u128>() + size_of::<Entry>()) as u128
    }

    pub(super) fn new(board: &Workboard) -> Result<Self, Error> {
        let runs = vec![Vec::new(); board.free.into_iter().fold(0, u8::max).into()];
        let (mut agenda, capacity) = (Self { runs, ..Self::default() }, Self::capacity(board));
        (agenda.plays.try_reserve_exact(capacity).and(agenda.entries.try_reserve_exact(capacity)))
            .map_err(|refusal| Error::OutOfMemory(io::Error::from(refusal)))?;
        Ok(agenda)
    }

    /// All of one board's placements, most promising first. No earlier search has a say in the order.
    pub(super) fn plays(board: &Workboard) -> Result<Vec<Play>, Error> {
        let mut agenda = Self::new(board)?;
        let indices = agenda.open(board, &Lore::default(), None);
        Ok(indices.map(|index| agenda.get(0, index).0).collect())
    }

    /// Adds a board's placements, one for all that are `alike`, and gives their indices.
    pub(super) fn open(
        &mut self,
        board: &Workboard,
        lore: &Lore,
        alike: Option<&Likeness>,
    ) -> Range<usize> {
        let (start, runs) = (self.end, &mut self.runs);
        runs.iter_mut().for_each(Vec::clear);
        let sketch = board.for_each_run(|run, openings, sketch| {
            let ((colour, peg), count) = (run.spot(), run.count());
            runs[usize::from(count) - 1].push(Partial {
                play: Play::default().and(run),
                uses: spots(1 << colour, 1 << peg),
                repels: spots(board.bans[colour].beside, 0b101 << peg >> 1),
                before: alike.map_or(0, |it| it.before(colour, peg)),
                trades: alike.filter(|_| count == 1).map_or(0, |it| it.trades(board, colour, peg)),
                change: openings - i32::from(count),
                sketch,
            });
        });
        let length = self.plays.len().max(start + board.most_plays + 1);
        self.plays.resize(length, 0);
        self.entries.resize(length, 0);
        let (plays, entries) = (&mut self.plays[start..], &mut self.entries[start..]);
        let mut layer = Layer { board, runs, lore, plays, entries, laid: 0 };
        for kind in board.kinds().iter() {
            layer.lay(&Partial { sketch, ..Partial::default() }, kind.counts(), 0);
        }
        self.end += layer.laid;
        start..self.end
    }

    /// The placement with this index, of the newest board, whose indices begin at `start`. They must
    /// be asked for in order.
    #[inline(always)]
    pub(super) fn get(&mut self, start: usize, index: usize) -> (Play, Sketch) {
        let (entries, nth) = (&mut self.entries[start..self.end], index - start);
        if nth == PICKED {
            entries.sort_unstable();
        }
        let least = || entries.iter().copied().fold(Entry::MAX, Entry::min);
        let entry = if nth < PICKED { least() } else { entries[nth - PICKED] };
        let number = entry as usize % (1 << NUMBER_BITS);
        if nth < PICKED {
            entries[number] = Entry::MAX;
        }
        let play = self.plays[start + number];
        (Play(play << 32 >> 32), (play >> 96) as Sketch)
    }

    /// Drops the placements that were added last.
    pub(super) fn close(&mut self, indices: Range<usize>) {
        self.end = indices.start;
    }
}

/// Puts runs together into one board's placements.
struct Layer<'a> {
    board: &'a Workboard,
    runs: &'a [Vec<Partial>],
    lore: &'a Lore,
    plays: &'a mut [u128],
    entries: &'a mut [Entry],
    laid: usize,
}

impl Layer<'_> {
    /// Adds each way to finish a placement with runs of these `counts`, the next no earlier than candidate `first`.
    #[inline(always)]
    fn lay(&mut self, so_far: &Partial, counts: &[u8], first: usize) {
        let [count] = *counts else { return self.lay_several(so_far, counts, first) };
        let (mut at, entries) = (self.laid, &mut self.entries[..self.plays.len()]);
        for next in &self.runs[usize::from(count) - 1][first..] {
            // One that does not fit is written over, which spares a branch that cannot be predicted.
            let Partial { play, change, sketch, .. } = so_far.and(next);
            self.plays[at] = (sketch as u128) << 96 | play.0;
            entries[at] = (change + self.lore.doubt(sketch)) << NUMBER_BITS | at as Entry;
            at += usize::from(so_far.takes(next, self.board));
        }
        self.laid = at;
    }

    #[inline(never)]
    fn lay_several(&mut self, so_far: &Partial, counts: &[u8], first: usize) {
        for (next, at) in self.runs[usize::from(counts[0]) - 1][first..].iter().zip(first..) {
            if so_far.takes(next, self.board) {
                // Runs of one count can swap, so they come in the order of the candidates.
                let first = if counts[1] == counts[0] { at + 1 } else { 0 };
                self.lay(&so_far.and(next), &counts[1..], first);
            }
        }
    }
}
