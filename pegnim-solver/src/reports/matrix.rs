//! One level's outcomes, shrunk to the size of a picture.

use pegnim_core::{Ending, Position};

use crate::{
    Error, Settings, States,
    engine::sweep::{Cell, Keep, Plan, Region, Sweep},
};

/// The states with one number of balls, with a row for each ball shape and a column for each frame
/// shape, in the order of a [`Table`](crate::Table). They are gathered into patches.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Matrix {
    /// The number of ball shapes.
    pub rows: u64,
    /// The number of frame shapes.
    pub columns: u64,
    /// The rows, and the columns, in one patch. Patches on the far edges may have fewer.
    pub patch: u64,
    /// The share of losses in each patch, row by row.
    pub shares: Vec<Vec<f64>>,
}

impl Matrix {
    /// Solves the game as far as this many balls, and makes at most `patches` patches a side.
    pub fn new(
        start: &Position,
        ending: Ending,
        balls: u8,
        patches: u16,
        settings: &Settings,
    ) -> Result<Self, Error> {
        States::new(start).count(balls)?;
        let whole = Region::of(start);
        let region = Region { top: balls - whole.balls.spare(), ..whole };
        let layout = region.layout(region.top, Cell::Outcome);
        let plan = Plan { region, ending, cell: Cell::Outcome, keep: Keep::Window };
        let levels = Sweep::new(&plan, settings)?.finish()?;

        let (rows, columns) = (layout.rows, layout.columns);
        let patch = rows.max(columns).div_ceil(patches.max(1).into());
        let zeros = vec![0.0; columns.div_ceil(patch) as usize];
        let mut shares = vec![zeros; rows.div_ceil(patch) as usize];
        for (row, column) in levels.last().into_iter().flatten().flat_map(|level| level.losses()) {
            let (y, x) = ((rows - 1 - row) / patch, (columns - 1 - column) / patch);
            let area = patch.min(rows - y * patch) * patch.min(columns - x * patch);
            shares[y as usize][x as usize] += 1.0 / area as f64;
        }
        Ok(Self { rows, columns, patch, shares })
    }
}
