//! `hanoi`, `not-on red:blue` and `max-stack 2`: a keyword from the table of rules, and its values.

use std::str::FromStr;

use super::{
    ParseError, excerpt,
    words::{is_mark, is_same_name, number, unmarked, words},
};
use crate::toy::{ColourRule, Ending, Meaning, Rule, RuleForm, Rules, STOCK, Toy, Value};

impl RuleForm {
    /// The form whose keyword some words start with, and the words after that.
    pub(crate) fn leading<'a>(words: &'a [&'a str]) -> Option<(&'static Self, &'a [&'a str])> {
        let after = |words: &'a [&'a str], part: &str| match words.split_first()? {
            (&"color", rest) => (part == "colour").then_some(rest),
            (&"colors", rest) => (part == "colours").then_some(rest),
            (word, rest) => (*word == part).then_some(rest),
        };
        Self::ALL.iter().find_map(|form| match words {
            // A toy reads the name of one of its colours as one word, even if it is a keyword.
            [whole, rest @ ..] if is_same_name(whole, form.keyword) => Some((form, rest)),
            _ => Some((form, form.keyword.split('-').try_fold(words, after)?)),
        })
    }

    /// How many of the words after its keyword are its value, at most.
    pub(crate) fn values(&self, words: &[&str]) -> usize {
        let (form, rest) = match self.meaning {
            Meaning::For(_) => Self::leading(words).unwrap_or((self, words)),
            _ => (self, words),
        };
        let own = match form.meaning {
            Meaning::OfSet(_) | Meaning::For(_) => rest.len(),
            _ => form.value_name().map_or(0, |name| name.split(':').count().min(rest.len())),
        };
        words.len() - rest.len() + own
    }

    /// The number of a move rule of this form, from its values, which are some of a text's words.
    fn count(&self, most: u8, values: &[&str], text: &str) -> Result<u8, ParseError> {
        // A sign, as in `-2` and `.5`, is not part of any word.
        let is_sign = |word: &str| is_mark(word) && !":=,;|\"".contains(word);
        let is_signed =
            |it: &[String]| self.keyword.ends_with(&format!("-{}", it[0])) && is_sign(&it[1]);
        match values {
            [count] if !words(text).windows(2).any(is_signed) => number(count),
            _ => None,
        }
        .filter(|count| (1..=most).contains(count))
        .ok_or(ParseError::RuleCount { text: excerpt(text), most })
    }
}

impl Toy {
    /// Reads a rule of any family in this toy's names.
    pub fn rule(&self, text: &str) -> Result<Rule, ParseError> {
        let all = self.words(text);
        let words = unmarked(&all);
        let (form, values) = RuleForm::leading(&words).ok_or(ParseError::Rule(excerpt(text)))?;
        let handicap = || ParseError::Handicap(excerpt(text));
        let (player, (form, values)) = match form.meaning {
            Meaning::For(player) => (Some(player), RuleForm::leading(values).ok_or_else(handicap)?),
            _ => (None, (form, values)),
        };
        let add = |set, name: &&str| self.colour(name).map(|it| set | 1 << it.number());
        let value = match (&form.meaning, values, player) {
            (Meaning::OfCount(moves), ..) => Value::Count(form.count(moves.most, values, text)?),
            (Meaning::OfSet(_), [_, ..], Some(_)) => Value::Set(values.iter().try_fold(0, add)?),
            (Meaning::OfSet(_), ..) | (.., Some(_)) => return Err(handicap()),
            (Meaning::Alone(rule), [], _) => Value::Colours(*rule),
            (Meaning::OfColours(rule), [a, b], _) => {
                Value::Colours(rule(self.colour(a)?, self.colour(b)?))
            }
            (Meaning::OfLastMove(_) | Meaning::ExtraTurn | Meaning::MostPegs, [], _) => Value::None,
            _ => return Err(ParseError::Rule(excerpt(text))),
        };
        Ok(Rule::new(player, form, value))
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
        match text.parse().map(Rule::colour_rule) {
            Ok(Some(rule)) => Ok(rule),
            Ok(None) | Err(ParseError::RuleCount { .. }) => Err(ParseError::Rule(excerpt(text))),
            Err(other) => Err(other),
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
