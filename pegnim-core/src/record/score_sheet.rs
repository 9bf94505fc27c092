//! What a saved game or a score sheet says, whether or not it is legal.

use super::{
    BANNER,
    columns::Column,
    error::{Fault, ReadError, at},
    item::{Item, Number, parts, unmarked_up},
    name::{self, Label},
    result::is_result,
    rows::{EDGES, Rows, Table, is_blank, uncommented},
    setting::Setting,
    title::{ends_in_position, is_title, is_unticked, leading_settings, settings_in_title},
};
use crate::{
    notation::{excerpt, is_digits, number, unmarked, words},
    toy::{Placement, Toy},
};

/// One thing that a sheet says below its head.
#[derive(Clone, Debug)]
pub(super) enum Step {
    /// Of the next move, with the column that it is in.
    Number(usize, Number),
    /// With what stood before it, or in the column of players.
    Move(Option<String>, Placement),
    /// A row with a player but no move.
    Gap,
    Result(String),
    Remark(String),
}

/// Each part has its line.
#[derive(Debug, Default)]
pub(super) struct Sheet {
    pub(super) settings: Vec<(usize, Setting)>,
    pub(super) steps: Vec<(usize, Step)>,
    /// Text that says nothing of the game, and so may not speak of another's rules.
    pub(super) skipped: Vec<(usize, String)>,
    pub(super) titles: Vec<usize>,
    /// Why the rest could not be read.
    pub(super) error: Option<ReadError>,
}

struct Reader<'a> {
    sheet: Sheet,
    toy: &'a Toy,
    /// Whether the text gives its version, as all that pegnim writes does.
    is_saved: bool,
    rows: Rows,
    columns: Vec<Column>,
    moves: usize,
}

impl Sheet {
    /// Reads as much of a text as it can, in this toy's names.
    pub(super) fn read(text: &str, toy: &Toy) -> Self {
        let lines = || text.lines().flat_map(|line| line.split('\r'));
        let is_version = |line| matches!(unmarked(&words(uncommented(line).0))[..], ["version", it, ..] if is_digits(it));
        let mut reader = Reader {
            sheet: Self::default(),
            toy,
            is_saved: lines().any(is_version),
            rows: Rows::default(),
            columns: Vec::new(),
            moves: 0,
        };
        let read = lines()
            .try_for_each(|line| reader.rows.push(line).map_or(Ok(()), |row| reader.row(&row)));
        let error = read.and_then(|()| reader.rows.finish()).err();
        Self { error: error.map(at(reader.line())), ..reader.sheet }
    }
}

impl Reader<'_> {
    fn line(&self) -> usize {
        self.rows.lines[0]
    }

    fn push(&mut self, step: Step) {
        self.sheet.steps.push((self.line(), step));
    }

    fn set(&mut self, settings: Vec<Setting>) {
        self.sheet.settings.extend(settings.into_iter().map(|it| (self.rows.lines[0], it)));
    }

    fn remark(&mut self, text: &str) {
        if !text.is_empty() && text.trim_matches(EDGES) != BANNER {
            self.push(Step::Remark(text.into()));
        }
    }

    fn skip(&mut self, text: &str) {
        self.sheet.skipped.push((self.line(), text.into()));
    }

    fn row(&mut self, row: &str) -> Result<(), Fault> {
        let (text, comment) = uncommented(row);
        let is_heading = |text: &str| !is_blank(text) || !self.is_saved && row.contains('#');
        // A title may look like two players' names, but only known headings take their place.
        if !self.rows.has_begun
            && is_heading(text)
            && let table = Table::new(row)
            && let Ok(columns) = Column::all(&table)
            && (self.columns.is_empty() || columns.contains(&Column::Move(None)))
        {
            self.remark(row.trim_matches(EDGES));
            return self.headings(table, columns);
        }
        match &self.rows.table {
            _ if self.rows.is_empty(row) => {}
            Some(table) => return self.cells(table.cells(row)?),
            None if self.rows.has_begun => self.prose(text)?,
            None => self.head(text)?,
        }
        self.remark(comment);
        Ok(())
    }

    fn headings(&mut self, mut table: Table, columns: Vec<Column>) -> Result<(), Fault> {
        for (at, column) in columns.iter().enumerate() {
            match column {
                Column::Move(Some(name)) if !matches!(Label::of(name), Label::Side(_)) => {
                    name::check(name, false)?
                }
                Column::Move(_) | Column::Player => table.check_single(at)?,
                _ => {}
            }
            self.skip(&table.headings[at]);
        }
        table.ends_in_prose = matches!(columns.last(), Some(Column::Move(None) | Column::Note));
        self.rows.take_headings(table);
        self.columns = columns;
        Ok(())
    }

    /// A line before the first move: settings, a title, or the first move itself.
    fn head(&mut self, mut text: &str) -> Result<(), Fault> {
        let (whole, toy) = (text, self.toy);
        while let Some((settings, rest)) = leading_settings(text, toy) {
            self.set(settings);
            text = rest;
        }
        let (settings, words) = settings_in_title(text, toy);
        if (text != whole || !settings.is_empty()) && !self.is_saved && is_unticked(whole) {
            return Err(Fault::Unticked);
        } else if is_blank(text) {
            // Headings stand right above their rows.
            self.rows.title = None;
            return Ok(());
        }
        let has_move = parts(text).iter().any(|part| toy.placement(Item::new(part).text).is_ok());
        if !has_move && (is_title(&words, toy) || is_blank(&words)) {
            self.rows.take_title(if settings.is_empty() { text } else { &words });
            self.set(settings);
            self.sheet.titles.push(self.line());
            self.skip(&words);
            self.remark(text.trim_matches(EDGES));
            return Ok(());
        }
        match self.rows.begin(text).map(|headings| Column::all(&headings)) {
            Some(Err(unknown)) => Err(unknown),
            _ => self.prose(text),
        }
    }

    /// A line of moves under no headings.
    fn prose(&mut self, text: &str) -> Result<(), Fault> {
        let mut label = None;
        for (at, part) in parts(text).into_iter().enumerate() {
            let item = Item::new(part);
            let is_bare = at == 0 && item.number.is_none() && item.label.is_none();
            check_no_cells(if is_bare { text } else { item.text }, self.toy)?;
            self.item(&item, &mut label)?;
        }
        Ok(())
    }

    /// A row under headings.
    fn cells(&mut self, (cells, comment): (Vec<&str>, &str)) -> Result<(), Fault> {
        self.rows.has_begun = true;
        let whole = cells.join(" ");
        let (mut numbers, mut player, mut moves, mut notes) = (vec![], None, vec![], vec![]);
        for (at, (column, &cell)) in self.columns.iter().zip(&cells).enumerate() {
            match column {
                _ if is_blank(cell) => {}
                Column::Number => numbers.push((at, cell)),
                Column::Player => player = player.or(Some(cell)),
                Column::Move(heading) => moves.push((heading.clone(), cell)),
                Column::Note => notes.push(cell),
            }
        }
        let is_labelled = words(&whole).first().is_some_and(|it| it == "result" || it == "winner");
        if (moves.is_empty() || is_labelled) && is_result(&whole, self.toy) {
            self.result(whole.trim());
        } else {
            for (at, cell) in numbers {
                let number =
                    Number::in_cell(cell).ok_or_else(|| Fault::NotANumber(excerpt(cell)))?;
                self.push(Step::Number(at + 1, number));
            }
            let before = self.moves;
            if let Some(name) = player.filter(|_| moves.is_empty()) {
                self.label(name).map_err(|_| Fault::EmptyCell("move"))?;
                self.push(Step::Gap);
            }
            for (heading, cell) in moves {
                let mut label = heading.as_deref().or(player).map(|it| it.replace("\"\"", "\""));
                let (text, comment) = uncommented(cell);
                parts(text).iter().try_for_each(|part| self.item(&Item::new(part), &mut label))?;
                self.remark(comment);
            }
            for cell in notes {
                self.note(&cell.replace("\"\"", "\""), self.moves > before)?;
            }
        }
        cells[self.columns.len()..].iter().for_each(|cell| self.remark(uncommented(cell).1));
        self.remark(comment);
        Ok(())
    }

    /// A move, a result or a remark. A label holds for the rest of its line.
    fn item(&mut self, item: &Item, label: &mut Option<String>) -> Result<(), Fault> {
        item.number.into_iter().for_each(|number| self.push(Step::Number(0, number)));
        match self.toy.placement(if item.text.is_empty() { item.whole } else { item.text }) {
            Ok(placement) => {
                // Marks around a typed name are markup, but a saved one is as it was given.
                let own = item.label.map(|it| if self.is_saved { it } else { unmarked_up(it) });
                *label = own.map(String::from).or(label.take());
                label.iter().try_for_each(|label| self.label(label))?;
                self.moves += 1;
                self.push(Step::Move(label.clone(), placement));
                item.remarks()?.into_iter().for_each(|remark| self.remark(remark));
                item.score.into_iter().for_each(|score| self.result(score));
            }
            Err(_) if item.whole.is_empty() => {}
            Err(_) if ends_in_position(item.whole) => {
                return Err(Fault::Position(excerpt(item.whole)));
            }
            Err(_) if item.whole.starts_with(['(', '[', '{']) => {
                item.remarks()?.into_iter().try_for_each(|remark| self.note(remark, false))?;
            }
            Err(_) if Setting::read(item.whole, self.toy).is_some_and(|it| !it.is_empty()) => {
                return Err(Fault::LateSetting);
            }
            Err(_) if self.moves > 0 && is_result(item.whole, self.toy) => {
                let name = label.as_ref().filter(|_| !item.whole.contains(' '));
                self.result(&name.map_or(item.whole.into(), |it| format!("{it} {}", item.whole)));
            }
            Err(cause) => return Err(Fault::Unreadable { number: self.moves + 1, cause }),
        }
        Ok(())
    }

    fn label(&mut self, label: &str) -> Result<(), Fault> {
        if !self.is_saved {
            self.skip(label);
        }
        if Label::of(label) == Label::Name {
            name::check(label, self.is_saved)?;
        }
        Ok(())
    }

    /// A remark that has a cell or a line to itself. Only one that is on a move is free text.
    fn note(&mut self, text: &str, is_on_move: bool) -> Result<(), Fault> {
        // After a comma, it may well be the second half of a pair.
        let mut items = parts(text).into_iter().map(Item::new);
        if items.any(|item| item.label.is_none() && self.toy.placement(item.text).is_ok()) {
            return Err(Fault::MoveAsRemark(excerpt(text)));
        } else if !is_on_move {
            self.skip(text);
        }
        self.remark(text);
        Ok(())
    }

    fn result(&mut self, text: &str) {
        self.skip(text);
        self.push(Step::Result(text.into()));
    }
}

/// Checks that a move has no number or name in a cell before it, and no other move lined up beside it.
fn check_no_cells(text: &str, toy: &Toy) -> Result<(), Fault> {
    const ADVICE: &str =
        "put a row like `No,Player,Move` above it, or write `1. Mum: 4 yellow on 5`";
    let is_move = |text: &str| toy.placement(text).is_ok();
    let row = text.trim_matches(EDGES).replace(" - ", ",");
    if let Some((cell, rest)) = row.split_once(['\t', '|', ';', ','])
        && let cell = cell.trim_matches(EDGES)
        && (number(cell).is_some() || !cell.contains(' ') && is_move(rest) && !is_move(text))
    {
        return Err(Fault::NoHeadings(excerpt(cell), ADVICE));
    }
    let row = text.to_lowercase().replace('\t', "  ");
    let cells: Vec<_> = row.split("  ").map(str::trim).filter(|cell| !cell.is_empty()).collect();
    let joins = |it: &&str| [",", "and", "&", "+"].contains(it);
    let is_lined_up = |pair: &[&str]| {
        let (left, right) = (words(pair[0]), words(pair[1]));
        let mut between = left.last().into_iter().chain(right.first()).map(String::as_str);
        is_move(pair[0]) && is_move(pair[1]) && between.find(joins).is_none()
    };
    if cells.windows(2).any(is_lined_up) { Err(Fault::OneOrTwo) } else { Ok(()) }
}
