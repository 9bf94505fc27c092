//! Whom a strategy is for, and how their game stands before it begins.

use pegnim_core::{Board, Placement, Position, Rules};
use rustc_hash::FxHashSet;
use serde::Serialize;

use crate::{
    base::{Analysis, Error},
    solver::Values,
};

/// Where a strategy begins, and whose it is: the winner's, unless [`second`](Self::second) says
/// otherwise. Make one from a [`Position`], or from a [`Board`] to hear of colours and pegs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Situation {
    pub(crate) start: Position,
    pub(crate) board: Option<Board>,
    pub(crate) is_second: bool,
}

impl From<&Position> for Situation {
    fn from(start: &Position) -> Self {
        Self { start: start.clone(), board: None, is_second: false }
    }
}

impl From<&Board> for Situation {
    fn from(board: &Board) -> Self {
        Self { start: board.position(), board: Some(board.clone()), is_second: false }
    }
}

impl Situation {
    /// For the player who does not move next. Their strategy wins after every move that loses.
    #[must_use]
    pub fn second(self) -> Self {
        Self { is_second: true, ..self }
    }

    /// The moves from the start that leave a `wanted` position, under no colour rule.
    fn steps(&self, rules: &Rules, wanted: impl Fn(&Position) -> bool) -> Vec<Step> {
        let mut steps = Vec::new();
        match &self.board {
            None => steps.extend(
                (self.start.moves_under(rules).into_iter().filter(|(_, leaves)| wanted(leaves)))
                    .map(|(play, leaves)| Step { words: play.in_words(), placement: None, leaves }),
            ),
            Some(board) => board.for_each_placement(rules, |play, after| {
                let step =
                    |leaves| Step { words: board.toy().show(&play), placement: Some(play), leaves };
                steps.extend(Some(after.position()).filter(&wanted).map(step));
            }),
        }
        steps
    }
}

/// A first move that the second player cannot punish.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Opening {
    /// The move in words, with "or" between the ways to make it.
    pub play: String,
    /// The position that it leaves.
    pub leaves: Position,
}

/// A move from the start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub(crate) words: String,
    pub(crate) placement: Option<Placement>,
    pub(crate) leaves: Position,
}

/// A situation once its start is solved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Outlook {
    pub(crate) situation: Situation,
    pub(crate) rules: Rules,
    /// The positions that the holder may face first, and wins.
    pub(crate) duties: Vec<Position>,
    /// The positions that the holder may face first, and loses.
    pub(crate) unpunished: Vec<Opening>,
    /// The longest defence, where the player to move loses and plies are known.
    pub(crate) defence: Option<String>,
    /// The holder's first move, once the targets are known.
    pub(crate) opening: Option<Step>,
}

impl Outlook {
    pub(super) fn new(situation: &Situation, values: &mut Values<'_>) -> Result<Self, Error> {
        let (analysis, rules) = (values.analyse(&situation.start)?, values.rules.clone());
        let Analysis { position, verdict, choices } = &analysis;
        let (mut duties, mut unpunished) = (vec![position.clone()], Vec::<Opening>::new());
        if situation.is_second || !verdict.wins() {
            let (wins, losses) = choices.split_at(analysis.winning().len());
            duties = losses.iter().map(|loss| loss.leaves.clone()).collect();
            duties.sort_unstable();
            duties.dedup();
            let wins: FxHashSet<_> = wins.iter().map(|win| &win.leaves).collect();
            for Step { words, leaves, .. } in situation.steps(&rules, |left| wins.contains(left)) {
                match unpunished.iter_mut().find(|known| known.leaves == leaves) {
                    Some(known) => known.play.extend(["; or ", &words]),
                    None => unpunished.push(Opening { play: words, leaves }),
                }
            }
        }
        let defence = choices.first().filter(|_| verdict.plies.is_some() && !verdict.wins());
        let ways = defence.map(|best| situation.steps(&rules, |left| *left == best.leaves));
        let defence = ways.into_iter().flatten().next().map(|step| step.words);
        Ok(Self { situation: situation.clone(), rules, duties, unpunished, defence, opening: None })
    }

    /// Whether the holder is the one who moves next.
    pub(crate) fn holder_moves(&self) -> bool {
        self.duties.first() == Some(&self.situation.start)
    }

    /// The same with its opening: the first move to a target, if the holder moves next.
    pub(super) fn aiming_at(self, is_target: impl Fn(&Position) -> bool) -> Self {
        let steps = self.holder_moves().then(|| self.situation.steps(&self.rules, is_target));
        Self { opening: steps.into_iter().flatten().next(), ..self }
    }
}
