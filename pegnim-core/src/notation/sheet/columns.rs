//! A spreadsheet's rows: `No,Player,Move,Notes`, or `No,Mum,Kid` with two moves to a row.

use super::{
    fault::Fault,
    item::{BORDERS, EDGES, Item, Line, is_name, masked},
};
use crate::{
    Toy, cells,
    notation::{
        excerpt,
        words::{split_digits, unmarked, words},
    },
};

/// What a column holds, by its heading.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Column {
    Numbers,
    Moves,
    Names,
    Remarks,
    /// A part of a move, such as its count or its first ball.
    Parts,
    /// With the heading, which may be a player's name.
    Unknown(String),
}

impl Column {
    fn new(heading: &str) -> Self {
        match unmarked(&words(heading))[..] {
            [] if heading.contains('#') => Self::Numbers,
            ["no" | "n" | "nr" | "num" | "number" | "turn" | "ply" | "round"]
            | ["move", "no" | "number"] => Self::Numbers,
            ["move" | "moves" | "play" | "reply"] => Self::Moves,
            ["player" | "name" | "who"] => Self::Names,
            []
            | [.., "left" | "remaining"]
            | [
                "note" | "notes" | "remark" | "remarks" | "comment" | "comments" | "result"
                | "date" | "time" | "event" | "title" | "game" | "place",
            ] => Self::Remarks,
            ref words if words.iter().any(|it| ["count", "ball", "balls", "many"].contains(it)) => {
                Self::Parts
            }
            _ => Self::Unknown(heading.into()),
        }
    }
}

/// The name in a cell. An age in brackets becomes part of it, as it may tell two players apart.
fn name_in(cell: &str) -> Option<String> {
    Some(cell.replace(['(', ')'], "")).filter(|name| is_name(name))
}

/// Whether the spacing that `rest` starts with suggests columns: a tab, or a run of spaces wider than
/// those within a move, with no word or mark that joins the two sides or labels the second.
fn is_wide_gap(before: &str, rest: &str) -> bool {
    if before.ends_with([' ', '\t']) || !rest.starts_with([' ', '\t']) {
        return false;
    }
    let after = rest.trim_start();
    let gap = &rest[..rest.len() - after.len()];
    let is_label = before.ends_with(['.', ':']) || !before.contains(char::is_alphabetic);
    let is_joined = before.ends_with([',', '&'])
        || before.ends_with(" and")
        || after.starts_with([',', '&'])
        || after.starts_with("and ");
    !is_label
        && (gap.contains('\t')
            || !is_joined && gap.len() > 1 && (gap.len() > 2 || !before.contains("on  ")))
}

/// One way to cut rows. With no columns, a row is prose.
#[derive(Clone, Debug)]
pub(super) struct Columns {
    /// A space stands for a tab or a run of spaces.
    border: char,
    /// Whether a space follows each border, as it does in prose.
    is_spaced: bool,
    columns: Vec<Column>,
}

impl Columns {
    /// The columns under the last title, which may be no heading at all.
    pub(super) fn new(title: &str) -> Self {
        let title = title.trim_end_matches(BORDERS);
        let border = BORDERS.into_iter().find(|&border| title.contains(border)).unwrap_or(' ');
        let is_spaced = [", ", "; "].iter().any(|gap| title.contains(gap));
        let mut own = Self { border, is_spaced, columns: Vec::new() };
        own.columns = own.cells(title, usize::MAX).into_iter().map(Column::new).collect();
        let spaced = title.split_whitespace().map(Column::new);
        if spaced.clone().eq([Column::Numbers, Column::Moves]) {
            own.columns = spaced.collect();
        }
        own
    }

    /// Whether the first column is headed as the moves' numbers.
    pub(super) fn names_numbers(&self) -> bool {
        matches!(self.columns[..], [Column::Numbers, _, ..])
    }

    /// Whether the first column is headed as the moves' counts of balls.
    pub(super) fn names_counts(&self) -> bool {
        self.columns.first() == Some(&Column::Parts)
    }

    /// The rows in these lines. A cell in quotes may go on over a few of them.
    pub(super) fn rows(&self, mut lines: &[Line]) -> Vec<Line> {
        const MOST_LINES: usize = 20;
        let mut rows = Vec::new();
        while let [first, rest @ ..] = lines {
            let is_open = cells(&first.content, |rest| rest.starts_with(self.border)).is_none();
            let closes = |line: &Line| line.content.matches('"').count() % 2 == 1;
            let last = rest.iter().take(if is_open { MOST_LINES } else { 0 }).position(closes);
            let mut row = first.clone();
            let more;
            (more, lines) = rest.split_at(last.map_or(0, |last| last + 1));
            for line in more {
                row.content.extend(["; ", &line.content]);
                row.comment.push_str(&line.comment);
            }
            rows.push(row);
        }
        rows
    }

    /// The number that is a row's first cell, and the rest of the row.
    pub(super) fn number<'a>(&self, row: &'a str) -> Option<(usize, &'a str)> {
        let (digits, rest) = split_digits(row.trim_start_matches(['|', '"', ' ']));
        let number = digits.parse().ok()?;
        let rest = rest.strip_prefix(".0").unwrap_or(rest);
        let cell_end = rest.trim_start_matches(['.', '"', ' ']);
        let is_parted =
            cell_end.is_empty() || self.border == ' ' && self.names_numbers() && rest.contains(' ');
        cell_end.strip_prefix(BORDERS).or(is_parted.then_some(cell_end)).map(|rest| (number, rest))
    }

    /// The ways to read rows that may have lost their numbers: one where the headings decide, and
    /// otherwise as prose and as a move for each player.
    pub(super) fn readings(&self, is_numbered: bool) -> Vec<Self> {
        let with = |columns| Self { columns, ..*self };
        let is_unknown = |column: &Column| matches!(column, Column::Unknown(_));
        let are_unknown = self.columns.iter().all(is_unknown);
        // `Mum,Kid` has no heading for the numbers, and `Sunday, Ann, Bob` may be no heading at all.
        let is_headed = is_numbered && !(are_unknown && self.columns.len() == 2);
        let is_sure = is_headed && !(are_unknown && self.is_spaced);
        let mut columns = self.columns[usize::from(is_headed)..].to_vec();
        if columns.contains(&Column::Parts) || !is_numbered && self.names_numbers() {
            return vec![with(Vec::new())];
        } else if columns.contains(&Column::Moves) {
            columns.iter_mut().filter(|it| is_unknown(it)).for_each(|it| *it = Column::Remarks);
            return vec![with(columns)];
        }
        let is_player = |text: &str| name_in(text).is_some_and(|it| it.split(' ').count() <= 2);
        match &mut columns.iter_mut().filter(|it| is_unknown(it)).collect::<Vec<_>>()[..] {
            [only] if is_sure => **only = Column::Moves,
            [Column::Unknown(_), Column::Unknown(_)] if is_sure => {}
            [Column::Unknown(one), Column::Unknown(other), more @ ..]
                if is_player(one) && is_player(other) =>
            {
                more.iter_mut().for_each(|it| **it = Column::Remarks);
                return vec![with(Vec::new()), with(columns)];
            }
            _ => {
                let lined_up = Self { border: ' ', ..with(vec![Column::Moves; 2]) };
                return vec![with(Vec::new()), lined_up];
            }
        }
        vec![with(columns)]
    }

    /// At most this many cells of a row. A remark in brackets hides a border.
    fn cells<'a>(&self, row: &'a str, most: usize) -> Vec<&'a str> {
        let row = if self.border == '|' { row.strip_prefix('|').unwrap_or(row) } else { row };
        let (masked, mut found) = (masked(row), 1);
        let is_remark = |at: usize| masked.as_bytes()[at] != row.as_bytes()[at];
        let is_border = |rest: &str| {
            let at = row.len() - rest.len();
            let is_border = found < most
                && !is_remark(at)
                && match self.border {
                    ' ' => is_wide_gap(&row[..at], rest),
                    // Where the headings have no spaces, `red on 1, blue on 5` is one cell.
                    ',' if !self.is_spaced => rest.starts_with(',') && !rest.starts_with(", "),
                    border => rest.starts_with(border),
                };
            found += usize::from(is_border);
            is_border
        };
        let cells = cells(row, is_border).unwrap_or_else(|| vec![row]);
        cells.into_iter().map(|cell| cell.trim_matches(EDGES)).collect()
    }

    /// The items of a row.
    pub(super) fn items(&self, row: &str, toy: &Toy) -> Result<Vec<Item>, Fault> {
        let cells: Vec<_> = self.columns.iter().zip(self.cells(row, self.columns.len())).collect();
        let holds_moves = |column: &Column| matches!(column, Column::Moves | Column::Unknown(_));
        if !cells.iter().any(|(column, _)| holds_moves(column)) {
            return Ok(Item::all(row, None));
        }
        let name = cells.iter().find(|it| *it.0 == Column::Names).and_then(|it| name_in(it.1));
        let (mut items, mut remarks) = (Vec::new(), Vec::new());
        for (column, cell) in cells.into_iter().filter(|(_, cell)| !cell.is_empty()) {
            match column {
                Column::Moves => items.extend(Item::all(cell, name.clone())),
                Column::Unknown(heading) => items.extend(Item::all(cell, name_in(heading))),
                Column::Names if name.is_some() => {}
                _ if Item::all(cell, None).iter().any(|it| toy.placement(&it.text).is_ok()) => {
                    return Err(Fault::MoveAsRemark(excerpt(cell)));
                }
                _ => remarks.push(cell.to_owned()),
            }
        }
        let mut last = items.pop().unwrap_or_default();
        last.remarks.extend(remarks);
        items.push(last);
        Ok(items)
    }
}
