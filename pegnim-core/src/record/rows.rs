//! Lines, comments, cells and rows of headings, for games and positions alike.

use std::mem;

use super::{error::Fault, headings};
use crate::notation::{excerpt, split_digits, unformatted};

/// What a spreadsheet or a markup language leaves at the ends of a line or a cell.
pub(super) const EDGES: [char; 11] = [' ', '\t', ',', ';', '|', '"', '“', '”', '`', '_', '\u{1a}'];

/// What parts the cells of a row, from the surest sign down.
pub(super) const SEPARATORS: [&str; 4] = ["\t", "|", ";", ","];

/// The most lines in a row whose quoted cells have line breaks.
const MOST_LINES: usize = 100;

/// A line without its `#` comment, or `None` if only spacing and separators are left.
pub fn line_content(line: &str) -> Option<&str> {
    Some(uncommented(line).0.trim()).filter(|text| !is_blank(text))
}

pub(super) fn is_blank(text: &str) -> bool {
    text.chars().all(|c| c.is_whitespace() || ",;|/:\"-=_*`\u{1a}\u{feff}".contains(c))
}

/// A line's text, and its comment.
pub(super) fn uncommented(line: &str) -> (&str, &str) {
    // What a spreadsheet writes for a failed formula is no comment, or its row would vanish.
    const ERRORS: [&str; 7] = ["N/A", "REF!", "VALUE!", "DIV/0!", "NAME?", "NUM!", "ERROR!"];
    // Nor is the number in a label, as in `Puzzle #1:`.
    let is_label = |at: usize| {
        let (before, (digits, after)) = (line[..at].trim(), split_digits(&line[at + 1..]));
        !before.is_empty()
            && !before.contains(char::is_numeric)
            && !digits.is_empty()
            && after.starts_with(':')
    };
    let is_comment =
        |at: usize| !ERRORS.iter().any(|it| line[at + 1..].starts_with(it)) && !is_label(at);
    let marks = if line.contains('#') { line } else { "" };
    let start = unbracketed(marks).find(|&(at, c)| c == '#' && is_comment(at));
    start.map_or((line, ""), |(at, _)| (&line[..at], line[at + 1..].trim()))
}

/// What is inside the brackets that a text starts with, and what follows them.
pub(super) fn bracketed(text: &str) -> Option<(&str, &str)> {
    let pairs = [('(', ')'), ('[', ']'), ('{', '}')];
    pairs.into_iter().find_map(|(open, close)| text.strip_prefix(open)?.split_once(close))
}

/// The characters that are not inside brackets. A pair of brackets gives its opening one.
pub(super) fn unbracketed(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let (at, c) = (text.len() - rest.len(), rest.chars().next()?);
        rest = bracketed(rest).map_or(&rest[c.len_utf8()..], |(_, after)| after);
        Some((at, c))
    })
}

/// Gathers lines into rows. Under headings, a quoted cell may go on over several lines.
#[derive(Debug, Default)]
pub(super) struct Rows {
    pub(super) table: Option<Table>,
    /// The first and the last line of the latest row, from 1.
    pub(super) lines: [usize; 2],
    /// Whether a move or a position has come, after which nothing is a title.
    pub(super) has_begun: bool,
    /// The latest title, with its line.
    pub(super) title: Option<(usize, Table)>,
    unfinished: String,
}

impl Rows {
    /// The row that this line ends, if it ends one.
    pub(super) fn push(&mut self, line: &str) -> Option<String> {
        let (mut row, last) = (mem::take(&mut self.unfinished), self.lines[1] + 1);
        self.lines = [if row.is_empty() { last } else { self.lines[0] }, last];
        // A comment is kept as it was typed, but in a table `#` may be part of a cell.
        let end = if self.table.is_some() { line.len() } else { uncommented(line).0.len() };
        let (text, comment) = line.split_at(end);
        row.extend([&unformatted(text), comment]);
        let is_open = |table: &Table| row.contains('"') && table.split(&row).is_none();
        if self.table.as_ref().is_some_and(is_open) && last - self.lines[0] < MOST_LINES {
            self.unfinished = row + "\n";
            return None;
        }
        Some(row)
    }

    /// Takes the latest row as a title, with this text.
    pub(super) fn take_title(&mut self, text: &str) {
        self.title = Some((self.lines[0], Table::new(text)));
    }

    /// Takes the latest row as the headings of this table.
    pub(super) fn take_headings(&mut self, table: Table) {
        (self.table, self.title) = (Some(table), None);
    }

    /// Takes a row as the first move or position. If the title above stands over its cells as
    /// headings would, it was none: gives it, and goes back to its line.
    pub(super) fn begin(&mut self, row: &str) -> Option<Table> {
        self.has_begun = true;
        let (line, table) = self.title.take().filter(|(_, table)| table.heads(row))?;
        self.lines = [line; 2];
        Some(table)
    }

    /// Whether a row has nothing but separators and a comment.
    pub(super) fn is_empty(&self, row: &str) -> bool {
        let has_none = |text| is_blank(uncommented(text).0);
        let table = self.table.as_ref().filter(|_| !row.trim_start().starts_with('#'));
        has_none(row)
            && table.and_then(|it| it.split(row)).is_none_or(|it| it.0.into_iter().all(has_none))
    }

    /// Checks that the text did not end inside a row.
    pub(super) fn finish(&self) -> Result<(), Fault> {
        if self.unfinished.is_empty() { Ok(()) } else { Err(Fault::OpenQuote) }
    }
}

/// A line, taken as a row of headings. It alone decides how the rows below it are cut.
#[derive(Clone, Debug, Default)]
pub(super) struct Table {
    /// Empty if there is only one column.
    separator: &'static str,
    /// As they were typed, without any empty ones at the end.
    pub(super) headings: Vec<String>,
    pub(super) keys: Vec<String>,
    /// Whether the last column is prose, in which a comma and a space end no cell.
    pub(super) ends_in_prose: bool,
}

impl Table {
    pub(super) fn new(line: &str) -> Self {
        let line = &unformatted(line);
        let with = |separator| Self { separator, ..Self::default() };
        let text = uncommented(line).0.trim();
        let is_spelt_out = || text.split(' ').all(|word| headings::is_known(&headings::key(word)));
        let present = SEPARATORS
            .into_iter()
            .filter(|it| with(it).split(line).is_some_and(|(cells, _)| cells.len() > 1));
        let separator = match present.rev().max_by_key(|it| with(it).count(line)) {
            Some(separator) => separator,
            None if with("  ").count(line) > 1 => "  ",
            None if text.contains(' ')
                && !headings::is_known(&headings::key(text))
                && is_spelt_out() =>
            {
                " "
            }
            None => "",
        };
        let mut cells = with(separator).split(line).unwrap_or_default().0;
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        Self { separator, ..Self::of(cells) }
    }

    /// The table with these headings, whose cells come already cut.
    pub(super) fn of<'a>(headings: impl IntoIterator<Item = &'a str>) -> Self {
        let headings: Vec<_> = headings.into_iter().map(String::from).collect();
        let keys = headings.iter().map(|heading| headings::key(heading)).collect();
        Self { headings, keys, ..Self::default() }
    }

    /// The column with the earliest of these headings that there is.
    pub(super) fn column(&self, known: &[&str]) -> Option<usize> {
        known.iter().find_map(|known| self.keys.iter().position(|key| key == known))
    }

    /// Checks that no other column has this one's heading.
    pub(super) fn check_single(&self, column: usize) -> Result<(), Fault> {
        let is_single = self.keys.iter().filter(|&key| *key == self.keys[column]).count() == 1;
        is_single.then_some(()).ok_or_else(|| Fault::SameHeading(excerpt(&self.headings[column])))
    }

    /// Whether a row stands under this line as it would under headings, so that this is no title.
    fn heads(&self, row: &str) -> bool {
        let (own, below) =
            (self.keys.iter().filter(|key| !key.is_empty()).count(), self.count(row));
        let with_empty = self.split(row).map_or(0, |(cells, _)| cells.len());
        let is_known = below > 1 && self.keys.iter().any(|key| headings::is_known(key));
        own > 1 && (own == below || own == with_empty || is_known)
    }

    /// The number of a row's cells that are not empty.
    fn count(&self, row: &str) -> usize {
        self.split(row).map_or(0, |(cells, _)| cells.iter().filter(|it| !it.is_empty()).count())
    }

    /// A cell for each heading, and the row's comment.
    pub(super) fn cells<'a>(&self, row: &'a str) -> Result<(Vec<&'a str>, &'a str), Fault> {
        let (mut cells, comment) = self.split(row).ok_or(Fault::OpenQuote)?;
        // Only the columns before the first heading, which may number the rows, can do without one.
        let unheaded = (0..cells.len())
            .skip_while(|&at| self.keys.get(at).is_some_and(String::is_empty))
            .filter(|&at| self.headings.get(at).is_none_or(String::is_empty));
        if let Some(cell) = unheaded.map(|at| cells[at]).find(|it| !uncommented(it).0.is_empty()) {
            return Err(Fault::NoHeading(excerpt(cell)));
        }
        cells.resize(cells.len().max(self.headings.len()), "");
        Ok((cells, comment))
    }

    /// A row's cells and its comment, unless a quote is left open. A separator does not count inside
    /// a shape such as `(3,1)`, which is why this is not a reader of CSV.
    fn split<'a>(&self, row: &'a str) -> Option<(Vec<&'a str>, &'a str)> {
        let (row, separator) = (row.trim_start_matches(' '), self.separator);
        let (mut cells, mut start, mut at) = (Vec::with_capacity(8), 0, 0);
        while let Some(c) = row[at..].chars().next() {
            let rest = &row[at..];
            let is_prose = self.ends_in_prose && cells.len() + 1 >= self.headings.len();
            at += match c {
                '"' if row[start..at].trim().is_empty() => quoted(rest)?,
                '(' | '[' => {
                    let after = rest[1..]
                        .trim_start_matches(|c: char| c.is_numeric() || ",; ^{}".contains(c));
                    if after.starts_with([')', ']']) { rest.len() - after.len() } else { 1 }
                }
                // `#` alone and `Kid #1` are cells.
                '#' if rest.starts_with("# ") && !self.is_border(&rest[1..]) => break,
                ',' | ' ' if is_prose && rest.trim_start_matches(',').starts_with(' ') => 1,
                _ if !separator.is_empty() && rest.starts_with(separator) => {
                    cells.push(&row[start..at]);
                    start = row.len() - rest[separator.len()..].trim_start_matches(' ').len();
                    start - at
                }
                _ => c.len_utf8(),
            };
        }
        cells.push(&row[start..at]);
        cells.iter_mut().for_each(|cell| *cell = unquoted(cell));
        Some((cells, uncommented(&row[at..]).1))
    }

    fn is_border(&self, rest: &str) -> bool {
        let starts = |rest: &str| rest.starts_with(self.separator);
        self.separator.len() > 1 && starts(rest)
            || !self.separator.is_empty() && starts(rest.trim_start_matches(' '))
    }
}

fn unquoted(cell: &str) -> &str {
    let cell = cell.trim_matches([' ', '\t', '\u{1a}']);
    cell.strip_prefix('"').and_then(|cell| cell.strip_suffix('"')).map_or(cell, str::trim)
}

/// The length of the quoted text that `text` starts with, in which `""` is one quote. A quote that
/// starts a word on a later line is another cell's, and closes nothing.
fn quoted(text: &str) -> Option<usize> {
    let mut end = 0;
    while text[end..].starts_with('"') {
        end += text[end + 1..].find('"')? + 2;
    }
    let is_stray = text[..end].contains('\n') && text[end..].starts_with(char::is_alphanumeric);
    (!is_stray).then_some(end)
}
