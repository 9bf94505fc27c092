//! One level's outcomes, shrunk to the size of a picture.

use pegnim_core::{Position, Rules};

use super::state::States;
use crate::{
    base::{Error, Settings},
    engine::{
        planner::Request,
        sweep::{Cell, Layout, Sweep},
    },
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
    /// Solves the game as far as this many balls, and makes at most `patches` patches a side. It can
    /// have no colour rule.
    pub fn new(
        start: &Position,
        rules: &Rules,
        balls: u8,
        patches: u16,
        settings: &Settings,
    ) -> Result<Self, Error> {
        Error::unless_position_decides(rules)?;
        let states = States::new(start);
        let (top, States(whole)) = (states.level(balls)?, states);
        let Layout { rows, columns, .. } = whole.layout(top, Cell::Outcome);
        let patch = rows.max(columns).div_ceil(patches.max(1).into());
        let [height, width] = [rows, columns].map(|side| side.div_ceil(patch) as usize);
        let picture = (height * width * size_of::<f64>()) as u128;
        let request = Request::outcomes(whole.up_to(top), rules, picture);
        let mut sweep = Sweep::new(&request.plan(settings)?, settings)?;
        while sweep.advance()?.is_some() {}

        let mut shares = vec![vec![0.0; width]; height];
        for (row, column) in sweep.newest().into_iter().flat_map(|level| level.losses()) {
            let (y, x) = ((rows - 1 - row) / patch, (columns - 1 - column) / patch);
            let area = patch.min(rows - y * patch) * patch.min(columns - x * patch);
            shares[y as usize][x as usize] += 1.0 / area as f64;
        }
        Ok(Self { rows, columns, patch, shares })
    }
}
