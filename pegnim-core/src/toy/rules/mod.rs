//! The rules that vary from game to game. The README says how to add one.

mod colour_rule;
mod ending;
mod kinds;
mod rule;
pub(crate) mod table;

use std::{fmt, sync::LazyLock};

pub use self::{
    colour_rule::ColourRule,
    ending::Ending,
    kinds::Kinds,
    rule::{MoveRule, Rule},
    table::RuleForm,
};
use crate::{
    position::{Move, MoveKind, Position},
    toy::{Named, STOCK, Toy},
};

/// The rules of one variant. The default is the original game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    ending: Ending,
    /// Sorted, and only those that differ from the inventor's.
    move_rules: Box<[MoveRule]>,
    colour_rules: Box<[ColourRule]>,
    kinds: Kinds,
}

impl Default for Rules {
    fn default() -> Self {
        static USUAL: LazyLock<Kinds> = LazyLock::new(|| Kinds::new(&in_force(&[])));
        let (ending, move_rules, colour_rules) = Default::default();
        Self { ending, move_rules, colour_rules, kinds: USUAL.clone() }
    }
}

impl Rules {
    /// The variant with this ending and these colour rules, whose order and repeats do not matter.
    /// It has the inventor's moves.
    pub fn new(ending: Ending, colour_rules: impl IntoIterator<Item = ColourRule>) -> Self {
        colour_rules
            .into_iter()
            .map(Rule::Colour)
            .fold(Self { ending, ..Self::default() }, Self::with)
    }

    /// The same with one more rule. A move rule takes the place of the one with its keyword.
    #[must_use]
    pub fn with(mut self, rule: Rule) -> Self {
        match rule {
            Rule::Colour(rule) => {
                self.colour_rules = sorted(self.colour_rules.into_iter().chain([rule.in_order()]));
            }
            Rule::Move(rule) => {
                let others = self.move_rules.into_iter().filter(|old| !old.has_form_of(rule));
                let unusual = MoveRule::usual().all(|usual| usual != rule).then_some(rule);
                self.move_rules = sorted(others.chain(unusual));
                self.kinds = Kinds::new(&in_force(&self.move_rules));
            }
        }
        self
    }

    /// Who wins when no move is left.
    pub fn ending(&self) -> Ending {
        self.ending
    }

    /// The kinds of move.
    pub fn kinds(&self) -> &Kinds {
        &self.kinds
    }

    /// The move rules, sorted. There are none where the moves are the inventor's.
    pub fn move_rules(&self) -> &[MoveRule] {
        &self.move_rules
    }

    /// The colour rules, sorted.
    pub fn colour_rules(&self) -> &[ColourRule] {
        &self.colour_rules
    }

    /// The move rules, and then the colour rules.
    pub fn iter(&self) -> impl Iterator<Item = Rule> {
        let move_rules = self.move_rules.iter().copied().map(Rule::Move);
        move_rules.chain(self.colour_rules.iter().copied().map(Rule::Colour))
    }

    /// Whether there is no colour rule, so that a [`Position`] says everything.
    /// The [moves](Self::move_rules) may still differ from the inventor's.
    pub fn is_plain(&self) -> bool {
        self.colour_rules.is_empty()
    }

    /// The move rule that keeps a kind out, which may be one of the inventor's.
    pub(crate) fn forbidder(&self, kind: MoveKind) -> Option<MoveRule> {
        if self.kinds.contains(kind) {
            return None;
        }
        let rules = in_force(&self.move_rules);
        let forbidder = rules.iter().find(|rule| rule.forbids(kind));
        forbidder.or_else(|| rules.iter().find(|rule| rule.could_add(kind))).copied()
    }
}

impl Position {
    /// Every move that the move rules allow, with the position it leaves: kind by kind, and then
    /// from the largest colours and pegs down. A position knows nothing of colour rules.
    pub fn moves_under(&self, rules: &Rules) -> Vec<(Move, Self)> {
        let mut moves = Vec::new();
        self.kinds_under(rules).iter().for_each(|kind| self.add_moves(kind, &mut moves));
        moves
    }

    /// The kinds of move that the move rules allow, and that there are balls and room for.
    pub(crate) fn kinds_under(&self, rules: &Rules) -> Kinds {
        rules.kinds().within(self.balls.parts(), self.frame.parts())
    }
}

fn sorted<T: Ord>(rules: impl Iterator<Item = T>) -> Box<[T]> {
    let mut rules = Vec::from_iter(rules);
    rules.sort_unstable();
    rules.dedup();
    rules.into()
}

/// A move rule of each form: the one given, or else the inventor's.
fn in_force(given: &[MoveRule]) -> Vec<MoveRule> {
    let chosen =
        |usual| given.iter().copied().find(|rule| rule.has_form_of(usual)).unwrap_or(usual);
    MoveRule::usual().map(chosen).collect()
}

/// Whether a kind is a stack, or one that some rule adds.
pub(crate) fn is_ever_allowed(kind: MoveKind) -> bool {
    kind.counts().len() == 1
        || Rules::default().kinds.contains(kind)
        || MoveRule::usual().any(|rule| rule.could_add(kind))
}

impl From<Ending> for Rules {
    fn from(ending: Ending) -> Self {
        Self::new(ending, [])
    }
}

impl Named for Rules {
    fn named(&self, toy: &Toy) -> String {
        self.iter().fold(self.ending.to_string(), |text, rule| text + ", " + &toy.show(&rule))
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&STOCK.show(self))
    }
}
