//! A file of positions, which the core reads, and the JSON that it may hold.

use std::{collections::BTreeMap, fmt, io::Write, path::Path, vec};

use anyhow::{Result, anyhow, ensure};
use pegnim_core::{Position, PositionReader, PositionRow, ReadError};
use pegnim_solver::{State, States};
use serde_json::{Value, value::RawValue};

use crate::{game::GameArgs, input::Lines, output};

const MAX_FILE: u64 = 1 << 30;

pub(super) struct PositionFile<'a> {
    pub(super) lines: Lines,
    /// The items that are left, if the file is one array of JSON.
    items: Option<vec::IntoIter<Box<RawValue>>>,
    reader: PositionReader,
    game: &'a GameArgs,
    states: States,
    /// Whether it has had anything but comments and blank lines.
    pub(super) has_text: bool,
}

impl<'a> PositionFile<'a> {
    pub(super) fn open(path: &Path, game: &'a GameArgs) -> Result<Self> {
        game.plain_rules("a file of positions", "give --moves or --board in its place")?;
        let (reader, states) = (PositionReader::new(game.setup.game(None)?), game.states()?);
        let mut lines = Lines::open(path, MAX_FILE)?;
        let items = lines.json_array()?.map(Vec::into_iter);
        Ok(Self { lines, items, reader, game, states, has_text: false })
    }

    /// The start of a message about what was last read.
    pub(super) fn place(&self) -> impl fmt::Display {
        let (name, unit) = (&self.lines.name, if self.items.is_some() { "item" } else { "line" });
        fmt::from_fn(move |f| match self.reader.lines() {
            [first, last] if first == last => write!(f, "{name}, {unit} {first}: "),
            [first, last] => write!(f, "{name}, lines {first} to {last}: "),
        })
    }

    /// The next row's position, or why it has none. The outer error ends the file. A program on the
    /// other end of a pipe may wait for its answers, so `out` is flushed before any wait for it.
    pub(super) fn next(&mut self, out: &mut dyn Write) -> Result<Option<Result<Position>>> {
        loop {
            let text = match &mut self.items {
                Some(items) => items.next().map(|item| item.get().into()),
                None if self.lines.may_wait() => {
                    out.flush().map(|()| self.lines.next())?.transpose()?
                }
                None => self.lines.next().transpose()?,
            };
            let ended = |error: ReadError| anyhow!("{}, {error}", self.lines.name);
            let Some(text) = text else {
                return self.reader.finish().map(|()| None).map_err(ended);
            };
            let row = match object(&text) {
                Some(object) => {
                    let fields = object.iter().map(|(name, value)| (name.as_str(), cell(value)));
                    self.reader.fields(&Vec::from_iter(fields))
                }
                None => self.reader.line(&text),
            };
            self.has_text = self.has_text || pegnim_core::line_content(&text).is_some();
            return Ok(Some(match row.map_err(ended)? {
                None => continue,
                Some(PositionRow::Title) => {
                    output::note(format_args!("{}skipped as a title", self.place()));
                    continue;
                }
                Some(PositionRow::Unreadable(fault)) => Err(anyhow!("{fault}")),
                Some(PositionRow::Position(position)) => self.game.accept(position),
                Some(PositionRow::State { balls, place, is_cell }) => {
                    self.state(State { balls, place }, is_cell)
                }
            }));
        }
    }

    fn state(&self, state: State, is_cell: bool) -> Result<Position> {
        let longer = State { place: state.place.saturating_mul(10), ..state };
        ensure!(
            !is_cell || state.place.is_multiple_of(10) || self.states.position(longer).is_err(),
            "state {state} may be {longer}, since a spreadsheet drops a last zero; \
             give it in two columns, `Level` and `Place`, or give the position"
        );
        Ok(self.states.position(state)?)
    }
}

/// The object of JSON that a line holds, perhaps with the comma of a list after it.
fn object(line: &str) -> Option<BTreeMap<String, Value>> {
    let line = line.trim().trim_end_matches(',');
    line.starts_with('{').then(|| serde_json::from_str(line).ok())?
}

/// A value of JSON as a table would hold it.
fn cell(value: &Value) -> String {
    match value {
        Value::Array(parts) if parts.is_empty() => "0".into(),
        Value::Array(parts) => Vec::from_iter(parts.iter().map(cell)).join(","),
        Value::String(text) => text.clone(),
        Value::Null => String::new(),
        // pandas writes 2 as 2.0.
        Value::Number(number) if number.is_f64() => number.as_f64().unwrap_or(0.0).to_string(),
        other => other.to_string(),
    }
}
