//! Every rule's keyword, meaning and sentence. Options, saved games, help and sheets all read this.

use super::{colour_rule::ColourRule, turn::Spots};
use crate::{
    position::{MoveKind, Shape},
    toy::{Colour, Player},
};

/// One row of the table of rules: how a rule is written, and what it means.
#[derive(Debug)]
pub struct RuleForm {
    pub(crate) keyword: &'static str,
    pub(crate) meaning: Meaning,
    /// The first version of saved games that has it.
    pub(crate) version: u32,
    /// With no capital and no full stop. It is given the words for the rule's values, and then for
    /// the toy's colours in their order.
    pub(super) sentence: fn(&[String], &str) -> String,
}

#[derive(Debug)]
pub(crate) enum Meaning {
    /// A colour rule with no value.
    Alone(ColourRule),
    /// A colour rule of two colours.
    OfColours(fn(Colour, Colour) -> ColourRule),
    /// A move rule, whose value is a number.
    OfCount(Moves),
    /// A house rule that bars some colours or pegs, given those that the last move used. It must
    /// treat all colours alike, and all pegs, since the search renames them.
    OfLastMove(fn(Spots) -> Spots),
    /// The house rule that filling a peg gives another move.
    ExtraTurn,
    /// The house rule that filled pegs decide the winner.
    MostPegs,
    /// A rule for one player, whose value is a move rule or a rule of a set.
    For(Player),
    /// A rule that bars one player from some colours, given the set that it names.
    OfSet(fn(u32) -> u32),
}

/// How a move rule changes the kinds of move, which are the stacks until some rule does.
#[derive(Debug)]
pub(crate) struct Moves {
    /// Its number is from 1 to this.
    pub(crate) most: u8,
    /// Its number in the inventor's game.
    pub(super) usual: u8,
    pub(super) adds: fn(u8) -> Vec<MoveKind>,
    /// This prevails over what any rule adds.
    pub(super) forbids: fn(u8, MoveKind) -> bool,
}

pub(super) const TABLE: &[RuleForm] = &[
    RuleForm {
        keyword: "max-stack",
        version: 3,
        meaning: Meaning::OfCount(Moves {
            most: Shape::MAX_TOTAL,
            usual: Shape::MAX_TOTAL,
            adds: |_| Vec::new(),
            forbids: |most, kind| kind.counts()[0] > most,
        }),
        sentence: |values, _| match values[0].as_str() {
            "1" => "a move may place only one ball of a colour".into(),
            most => format!("a move may place at most {most} balls of one colour"),
        },
    },
    RuleForm {
        keyword: "max-spread",
        version: 3,
        meaning: Meaning::OfCount(Moves {
            most: MoveKind::MOST_RUNS as u8,
            usual: 2,
            adds: |most| (2..=most).filter_map(|it| MoveKind::new(&vec![1; it.into()])).collect(),
            forbids: |most, kind| kind.counts().len() > most.into(),
        }),
        sentence: |values, _| match values[0].as_str() {
            "1" => "a move may use only one colour and one peg".into(),
            most => {
                format!("a move may place one ball each of up to {most} colours, on different pegs")
            }
        },
    },
    RuleForm {
        keyword: "hanoi",
        version: 1,
        meaning: Meaning::Alone(ColourRule::Hanoi),
        sentence: |_, order| format!("no ball may rest on an earlier colour in the order {order}"),
    },
    RuleForm {
        keyword: "not-on",
        version: 1,
        meaning: Meaning::OfColours(ColourRule::NotOn),
        sentence: |values, _| format!("{} may not rest directly on {}", values[0], values[1]),
    },
    RuleForm {
        keyword: "not-beside",
        version: 1,
        meaning: Meaning::OfColours(ColourRule::NotBeside),
        sentence: |values, _| {
            format!("{} may not sit level with {} on the next peg", values[0], values[1])
        },
    },
    RuleForm {
        keyword: "on-own-colour",
        version: 4,
        meaning: Meaning::Alone(ColourRule::OwnColour),
        sentence: |_, _| "a ball may go only on its own colour, or on an empty peg".into(),
    },
    RuleForm {
        keyword: "not-last-peg",
        version: 4,
        meaning: Meaning::OfLastMove(|last| Spots { colours: 0, ..last }),
        sentence: |_, _| "a move may not use a peg that the move before it used".into(),
    },
    RuleForm {
        keyword: "not-last-colour",
        version: 4,
        meaning: Meaning::OfLastMove(|last| Spots { pegs: 0, ..last }),
        sentence: |_, _| "a move may not use a colour that the move before it used".into(),
    },
    RuleForm {
        keyword: "extra-turn",
        version: 4,
        meaning: Meaning::ExtraTurn,
        sentence: |_, _| "whoever fills a peg moves again".into(),
    },
    RuleForm {
        keyword: "most-pegs",
        version: 4,
        meaning: Meaning::MostPegs,
        sentence: |_, _| {
            "whoever fills more pegs wins, and the last move decides only a tie".into()
        },
    },
    RuleForm {
        keyword: "for-first",
        version: 4,
        meaning: Meaning::For(Player::First),
        sentence: |values, _| format!("for the first player, {}", values[0]),
    },
    RuleForm {
        keyword: "for-second",
        version: 4,
        meaning: Meaning::For(Player::Second),
        sentence: |values, _| format!("for the second player, {}", values[0]),
    },
    RuleForm {
        keyword: "only-colours",
        version: 4,
        meaning: Meaning::OfSet(|named| !named),
        sentence: |values, _| format!("a move may use only {}", values.join(" or ")),
    },
];

impl RuleForm {
    /// Every form of rule: the move rules, the colour rules, and then the house rules.
    pub const ALL: &[Self] = TABLE;

    /// The word that starts the rule, in an option or a saved game: `max-stack`.
    pub fn keyword(&self) -> &'static str {
        self.keyword
    }

    /// What follows the keyword, if anything does: `N` for a number, `A:B` for two colours, `A+B`
    /// for any number of them, or `RULE`.
    pub fn value_name(&self) -> Option<&'static str> {
        match self.meaning {
            Meaning::OfColours(_) => Some("A:B"),
            Meaning::OfCount(_) => Some("N"),
            Meaning::OfSet(_) => Some("A+B"),
            Meaning::For(_) => Some("RULE"),
            _ => None,
        }
    }

    /// What decides a game that has a rule of this form.
    pub fn decider(&self) -> Decider {
        match self.meaning {
            Meaning::OfCount(_) => Decider::Position,
            Meaning::Alone(_) | Meaning::OfColours(_) => Decider::Board,
            _ => Decider::Turn,
        }
    }

    /// Whether its rules can hold for both players, and not only follow `for-first` or `for-second`.
    pub fn stands_alone(&self) -> bool {
        !matches!(self.meaning, Meaning::OfSet(_))
    }

    /// The forms that may follow `for-first` or `for-second`, as they are written.
    pub(crate) fn for_one_player() -> String {
        let forms =
            TABLE.iter().filter(|it| matches!(it.meaning, Meaning::OfCount(_) | Meaning::OfSet(_)));
        let written =
            forms.map(|it| format!("{} {}", it.keyword, it.value_name().unwrap_or_default()));
        Vec::from_iter(written).join(", or ")
    }

    /// What its rules mean, in the letters of [`value_name`](Self::value_name), with their range.
    pub fn help(&self) -> String {
        let letters = self.value_name().into_iter().flat_map(|name| name.split(':'));
        let values: Vec<_> = letters.map(String::from).collect();
        let help = capitalised(&(self.sentence)(&values, "red, blue, green, yellow, purple"));
        match self.meaning {
            Meaning::OfCount(Moves { most, usual, .. }) => {
                format!("{help} [1 to {most}, default: {usual}]")
            }
            Meaning::For(_) => format!("{help} holds: {}", Self::for_one_player()),
            _ => help,
        }
    }
}

/// The least that must be known to say who wins a game, which picks the way to solve it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Decider {
    /// Its position, as under move rules.
    Position,
    /// Which ball sits where, as under colour rules.
    Board,
    /// That, and the board's [`Turn`](crate::Turn).
    Turn,
}

pub(super) fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}
