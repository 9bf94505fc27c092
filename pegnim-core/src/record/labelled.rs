//! Finding a position among the words of a line that is under no headings.

use super::{
    error::Fault,
    item::unbulleted,
    rows::{EDGES, bracketed},
    title::has_shape,
};
use crate::notation::{ParseError, excerpt, is_digits, is_superscript};

/// The two sides of a line that has just two lists in brackets side by side.
pub(super) fn sides_in_brackets(line: &str) -> Option<&str> {
    let is_list = |c: char| c.is_numeric() || ",;+^{} ".contains(c);
    let after_list = |at: usize| {
        let (list, rest) = bracketed(&line[at..]).filter(|_| !line[at..].starts_with('{'))?;
        list.chars().all(is_list).then_some(line.len() - rest.len())
    };
    let after_gap = |at: usize| {
        line.len() - line[at..].trim_start_matches(|c| EDGES.contains(&c) || c == '/').len()
    };
    let pair = |start: usize| Some((start, after_list(after_gap(after_list(start)?))?));
    let mut pairs = line.match_indices(['(', '[']).filter_map(|(at, _)| pair(at));
    let (start, end) = pairs.next()?;
    let is_joined = |c: char| c.is_ascii_digit() || c == '^' || is_superscript(c);
    let is_apart = !line[..start].trim_end().ends_with('^') && !line[end..].starts_with(is_joined);
    (is_apart && pairs.next().is_none()).then(|| &line[start..end])
}

/// Each run of words, and the numbers after it: `Balls: 3,1 Frame: 2,2`.
pub(super) fn named_values(mut line: &str) -> (Vec<&str>, Vec<&str>) {
    let (mut names, mut values) = (Vec::new(), Vec::new());
    while let Some(start) = line.find(char::is_alphabetic) {
        let rest = &line[start..];
        let (name, rest) = rest
            .split_at(rest.find(|c: char| !c.is_alphabetic() && c != ' ').unwrap_or(rest.len()));
        let value;
        (value, line) = rest.split_at(rest.find(char::is_alphabetic).unwrap_or(rest.len()));
        names.push(name);
        values.push(value.trim_matches(|c| EDGES.contains(&c) || ":=".contains(c)));
    }
    (names, values)
}

/// A position without brackets, or a state, less any label and remark. These stand apart from it by
/// spaces alone, since cells need headings.
pub(super) fn bare(line: &str) -> Result<&str, Fault> {
    let line = unbulleted(line.trim_matches(EDGES));
    let is_item = |mark: &str| {
        let item = mark.trim_start_matches('(').strip_suffix(['.', ')']);
        item.is_some_and(|it| {
            !mark.starts_with('(') && is_digits(it) || it.len() == 1 && !is_digits(it)
        })
    };
    let line =
        line.split_once([' ', '\t']).filter(|(mark, _)| is_item(mark)).map_or(line, |it| it.1);
    let start = match line.split_once(':') {
        Some((label, _)) if !has_shape(label) => label.len() + 1,
        _ => line.find(|c: char| c.is_ascii_digit() || "([".contains(c)).unwrap_or(0),
    };
    let (label, rest) = line.split_at(start);
    let (text, remark) = rest.split_at(rest.find(char::is_alphabetic).unwrap_or(rest.len()));
    let inner = text.trim_start().trim_end_matches(|c| " (:-=".contains(c));
    // Words and a number make a title too, as in `Exercise 4.3` or `Sunday 3/5`.
    let is_label = label.trim().is_empty()
        || label.ends_with(':')
        || label.trim().eq_ignore_ascii_case("state")
        || label.ends_with(' ') && has_shape(text);
    let is_remark = remark.is_empty()
        || inner.len() < text.trim_start().len()
            // Only our own verdicts, such as `win in 3`, may have a number.
            && (!remark.contains(char::is_numeric)
                || remark.to_lowercase().starts_with("win")
                || remark.to_lowercase().starts_with("loss"));
    let separators = [',', ';', '\t', '|', '"'];
    let cell = Some(label.trim_end_matches(' ')).filter(|it| it.ends_with(separators));
    let cell = cell.or(inner.ends_with(separators).then_some(remark).filter(|it| !it.is_empty()));
    match cell {
        Some(cell) => Err(Fault::NoHeadings(
            excerpt(cell.trim_matches(EDGES)),
            "put a row like `Name,Balls,Frame` above it",
        )),
        None if is_label && is_remark => Ok(inner),
        None => Err(ParseError::Position(excerpt(line)).into()),
    }
}

/// Whether a line has what no title would: a side, two small numbers running, or a state's number
/// that does not follow a word.
pub(super) fn is_like_position(line: &str) -> bool {
    let words = Vec::from_iter(line.split([' ', '\t', ';', '|']).filter(|word| !word.is_empty()));
    let is_small = |word: &str| is_digits(word) && word.len() < 3;
    let is_state =
        |word: &str| word.split_once('.').is_some_and(|it| is_small(it.0) && is_digits(it.1));
    let is_count = |word: &&str| is_small(word.trim_matches([',', ':', '(', ')', '"']));
    let follows_word = |at: usize| at > 0 && words[at - 1].ends_with(char::is_alphabetic);
    has_shape(line)
        || words.windows(2).any(|pair| pair.iter().all(is_count))
        || (0..words.len()).any(|at| words[at].split(',').any(is_state) && !follows_word(at))
}
