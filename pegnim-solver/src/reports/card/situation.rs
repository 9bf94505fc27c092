//! Whom a strategy is for, and what to tell them before it begins.

use pegnim_core::{Board, Placement, Position, Rules, Toy};
use rustc_hash::FxHashSet;
use serde::Serialize;

use super::clause::count;
use crate::{
    base::{analysis::Analysis, error::Error},
    solver::Values,
};

/// Where a strategy begins, and whose it is: the winner's, unless [`second`](Self::second) says
/// otherwise. Make one from a [`Position`], or from a [`Board`] to hear of colours and pegs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Situation {
    pub(super) start: Position,
    pub(super) board: Option<Board>,
    pub(super) is_second: bool,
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

    /// Whether it is a toy with no ball on its frame.
    pub(super) fn is_new_game(&self) -> bool {
        self.board.as_ref().is_some_and(|board| !board.is_begun())
    }

    /// Its board's toy, or else the standard one.
    pub(super) fn toy(&self) -> Toy {
        self.board.as_ref().map(|board| board.toy().clone()).unwrap_or_default()
    }

    /// How a holder who does not move next begins.
    pub(super) fn wait(&self) -> &'static str {
        if self.is_new_game() { "Go second" } else { "It is their move" }
    }

    /// How a holder who moves next, and wins, begins.
    pub(super) fn win_by(&self, play: &str) -> String {
        let whose =
            if self.is_new_game() { "Go first, and" } else { "It is your move, and you can win:" };
        format!("{whose} play {play}.")
    }

    /// What each rule means, in the names of its toy.
    pub(super) fn sentences(&self, rules: &Rules) -> impl Iterator<Item = String> {
        let toy = self.toy();
        rules.iter().map(move |rule| rule.sentence(&toy))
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

/// How a player who moves next, and loses, begins.
pub(super) fn hold_out(defence: Option<&str>) -> String {
    let defence = defence.map(|play| format!("\nTo hold out longest, play {play}."));
    format!("It is your move, and you lose unless they slip.{}", defence.unwrap_or_default())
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
pub(super) struct Step {
    pub(super) words: String,
    pub(super) placement: Option<Placement>,
    pub(super) leaves: Position,
}

/// A situation once its start is solved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Outlook {
    pub(super) situation: Situation,
    pub(super) rules: Rules,
    /// The positions that the holder may face first, and wins.
    pub(super) duties: Vec<Position>,
    /// The positions that the holder may face first, and loses.
    pub(super) unpunished: Vec<Opening>,
    /// The longest defence, where the player to move loses and plies are known.
    defence: Option<String>,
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
        Ok(Self { situation: situation.clone(), rules, duties, unpunished, defence })
    }

    /// Whether the holder is the one who moves next.
    pub(super) fn holder_moves(&self) -> bool {
        self.duties.first() == Some(&self.situation.start)
    }

    /// The holder's first move, if they move next.
    pub(super) fn opening(&self, is_target: impl Fn(&Position) -> bool) -> Option<Step> {
        self.holder_moves()
            .then(|| self.situation.steps(&self.rules, is_target))?
            .into_iter()
            .next()
    }

    /// Whether it is read by a player who is to move and loses, so that it is their opponent's.
    fn is_against_reader(&self) -> bool {
        let Situation { board, is_second, .. } = &self.situation;
        board.as_ref().is_some_and(Board::is_begun) && !is_second && !self.holder_moves()
    }

    /// What to do first.
    pub(super) fn begin(&self, opening: Option<&str>) -> String {
        let (is_new, wait) = (self.situation.is_new_game(), self.situation.wait());
        let (punished, open) = (self.duties.len(), self.unpunished.len());
        match opening {
            Some(opening) => self.situation.win_by(opening),
            None if self.is_against_reader() => hold_out(self.defence.as_deref()),
            None if open == 0 && self.situation.is_second && !is_new => {
                format!("{wait}, and you can win whatever they play.")
            }
            None if open == 0 => {
                format!(
                    "Go second: whoever moves {} loses this game.",
                    if is_new { "first" } else { "next" }
                )
            }
            None if punished == 0 => format!("{wait}, and you lose unless they slip later on."),
            None => format!(
                "{wait}. You can win from {punished} of the {} that {} can leave.",
                count(punished + open, "position"),
                if is_new { "an opening" } else { "they" },
            ),
        }
    }

    /// What to do from then on, where `aim` is like "a position on this card".
    pub(super) fn go_on(&self, aim: &str) -> String {
        if self.is_against_reader() {
            format!("If ever you can, leave {aim}.\nOnce you have done that, you always can.")
        } else if self.unpunished.is_empty() {
            format!("After each move of theirs, leave {aim}. You always can.")
        } else {
            format!(
                "After each move of theirs, leave {aim}.\nOnce you have done that, you always can."
            )
        }
    }

    /// What to do with a strategy that names no position.
    pub(super) fn without_targets(&self) -> Option<&'static str> {
        let advice = match self.is_against_reader() {
            true => "Every move is the last one, so there is nothing to aim for.",
            false => "There is nothing to learn: their move ends the game.",
        };
        self.unpunished.is_empty().then_some(advice)
    }

    /// What to say above the list of unpunished moves, if there are any.
    pub(super) fn warning(&self) -> Option<String> {
        let noun = if self.situation.is_new_game() { "opening" } else { "move" };
        match self.unpunished.len() {
            0 => None,
            1 => Some(format!("This {noun} cannot be punished, so wait for a later slip:")),
            all => {
                Some(format!("These {all} {noun}s cannot be punished, so wait for a later slip:"))
            }
        }
    }
}
