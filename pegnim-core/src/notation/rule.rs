//! `hanoi`, `not-on red:blue` and `max-stack 2`: a keyword from the table of rules, and its values.

use std::str::FromStr;

use super::{
    ParseError, excerpt,
    words::{is_mark, is_same_name, number, unmarked, words},
};
use crate::toy::{
    ColourRule, Ending, Handicap, Meaning, MoveRule, Rule, RuleForm, Rules, STOCK, Toy, TurnRule,
};

impl RuleForm {
    /// The form whose keyword some words start with, and the words after that.
    pub(crate) fn leading<'a>(words: &'a [&'a str]) -> Option<(&'static Self, &'a [&'a str])> {
        Self::ALL.iter().find_map(|form| {
            // A toy reads the name of one of its colours as one word, even if it is a keyword.
            let whole = words.split_first().filter(|(first, _)| is_same_name(first, form.keyword));
            let (start, rest) = words.split_at_checked(form.keyword.split('-').count()).unzip();
            let is_spelt =
                |start: &[&str]| start.join("-").replace("color", "colour") == form.keyword;
            Some((
                form,
                whole.map(|(_, rest)| rest).or(rest.filter(|_| start.is_some_and(is_spelt)))?,
            ))
        })
    }

    /// Whether the number after its keyword has a sign, which is not part of any word: `-2`, `.5`.
    fn has_signed_value(&self, text: &str) -> bool {
        let is_sign = |word: &str| is_mark(word) && !":=,;|\"".contains(word);
        words(text)
            .windows(2)
            .any(|pair| self.keyword.ends_with(&format!("-{}", pair[0])) && is_sign(&pair[1]))
    }

    /// How many of the words after its keyword are its value, at most.
    pub(crate) fn values(&self, words: &[&str]) -> usize {
        match self.meaning {
            Meaning::For(_) if let Some((inner, rest)) = Self::leading(words) => {
                words.len() - rest.len() + inner.own_values(rest)
            }
            _ => self.own_values(words),
        }
    }

    fn own_values(&self, words: &[&str]) -> usize {
        match self.meaning {
            Meaning::OfSet(_) | Meaning::For(_) => words.len(),
            _ => self.value_name().map_or(0, |name| name.split(':').count().min(words.len())),
        }
    }

    fn row(&self) -> u8 {
        Self::ALL.iter().take_while(|form| form.keyword != self.keyword).count() as u8
    }

    /// The move rule of this form with these values, which are some of a text's words.
    fn move_rule(&self, most: u8, values: &[&str], text: &str) -> Result<MoveRule, ParseError> {
        let count = values.first().filter(|_| values.len() == 1 && !self.has_signed_value(text));
        let rule = count.and_then(|count| MoveRule::new(self, number(count)?));
        rule.ok_or(ParseError::RuleCount { text: excerpt(text), most })
    }
}

impl Toy {
    /// Reads a rule of any family in this toy's names.
    pub fn rule(&self, text: &str) -> Result<Rule, ParseError> {
        let all = self.words(text);
        let words = unmarked(&all);
        let (form, values) = RuleForm::leading(&words).ok_or(ParseError::Rule(excerpt(text)))?;
        match (&form.meaning, values) {
            (Meaning::Alone(rule), []) => Ok(Rule::Colour(*rule)),
            (Meaning::OfColours(rule), [a, b]) => {
                Ok(Rule::Colour(rule(self.colour(a)?, self.colour(b)?)))
            }
            (Meaning::OfCount(moves), _) => {
                form.move_rule(moves.most, values, text).map(Rule::Move)
            }
            (Meaning::OfLastMove(_) | Meaning::ExtraTurn | Meaning::MostPegs, []) => {
                Ok(Rule::Turn(TurnRule(form.row())))
            }
            (&Meaning::For(player), _) => Ok(Rule::For(player, self.handicap(values, text)?)),
            (Meaning::OfSet(_), _) => Err(ParseError::Handicap(excerpt(text))),
            _ => Err(ParseError::Rule(excerpt(text))),
        }
    }

    /// Reads the words after `for-first` or `for-second` in a text.
    fn handicap(&self, words: &[&str], text: &str) -> Result<Handicap, ParseError> {
        match RuleForm::leading(words).map(|(form, values)| (form, &form.meaning, values)) {
            Some((form, Meaning::OfCount(moves), values)) => {
                Ok(form.move_rule(moves.most, values, text)?.into())
            }
            Some((form, Meaning::OfSet(_), names @ [_, ..])) => {
                let add = |set, name: &&str| self.colour(name).map(|it| set | 1 << it.number());
                Ok(Handicap { row: form.row(), value: names.iter().try_fold(0, add)? })
            }
            _ => Err(ParseError::Handicap(excerpt(text))),
        }
    }
}

impl FromStr for Rule {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        STOCK.rule(text)
    }
}

impl FromStr for ColourRule {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match text.parse() {
            Ok(Rule::Colour(rule)) => Ok(rule),
            Ok(_) | Err(ParseError::RuleCount { .. }) => Err(ParseError::Rule(excerpt(text))),
            Err(other) => Err(other),
        }
    }
}

impl FromStr for MoveRule {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match text.parse() {
            Ok(Rule::Move(rule)) => Ok(rule),
            Err(range @ ParseError::RuleCount { .. }) => Err(range),
            _ => Err(ParseError::MoveRule(excerpt(text))),
        }
    }
}

impl FromStr for Rules {
    type Err = ParseError;

    /// Reads an ending, as it displays, and then any rules, with commas between them.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut parts = text.split(',').map(str::trim).peekable();
        let ending = [Ending::Misere, Ending::Normal].into_iter().find(|ending| {
            parts.next_if(|part| part.eq_ignore_ascii_case(&ending.to_string())).is_some()
        });
        parts.try_fold(ending.unwrap_or_default().into(), |rules: Self, part| {
            Ok(rules.with(part.parse()?))
        })
    }
}
