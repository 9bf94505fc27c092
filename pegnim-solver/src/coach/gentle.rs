//! Losing gracefully to a child.

use std::array;

use pegnim_core::{Board, Placement, Player, Position, Rules};
use rustc_hash::FxHashMap;

use super::chance::Chance;
use crate::engine::sweep::level_of;

/// The most placements that are looked at for one move: some milliseconds' work.
const MOST_SEEN: u64 = 10_000;

/// A sure win at the last ball is taken one time in this many, so that a child can also lose.
const TAKES_ONE_IN: u8 = 5;

/// The kinds of move among which three children choose at random: one ball, one or two of a colour,
/// and anything.
const HABITS: [fn(&[u8]) -> bool; 3] =
    [|counts| counts == [1], |counts| matches!(counts, [1 | 2]), |_| true];

/// The chance that each of those children wins.
type Chances = [f64; HABITS.len()];

/// The move that best suits all three children. While the end is too far off to see, that is any
/// single ball, so as not to jump into it blind.
pub(super) fn kindest(rules: &Rules, board: &Board, chance: &mut Chance) -> Option<Placement> {
    let child = board.mover().other();
    let mut odds = Odds { rules, child, known: FxHashMap::default(), budget: MOST_SEEN };
    let Some(moves) = odds.of_moves(board) else {
        let singles = board
            .colours()
            .flat_map(|it| board.pegs().map(move |peg| Placement::stack(1, it, peg)));
        return chance.shuffled(singles).into_iter().find(|&play| board.play(play, rules).is_ok());
    };
    let moves = chance.shuffled(moves);
    let is_awake = chance.one_of(&Vec::from_iter(0..TAKES_ONE_IN)) == Some(0);
    last_win(&moves).filter(|_| is_awake).or(best_gift(&moves)).map(|each| each.play)
}

/// A move, and the children's chances after it.
struct Prospect {
    play: Placement,
    chances: Chances,
    balls_left: u8,
}

fn last_win(moves: &[Prospect]) -> Option<&Prospect> {
    moves.iter().find(|each| each.balls_left <= 1 && each.chances == [0.0; _])
}

fn best_gift(moves: &[Prospect]) -> Option<&Prospect> {
    let kindness = |each: &Prospect| each.chances.iter().sum::<f64>();
    moves.iter().max_by(|a, b| kindness(a).total_cmp(&kindness(b)))
}

/// A child's chances.
struct Odds<'a> {
    rules: &'a Rules,
    child: Player,
    /// The board itself is part of the key only where the position does not decide.
    known: FxHashMap<(Player, Position, Option<Board>), Chances>,
    budget: u64,
}

impl Odds<'_> {
    fn of_moves(&mut self, board: &Board) -> Option<Vec<Prospect>> {
        self.budget = self.budget.checked_sub(board.count_placements(self.rules))?;
        let placements = board.placements(self.rules);
        let prospect = |(play, after): (Placement, Board)| {
            let position = after.position();
            let balls_left = level_of(&position);
            Some(Prospect { play, balls_left, chances: self.of(after, position)? })
        };
        placements.into_iter().map(prospect).collect()
    }

    fn of(&mut self, board: Board, position: Position) -> Option<Chances> {
        let key =
            (board.mover(), position, (!self.rules.position_decides()).then(|| board.clone()));
        if let Some(&known) = self.known.get(&key) {
            return Some(known);
        }
        let moves = self.of_moves(&board)?;
        let of_child = |at: usize| {
            let moves = moves.iter().filter(|each| HABITS[at](each.play.move_kind().counts()));
            moves.clone().map(|each| each.chances[at]).sum::<f64>() / moves.count() as f64
        };
        let chances = match (best_gift(&moves), board.mover() == self.child) {
            (None, _) => [(board.winner(self.rules) == Some(self.child)).into(); _],
            (Some(gift), false) if last_win(&moves).is_some() => {
                gift.chances.map(|it| it * (1.0 - 1.0 / f64::from(TAKES_ONE_IN)))
            }
            (Some(gift), false) => gift.chances,
            (Some(_), true) => array::from_fn(of_child),
        };
        self.known.insert(key, chances);
        Some(chances)
    }
}
