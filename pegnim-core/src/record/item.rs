//! The items on a line, and what stands around one: `1. Mum: 4 yellow on 5! {best}`.

use super::{
    error::Fault,
    rows::{EDGES, bracketed, is_blank, unbracketed},
};
use crate::notation::{excerpt, number, split_digits};

const BULLETS: [char; 10] = ['-', '—', '*', '+', '>', '•', '◦', '▪', '·', '\u{f0b7}'];

/// A move's number, as in `3.`, `3)` or `3:`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Number {
    pub(super) value: usize,
    /// Whether it was written `3...`, as the second player's is in chess.
    pub(super) is_reply: bool,
}

impl Number {
    /// The number that a text starts with, and the rest.
    pub(super) fn leading(text: &str) -> Option<(Self, &str)> {
        let rest = split_digits(text).1;
        let after =
            rest.strip_prefix(['.', ')', ':', '…'])?.trim_start_matches(['.', ')', '…', ' ']);
        Some((Self::in_cell(text[..text.len() - after.len()].replace(' ', "").as_str())?, after))
    }

    /// A number that has a cell to itself: `3`, `#3`, `3...`, or a spreadsheet's `3.0`.
    pub(super) fn in_cell(cell: &str) -> Option<Self> {
        let (digits, marks) = split_digits(cell.trim_start_matches('#'));
        let is_marks = marks == ".0" || marks.chars().all(|c| ".):…".contains(c));
        let is_reply = marks.contains("..") || marks.contains('…');
        digits.parse().ok().filter(|_| is_marks).map(|value| Self { value, is_reply })
    }
}

/// A text without its bullet. The `-` of `-1` is none.
pub(super) fn unbulleted(text: &str) -> &str {
    let is_bullet = |rest: &&str| !text.starts_with('-') || !rest.starts_with(char::is_numeric);
    text.strip_prefix(BULLETS).filter(is_bullet).unwrap_or(text).trim_start()
}

fn trimmed(text: &str) -> &str {
    text.trim_matches(|c| EDGES.contains(&c) || c == '*')
}

/// A label without the end of any markup around it. Quotes that pair up are its own.
pub(super) fn unmarked_up(label: &str) -> &str {
    let quotes = label.matches(['"', '“', '”']).count();
    if quotes > 0 && quotes.is_multiple_of(2) { label } else { trimmed(label) }
}

/// The parts of a line that `;` or the next move's number part.
pub(super) fn parts(line: &str) -> Vec<&str> {
    let (mut parts, mut start, mut outside) = (Vec::new(), 0, String::new());
    for (at, c) in unbracketed(line) {
        let follows_peg = || {
            let before = outside.trim_end_matches([' ', '\t', ',', '!', '?', '(', '[', '{']);
            before.rsplit([' ', '\t']).next().is_some_and(|it| number(&it.to_lowercase()).is_some())
        };
        let is_numbered = outside.ends_with([' ', '\t']) && Number::leading(&line[at..]).is_some();
        if c == ';' || is_numbered && follows_peg() {
            parts.push(&line[start..at]);
            start = at;
        }
        outside.push(c);
    }
    parts.push(&line[start..]);
    parts.into_iter().map(|part| part.trim_matches(EDGES)).filter(|it| !is_blank(it)).collect()
}

/// One move, result or remark.
#[derive(Clone, Debug)]
pub(super) struct Item<'a> {
    pub(super) number: Option<Number>,
    /// All that follows the number.
    pub(super) whole: &'a str,
    /// What stands before a colon.
    pub(super) label: Option<&'a str>,
    /// What follows the label, up to the first remark.
    pub(super) text: &'a str,
    /// The marks such as `!`, and the remarks.
    tail: &'a str,
    /// `1-0` or `0-1`, at the very end.
    pub(super) score: Option<&'static str>,
}

impl<'a> Item<'a> {
    pub(super) fn new(part: &'a str) -> Self {
        let text = unbulleted(part);
        let counted = text.split_once(' ').filter(|(word, _)| word.eq_ignore_ascii_case("move"));
        let numbered = Number::leading(counted.map_or(text, |(_, rest)| rest.trim_start()));
        let whole = trimmed(numbered.map_or(text, |(_, rest)| rest));

        let score = [" 1-0", " 0-1"].into_iter().find(|score| whole.ends_with(score));
        let text = &whole[..whole.len() - score.map_or(0, str::len)];
        let colon = unbracketed(text).find(|&(_, c)| c == ':').map(|(at, _)| at);
        let (label, text) =
            (colon.map(|at| text[..at].trim()), &text[colon.map_or(0, |at| at + 1)..]);
        let unremarked = &text[..text.find(['(', '[', '{']).unwrap_or(text.len())];
        let (text, tail) = text.split_at(unremarked.trim_end_matches(['!', '?', ' ', '\t']).len());
        let (number, score) = (numbered.map(|(number, _)| number), score.map(str::trim));
        Self { number, whole, label, text: trimmed(text), tail, score }
    }

    /// The marks and the remarks, which must be all that follows the text.
    pub(super) fn remarks(&self) -> Result<Vec<&'a str>, Fault> {
        let (mut remarks, mut rest) = (Vec::new(), self.tail);
        loop {
            rest = rest.trim_start_matches(|c| EDGES.contains(&c) || c == '.');
            let marks = rest.split_at(rest.len() - rest.trim_start_matches(['!', '?']).len());
            let remark;
            (remark, rest) = match bracketed(rest) {
                Some(found) => found,
                None if rest.is_empty() => return Ok(remarks),
                None if !marks.0.is_empty() => marks,
                None => return Err(Fault::AfterRemark(excerpt(rest))),
            };
            remarks.push(remark.trim());
        }
    }
}
