//! Rows of a table, whose columns are found by their headings.

use pegnim_core::{ParseError, Position, Rules, line_content};

use super::line::{self, Named};
use crate::failure::{Result, bail, ensure};

/// Between the cells of a row. A space stands for two or more, as in a table that is lined up.
const DELIMITERS: [char; 5] = ['\t', '|', ';', ',', ' '];

/// The headings of each column, the surest first: a spreadsheet may have damaged the others.
const BALLS: [&str; 6] = ["ball parts", "balls", "ball", "ball shape", "colours", "balls left"];
const FRAME: [&str; 7] =
    ["frame parts", "frame", "frames", "frame shape", "spaces", "free spaces", "pegs"];
const WHOLE: [&str; 3] = ["position", "state", "state number"];
const RULES: [&str; 4] = ["rules", "rule", "ending", "variant"];

/// Where the rows under some headings keep their positions.
#[derive(Clone, Copy, Debug)]
pub(super) struct Headings {
    delimiter: char,
    columns: usize,
    key: Key,
    /// The column that names each row's rules.
    rules: Option<usize>,
}

#[derive(Clone, Copy, Debug)]
enum Key {
    Sides {
        balls: usize,
        frame: usize,
    },
    /// One column has whole positions, or states' numbers.
    Whole(usize),
}

impl Headings {
    /// The headings that this row has, if it names the columns that we need.
    pub(super) fn find(row: &str) -> Option<Self> {
        let row = row.to_lowercase();
        if row.split_whitespace().eq(["frame", "balls"]) && !row.contains('\t') {
            return Some(Self {
                delimiter: ' ',
                columns: 2,
                key: Key::Sides { balls: 1, frame: 0 },
                rules: None,
            });
        }
        DELIMITERS.into_iter().find_map(|delimiter| {
            let cells = cells(&row, delimiter)?;
            let name = |cell: &&str| {
                let name = cell.split(['#', '(']).next().unwrap_or_default();
                name.trim_start_matches(|c: char| !c.is_alphabetic())
                    .trim_end_matches(|c: char| !c.is_alphanumeric())
                    .replace(['_', '-'], " ")
            };
            let names: Vec<_> = cells.iter().map(name).collect();
            let column = |known: &[&str]| {
                known.iter().find_map(|known| names.iter().position(|name| name == known))
            };
            let has_no_number = cells.iter().all(|cell| cell.parse::<f64>().is_err());
            let key = match (column(&BALLS), column(&FRAME)) {
                (Some(balls), Some(frame)) => Key::Sides { balls, frame },
                _ => Key::Whole(column(&WHOLE).filter(|_| delimiter != ' ' && has_no_number)?),
            };
            // `#` alone heads a column of row numbers.
            let is_comment = line::is_comment(&row) && cells[0] != "#";
            (cells.len() > 1 && !is_comment).then_some(Self {
                delimiter,
                columns: cells.len(),
                key,
                rules: column(&RULES),
            })
        })
    }

    /// The rules that a row names in a column for them.
    pub(super) fn rules(self, row: &str) -> Option<Rules> {
        let at = self.rules?;
        Rules::named_in(self.cells(row)?.get(at)?)
    }

    /// Whether a row ends inside a quoted cell, which then goes on in the next line.
    pub(super) fn is_unfinished(self, row: &str) -> bool {
        row.contains('"') && !line::is_comment(row) && self.cells(row).is_none()
    }

    fn cells(self, row: &str) -> Option<Vec<&str>> {
        cells(row, self.delimiter)
    }

    /// Reads a row by its columns. People also type `4 3,1` under `Balls, Frame`, so a row whose
    /// columns make no position that `is_allowed` is tried as a line that stands alone.
    pub(super) fn read(
        self,
        row: &str,
        is_allowed: impl Fn(&Position) -> bool,
    ) -> Result<Named<'_>> {
        let is_good = |read: &Result<Named>| match read {
            Ok(Named::Position(position, _)) => is_allowed(position),
            other => other.is_ok(),
        };
        let by_columns = self.by_columns(row);
        if is_good(&by_columns) || row.contains('\n') {
            return by_columns;
        }
        let is_frame_first = matches!(self.key, Key::Sides { balls, frame } if frame < balls);
        let alone = line::read(line_content(row).unwrap_or(row)).map(|named| match named {
            Named::Position(position, typed) if is_frame_first && line::is_bare(typed) => {
                Named::Position(position.mirror(), typed)
            }
            named => named,
        });
        if is_good(&alone) || alone.is_ok() && by_columns.is_err() { alone } else { by_columns }
    }

    pub(super) fn by_columns(self, row: &str) -> Result<Named<'_>> {
        let Some(cells) = self.cells(row) else {
            bail!("a cell's opening quote has no closing one; add it, or take it out");
        };
        let (cells, extra) = cells.split_at(cells.len().min(self.columns));
        let uncommented = cells.iter().all(|cell| !cell.contains('#'));
        ensure!(
            !uncommented || extra.iter().all(|cell| !cell.starts_with(char::is_numeric)),
            "this row has more cells than there are headings; put quotes around a cell like \"3,1\""
        );
        let cell = |at: usize, name: &str| match cells.get(at).and_then(|cell| line_content(cell)) {
            Some(text) => Ok(text),
            None => {
                bail!("this row has no {name}; fill in column {}, or put # before the row", at + 1)
            }
        };
        match self.key {
            Key::Whole(at) => line::read(cell(at, "position")?),
            Key::Sides { balls, frame } => {
                Ok(Named::Position(position(cell(balls, "balls")?, cell(frame, "frame")?)?, ""))
            }
        }
    }
}

/// A row of our own CSV that has been parted from its headings, as by `grep`.
pub(super) fn listed(row: &str) -> Option<Named<'_>> {
    let mut cells = row.split(',');
    let [level, balls, frame, outcome] =
        [cells.next()?, cells.next()?, cells.next()?, cells.next()?];
    let position = ["win", "loss"].contains(&outcome).then(|| position(balls, frame).ok())??;
    (level.parse() == Ok(position.balls.total())).then_some(Named::Position(position, ""))
}

/// The position with these two sides, unless their brackets say that they are the other way round.
pub(super) fn position(balls: &str, frame: &str) -> Result<Position, ParseError> {
    if let (Ok(balls), Ok(frame)) = (balls.parse(), frame.parse()) {
        return Ok(Position { balls, frame });
    }
    let is_swapped = balls.starts_with('[') && frame.starts_with('(');
    // A spreadsheet saves `(4)` as an accountant's `-4`, and 4 as `4.0`, `="4"` or `'4`.
    let [balls, frame] = [balls, frame].map(|side| {
        let list = side.trim_matches(['(', ')', '[', ']', '=', '"', '\'', '`', '*', ' ']);
        let list = list.strip_prefix(['-', '\u{2212}']).unwrap_or(list);
        list.split_once('.')
            .filter(|(_, zeros)| zeros.bytes().all(|b| b == b'0'))
            .map_or(list, |(whole, _)| whole)
    });
    let position: Position = format!("({balls}) [{frame}]").parse()?;
    Ok(if is_swapped { position.mirror() } else { position })
}

fn cells(row: &str, delimiter: char) -> Option<Vec<&str>> {
    pegnim_core::cells(row.trim_start_matches(' '), |rest| match delimiter {
        ' ' => rest.starts_with("  ") && !rest.starts_with("   "),
        _ => rest.starts_with(delimiter),
    })
}
