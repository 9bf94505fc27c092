//! The oracle: plain recursion over whole counts, with none of the crate's game logic.

use std::collections::HashMap;

use marbles::{Outcome, Parity, Rules};

/// Left, mine and theirs.
pub(crate) type Counts = [u64; 3];

pub(crate) struct Naive {
    takes: Vec<u64>,
    wanted: u64,
    scores: HashMap<Counts, i8>,
}

impl Naive {
    pub(crate) fn new(rules: &Rules) -> Self {
        let wanted = u64::from(rules.wins == Parity::Odd);
        Self { takes: rules.takes.iter().collect(), wanted, scores: HashMap::new() }
    }

    pub(crate) fn outcome(&mut self, counts: Counts) -> Outcome {
        [Outcome::Loss, Outcome::Draw, Outcome::Win][(self.score(counts) + 1) as usize]
    }

    pub(crate) fn best_takes(&mut self, counts: Counts) -> Vec<u64> {
        let score = self.score(counts);
        let moves = self.moves(counts).into_iter();
        moves.filter(|&(_, next)| score >= 0 && -self.score(next) == score).map(|m| m.0).collect()
    }

    /// Each winning take in the tree, after its subtree: the takes that end with it, and the
    /// position that it is made in.
    pub(crate) fn trace(&mut self, before: &[u64], counts: Counts) -> Vec<(Vec<u64>, Counts)> {
        let mut lines = Vec::new();
        for (take, next) in self.moves(counts) {
            let play = [before, &[take]].concat();
            lines.extend(self.trace(&play, next));
            if self.score(next) < 0 {
                lines.push((play, counts));
            }
        }
        lines
    }

    fn moves(&self, [left, mine, theirs]: Counts) -> Vec<(u64, Counts)> {
        let legal = self.takes.iter().filter(|&&take| take <= left);
        legal.map(|&take| (take, [left - take, theirs, mine + take])).collect()
    }

    fn score(&mut self, counts: Counts) -> i8 {
        if let Some(&score) = self.scores.get(&counts) {
            return score;
        }
        let [_, mine, theirs] = counts.map(|count| i8::from(count % 2 == self.wanted));
        let best = self.moves(counts).into_iter().map(|(_, next)| -self.score(next)).max();
        *self.scores.entry(counts).or_insert(best.unwrap_or(mine - theirs))
    }
}
