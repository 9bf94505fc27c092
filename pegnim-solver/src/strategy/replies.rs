//! A strategy under colour rules: two moves spelt out, and a third in words if that is the last.

use pegnim_core::{Board, Ending, Placement, Rules};
use serde::Serialize;

use super::situation::Situation;
use crate::{base::Error, solver::Solver};

/// A move to play on a toy, and a winning answer to each reply that has one.
///
/// Under colour rules a position does not say who wins, so no card of positions can exist. This
/// takes its place. It covers the whole of a game that the holder wins in three moves, and for a
/// longer one it is asked for again as the game goes on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Replies {
    /// Whether the holder wins whatever the reply.
    pub wins: bool,
    /// The holder's best move, in words, if they move next.
    pub opening: Option<String>,
    /// Every move that the other player can then make.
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
    pub(crate) placement: Option<Placement>,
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
        let board = situation.board.as_ref().ok_or(Error::NeedsColours)?;
        let (rules, words) = (solver.rules().clone(), |play: Placement| board.toy().show(&play));
        let placement = match situation.is_second {
            true => None,
            // Of equally good moves, the one with the fewest replies makes the shortest sheet.
            false => (solver.analyse_board(board)?.best().iter().map(|best| best.play)).min_by_key(
                |&play| board.play(play, &rules).map(|it| it.placements(&rules).len()).ok(),
            ),
        };
        let after = placement.and_then(|placement| board.play(placement, &rules).ok());
        let handed_over: &Board = after.as_ref().unwrap_or(board);
        let wins = !solver.analyse_board(handed_over)?.verdict.wins();
        let (mut replies, mut moves_left) = (Vec::new(), 0);
        for (play, faced) in handed_over.placements(&rules) {
            let analysis = solver.analyse_board(&faced)?;
            let answer = analysis.choices.first().map(|best| words(best.play));
            let plies = analysis.verdict.plies.filter(|_| analysis.verdict.wins());
            moves_left = plies.map_or(0, |plies| plies.0.saturating_sub(1) / 2).max(moves_left);
            replies.push(Reply { play: words(play), wins: analysis.verdict.wins(), answer });
        }
        let (opening, situation) = (placement.map(words), situation.clone());
        let last_rule = (moves_left == 1).then(|| last_rule(rules.ending()).into());
        Ok(Self { wins, opening, replies, moves_left, last_rule, situation, rules, placement })
    }
}

/// Words for the moves that win at once, and for no others. A move of several balls can be cut
/// short, so a player whose every move ends the game has room for just one ball.
fn last_rule(ending: Ending) -> &'static str {
    match ending {
        Ending::Misere => {
            "At your next turn, leave room for just one more ball: they can place a ball,\n\
             but wherever they put it, no other can follow. If you cannot move, you have won."
        }
        Ending::Normal => "At your next turn, play so that no ball can be placed afterwards.",
    }
}
