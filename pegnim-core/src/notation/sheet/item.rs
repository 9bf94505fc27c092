//! Lines, the items on a line, and what stands around an item: `1. Mum: 4 yellow on 5! {best}`.

use crate::{
    line_content,
    notation::{
        placement::FILLERS,
        unformatted,
        words::{is_mark, number, split_digits, words},
    },
};

/// What a spreadsheet or a markup language leaves at the ends of an item.
pub(super) const EDGES: [char; 11] = [' ', '\t', ',', ';', '|', '"', '“', '”', '`', '_', '\u{1a}'];

/// What parts the cells of a row, from the surest sign down.
pub(super) const BORDERS: [char; 4] = ['\t', '|', ';', ','];

const BULLETS: [char; 10] = ['-', '—', '*', '+', '>', '•', '◦', '▪', '·', '\u{f0b7}'];

#[derive(Clone, Debug)]
pub(super) struct Line {
    /// From 1.
    pub(super) number: usize,
    /// Empty if there are only separators.
    pub(super) content: String,
    /// The content before it was made plain, to be kept if it is a title.
    pub(super) typed: String,
    pub(super) comment: String,
}

/// The lines that hold anything.
pub(super) fn lines(text: &str) -> Vec<Line> {
    let is_saved =
        text.lines().any(|line| matches!(&words(line)[..], [key, _] if key == "version"));
    let line = |(number, text): (usize, &str)| {
        let text = text.trim_start_matches('\u{feff}');
        // A saved game has no columns.
        let is_heading = !is_saved && is_heading(text);
        let cut = masked(text).find('#').filter(|_| !is_heading).unwrap_or(text.len());
        let (content, comment) = text.split_at(cut);
        let content = if is_heading || line_content(content).is_some() { content } else { "" };
        let comment = comment.strip_prefix('#').unwrap_or_default().trim();
        let typed = content.trim().into();
        let content = unformatted(content).trim_matches(' ').into();
        Line { number, content, typed, comment: comment.into() }
    };
    let lines = (1..).zip(text.lines().flat_map(|line| line.split('\r'))).map(line);
    lines.filter(|line| !line.content.is_empty() || !line.comment.is_empty()).collect()
}

/// Whether a line starts with a `#` that heads a column, as in `#,Move` and `#,Mum,Kid`.
fn is_heading(line: &str) -> bool {
    let Some(rest) = line.trim_start_matches(EDGES).strip_prefix('#') else { return false };
    let rest = rest.trim_start_matches(if line.starts_with('|') { ' ' } else { '"' });
    let names: Vec<_> = rest.trim_matches(EDGES).split(BORDERS).collect();
    let is_capitalised = |name: &&str| name.trim_matches(EDGES).starts_with(char::is_uppercase);
    let are_names = names.len() > 1 && names.iter().all(is_capitalised);
    rest.starts_with(BORDERS) && (are_names || words(rest).iter().any(|it| it == "move"))
}

/// The text around its first remark in brackets: what is before, inside and after.
fn first_remark(text: &str) -> Option<(&str, &str, &str)> {
    let (at, open) = text.match_indices(['(', '{', '[']).next()?;
    let close = match open {
        "(" => ')',
        "{" => '}',
        _ => ']',
    };
    let (inside, after) = text[at + 1..].split_once(close)?;
    // `(2)`, `(x2)` and `(and blue on 5)` are more likely part of the move.
    let words = words(inside);
    let is_count = |word: &String| number(word.trim_start_matches('x')).is_some();
    let is_part = words.first().is_some_and(|word| ["and", "&", "+"].contains(&word.as_str()))
        || words.iter().any(is_count)
            && words.iter().all(|word| is_count(word) || FILLERS.contains(&word.as_str()));
    (open == "{" || !is_part).then_some((&text[..at], inside, after))
}

/// The text with spaces over its remarks in brackets, byte for byte, and those remarks.
pub(super) fn lift_remarks(mut text: &str) -> (String, Vec<&str>) {
    let (mut masked, mut remarks) = (String::new(), Vec::new());
    while let Some((before, inside, after)) = first_remark(text) {
        masked.extend([before, &" ".repeat(inside.len() + 2)]);
        remarks.push(inside.trim());
        text = after;
    }
    (masked + text, remarks)
}

pub(super) fn masked(text: &str) -> String {
    lift_remarks(text).0
}

/// The parts of a line that `;` or the next move's number part, each with where it starts.
pub(super) fn parts(content: &str) -> Vec<(usize, &str)> {
    let masked = masked(content);
    let is_next_number = |at: usize| {
        let (before, rest) = masked.split_at(at);
        let is_after_peg = || {
            let last =
                before.trim_end_matches([' ', '\t', ',', '!', '?']).rsplit([' ', '\t']).next();
            last.is_some_and(|word| number(&word.to_lowercase()).is_some())
        };
        before.ends_with([' ', '\t']) && move_number(rest).is_some() && is_after_peg()
    };
    let cuts = masked.char_indices().filter_map(|(at, c)| match c {
        ';' => Some(at + 1),
        '0'..='9' => is_next_number(at).then_some(at),
        _ => None,
    });
    let cuts: Vec<_> = [0].into_iter().chain(cuts).chain([content.len()]).collect();
    let parts = cuts.windows(2).map(|cut| (cut[0], content[cut[0]..cut[1]].trim_matches(EDGES)));
    parts.filter(|(_, part)| line_content(part).is_some()).collect()
}

/// A move's number, as in `3.`, `3)` or `3:`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Number {
    pub(super) value: usize,
    /// Whether it was written `3...`, as the second player's is in chess.
    pub(super) is_reply: bool,
}

fn move_number(text: &str) -> Option<(Number, &str)> {
    let (digits, rest) = split_digits(text);
    let value = digits.parse().ok()?;
    let after = rest.strip_prefix(['.', ')', ':', '…'])?.trim_start_matches(['.', ')', '…', ' ']);
    let marks = &rest[..rest.len() - after.len()];
    Some((Number { value, is_reply: marks.contains("..") || marks.contains('…') }, after))
}

/// One setting, move or result.
#[derive(Clone, Debug, Default)]
pub(super) struct Item {
    /// Whether it has a bullet or a number.
    pub(super) is_listed: bool,
    pub(super) number: Option<Number>,
    /// What is left without those and the remarks. It may start with a name.
    pub(super) text: String,
    /// The player, where a column or an earlier item of the line gives one.
    pub(super) name: Option<String>,
    pub(super) remarks: Vec<String>,
}

impl Item {
    pub(super) fn new(part: &str) -> Self {
        let (masked, mut remarks) = lift_remarks(part);
        let whole = masked.trim_matches(EDGES);
        let is_bulleted =
            |rest: &&str| !rest.starts_with(char::is_numeric) || !whole.starts_with('-');
        let text = whole.strip_prefix(BULLETS).filter(is_bulleted).unwrap_or(whole).trim_start();
        let counted = text.split_once(' ').filter(|(word, _)| word.eq_ignore_ascii_case("move"));
        let numbered = move_number(counted.map_or(text, |(_, rest)| rest));
        let text = numbered.map_or(text, |(_, rest)| rest);
        let is_listed = text.len() < whole.len();

        let score = [" 1-0", " 0-1"].iter().find(|score| text.ends_with(**score));
        let marked = text[..text.len() - score.map_or(0, |score| score.len())].trim_matches(EDGES);
        let text = marked.trim_end_matches(['!', '?', ' ']);
        remarks.insert(0, marked[text.len()..].trim());
        remarks.extend(score.map(|score| score.trim()));
        Self {
            is_listed,
            number: numbered.map(|(number, _)| number),
            text: text.trim_matches('*').into(),
            name: None,
            remarks: remarks.into_iter().filter(|it| !it.is_empty()).map(Into::into).collect(),
        }
    }

    /// The items of a line or a cell. A name holds for the rest of it.
    pub(super) fn all(content: &str, mut name: Option<String>) -> Vec<Self> {
        let named = |(_, part)| {
            let item = Self::new(part);
            name = item.label().0.map(Into::into).or(name.take());
            Self { name: name.clone(), ..item }
        };
        parts(content).into_iter().map(named).collect()
    }

    /// The name before its `:`, and the rest.
    pub(super) fn label(&self) -> (Option<&str>, &str) {
        match self.text.split_once(':') {
            Some((name, rest)) if is_name(name.trim()) => (Some(name.trim()), rest),
            _ => (None, &self.text),
        }
    }

    /// Whether it ends in a question mark.
    pub(super) fn is_queried(&self) -> bool {
        self.remarks.first().is_some_and(|marks| marks.starts_with('?'))
    }

    /// Whether it has no word or number of its own.
    pub(super) fn is_blank(&self) -> bool {
        words(&self.text).iter().all(|word| is_mark(word))
    }
}

/// Whether a text can stand before a `:` as a player's name, and be read back.
pub(super) fn is_name(text: &str) -> bool {
    const LONGEST: usize = 40;
    text.starts_with(char::is_alphabetic)
        && text.chars().count() <= LONGEST
        && !text.contains(|c: char| c.is_control() || ":;#,|()[]{}".contains(c))
        && !words(text).iter().any(|word| word == "on")
}
