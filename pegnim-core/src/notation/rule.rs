//! `hanoi`, `not-on red:blue` and `max-stack 2`: a keyword from the table of rules, and its values.

use std::str::FromStr;

use super::{
    ParseError, excerpt,
    words::{is_mark, is_same_name, number, unmarked, words},
};
use crate::toy::{ColourRule, Ending, Meaning, MoveRule, Rule, RuleForm, Rules, STOCK, Toy};

impl RuleForm {
    /// The form whose keyword some words start with, and the words after that.
    pub(crate) fn leading<'a>(words: &'a [&'a str]) -> Option<(&'static Self, &'a [&'a str])> {
        Self::ALL.iter().find_map(|form| {
            // A toy reads the name of one of its colours as one word, even if it is a keyword.
            let whole = words.split_first().filter(|(first, _)| is_same_name(first, form.keyword));
            let parts: Vec<_> = form.keyword.split('-').collect();
            Some((form, whole.map(|(_, rest)| rest).or(words.strip_prefix(&parts[..]))?))
        })
    }

    /// Whether the number after its keyword has a sign, which is not part of any word: `-2`, `.5`.
    fn has_signed_value(&self, text: &str) -> bool {
        let is_sign = |word: &str| is_mark(word) && !":=,;|\"".contains(word);
        words(text)
            .windows(2)
            .any(|pair| self.keyword.ends_with(&format!("-{}", pair[0])) && is_sign(&pair[1]))
    }

    /// The number of words that follow the keyword.
    pub(crate) fn values(&self) -> usize {
        self.value_name().map_or(0, |name| name.split(':').count())
    }
}

impl Toy {
    /// Reads a rule of either family in this toy's names.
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
                let count =
                    values.first().filter(|_| values.len() == 1 && !form.has_signed_value(text));
                let rule = count.and_then(|count| MoveRule::new(form, number(count)?));
                rule.map(Rule::Move)
                    .ok_or(ParseError::RuleCount { text: excerpt(text), most: moves.most })
            }
            _ => Err(ParseError::Rule(excerpt(text))),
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

impl TryFrom<String> for MoveRule {
    type Error = ParseError;

    fn try_from(text: String) -> Result<Self, ParseError> {
        text.parse()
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
