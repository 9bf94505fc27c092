//! Choosing a move early in a game with colour rules or house rules, where valuing every move takes seconds.
//!
//! It asks the solver only who wins, which takes far less, and judges a sample of the moves.

use pegnim_core::{Board, Placement};

use super::chance::Chance;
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
    let mut shares = Vec::new();
    for (play, after) in moves.into_iter().take(MOVES_JUDGED) {
        let mut sample = chance.shuffled(after.placements(solver.rules()));
        sample.truncate(REPLIES_JUDGED);
        let mut winning = 0;
        for (_, left) in &sample {
            winning += u32::from(solver.winner(left)? == after.mover());
        }
        shares.push((play, f64::from(winning) / sample.len().max(1) as f64));
    }
    Ok(shares.into_iter().min_by(|a, b| a.1.total_cmp(&b.1)).map(|(play, _)| play).or(any))
}
