//! The placements to try, most promising first.

use std::{io, ops::Range};

use super::{
    lore::{Lore, Sketch},
    play::Play,
    workboard::Workboard,
};
use crate::{base::Error, engine::sweep::level_of};

/// A placement, below the rank that it sorts by. Equal ranks go by kind, and then by pegs and colours.
///
/// ```text
/// | rank | play | sketch |
///   32     80     16 bits
/// ```
type Entry = u128;

fn unpack(entry: Entry) -> (Play, Sketch) {
    (Play(entry << 32 >> 48), (entry as u16).into())
}

/// The first few placements are often enough, so the rest are sorted only if they are not.
const PICKED: usize = 4;

/// Some runs that are legal together, as the sum of what each is alone.
#[derive(Clone, Copy, Debug, Default)]
struct Partial {
    play: Play,
    /// A bit for each colour, and in the high half one for each peg.
    uses: u64,
    /// In the same way, the colours that they keep from their sides, and the pegs at their sides.
    repels: u64,
    /// What they do to the number of openings and balls together, and to the board's sketch.
    change: i32,
    sketch: Sketch,
}

/// The placements of each board on the line being searched, end to end.
///
/// Those that leave the fewest openings and balls come first: they are quick to refute, and by hemming the
/// opponent in they often win. The plain game's verdicts are a worse guide, since colour rules overturn so many
/// of them, so the [`Lore`] says which to put off. A placement is judged by each of its runs alone, and is not made.
#[derive(Debug)]
pub(super) struct Agenda {
    entries: Vec<Entry>,
    /// The runs of the newest board, by their count from 1.
    runs: Vec<Vec<Partial>>,
}

impl Agenda {
    /// Enough entries for any line of play from a board.
    fn capacity(board: &Workboard) -> usize {
        board.most_plays * usize::from(level_of(&board.position()))
    }

    /// The memory that an agenda for this board takes.
    pub(super) fn bytes(board: &Workboard) -> u128 {
        Self::capacity(board) as u128 * size_of::<Entry>() as u128
    }

    pub(super) fn new(board: &Workboard) -> Result<Self, Error> {
        let (mut entries, tallest) = (Vec::new(), board.free.into_iter().fold(0, u8::max).into());
        (entries.try_reserve_exact(Self::capacity(board)))
            .map_err(|refusal| Error::OutOfMemory(io::Error::from(refusal)))?;
        Ok(Self { entries, runs: vec![Vec::new(); tallest] })
    }

    /// One board's placements, most promising first. No earlier search has a say in the order.
    pub(super) fn plays(board: &Workboard) -> Result<Vec<Play>, Error> {
        let mut agenda = Self::new(board)?;
        agenda.open(board, &Lore::default());
        agenda.entries.sort_unstable();
        Ok(agenda.entries.iter().map(|&it| unpack(it).0).collect())
    }

    /// Adds a board's placements and gives their indices.
    pub(super) fn open(&mut self, board: &Workboard, lore: &Lore) -> Range<usize> {
        let Self { entries, runs } = self;
        runs.iter_mut().for_each(Vec::clear);
        let sketch = board.for_each_run(|run, openings, sketch| {
            let ((colour, peg), count) = (run.spot(), run.count());
            let uses = 1 << colour | 1 << (32 + peg);
            let repels = u64::from(board.bans[colour].beside) | 0b101 << (31 + peg);
            let (play, change) = (Play::default().and(run), openings - i32::from(count));
            runs[usize::from(count) - 1].push(Partial { play, uses, repels, change, sketch });
        });
        let start = entries.len();
        let add = |Partial { play, change, sketch, .. }| {
            let rank = (change + lore.doubt(sketch)) as Entry;
            entries.push(rank << 96 | play.0 << 16 | Entry::from(sketch as u16));
        };
        let none = Partial { change: i32::MAX / 2, sketch, ..Partial::default() };
        let mut layer = Layer { board, runs, add };
        for kind in board.kinds().iter() {
            layer.lay(none, kind.counts(), 0);
        }
        start..entries.len()
    }

    /// The placement with this index, of the newest board, whose indices begin at `start`. They must
    /// be asked for in order.
    pub(super) fn get(&mut self, start: usize, index: usize) -> (Play, Sketch) {
        let rest = &mut self.entries[index..];
        match index - start {
            ..PICKED => {
                let keys = rest.iter().zip(0..).map(|(it, at)| (it >> 96 << 32) as u64 | at);
                rest.swap(0, keys.fold(u64::MAX, u64::min) as u32 as usize);
            }
            PICKED => rest.sort_unstable_by_key(|it| (it >> 96) as u32),
            _ => {}
        }
        unpack(rest[0])
    }

    /// Drops the placements that were added last.
    pub(super) fn close(&mut self, indices: Range<usize>) {
        self.entries.truncate(indices.start);
    }
}

/// Puts runs together into placements.
struct Layer<'a, F> {
    board: &'a Workboard,
    runs: &'a [Vec<Partial>],
    add: F,
}

impl<'a, F: FnMut(Partial)> Layer<'a, F> {
    /// Adds each way to finish a placement with runs of these `counts`, the next no earlier than candidate `first`.
    #[inline(always)]
    fn lay(&mut self, so_far: Partial, counts: &[u8], first: usize) {
        match *counts {
            [count] => self.longer(so_far, count, first).for_each(|(whole, _)| (self.add)(whole)),
            _ => self.lay_several(so_far, counts, first),
        }
    }

    #[inline(never)]
    fn lay_several(&mut self, so_far: Partial, counts: &[u8], first: usize) {
        for (longer, after) in self.longer(so_far, counts[0], first) {
            // Runs of one count can swap, so they come in the order of the candidates.
            self.lay(longer, &counts[1..], if counts[1] == counts[0] { after } else { 0 });
        }
    }

    /// Each way to add a run of this count, with the number of the candidate after it.
    #[inline(always)]
    fn longer(
        &self,
        so_far: Partial,
        count: u8,
        first: usize,
    ) -> impl Iterator<Item = (Partial, usize)> + use<'a, F> {
        let (board, Partial { play, uses, repels, change, sketch }) = (self.board, so_far);
        let candidates = self.runs[usize::from(count) - 1][first..].iter().zip(first + 1..);
        let fitting = candidates.filter(move |(next, _)| {
            let clashes = || play.runs().any(|run| board.clash(run, next.play.newest()));
            uses & next.uses == 0 && !(repels & next.uses == next.uses && clashes())
        });
        fitting.map(move |(next, after)| {
            let (uses, repels) = (uses | next.uses, repels | next.repels);
            let (change, sketch) = (change + next.change, sketch + next.sketch);
            (Partial { play: play.and(next.play.newest()), uses, repels, change, sketch }, after)
        })
    }
}
