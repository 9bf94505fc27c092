//! Reading a level a few rows at a time.

use std::{iter, ops::Range};

use pegnim_core::Ending;

use super::{Book, format::BLOCK};
use crate::{
    base::{Error, Verdict},
    engine::sweep::{Cell, Layout, Level},
};

/// The rows of a level that one row of tiles covers, each whole and in one piece.
#[derive(Debug)]
pub(crate) struct Strip {
    /// Their numbers in the level.
    pub(crate) rows: Range<u64>,
    pub(crate) cell: Cell,
    ending: Ending,
    /// The bytes in a row.
    width: usize,
    /// The rows end to end, and then rows of padding.
    pub(crate) bytes: Vec<u8>,
}

impl Strip {
    /// The strip that has this row, from a level in memory.
    pub(crate) fn of(level: &Level, ending: Ending, row: u64) -> Result<Self, Error> {
        Self::read(level.layout, ending, row, |number, tile| {
            tile.copy_from_slice(&level.bytes[number * tile.len()..][..tile.len()]);
            Ok(())
        })
    }

    /// `load` copies in the level's stored tile with a given number.
    fn read(
        layout: Layout,
        ending: Ending,
        row: u64,
        mut load: impl FnMut(usize, &mut [u8]) -> Result<(), Error>,
    ) -> Result<Self, Error> {
        let (cell, lanes) = (layout.cell, layout.cell.lanes() as u64);
        let (number, first) = ((row / lanes) as usize, row - row % lanes);
        let rows = first..layout.rows.min(first + lanes);
        let bytes = vec![0; layout.strip_bytes() as usize];
        let mut strip = Self { rows, cell, ending, width: bytes.len() / cell.lanes(), bytes };
        let mut tile = vec![0; cell.tile_bytes()];
        for panel in 0..layout.panels() {
            let own = layout.strip(number).nth(panel);
            load(own.unwrap_or_else(|| layout.strip(panel).start + number), &mut tile)?;
            if own.is_some() { strip.set(panel, &tile) } else { strip.set_mirror(panel, &tile) }
        }
        Ok(strip)
    }

    /// A row's cells in order, as `docs/book-format.md` codes them, and then padding.
    pub(crate) fn row(&self, row: u64) -> &[u8] {
        &self.bytes[(row - self.rows.start) as usize * self.width..][..self.width]
    }

    pub(crate) fn verdict(&self, row: u64, column: u64) -> Verdict {
        self.cell.verdict(self.ending, self.row(row), column as usize * self.cell.bits())
    }

    /// For a strip of Grundy values.
    pub(crate) fn grundy(&self, row: u64, column: u64) -> u8 {
        self.row(row)[column as usize]
    }

    /// Copies in a tile.
    fn set(&mut self, panel: usize, tile: &[u8]) {
        let line = tile.len() / self.cell.lanes();
        for (row, cells) in self.bytes.chunks_mut(self.width).zip(tile.chunks(line)) {
            row[panel * line..][..line].copy_from_slice(cells);
        }
    }

    /// Copies in the mirror of a tile.
    fn set_mirror(&mut self, panel: usize, tile: &[u8]) {
        let (lanes, width) = (self.cell.lanes(), self.width);
        for (column, line) in (panel * lanes..).zip(tile.chunks(tile.len() / lanes)) {
            for (at, &byte) in line.iter().enumerate().filter(|&(_, &byte)| byte != 0) {
                if self.cell != Cell::Outcome {
                    self.bytes[at * width + column] = byte;
                    continue;
                }
                let lower = |&bits: &u8| Some(bits & (bits - 1)).filter(|&rest| rest != 0);
                for bits in iter::successors(Some(byte), lower) {
                    let row = 8 * at + bits.trailing_zeros() as usize;
                    self.bytes[row * width + column / 8] |= 1 << (column % 8);
                }
            }
        }
    }
}

impl Book {
    /// Reads the strip that has this row, checking its blocks. Rows and columns are ranks of shapes.
    pub(crate) fn strip(&self, level: u8, row: u64) -> Result<Strip, Error> {
        let first = self.blocks.outline.blocks_of(level).start;
        let mut unpacked = (None, Vec::new());
        Strip::read(self.layout(level), self.contents.rules.ending(), row, |number, tile| {
            let at = number * tile.len();
            let block = first + (at / BLOCK) as u64;
            if unpacked.0 != Some(block) {
                unpacked = (Some(block), self.block(block)?);
            }
            tile.copy_from_slice(&unpacked.1[at % BLOCK..][..tile.len()]);
            Ok(())
        })
    }
}
