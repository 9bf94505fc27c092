//! One rule of any family, in the words that the table gives it.

use derive_more::Display;

use super::{
    colour_rule::ColourRule,
    table::{Decider, Meaning, Moves, RuleForm, TABLE, capitalised},
    turn::Spots,
};
use crate::{
    position::MoveKind,
    toy::{Colour, Named, Player, STOCK, Toy},
};

/// A rule of any family, such as `max-stack 2`, `hanoi` or `for-first only-colours red+blue`. It
/// displays as it is written in a saved game, and parses from that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display)]
#[display("{}", STOCK.show(self))]
pub struct Rule {
    /// Its family. This comes first, so that move rules sort before colour rules and house rules.
    pub(super) decider: Decider,
    /// If it holds for one player alone, who has it in place of any common rule of its row.
    pub(super) player: Option<Player>,
    /// The row of the table, which is not that of `for-first` or `for-second`.
    pub(super) row: usize,
    pub(super) value: Value,
}

/// What tells the rules of one row apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Value {
    None,
    /// In the row's range.
    Count(u8),
    Colours(ColourRule),
    /// Of colours, as in [`Spots`].
    Set(u32),
}

impl Rule {
    /// For a value that suits the form.
    pub(crate) fn new(player: Option<Player>, form: &RuleForm, value: Value) -> Self {
        let row = TABLE.iter().take_while(|it| it.keyword != form.keyword).count();
        Self { decider: player.map_or(form.decider(), |_| Decider::Turn), player, row, value }
    }

    /// The move rule of each form in the inventor's game.
    pub(super) fn usual() -> impl Iterator<Item = Self> {
        TABLE.iter().filter_map(|form| match &form.meaning {
            Meaning::OfCount(moves) => Some(Self::new(None, form, Value::Count(moves.usual))),
            _ => None,
        })
    }

    /// The row of the table whose keyword it starts with.
    pub fn form(self) -> &'static RuleForm {
        self.player_form().unwrap_or(&TABLE[self.row])
    }

    /// The row of `for-first` or `for-second`, if it holds for one player.
    fn player_form(self) -> Option<&'static RuleForm> {
        TABLE.iter().find(|it| matches!(it.meaning, Meaning::For(who) if Some(who) == self.player))
    }

    pub(super) fn meaning(self) -> &'static Meaning {
        &TABLE[self.row].meaning
    }

    pub(crate) fn colour_rule(self) -> Option<ColourRule> {
        if let Value::Colours(rule) = self.value { Some(rule) } else { None }
    }

    /// How it changes the kinds of move, and its number, if it does.
    pub(super) fn moves(self) -> Option<(&'static Moves, u8)> {
        match (self.meaning(), self.value) {
            (Meaning::OfCount(moves), Value::Count(count)) => Some((moves, count)),
            _ => None,
        }
    }

    /// A single ball is always a move, so a game without colour rules ends only when a side is empty.
    pub(super) fn forbids(self, kind: MoveKind) -> bool {
        kind.balls() > 1 && self.moves().is_some_and(|(it, count)| (it.forbids)(count, kind))
    }

    /// Whether a rule of its form, with some number, adds this kind.
    pub(super) fn could_add(self, kind: MoveKind) -> bool {
        self.moves()
            .is_some_and(|(it, _)| (1..=it.most).rev().any(|n| (it.adds)(n).contains(&kind)))
    }

    /// What it keeps the `mover` from using, after a move that used `last`.
    pub(super) fn bars(self, mover: Player, last: Spots) -> Spots {
        match (self.meaning(), self.value) {
            (Meaning::OfLastMove(bars), _) if last != Spots::NONE => bars(last),
            (Meaning::OfSet(bars), Value::Set(named)) if self.player == Some(mover) => {
                Spots { colours: bars(named), pegs: 0 }
            }
            _ => Spots::NONE,
        }
    }

    /// The colours that it names.
    pub(crate) fn colours(self) -> Vec<Colour> {
        match self.value {
            Value::Colours(rule) => rule.colours(),
            Value::Set(set) => STOCK.colours().filter(|it| set >> it.number() & 1 == 1).collect(),
            _ => Vec::new(),
        }
    }

    /// Whether a game can have only one of the two, as they differ in their number or set at most.
    pub(crate) fn rivals(self, other: Self) -> bool {
        self.decider != Decider::Board && (self.player, self.row) == (other.player, other.row)
    }

    fn values(self, toy: &Toy) -> Vec<String> {
        match self.value {
            Value::Count(count) => vec![count.to_string()],
            _ => self.colours().iter().map(|colour| toy.show(colour)).collect(),
        }
    }

    /// What it means, with no capital and no full stop.
    pub(crate) fn clause(self, toy: &Toy) -> String {
        let order = toy.colours_text();
        let own = (TABLE[self.row].sentence)(&self.values(toy), &order);
        self.player_form().iter().fold(own, |own, form| (form.sentence)(&[own], &order))
    }

    /// What it means on this toy: "Red may not rest directly on blue."
    pub fn sentence(self, toy: &Toy) -> String {
        capitalised(&self.clause(toy)) + "."
    }
}

impl From<ColourRule> for Rule {
    fn from(rule: ColourRule) -> Self {
        let form = TABLE.iter().find(|form| match (&form.meaning, &rule.colours()[..]) {
            (Meaning::Alone(own), _) => rule == *own,
            (Meaning::OfColours(make), &[a, b]) => rule == make(a, b),
            _ => false,
        });
        Self::new(None, form.expect("the table has every rule"), Value::Colours(rule))
    }
}

impl Named for Rule {
    fn named(&self, toy: &Toy) -> String {
        let value = self.values(toy).join(if self.decider == Decider::Board { ":" } else { "+" });
        let whom = self.player_form().map_or("", RuleForm::keyword);
        format!("{whom} {} {value}", TABLE[self.row].keyword).trim().into()
    }
}
