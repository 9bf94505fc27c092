//! The solvers that one would otherwise write or reach for. Both stop at the first winning move, so
//! they value only some of the positions that the sweep does.

use std::hash::BuildHasher;

use anyhow::{Result, ensure};
use minimax::{Evaluation, Evaluator, Game, IterativeOptions, IterativeSearch, Strategy, Winner};
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::packed::Packed;

pub(super) fn hash_map(pegs: u8) -> Result<bool> {
    fn wins(position: Packed, known: &mut FxHashMap<Packed, bool>) -> bool {
        if let Some(&wins) = known.get(&position) {
            return wins;
        }
        let mut moves = Vec::with_capacity(512);
        position.moves(&mut moves);
        let result = moves.is_empty() || moves.into_iter().any(|left| !wins(left, known));
        *known.entry(position).or_insert(result)
    }
    Ok(wins(Packed::start(pegs), &mut FxHashMap::default()))
}

pub(super) fn minimax(pegs: u8) -> Result<bool> {
    // About ten times the positions with each peg, up to 1 GiB.
    let table = (32 << 10) << (3 * u32::from(pegs.saturating_sub(5))).min(15);
    let mut search =
        IterativeSearch::new(PegNim, IterativeOptions::new().with_table_byte_size(table));
    search.set_max_depth(pegs * (pegs + 1) / 2 + 1);
    search.choose_move(&Packed::start(pegs));
    ensure!(search.root_value() != 0, "minimax did not reach the end of the game");
    Ok(search.root_value() > 0)
}

struct PegNim;

impl Game for PegNim {
    type S = Packed;
    /// The position that the move leaves.
    type M = Packed;

    fn generate_moves(state: &Packed, moves: &mut Vec<Packed>) -> Option<Winner> {
        state.moves(moves);
        Self::get_winner(state)
    }

    fn apply(_: &mut Packed, left: Packed) -> Option<Packed> {
        Some(left)
    }

    fn get_winner(state: &Packed) -> Option<Winner> {
        (state.0 == 0).then_some(Winner::PlayerToMove)
    }

    fn zobrist_hash(state: &Packed) -> u64 {
        let hash = FxBuildHasher.hash_one((state.0, state.0 >> 23, state.1, state.1 >> 23));
        // The crate takes a hash of zero, which the empty position would have, for an empty slot.
        !(hash ^ hash >> 32)
    }
}

impl Evaluator for PegNim {
    type G = Self;

    fn evaluate(&self, _: &Packed) -> Evaluation {
        0
    }
}
