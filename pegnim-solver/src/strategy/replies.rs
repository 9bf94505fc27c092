//! A strategy where the position does not decide: two turns spelt out, and a third in words if that is the last.

use pegnim_core::{Board, Decider, Ending, Placement, Player, Rules};
use serde::Serialize;

use super::situation::Situation;
use crate::{
    base::{Choice, Error, Verdict},
    solver::Solver,
};

/// The most turns of the other player's that are listed, where extra moves make many.
const MOST_REPLIES: usize = 1000;

/// A move to play on a toy, and a winning answer to each reply that has one.
///
/// Under colour rules or house rules a position does not say who wins, so no card of positions can exist. This
/// takes its place. It covers the whole of a game that the holder wins in three moves, and for a
/// longer one it is asked for again as the game goes on. Where a move gives another, the two are
/// written together, with `;` between them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Replies {
    /// Whether the holder wins whatever the reply.
    pub wins: bool,
    /// The holder's best move, in words, if they move next.
    pub opening: Option<String>,
    /// Every move that the other player can then make, unless extra moves make too many.
    pub replies: Vec<Reply>,
    /// The most moves that the holder has still to make after an answer that wins.
    pub moves_left: u8,
    /// Where that is one, how to find it.
    pub last_rule: Option<String>,
    #[serde(skip)]
    pub(crate) situation: Situation,
    #[serde(skip)]
    pub(crate) rules: Rules,
    #[serde(skip)]
    pub(crate) after_opening: Option<Board>,
}

/// A move of the other player's, and what to do about it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Reply {
    /// Their move, in words.
    pub play: String,
    /// Whether the holder wins after it.
    pub wins: bool,
    /// The holder's quickest win or longest defence, in words, unless the game is over.
    pub answer: Option<String>,
}

impl Replies {
    /// For the player to move, or else for the [`second`](Situation::second). It needs a board.
    pub fn new(solver: &mut Solver, situation: impl Into<Situation>) -> Result<Self, Error> {
        let situation = &situation.into();
        let board = situation.board.as_ref().ok_or(Error::NeedsBoard)?;
        let rules = solver.rules().clone();
        let holder = if situation.is_second { board.mover().other() } else { board.mover() };
        // Of equally good moves, the one with the fewest replies makes the shortest sheet.
        let first = Played::best(solver, board, holder, |after| after.placements(&rules).len())?;
        let wins = solver.winner(&first.after)? == holder;
        let (mut replies, mut moves_left) = (Vec::new(), 0);
        let theirs = Played::all(&first.after, &rules, holder.other());
        for Played { words, after, .. } in theirs.iter().flatten() {
            let answer = Played::best(solver, after, holder, |_| 0)?;
            let wins = answer.verdict.map_or(after.winner(&rules) == Some(holder), Verdict::wins);
            moves_left = moves_left.max(answer.moves_left(&rules));
            replies.push(Reply {
                play: words.clone().unwrap_or_default(),
                wins,
                answer: answer.words,
            });
        }
        if theirs.is_none() {
            moves_left = first.moves_left(&rules);
        }
        let last_rule = (moves_left == 1 && theirs.is_some()).then(|| last_rule(&rules).into());
        let (after_opening, opening) = (first.words.is_some().then_some(first.after), first.words);
        let situation = situation.clone();
        Ok(Self { wins, opening, replies, moves_left, last_rule, situation, rules, after_opening })
    }
}

/// One player's moves, until it is the other's turn or the game is over.
#[derive(Clone)]
struct Played {
    words: Option<String>,
    /// The value of the last of them, if they are the best.
    verdict: Option<Verdict>,
    after: Board,
}

impl Played {
    fn none(board: &Board) -> Self {
        Self { words: None, verdict: None, after: board.clone() }
    }

    fn and(&self, play: Placement, after: Board) -> Self {
        let words = self.words.iter().cloned().chain([after.toy().show(&play)]);
        Self { words: Some(Vec::from_iter(words).join("; ")), verdict: None, after }
    }

    /// The moves of a player's turn, each the best. Of equally good ones, the first with the least `cost`.
    fn best(
        solver: &mut Solver,
        board: &Board,
        player: Player,
        cost: impl Fn(&Board) -> usize,
    ) -> Result<Self, Error> {
        let (mut played, rules) = (Self::none(board), solver.rules().clone());
        while played.after.mover() == player {
            let make = |play| played.after.play(play, &rules).expect("a choice is legal");
            let best = solver.best_by(&played.after, |play| cost(&make(play)))?;
            let Some(Choice { play, verdict, .. }) = best else { break };
            played = Self { verdict: Some(verdict), ..played.and(play, make(play)) };
        }
        Ok(played)
    }

    /// Every way to play a turn that is this player's, unless extra moves make too many.
    fn all(board: &Board, rules: &Rules, player: Player) -> Option<Vec<Self>> {
        let (mut all, mut open) = (Vec::new(), vec![Self::none(board)]);
        while let Some(played) = open.pop() {
            let next = (played.after.mover() == player).then(|| played.after.placements(rules));
            match next.unwrap_or_default() {
                next if next.is_empty() => all.extend(played.words.is_some().then_some(played)),
                next => {
                    open.extend(next.into_iter().rev().map(|(play, after)| played.and(play, after)))
                }
            }
            if all.len() > MOST_REPLIES && rules.gives_extra_turns() {
                return None;
            }
        }
        Some(all)
    }

    /// The most moves that the player needs after these, if these win.
    fn moves_left(&self, rules: &Rules) -> u8 {
        let plies =
            self.verdict.filter(|it| it.wins()).and_then(|it| it.plies).map_or(0, |it| it.0 - 1);
        if rules.gives_extra_turns() { plies.saturating_sub(1) } else { plies / 2 }
    }
}

/// Words for the moves that win at once, and for no others. A move of several balls can be cut
/// short, so where turns do not matter, a player whose every move ends the game has room for just one.
fn last_rule(rules: &Rules) -> &'static str {
    match (rules.decider(), rules.ending()) {
        (Decider::Turn, _) => {
            "At your next turn, play so that you have won, or will have after any move of theirs.\n\
             If you cannot move, you have won."
        }
        (_, Ending::Misere) => {
            "At your next turn, leave room for just one more ball: they can place a ball,\n\
             but wherever they put it, no other can follow. If you cannot move, you have won."
        }
        (_, Ending::Normal) => "At your next turn, play so that no ball can be placed afterwards.",
    }
}
