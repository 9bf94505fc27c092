//! Choosing a move early in a game with colour rules or house rules, where valuing every move takes seconds.
//!
//! It asks the solver only who wins, which takes far less, and judges a sample of the moves.

use pegnim_core::{Board, Placement};

use super::{chance::Chance, replies::ReplyCount};
use crate::{base::Error, engine::sweep::level_of, solver::Solver};

/// With no more balls left than this, valuing every move and every reply is quick.
const MOST_VALUED: u8 = 9;

const MOVES_JUDGED: usize = 6;
const REPLIES_JUDGED: usize = 10;

pub(super) fn is_early(solver: &Solver, board: &Board) -> bool {
    !solver.rules().position_decides() && level_of(&board.position()) > MOST_VALUED
}

/// A move that wins, if any does. Otherwise, one that seems to leave few winning replies.
pub(super) fn strongest(
    solver: &mut Solver,
    board: &Board,
    chance: &mut Chance,
) -> Result<Option<Placement>, Error> {
    if let Some(win) = solver.search(board, |rounds| rounds.first_win())? {
        return Ok(Some(win));
    }
    // A single ball leaves a long game, and so more time for a slip, unless it ends the game or
    // leaves the other player no choice to make.
    let mut moves = chance.shuffled(board.placements(solver.rules()));
    moves.retain(|(play, _)| play.move_kind().balls() == 1);
    let any = moves.first().map(|&(play, _)| play);
    moves.retain(|(_, after)| {
        after.mover() != board.mover() && after.winner(solver.rules()).is_none()
    });
    let judge_one = |(play, after): (Placement, Board)| {
        let mut sample = chance.shuffled(after.placements(solver.rules()));
        sample.truncate(REPLIES_JUDGED);
        let mut replies = ReplyCount { winning: 0, all: sample.len() as u64 };
        for (_, left) in &sample {
            replies.winning += u64::from(solver.winner(left)? == after.mover());
        }
        Ok((play, replies))
    };
    let judged: Result<Vec<_>, Error> =
        moves.into_iter().take(MOVES_JUDGED).map(judge_one).collect();
    Ok(judged?.into_iter().min_by(|a, b| a.1.by_share(&b.1)).map(|(play, _)| play).or(any))
}
