//! A file of positions: titles, then perhaps a row of headings, then a position a row.

use super::{
    error::{Fault, ReadError, at},
    headings::{BALLS, FRAME, LEVEL, PLACE, POSITION, STATE},
    labelled::{bare, is_like_position, named_values, sides_in_brackets},
    rows::{Rows, Table, uncommented},
    saved_game::SavedGame,
    setting::Setting,
    title::{check_skipped, has_shape, is_title, may_hold_rule},
};
use crate::{
    notation::{ParseError, excerpt},
    position::{Position, Shape},
};

/// What a row of a file of positions holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PositionRow {
    /// A title, which is skipped.
    Title,
    /// A position.
    Position(Position),
    /// A state's number, like `4.3`.
    State {
        /// The balls left.
        balls: u8,
        /// Its place among the states with that many.
        place: u64,
        /// Whether it was one cell of a table, from which a spreadsheet may have dropped a last zero.
        is_cell: bool,
    },
    /// Nothing that can be read. Later rows still may.
    Unreadable(Fault),
}

/// Reads a file of positions, a line at a time.
///
/// ```
/// use pegnim_core::{PositionReader, PositionRow, SavedGame};
///
/// let mut reader = PositionReader::new(SavedGame::default());
/// assert_eq!(reader.line("Frame;Balls")?, None);
/// assert_eq!(reader.line("2 2;3 1")?, Some(PositionRow::Position("3,1 2,2".parse()?)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct PositionReader {
    game: SavedGame,
    rows: Rows,
    key: Option<Key>,
    /// The names of the latest fields.
    fields: (Table, Option<Key>),
}

/// The columns that give a row's position.
#[derive(Clone, Copy, Debug)]
enum Key {
    Sides([usize; 2]),
    LevelAndPlace([usize; 2]),
    Whole(usize),
}

impl Key {
    fn of(table: &Table) -> Option<Self> {
        let pair = |one, other| Some([table.column(one)?, table.column(other)?]);
        (pair(BALLS, FRAME).map(Self::Sides))
            .or_else(|| table.column(POSITION).map(Self::Whole))
            .or_else(|| pair(LEVEL, PLACE).map(Self::LevelAndPlace))
            .or_else(|| table.column(STATE).map(Self::Whole))
    }

    fn columns(&self) -> &[usize] {
        match self {
            Self::Sides(columns) | Self::LevelAndPlace(columns) => columns,
            Self::Whole(column) => std::slice::from_ref(column),
        }
    }
}

impl PositionReader {
    /// For a file whose states and rules are those of this game.
    pub fn new(game: SavedGame) -> Self {
        Self { game, rows: Rows::default(), key: None, fields: Default::default() }
    }

    /// The first and the last line of the latest row, from 1.
    pub fn lines(&self) -> [usize; 2] {
        self.rows.lines
    }

    /// Takes the next line. An error is one that would make the later rows wrong too.
    pub fn line(&mut self, line: &str) -> Result<Option<PositionRow>, ReadError> {
        let Some(row) = self.rows.push(line) else { return Ok(None) };
        let text = uncommented(&row).0;
        let read = match self.rows.table.as_ref().zip(self.key) {
            _ if self.rows.is_empty(&row) => None,
            Some((table, key)) => {
                Some(table.cells(&row).and_then(|(cells, _)| self.cells(table, key, &cells)))
            }
            None => Some(self.alone(text)),
        };
        let Some(Ok(read)) = read else { return self.other(&row, read.and_then(Result::err)) };
        self.take(text, Ok(read))
    }

    /// Takes the fields of an object of JSON in place of the next line. Their names are its headings.
    pub fn fields(&mut self, fields: &[(&str, String)]) -> Result<Option<PositionRow>, ReadError> {
        self.rows.push("");
        let names = || fields.iter().map(|field| field.0);
        if !names().eq(&self.fields.0.headings) {
            let table = Table::of(names());
            let key = Key::of(&table);
            self.fields = (table, key);
        }
        let (table, key) = &self.fields;
        let cells: Vec<_> = fields.iter().map(|field| field.1.as_str()).collect();
        let read = key.ok_or_else(|| unknown(table)).and_then(|key| self.cells(table, key, &cells));
        if key.is_none() {
            self.check_cells(table, &[], &cells).map_err(self.here())?;
        }
        self.take("", read)
    }

    /// Checks that the file did not end inside a row.
    pub fn finish(&self) -> Result<(), ReadError> {
        self.rows.finish().map_err(self.here())
    }

    fn here(&self) -> impl Fn(Fault) -> ReadError {
        at(self.rows.lines[0])
    }

    /// Takes a row that was meant as a position.
    fn take(
        &mut self,
        text: &str,
        read: Result<PositionRow, Fault>,
    ) -> Result<Option<PositionRow>, ReadError> {
        // Sides in brackets need no headings, so whatever stands above them is a title.
        let is_bracketed =
            !self.rows.has_begun && read.is_ok() && sides_in_brackets(text).is_some();
        if let Some(table) = self.rows.begin(if is_bracketed { "" } else { text }) {
            return Err(self.here()(unknown(&table)));
        }
        Ok(Some(read.unwrap_or_else(PositionRow::Unreadable)))
    }

    /// Takes a row with no position: headings, settings or a title, or else one that has this fault.
    fn other(&mut self, row: &str, fault: Option<Fault>) -> Result<Option<PositionRow>, ReadError> {
        let (text, table) = (uncommented(row).0, Table::new(row));
        let is_words = |cell: &String| {
            !has_shape(cell)
                && (cell.contains(char::is_alphabetic) || !cell.contains(char::is_numeric))
        };
        if let Some(key) =
            Key::of(&table).filter(|_| fault.is_some() || table.column(&["no"]).is_some())
            && table.headings.iter().all(is_words)
        {
            key.columns().iter().try_for_each(|&at| table.check_single(at)).map_err(self.here())?;
            self.rows.take_headings(table);
            (self.key, self.rows.has_begun) = (Some(key), true);
            return Ok(None);
        }
        let Some(fault) = fault else { return Ok(None) };
        let settings = Setting::read(text, self.game.toy()).unwrap_or_default();
        let is_title = is_title(text, self.game.toy()) && !is_like_position(text);
        // Under headings, a rule in one row's cells spoils only that row.
        let is_of_file = self.key.is_none() || table.headings.len() < 2;
        match check_skipped(text, &self.game).map_err(self.here()) {
            Err(error) if !settings.is_empty() || is_title && is_of_file => return Err(error),
            Ok(()) if settings.iter().any(Setting::is_rule_or_size) => self.rows.title = None,
            _ if is_title && !self.rows.has_begun => {
                self.rows.take_title(text);
                return Ok(Some(PositionRow::Title));
            }
            _ => return self.take(text, Err(fault)),
        }
        Ok(None)
    }

    /// A row under headings.
    fn cells(&self, table: &Table, key: Key, cells: &[&str]) -> Result<PositionRow, Fault> {
        self.check_cells(table, key.columns(), cells)?;
        let cell = |at: usize, what| {
            Some(uncommented(cells[at]).0.trim())
                .filter(|it| !it.is_empty())
                .ok_or(Fault::EmptyCell(what))
        };
        let misfit = |at: usize| Fault::Misfit(excerpt(cells[at]), excerpt(&table.headings[at]));
        match key {
            _ if cells[1..].iter().all(|it| it.is_empty())
                && sides_in_brackets(cells[0]).is_some() =>
            {
                self.alone(cells[0])
            }
            Key::Sides([balls, frame])
                if cells[balls].starts_with('[') && cells[frame].starts_with('(') =>
            {
                Err(misfit(balls))
            }
            Key::Sides([balls, frame]) => {
                let (balls, frame) = (side(cell(balls, "balls")?)?, side(cell(frame, "frame")?)?);
                let position = Position { balls, frame };
                let is_other =
                    |&at: &usize| cells[at].parse().is_ok_and(|it: Position| it != position);
                let other = table.column(POSITION).filter(is_other);
                other.map_or(Ok(PositionRow::Position(position)), |at| Err(misfit(at)))
            }
            Key::LevelAndPlace([level, place]) => {
                let number =
                    format!("{}.{}", whole(cell(level, "level")?), whole(cell(place, "place")?));
                let spellings = [&number, number.trim_end_matches('0')];
                let is_other = |&at: &usize| !spellings.contains(&&*cells[at].replace(',', "."));
                let other = table.column(STATE).filter(is_other);
                state(&number, false)
                    .filter(|_| other.is_none())
                    .ok_or_else(|| misfit(other.unwrap_or(place)))
            }
            Key::Whole(at) => {
                let text = cell(at, "position")?;
                // Some spreadsheets write a state with a decimal comma.
                let point = if table.column(STATE) == Some(at) { "." } else { "," };
                state(&text.replace(',', point), true).map_or_else(|| self.alone(text), Ok)
            }
        }
    }

    /// Checks the columns that are not `read`, each cell with its heading: `Pegs 8`.
    fn check_cells(&self, table: &Table, read: &[usize], cells: &[&str]) -> Result<(), Fault> {
        let unread =
            table.headings.iter().zip(cells).enumerate().filter(|(at, _)| !read.contains(at));
        let mut doubtful =
            unread.filter(|(_, (name, cell))| may_hold_rule(name) || may_hold_rule(cell));
        doubtful
            .try_for_each(|(_, (name, cell))| check_skipped(&format!("{name} {cell}"), &self.game))
    }

    /// `[label] position-or-state [remark]`, or two sides each after its name.
    fn alone(&self, line: &str) -> Result<PositionRow, Fault> {
        let has_words = line.contains(char::is_alphabetic);
        let is_just_sides = !has_words && line.starts_with('(') && line.ends_with(']');
        let row = if let Some(sides) =
            is_just_sides.then_some(line).or_else(|| sides_in_brackets(line))
        {
            PositionRow::Position(sides.parse()?)
        } else if let (names, cells) =
            named_values(line.strip_prefix('{').and_then(|it| it.strip_suffix('}')).unwrap_or(line))
            && let table = Table::of(names)
            && let Some(key @ Key::Sides(_)) = Key::of(&table)
        {
            key.columns().iter().try_for_each(|&at| table.check_single(at))?;
            return self.cells(&table, key, &cells);
        } else {
            let text = bare(line)?;
            state(text, false).map_or_else(|| text.parse().map(PositionRow::Position), Ok)?
        };
        has_words.then(|| check_skipped(line, &self.game)).transpose()?;
        Ok(row)
    }
}

fn unknown(table: &Table) -> Fault {
    let known = "`Balls` and `Frame`, `Position`, `Level` and `Place`, or `State`";
    Fault::Heading { found: excerpt(&table.headings.join(", ")), known }
}

fn state(text: &str, is_cell: bool) -> Option<PositionRow> {
    let (balls, place) = text.split_once('.')?;
    Some(PositionRow::State { balls: balls.parse().ok()?, place: place.parse().ok()?, is_cell })
}

/// A whole number without what a spreadsheet adds, as in `4.0`, `="4"` and `'4`.
fn whole(cell: &str) -> &str {
    let cell = cell.trim_matches(['=', '"', '\'', '`', '*', ' ']);
    cell.split_once('.')
        .filter(|(_, zeros)| zeros.bytes().all(|b| b == b'0'))
        .map_or(cell, |it| it.0)
}

/// A side that has a cell to itself. A spreadsheet saves `(4)` as an accountant's `-4`.
fn side(cell: &str) -> Result<Shape, ParseError> {
    let list = whole(cell).trim_matches(['(', ')', '[', ']']);
    list.strip_prefix('-').unwrap_or(list).parse()
}
