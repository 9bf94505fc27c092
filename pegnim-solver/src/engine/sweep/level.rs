//! A level's matrix in memory.

use std::{iter, ops::Range};

use fearless_simd::dispatch;

use super::{cell::Cell, line::Line};
use crate::{base::Settings, engine::memory::Pages};

/// Where each cell of a level lies: tiles in reading order, and in a tile, cells in reading order.
/// A triangle leaves out the tiles above the diagonal.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout {
    pub(crate) rows: u64,
    pub(crate) columns: u64,
    pub(crate) is_triangle: bool,
    pub(crate) cell: Cell,
}

impl Layout {
    /// The height in tiles.
    pub(crate) fn strips(&self) -> usize {
        self.rows.div_ceil(self.cell.lanes() as u64) as usize
    }

    /// The width in tiles.
    pub(crate) fn panels(&self) -> usize {
        self.columns.div_ceil(self.cell.lanes() as u64) as usize
    }

    /// The numbers of a strip's tiles, from the first panel on.
    pub(crate) fn strip(&self, strip: usize) -> Range<usize> {
        self.tiles_before(strip) as usize..self.tiles_before(strip + 1) as usize
    }

    fn tiles_before(&self, strip: usize) -> u128 {
        let strip = strip as u128;
        if self.is_triangle { strip * (strip + 1) / 2 } else { strip * self.panels() as u128 }
    }

    pub(crate) fn bytes(&self) -> u128 {
        self.tiles_before(self.strips()) * self.cell.tile_bytes() as u128
    }

    /// The bytes of a strip that has a tile for every panel.
    pub(crate) fn strip_bytes(&self) -> u128 {
        self.panels() as u128 * self.cell.tile_bytes() as u128
    }

    /// The bytes in which a worker fills a strip: one tile at work, and one for each panel.
    pub(super) fn strip_buffer(&self) -> u128 {
        self.cell.tile_bytes() as u128 + self.strip_bytes()
    }

    /// The first bit of a cell.
    pub(crate) fn bit(&self, row: u64, column: u64) -> u64 {
        let is_above = self.is_triangle && column > row;
        let (row, column) = if is_above { (column, row) } else { (row, column) };
        let lanes = self.cell.lanes() as u64;
        let tile = self.strip((row / lanes) as usize).start as u64 + column / lanes;
        ((tile * lanes + row % lanes) * lanes + column % lanes) * self.cell.bits() as u64
    }
}

/// The cells of all positions with the same number of balls to place.
#[derive(Debug)]
pub(crate) struct Level {
    pub(crate) layout: Layout,
    pub(crate) bytes: Pages,
}

impl Level {
    /// The row and column of each loss, in a level of outcomes.
    pub(crate) fn losses(&self) -> impl Iterator<Item = (u64, u64)> {
        let layout @ Layout { rows, columns, is_triangle, .. } = self.layout;
        let words: &[u64] = bytemuck::cast_slice(&self.bytes);
        let stored = (0..rows).flat_map(move |row| {
            let end = if is_triangle { row + 1 } else { columns };
            let in_word = move |first: u64| {
                let word = words[(layout.bit(row, first) / 64) as usize];
                iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)))
                    .take_while(|&rest| rest != 0)
                    .map(move |rest| (row, first + u64::from(rest.trailing_zeros())))
            };
            (0..end).step_by(64).flat_map(in_word).take_while(move |&(_, column)| column < end)
        });
        stored.flat_map(move |(row, column)| {
            iter::once((row, column)).chain((is_triangle && row != column).then_some((column, row)))
        })
    }

    /// How many losses a level of outcomes has, above level 0. It counts the wins, since the cells
    /// that pad the tiles have no moves and so read as losses.
    pub(crate) fn count_losses(&self, settings: &Settings) -> u64 {
        let layout = self.layout;
        let wins = |(tile, bytes): (usize, &[u8])| {
            let words: &[u64] = bytemuck::cast_slice(bytes);
            let wins: u32 =
                dispatch!(settings.simd, _ => words.iter().map(|word| word.count_zeros()).sum());
            // Tile number n(n + 3) / 2 is on the diagonal; any other stands for its mirror too.
            let is_diagonal = (8 * tile + 9).isqrt().pow(2) == 8 * tile + 9;
            u64::from(wins) << u32::from(layout.is_triangle && !is_diagonal)
        };
        let tiles = self.bytes.chunks(layout.cell.tile_bytes());
        (layout.rows * layout.columns).saturating_sub(tiles.enumerate().map(wins).sum())
    }

    pub(super) fn lines_mut<L: Line>(&mut self) -> &mut [L] {
        bytemuck::cast_slice_mut(&mut self.bytes)
    }
}
