//! The rules that vary from game to game. The README says how to add one.

mod colour_rule;
mod ending;
mod kinds;
mod rule;
mod table;
mod turn;

use derive_more::Display;

pub use self::{
    colour_rule::ColourRule,
    ending::Ending,
    kinds::Kinds,
    rule::Rule,
    table::{Decider, RuleForm},
    turn::{Spots, Turn},
};
pub(crate) use self::{rule::Value, table::Meaning};
use crate::{
    position::{Move, MoveKind, Position},
    toy::{Named, Player, STOCK, Toy},
};

/// The rules of one variant. The default is the original game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Display)]
#[display("{}", STOCK.show(self))]
pub struct Rules {
    ending: Ending,
    /// Sorted, and without the inventor's own move rules.
    all: Box<[Rule]>,
    /// The first player's, the second's, and those of either.
    kinds: [Kinds; 3],
}

impl Rules {
    /// The variant with this ending and these colour rules, whose order and repeats do not matter.
    /// It has the inventor's moves.
    pub fn new(ending: Ending, colour_rules: impl IntoIterator<Item = ColourRule>) -> Self {
        colour_rules.into_iter().map(Rule::from).fold(ending.into(), Self::with)
    }

    /// The same with one more rule. It takes the place of any that differs only in its number or its set.
    #[must_use]
    pub fn with(mut self, mut rule: Rule) -> Self {
        if let Value::Colours(own) = &mut rule.value {
            *own = own.in_order();
        }
        let others = self.iter().filter(|old| !old.rivals(rule));
        self.all = sorted(others.chain(Rule::usual().all(|usual| usual != rule).then_some(rule)));
        if rule.moves().is_some() {
            let [first, second] = Player::BOTH.map(|it| Kinds::new(self.in_force(it)));
            let either = first.union(&second);
            self.kinds = [first, second, either];
        }
        self
    }

    /// Who wins when no move is left.
    pub fn ending(&self) -> Ending {
        self.ending
    }

    /// The kinds of move that either player may make.
    pub fn kinds(&self) -> &Kinds {
        &self.kinds[2]
    }

    /// The kinds of move that one player may make.
    pub fn kinds_of(&self, player: Player) -> &Kinds {
        &self.kinds[player as usize]
    }

    /// The move rules, sorted. There are none where the moves are the inventor's.
    pub fn move_rules(&self) -> &[Rule] {
        &self.all[..self.all.partition_point(|rule| rule.decider == Decider::Position)]
    }

    /// The colour rules, sorted.
    pub fn colour_rules(&self) -> impl Iterator<Item = ColourRule> {
        self.iter().filter_map(Rule::colour_rule)
    }

    /// The move rules, the colour rules, and then the rest.
    pub fn iter(&self) -> impl Iterator<Item = Rule> {
        self.all.iter().copied()
    }

    /// What must be known to say who wins.
    pub fn decider(&self) -> Decider {
        self.all.last().map_or(Decider::Position, |rule| rule.decider)
    }

    /// Whether a [`Position`] says everything, as there are at most move rules.
    pub fn position_decides(&self) -> bool {
        self.decider() == Decider::Position
    }

    /// Whether filling a peg gives another move.
    pub fn gives_extra_turns(&self) -> bool {
        self.has(|it| matches!(it, Meaning::ExtraTurn))
    }

    /// Whether filled pegs decide the winner.
    pub fn counts_pegs(&self) -> bool {
        self.has(|it| matches!(it, Meaning::MostPegs))
    }

    /// Whether some rule holds for one player alone.
    pub fn has_handicap(&self) -> bool {
        self.iter().any(|rule| rule.player.is_some())
    }

    fn has(&self, is_it: impl Fn(&Meaning) -> bool) -> bool {
        self.iter().any(|rule| is_it(rule.meaning()))
    }

    /// What the `mover` may not use, after a move that used `last`.
    pub fn barred(&self, mover: Player, last: Spots) -> Spots {
        self.iter().map(|rule| rule.bars(mover, last)).fold(Spots::NONE, Spots::union)
    }

    /// The turn that follows a move, which `used` these colours and pegs and `filled` so many.
    pub fn after(&self, turn: Turn, used: Spots, filled: u8) -> Turn {
        let is_extra = filled > 0 && self.gives_extra_turns();
        let mover = if is_extra { turn.mover } else { turn.mover.other() };
        let is_looked_at = self.has(|it| matches!(it, Meaning::OfLastMove(_)));
        let mut next =
            Turn { mover, is_extra, last: if is_looked_at { used } else { Spots::NONE }, ..turn };
        next.filled[turn.mover as usize] += if self.counts_pegs() { filled } else { 0 };
        next
    }

    /// Who has won, if the player to move has no move.
    pub fn winner_at(&self, turn: Turn) -> Player {
        match (turn.lead(), self.ending) {
            (1.., _) => turn.mover,
            (..0, _) => turn.mover.other(),
            (0, Ending::Normal) => turn.last_mover(),
            (0, Ending::Misere) => turn.last_mover().other(),
        }
    }

    /// The rule that keeps the player to move from using some of these spots.
    pub(crate) fn barrer(&self, turn: Turn, used: Spots) -> Option<Rule> {
        self.iter().find(|rule| rule.bars(turn.mover, turn.last).meets(used))
    }

    /// The rule that keeps a player from a kind of move, which may be one of the inventor's.
    pub(crate) fn forbidder(&self, player: Player, kind: MoveKind) -> Option<Rule> {
        if self.kinds_of(player).contains(kind) {
            return None;
        }
        let forbidder = self.in_force(player).find(|rule| rule.forbids(kind));
        forbidder.or_else(|| self.in_force(player).find(|rule| rule.could_add(kind)))
    }

    /// A player's move rule of each form: their own, or else the common one, or else the inventor's.
    fn in_force(&self, player: Player) -> impl Iterator<Item = Rule> {
        Rule::usual().map(move |usual| {
            let given = self.iter().filter(|rule| rule.row == usual.row);
            given.filter(|rule| rule.player != Some(player.other())).last().unwrap_or(usual)
        })
    }
}

impl Position {
    /// Every move that the move rules allow, with the position it leaves: kind by kind, and then
    /// from the largest colours and pegs down. A position knows nothing of colour and house rules.
    pub fn moves_under(&self, rules: &Rules) -> Vec<(Move, Self)> {
        let all = |kind| self.moves_where(kind, |_| Ok::<_, ()>(true)).unwrap_or_default();
        rules.kinds().within(self.balls.parts(), self.frame.parts()).iter().flat_map(all).collect()
    }
}

fn sorted<T: Ord>(rules: impl Iterator<Item = T>) -> Box<[T]> {
    let mut rules = Vec::from_iter(rules);
    rules.sort_unstable();
    rules.dedup();
    rules.into()
}

/// Whether a kind is a stack, or one that some rule adds.
pub(crate) fn is_ever_allowed(kind: MoveKind) -> bool {
    kind.counts().len() == 1
        || Rules::default().kinds().contains(kind)
        || Rule::usual().any(|rule| rule.could_add(kind))
}

impl From<Ending> for Rules {
    fn from(ending: Ending) -> Self {
        Self { ending, ..Self::default() }
    }
}

impl Named for Rules {
    fn named(&self, toy: &Toy) -> String {
        self.iter().fold(self.ending.to_string(), |text, rule| text + ", " + &toy.show(&rule))
    }
}
