//! The marble game, as a session plays it.

use std::cmp::Reverse;

use anyhow::{Context, Result};
use indicatif::HumanCount;
use marbles::{Position, Solution};

use super::playable::{Playable, Standing, Value};

/// A larger pile is given as a number only.
const MOST_DRAWN: u64 = 45;

pub(crate) struct Marbles(pub(crate) Solution);

impl Playable for Marbles {
    type State = Position;
    type Move = u64;

    const VERB: [&str; 2] = ["take", "took"];

    fn title(&self) -> String {
        format!("Marbles: {}.", self.0.rules())
    }

    fn skill(&self) -> String {
        "perfect".into()
    }

    fn how_to_move(&self) -> String {
        let wins = self.0.rules().wins;
        format!("Type how many marbles you take. Try to hold an {wins} number at the end.")
    }

    fn picture(&self, position: &Position, [mover, other]: [&str; 2]) -> String {
        let mut hands = [(mover, position.mine()), (other, position.theirs())];
        // The rows keep their places, whoever is to move.
        hands.sort_unstable();
        let width = HumanCount(position.total()).to_string().len();
        let row = |(name, held): (&str, u64)| {
            let drawn = if position.total() <= MOST_DRAWN { held } else { 0 };
            let in_fives: String =
                (0..drawn).map(|at| if at % 5 == 0 { " o" } else { "o" }).collect();
            format!("  {name:<17} {:>width$}{in_fives}", HumanCount(held).to_string())
        };
        [("The pile", position.left()), hands[0], hands[1]].map(row).join("\n")
    }

    fn read(&self, text: &str) -> Result<u64> {
        let number = text.to_lowercase().trim_start_matches("take").trim().parse().ok();
        let least = self.0.rules().takes.iter().next().unwrap_or(1);
        number.with_context(|| format!("that is not a take; type a whole number, like {least}"))
    }

    fn play(&self, position: &Position, take: u64) -> Result<Position> {
        Ok(self.0.rules().play(*position, take)?)
    }

    fn analyse(&mut self, position: &Position) -> Result<Standing<u64>> {
        let value = |take| {
            let outcome = self.0.outcome(self.play(position, take)?).reverse();
            Ok((take, Value { outcome, plies: None }))
        };
        let takes = self.0.rules().legal_takes(*position);
        let mut moves = takes.map(value).collect::<Result<Vec<_>>>()?;
        moves.sort_by_key(|(_, value)| Reverse(value.outcome));
        Ok(Standing { outcome: self.0.outcome(*position), moves })
    }

    fn advise(&mut self, position: &Position) -> Result<Option<u64>> {
        Ok(self.0.perfect_take(*position))
    }
}
