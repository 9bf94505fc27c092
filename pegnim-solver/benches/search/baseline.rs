//! The yardstick: a memoised search that forgets harmless balls but tries every move.
//!
//! It is written for speed on the standard toy alone, so it allocates only for its memo.

use pegnim_core::{Board, Colour, ColourRule, Ending, Rules};
use rustc_hash::FxHashMap;

const PEGS: usize = 5;

/// A board, with colours and pegs numbered from 1, and 0 for no ball.
#[derive(Clone, Copy, Default)]
struct Toy {
    left: [u8; PEGS + 1],
    heights: [u8; PEGS + 2],
    /// By peg and row from 1, inside an empty border.
    balls: [[u8; PEGS + 2]; PEGS + 2],
}

/// The memo, and for each colour the set that may not be above it and beside it.
pub(crate) struct Baseline {
    ending: Ending,
    above: [u8; PEGS + 1],
    beside: [u8; PEGS + 1],
    plies: FxHashMap<u64, u8>,
}

impl Baseline {
    pub(crate) fn new(rules: &Rules) -> Self {
        let sets = |forbids: fn(ColourRule, Colour, Colour) -> bool| {
            std::array::from_fn(|number| {
                let Some(placed) = Colour::new(number as u8) else { return 0 };
                (Board::default().colours())
                    .filter(|&ball| rules.colour_rules().any(|by| forbids(by, ball, placed)))
                    .fold(0, |set, ball| set | 1 << ball.number())
            })
        };
        let (above, beside) = (sets(ColourRule::forbids_on), sets(ColourRule::forbids_beside));
        Self { ending: rules.ending(), above, beside, plies: FxHashMap::default() }
    }

    pub(crate) fn states(&self) -> usize {
        self.plies.len()
    }

    /// The plies left on a board of the standard toy. Their parity says who wins.
    pub(crate) fn plies(&mut self, board: &Board) -> u8 {
        let mut toy = Toy::default();
        for (colour, peg) in board.colours().zip(board.pegs()) {
            let at = usize::from(peg.0);
            toy.left[at] = board.left(colour);
            toy.heights[at] = peg.0 - board.free(peg);
            (board.stack(peg).iter().zip(1..))
                .for_each(|(ball, row)| toy.balls[at][row] = ball.number());
        }
        self.solve(&toy)
    }

    fn solve(&mut self, toy: &Toy) -> u8 {
        let key = self.key(toy);
        if let Some(&plies) = self.plies.get(&key) {
            return plies;
        }
        let mut best = None;
        let mut offer = |this: &mut Self, next: &Toy| {
            let plies = this.solve(next) + 1;
            let wins = plies.is_multiple_of(2) == (this.ending == Ending::Misere);
            best = best.max(Some((wins, if wins { !plies } else { plies }, plies)));
        };
        for peg in 1..PEGS + 1 {
            for colour in 1..PEGS + 1 {
                let Some(first) = self.land(toy, colour, peg) else { continue };
                let mut stack = Some(first);
                while let Some(next) = stack {
                    offer(self, &next);
                    stack = self.land(&next, colour, peg);
                }
                for other_peg in 1..peg {
                    for other in (1..PEGS + 1).filter(|&other| other != colour) {
                        if let Some(next) = self.land(&first, other, other_peg) {
                            offer(self, &next);
                        }
                    }
                }
            }
        }
        let plies = best.map_or(0, |(.., plies)| plies);
        self.plies.insert(key, plies);
        plies
    }

    /// The board with one more ball on a peg, if that is legal.
    fn land(&self, toy: &Toy, colour: usize, peg: usize) -> Option<Toy> {
        let row = usize::from(toy.heights[peg]) + 1;
        if toy.left[colour] == 0 || row > peg {
            return None;
        }
        let ball = |peg: usize, row: usize| usize::from(toy.balls[peg][row]);
        let banned = self.above[ball(peg, row - 1)]
            | self.beside[ball(peg - 1, row)]
            | self.beside[ball(peg + 1, row)];
        (banned & 1 << colour == 0).then(|| {
            let mut next = *toy;
            next.left[colour] -= 1;
            next.heights[peg] += 1;
            next.balls[peg][row] = colour as u8;
            next
        })
    }

    /// In mixed radix: the balls left, then for each peg its height and its balls, with 0 for those
    /// that can ban no ball left from a free space.
    fn key(&self, toy: &Toy) -> u64 {
        let (mut key, mut stocked) = (0, 0);
        for colour in 1..PEGS + 1 {
            key = key * (colour as u64 + 1) + u64::from(toy.left[colour]);
            stocked |= u8::from(toy.left[colour] > 0) << colour;
        }
        let is_free =
            |peg: usize, row: usize| peg <= PEGS && row <= peg && toy.balls[peg][row] == 0;
        for peg in 1..PEGS + 1 {
            key = key * (peg as u64 + 1) + u64::from(toy.heights[peg]);
            for row in 1..peg + 1 {
                let ball = usize::from(toy.balls[peg][row]);
                let above = self.above[ball] * u8::from(is_free(peg, row + 1));
                let beside =
                    self.beside[ball] * u8::from(is_free(peg - 1, row) | is_free(peg + 1, row));
                key = key * 6 + if (above | beside) & stocked == 0 { 0 } else { ball as u64 };
            }
        }
        key
    }
}
