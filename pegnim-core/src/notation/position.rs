//! `(3,1) [2,2]`, and the many ways people write it.

use std::{borrow::Cow, iter, str::FromStr};

use unicode_normalization::UnicodeNormalization;

use super::{ParseError, excerpt, plain, words::is_digits};
use crate::position::{Position, Shape};

impl FromStr for Shape {
    type Err = ParseError;

    /// Reads counts with commas, semicolons, spaces or `+` between them. `2^3` is `2,2,2`.
    fn from_str(list: &str) -> Result<Self, ParseError> {
        parts(list).map(Self::tidy)
    }
}

/// The counts of a list as they were written, if they are few enough for a shape.
fn parts(list: &str) -> Result<Vec<u8>, ParseError> {
    let too_many = || ParseError::TooManyBalls(excerpt(list));
    let (mut parts, mut total) = (Vec::new(), 0);
    for word in list.split([',', ';', '+', ' ', '\t', '"']).filter(|word| !word.is_empty()) {
        let count = |digits: &str| match is_digits(digits) {
            true => digits.parse::<u8>().map_err(|_| too_many()),
            false => Err(ParseError::Count(excerpt(word))),
        };
        let (size, times) = match split_exponent(word) {
            Some((size, times)) => (count(size)?, usize::from(count(&times)?)),
            None => (count(word)?, 1),
        };
        total += usize::from(size) * times;
        parts.extend(iter::repeat_n(size, times));
    }
    (total <= Shape::MAX_TOTAL.into()).then_some(parts).ok_or_else(too_many)
}

/// A part and how often it comes, from `2^3`, TeX's `2^{3}` or `2³`.
fn split_exponent(word: &str) -> Option<(&str, Cow<'_, str>)> {
    if let Some((size, times)) = word.split_once('^') {
        let braced = times.strip_prefix('{').and_then(|times| times.strip_suffix('}'));
        return Some((size, braced.unwrap_or(times).into()));
    }
    let (size, raised) = word.split_at(word.trim_end_matches(is_superscript).len());
    (!raised.is_empty()).then(|| (size, raised.nfkc().collect()))
}

pub(crate) fn is_superscript(c: char) -> bool {
    matches!(c, '⁰' | '¹' | '²' | '³' | '⁴'..='⁹')
}

impl FromStr for Position {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let [balls, frame] = sides(text)?.map(Shape::tidy);
        Ok(Self { balls, frame })
    }
}

/// The counts of the balls and of the frame, each as they were written.
pub(super) fn sides(text: &str) -> Result<[Vec<u8>; 2], ParseError> {
    let line = plain(text);
    let sides = if line.contains(BRACKETS) { bracketed(&line) } else { bare(&line) };
    let [balls, frame] = sides.ok_or_else(|| ParseError::Position(excerpt(text)))?;
    Ok([parts(balls)?, parts(frame)?])
}

const BRACKETS: [char; 4] = ['(', ')', '[', ']'];

/// What may stand around and between the two sides: spacing, and the cell borders of tables.
const GAPS: [char; 8] = [' ', '\t', ',', ';', '/', '|', '"', '\\'];

/// The two sides of `3,1 2,2`, cut at the strongest kind of gap that it has.
fn bare(line: &str) -> Option<[&str; 2]> {
    let line = line.trim_matches(GAPS);
    let at = |gap: char| {
        let mut fields = line.split(gap).map(|field| field.trim_matches(GAPS));
        let sides = [fields.next()?, fields.find(|field| !field.is_empty())?];
        // In `3,1 2,2; 4 4`, what would be one side is a whole position.
        let is_mixed = |side: &str| {
            gap == ';' && side.contains([',', '+']) && loose_spaces(side).next().is_some()
        };
        (fields.all(str::is_empty) && !sides.into_iter().any(is_mixed)).then_some(sides)
    };
    let at_loose_space = || {
        let mut spaces = loose_spaces(line);
        let sides = spaces.next().map(|at| [&line[..at], &line[at..]]);
        sides.filter(|_| spaces.next().is_none())
    };
    match ['/', '|', '\t', '"'].into_iter().find(|&gap| line.contains(gap)) {
        Some(gap) => at(gap),
        None => at_loose_space().or_else(|| at(';')),
    }
}

/// Where spaces alone stand between two words.
fn loose_spaces(line: &str) -> impl Iterator<Item = usize> {
    let is_word = |c| c != '+' && !GAPS.contains(&c);
    let spaces = line.match_indices(' ').map(|(at, _)| at);
    spaces.filter(move |&at| {
        line[..at].ends_with(is_word) && line[at..].trim_start().starts_with(is_word)
    })
}

/// The two sides of a line with brackets, which may be a row of a table or have a verdict after it.
fn bracketed(line: &str) -> Option<[&str; 2]> {
    let first = Group::find(line)?;
    let is_gap = |text: &str| text.trim_matches(GAPS).is_empty();
    let (other, is_swapped) = match Group::find(first.after) {
        Some(second) => {
            let rest = second.after.trim_start_matches(GAPS);
            let ends_well = rest.is_empty() || rest.starts_with("win") || rest.starts_with("loss");
            let state = first.before.trim_matches(GAPS).split_once(['.', ',']);
            let is_row = state.is_some_and(|(balls, place)| is_digits(balls) && is_digits(place));
            let is_clean = is_row || is_gap(first.before) && (ends_well || line.starts_with('|'));
            (is_clean && is_gap(second.before))
                .then_some((second.inside, first.is_frame && !second.is_frame))?
        }
        None if is_gap(first.before) == is_gap(first.after) => return None,
        None if is_gap(first.before) => (first.after.trim_matches(GAPS), first.is_frame),
        None => (first.before.trim_matches(GAPS), first.is_frame),
    };
    let sides = if is_swapped { [other, first.inside] } else { [first.inside, other] };
    (!other.contains(BRACKETS)).then_some(sides)
}

/// A text cut around its first pair of brackets.
struct Group<'a> {
    before: &'a str,
    inside: &'a str,
    after: &'a str,
    is_frame: bool,
}

impl<'a> Group<'a> {
    fn find(text: &'a str) -> Option<Self> {
        let (before, rest) = text.split_at(text.find(['(', '['])?);
        let is_frame = rest.starts_with('[');
        let (inside, after) = rest[1..].split_once(if is_frame { ']' } else { ')' })?;
        (!inside.contains(BRACKETS)).then_some(Self { before, inside, after, is_frame })
    }
}
