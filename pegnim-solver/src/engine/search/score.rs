//! Verdicts as numbers, for comparing and bounding.

use crate::base::{Outcome, Verdict};

/// A verdict for the player to move. Greater is better.
///
/// ```text
///    -255        -254     ...   0   ...    254        255
///  loss in 0   loss in 1      EVEN      win in 1   win in 0
/// ```
///
/// No game lasts 255 plies, so none is worth [`Score::EVEN`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Score(i16);

impl Score {
    pub(super) const WORST: Self = Self(-255);
    pub(super) const LOSS_IN_3: Self = Self(-252);
    /// Above every loss and below every win.
    pub(super) const EVEN: Self = Self(0);
    pub(super) const BEST: Self = Self(255);

    /// The score of a player with no legal move.
    pub(super) fn at_end(has_won: bool) -> Self {
        if has_won { Self::BEST } else { Self::WORST }
    }

    /// The score of a verdict, if it has plies.
    pub(super) fn of(verdict: Verdict) -> Option<Self> {
        let margin = Self::BEST.0 - i16::from(verdict.plies?.0);
        Some(Self(if verdict.wins() { margin } else { -margin }))
    }

    pub(super) fn verdict(self) -> Verdict {
        Verdict::new(Outcome::win_if(self > Self::EVEN), (Self::BEST.0 - self.0.abs()) as u8)
    }

    /// The score of a move that leaves a board with this score.
    pub(super) fn for_mover(self) -> Self {
        Self(self.0.signum() - self.0)
    }

    /// The score of a move that leaves the same player a board with this score.
    pub(super) fn one_ply_longer(self) -> Self {
        Self(self.0 - self.0.signum())
    }

    /// The least score that reaches this one when it is one ply longer.
    pub(super) fn one_ply_shorter(self) -> Self {
        Self(self.0 + self.0.signum())
    }

    /// The least score with which the opponent holds a move below this one.
    pub(super) fn to_refute(self) -> Self {
        Self(-self.0 - self.0.signum()).next()
    }

    /// The least score that is better.
    pub(super) fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

/// What is known of a score: it is from `least` to `most`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bounds {
    pub(super) least: Score,
    pub(super) most: Score,
}

impl Bounds {
    /// The width of [`to_bits`](Self::to_bits).
    pub(super) const BITS: u32 = 18;

    pub(super) const ANY: Self = Self { least: Score::WORST, most: Score::BEST };

    /// The bounds of a board with a move left: at the extremes, the game ends in one ply or two. If
    /// a player with no move need not have the score `end`, either player may win in one.
    pub(super) fn before(end: Score, is_sure: bool) -> Self {
        let one = end.for_mover();
        let two = if is_sure { one.for_mover() } else { end.one_ply_longer() };
        Self { least: one.min(two), most: one.max(two) }
    }

    pub(super) fn exactly(score: Score) -> Self {
        Self { least: score, most: score }
    }

    /// The bound that shows whether the score reaches `goal`, if either does.
    pub(super) fn settle(self, goal: Score) -> Option<Score> {
        if self.least >= goal { Some(self.least) } else { (self.most < goal).then_some(self.most) }
    }

    /// Takes in the answer to whether the score reaches `goal`.
    pub(super) fn narrow(self, goal: Score, bound: Score) -> Self {
        if bound >= goal { Self { least: bound, ..self } } else { Self { most: bound, ..self } }
    }

    /// What is known when both are.
    pub(super) fn intersect(self, other: Self) -> Self {
        Self { least: self.least.max(other.least), most: self.most.min(other.most) }
    }

    /// Neither field is ever zero.
    ///
    /// ```text
    ///  17          9 8           0
    /// | most + 256  | least + 256 |
    /// ```
    pub(super) fn to_bits(self) -> u64 {
        ((self.most.0 + 256) as u64) << 9 | (self.least.0 + 256) as u64
    }

    /// Ignores the bits from [`BITS`](Self::BITS) up.
    pub(super) fn from_bits(bits: u64) -> Self {
        let score = |bits: u64| Score((bits & 511) as i16 - 256);
        Self { least: score(bits), most: score(bits >> 9) }
    }
}
