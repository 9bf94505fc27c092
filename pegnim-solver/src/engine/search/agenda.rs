//! The placements to try, most promising first.

use std::{io, ops::Range};

use super::{
    play::{Play, Run},
    workboard::{MOST, Workboard},
};
use crate::{base::error::Error, engine::sweep::level_of};

/// A placement, and about how many openings it leaves.
type Entry = (i16, Play);

/// The placements of each board on the line being searched, end to end.
///
/// Those that leave the fewest openings come first: they are quick to refute, and by hemming the
/// opponent in they often win. The plain game's verdicts are a worse guide, since colour rules
/// overturn so many of them.
#[derive(Debug)]
pub(super) struct Agenda(Vec<Entry>);

impl Agenda {
    /// Enough entries for any line of play from a board.
    fn capacity(board: &Workboard) -> usize {
        board.most_plays() * usize::from(level_of(&board.position()))
    }

    /// The memory that an agenda for this board takes.
    pub(super) fn bytes(board: &Workboard) -> u128 {
        (Self::capacity(board) * size_of::<Entry>()) as u128
    }

    pub(super) fn new(board: &Workboard) -> Result<Self, Error> {
        let mut entries = Vec::new();
        (entries.try_reserve_exact(Self::capacity(board)))
            .map_err(|refusal| Error::OutOfMemory(io::Error::from(refusal)))?;
        Ok(Self(entries))
    }

    /// One board's placements, most promising first.
    pub(super) fn plays(board: &Workboard) -> Result<Vec<Play>, Error> {
        let mut agenda = Self::new(board)?;
        Ok(agenda.open(&mut board.clone()).map(|index| agenda.get(index)).collect())
    }

    /// Adds a board's placements and gives their indices.
    pub(super) fn open(&mut self, board: &mut Workboard) -> Range<usize> {
        let start = self.0.len();
        board.for_each_play(|play| self.0.push((0, play)));
        let entries = &mut self.0[start..];

        // Most placements are pairs, so they are judged by their two balls alone, not made.
        let before = board.openings();
        let mut alone = [[0; MOST + 1]; MOST + 1];
        for (openings, play) in entries.iter_mut() {
            let [(a, x), (b, y)] = play.0.map(Run::spot);
            let [count, other_count] = play.0.map(|run| run.count);
            if other_count == 0 {
                board.make(*play);
                *openings = board.openings();
                board.unmake(*play);
                if count == 1 {
                    alone[a][x] = *openings;
                }
            } else {
                *openings = alone[a][x] + alone[b][y] - before;
            }
        }
        entries.sort_unstable_by_key(|&(openings, _)| openings);
        start..self.0.len()
    }

    pub(super) fn get(&self, index: usize) -> Play {
        self.0[index].1
    }

    /// Drops the placements that were added last.
    pub(super) fn close(&mut self, indices: Range<usize>) {
        self.0.truncate(indices.start);
    }
}
