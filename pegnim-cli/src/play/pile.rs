//! The marble game, as a session plays it.

use std::cmp::Reverse;

use anyhow::{Context, Result};
use marbles::{Opponent, Outcome, Position, Skill, Solution};
use pegnim_core::Player;

use super::playable::{Playable, Value};
use crate::output::grouped;

/// A larger pile is given as a number only.
const MOST_DRAWN: u64 = 45;

pub(crate) struct Marbles {
    solution: Solution,
    skill: Skill,
    opponent: Opponent,
}

impl Marbles {
    pub(crate) fn new(solution: Solution, skill: Skill, seed: u64) -> Self {
        Self { solution, skill, opponent: Opponent::new(skill, seed) }
    }
}

impl Playable for Marbles {
    type Board = Position;
    type Move = u64;

    const VERB: [&str; 2] = ["take", "took"];

    fn title(&self) -> String {
        format!("Marbles: {}.", self.solution.rules())
    }

    fn skill(&self) -> String {
        self.skill.to_string()
    }

    fn how_to_move(&self, _: Player) -> String {
        let wins = self.solution.rules().wins;
        format!("Type how many marbles you take. Try to hold an {wins} number at the end.")
    }

    fn picture(&self, position: &Position, [mover, other]: [&str; 2]) -> String {
        let mut hands = [(mover, position.mine()), (other, position.theirs())];
        // The rows keep their places, whoever is to move.
        hands.sort_unstable();
        let width = grouped(position.total()).len();
        let row = |(name, held): (&str, u64)| {
            let drawn = if position.total() <= MOST_DRAWN { held } else { 0 };
            let in_fives: String =
                (0..drawn).map(|at| if at % 5 == 0 { " o" } else { "o" }).collect();
            format!("  {name:<17} {:>width$}{in_fives}", grouped(held))
        };
        [("The pile", position.left()), hands[0], hands[1]].map(row).join("\n")
    }

    fn read(&self, text: &str) -> Result<u64> {
        let number = text.to_lowercase().trim_start_matches("take").trim().parse().ok();
        let least = self.solution.rules().takes.iter().next().unwrap_or(1);
        number.with_context(|| format!("that is not a take; type a whole number, like {least}"))
    }

    fn write(&self, take: u64) -> String {
        take.to_string()
    }

    fn play(&self, position: &Position, take: u64) -> Result<Position> {
        Ok(self.solution.rules().play(*position, take)?)
    }

    fn end(&self, position: &Position) -> Option<Outcome> {
        self.solution.rules().result(*position)
    }

    fn analyse(&mut self, position: &Position) -> Result<Vec<(u64, Value)>> {
        let valued = |take| Ok((take, self.solution.outcome(self.play(position, take)?).reverse()));
        let takes = self.solution.rules().legal_takes(*position);
        let mut takes = takes.map(valued).collect::<Result<Vec<_>>>()?;
        takes.sort_by_key(|&(_, outcome)| Reverse(outcome));
        let value = |it: Outcome| Value { wins: it == Outcome::Win, words: it.to_string() };
        Ok(takes.into_iter().map(|(take, outcome)| (take, value(outcome))).collect())
    }

    fn advise(&mut self, position: &Position) -> Result<Option<(u64, String, String)>> {
        Ok(self.solution.hint(*position).map(|it| (it.take, it.outcome.to_string(), it.why)))
    }

    fn choose(&mut self, position: &Position) -> Result<Option<u64>> {
        Ok(self.opponent.choose(&self.solution, *position))
    }
}
