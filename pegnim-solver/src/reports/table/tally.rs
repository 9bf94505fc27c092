//! The rules that hold across a table.

use std::collections::BTreeMap;

use pegnim_core::{Position, Shape};

use crate::base::{Verdict, words::count};

/// Whether each shape of one side is in any won state.
type CanWin = BTreeMap<Shape, bool>;

/// What a table's verdicts say of each shape.
#[derive(Debug, Default)]
pub(super) struct Tally {
    pub(super) balls: CanWin,
    pub(super) frames: CanWin,
    has_loss: bool,
}

impl Tally {
    pub(super) fn add(&mut self, position: &Position, verdict: Verdict) {
        *self.balls.entry(position.balls.clone()).or_default() |= verdict.wins();
        *self.frames.entry(position.frame.clone()).or_default() |= verdict.wins();
        self.has_loss |= !verdict.wins();
    }

    /// A shape that meets only one other is in a single state, which makes no pattern.
    pub(super) fn patterns(&self) -> Vec<String> {
        let always_lost = |side: &CanWin, other: &CanWin| -> Vec<Shape> {
            let lost = side.iter().rev().filter(|&(_, can_win)| other.len() > 1 && !can_win);
            lost.map(|(shape, _)| shape.clone()).collect()
        };
        let frames = always_lost(&self.frames, &self.balls).into_iter();
        let balls = always_lost(&self.balls, &self.frames).into_iter();
        let all_win = !self.has_loss && self.balls.len() * self.frames.len() > 1;
        let left = self.balls.keys().next().map(|shape| count(shape.total(), "ball"));
        (frames.map(|frame| format!("The frame [{frame}] always loses.")))
            .chain(balls.map(|balls| format!("The balls ({balls}) always lose.")))
            .chain(left.filter(|_| all_win).map(|left| format!("Every state with {left} wins.")))
            .collect()
    }
}
