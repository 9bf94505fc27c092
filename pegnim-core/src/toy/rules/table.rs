//! Every rule's keyword, meaning and sentence. Options, saved games, help and sheets all read this.

use super::colour_rule::ColourRule;
use crate::{
    position::{MoveKind, Shape},
    toy::Colour,
};

/// One row of the table of rules: how a rule is written, and what it means.
#[derive(Debug)]
pub struct RuleForm {
    pub(crate) keyword: &'static str,
    pub(crate) meaning: Meaning,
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
        meaning: Meaning::Alone(ColourRule::Hanoi),
        sentence: |_, order| format!("no ball may rest on an earlier colour in the order {order}"),
    },
    RuleForm {
        keyword: "not-on",
        meaning: Meaning::OfColours(ColourRule::NotOn),
        sentence: |values, _| format!("{} may not rest directly on {}", values[0], values[1]),
    },
    RuleForm {
        keyword: "not-beside",
        meaning: Meaning::OfColours(ColourRule::NotBeside),
        sentence: |values, _| {
            format!("{} may not sit level with {} on the next peg", values[0], values[1])
        },
    },
];

impl RuleForm {
    /// Every form of rule: the move rules, and then the colour rules.
    pub const ALL: &[Self] = TABLE;

    /// The word that starts the rule, in an option or a saved game: `max-stack`.
    pub fn keyword(&self) -> &'static str {
        self.keyword
    }

    /// What follows the keyword, if anything does: `N` for a number, or `A:B` for two colours.
    pub fn value_name(&self) -> Option<&'static str> {
        match self.meaning {
            Meaning::Alone(_) => None,
            Meaning::OfColours(_) => Some("A:B"),
            Meaning::OfCount(_) => Some("N"),
        }
    }

    /// Whether its rules are colour rules, of which a game may have many. A game has one move rule
    /// of each form.
    pub fn is_about_colours(&self) -> bool {
        !matches!(self.meaning, Meaning::OfCount(_))
    }

    /// What its rules mean, in the letters of [`value_name`](Self::value_name), with the range of
    /// a number.
    pub fn help(&self) -> String {
        let letters = self.value_name().into_iter().flat_map(|name| name.split(':'));
        let values: Vec<_> = letters.map(String::from).collect();
        let help = capitalised(&(self.sentence)(&values, "red, blue, green, yellow, purple"));
        match self.meaning {
            Meaning::OfCount(Moves { most, usual, .. }) => {
                format!("{help} [1 to {most}, default: {usual}]")
            }
            _ => help,
        }
    }
}

pub(super) fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}
