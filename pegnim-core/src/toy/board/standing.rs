//! How a game stands, in a child's words.

use super::Board;
use crate::toy::{Ending, Rules, Spots};

impl Board {
    /// Sentences on why the game has ended as it has, or else on what house rules make of this turn.
    /// `names` are the first player's and the second's, each as it would start a sentence.
    pub fn standing(&self, rules: &Rules, names: [&str; 2]) -> Option<String> {
        let (turn, mut said) = (self.turn, Vec::new());
        let [mover, last] = [turn.mover, turn.last_mover()].map(|it| names[it as usize]);
        let is_over = self.winner(rules).is_some();
        let has_room = !self.position().is_over();
        if turn.is_extra && has_room {
            said.push(format!("{last} filled a peg, which gives another move."));
        }
        if is_over && has_room {
            said.push(format!("{mover} cannot move: {}.", self.blockage(rules)));
        }
        if rules.counts_pegs() {
            let ([first, second], [ones, others]) = (names, turn.filled);
            said.push(format!("{first} filled {ones} of the pegs. {second} filled {others}."));
        }
        if !is_over {
            said.extend(self.barred(rules.barred(turn.mover, turn.last)));
        } else if turn.lead() != 0 {
            said.push("Whoever filled more pegs wins.".into());
        } else if self.is_begun() {
            let result = if rules.ending() == Ending::Misere { "loses" } else { "wins" };
            said.push(format!("{last} made the last move, and that {result}."));
        } else {
            said.push(format!("The other player counts as the last, and {}.", rules.ending()));
        }
        Some(said.join(" ")).filter(|text| !text.is_empty())
    }

    /// Why the player to move is blocked, with balls and room to spare.
    fn blockage(&self, rules: &Rules) -> String {
        let broken = Vec::from_iter(self.singles(rules).filter_map(|tried| tried.err()?.rule()));
        let causes = rules.iter().filter(|rule| broken.contains(rule));
        let causes = Vec::from_iter(causes.map(|rule| rule.clause(&self.toy))).join(", and ");
        match self.position().balls.total() {
            1 => format!("1 ball is left, but {causes}"),
            balls => format!("{balls} balls are left, but {causes}"),
        }
    }

    /// A sentence on the colours and pegs that are barred, if any of them could be used.
    fn barred(&self, spots: Spots) -> Option<String> {
        let colours =
            self.colours().filter(|&it| self.left(it) > 0 && spots.colours >> it.number() & 1 == 1);
        let pegs = self.pegs().filter(|&it| self.free(it) > 0 && spots.pegs >> it.0 & 1 == 1);
        let all = colours.map(|it| self.toy.show(&it)).chain(pegs.map(|it| format!("peg {it}")));
        let all = Vec::from_iter(all).join(" or ");
        (!all.is_empty()).then(|| format!("This move may not use {all}."))
    }
}
