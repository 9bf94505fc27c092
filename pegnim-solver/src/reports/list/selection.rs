//! Saying which positions to list.

use std::ops::RangeInclusive;

use pegnim_core::{Position, Shape};

use crate::{
    base::{Outcome, StateError},
    engine::sweep::{Region, Shapes},
    reports::state::States,
};

/// Some unfinished positions, chosen by game, level, side, width and outcome.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Selection {
    /// Without a game, a side or the levels are fixed.
    pub(super) start: Option<Position>,
    levels: Option<RangeInclusive<u8>>,
    balls: Option<Shape>,
    frame: Option<Shape>,
    max_parts: usize,
    pub(super) outcome: Option<Outcome>,
}

impl Selection {
    const NO_GAME: Self = Self {
        start: None,
        levels: None,
        balls: None,
        frame: None,
        max_parts: usize::MAX,
        outcome: None,
    };

    /// All that `start` can reach, itself included.
    pub fn game(start: Position) -> Self {
        Self { start: Some(start), ..Self::NO_GAME }
    }

    /// These balls on every frame that has as many spaces, whatever the toy.
    pub fn balls(balls: Shape) -> Self {
        Self::NO_GAME.with_balls(balls)
    }

    /// This frame under every shape of as many balls, whatever the toy.
    pub fn frame(frame: Shape) -> Self {
        Self::NO_GAME.with_frame(frame)
    }

    /// Every pair of shapes with so many balls and as many spaces, whatever the toy.
    pub fn any_toy(levels: RangeInclusive<u8>) -> Self {
        Self::NO_GAME.with_levels(levels)
    }

    /// Only those with so many balls left.
    #[must_use]
    pub fn with_levels(self, levels: RangeInclusive<u8>) -> Self {
        Self { levels: Some(levels), ..self }
    }

    /// Only those with these balls.
    #[must_use]
    pub fn with_balls(self, balls: Shape) -> Self {
        Self { balls: Some(balls), ..self }
    }

    /// Only those with this frame.
    #[must_use]
    pub fn with_frame(self, frame: Shape) -> Self {
        Self { frame: Some(frame), ..self }
    }

    /// Only those with at most so many parts on each side. No others are solved.
    ///
    /// ```
    /// # use pegnim_solver::{Counts, Selection, Settings, Solver};
    /// let solver = Solver::new(Default::default(), Settings::default());
    /// // 6, 5+1, 4+2 and 3+3, on each side.
    /// assert_eq!(Counts::new(&solver, &Selection::any_toy(6..=6).with_max_parts(2))?.count, 16);
    /// # Ok::<(), pegnim_solver::Error>(())
    /// ```
    #[must_use]
    pub fn with_max_parts(self, max_parts: usize) -> Self {
        Self { max_parts, ..self }
    }

    /// Only those with this outcome for the player to move.
    #[must_use]
    pub fn with_outcome(self, outcome: Outcome) -> Self {
        Self { outcome: Some(outcome), ..self }
    }

    /// A region and some of its levels, which hold just the positions selected, of either outcome.
    /// Any of those levels that are above the region's top have none.
    pub(super) fn extent(&self) -> Result<(Region, RangeInclusive<u8>), StateError> {
        let whole = self.start.as_ref().map(Region::of).map_or_else(|| self.every_shape(), Ok)?;
        let (spare, states) = (whole.balls.spare(), States(whole));
        let whole = &states.0;
        let fixed = |shape: &Option<Shape>, side: &Shapes, error| match shape {
            Some(shape) if side.contains(shape.parts()) && shape.total() > side.spare() => {
                Ok(Some(shape.total() - side.spare()))
            }
            Some(_) => Err(error),
            None => Ok(None),
        };
        let balls = fixed(&self.balls, &whole.balls, StateError::NoSuchBalls)?;
        let frame = fixed(&self.frame, &whole.frame, StateError::NoSuchFrame)?;
        let levels = match (balls.or(frame), frame, &self.levels) {
            (Some(balls), Some(frame), _) if balls != frame => {
                return Err(StateError::UnlikeSides { balls: spare + balls, frame: spare + frame });
            }
            (Some(level), _, Some(named)) if !named.contains(&(spare + level)) => {
                return Err(StateError::OtherLevel { level: spare + level });
            }
            (Some(level), ..) => level..=level,
            (None, _, Some(named)) => states.level(*named.start())?..=states.level(*named.end())?,
            (None, _, None) => 1..=whole.top,
        };
        // At the top of a region, a side has no shape but its bounds.
        let top = *levels.end();
        let side = |shape: &Option<Shape>, side: &Shapes| {
            let bounds = shape.as_ref().map_or(side.bounds(), Shape::parts);
            Shapes::new(bounds.iter().copied().take(self.max_parts).collect(), side.spare(), top)
        };
        let (balls, frame) = (side(&self.balls, &whole.balls), side(&self.frame, &whole.frame));
        let top = (0..=top).rfind(|&level| balls.count(level).min(frame.count(level)) > 0);
        Ok((Region { balls, frame, top: top.unwrap_or(0) }, levels))
    }

    /// Every position with as many balls as a fixed side or else the highest level, or fewer. Of a
    /// shape's parts, the `n`th largest is at most an `n`th of their sum.
    fn every_shape(&self) -> Result<Region, StateError> {
        let fixed = self.balls.iter().chain(&self.frame).map(Shape::total).max();
        let top = match (fixed, self.levels.clone().map(RangeInclusive::into_inner)) {
            (Some(total), _) => total,
            (None, Some((1.., most @ 1..=Shape::MAX_TOTAL))) => most,
            _ => return Err(StateError::Balls { fewest: 1, most: Shape::MAX_TOTAL }),
        };
        let side = Shapes::new((1..=top).map(|nth| top / nth).collect(), 0, top);
        Ok(Region { balls: side.clone(), frame: side, top })
    }
}
