//! What a saved game or a score sheet says, whether or not it is legal.

use super::{
    BANNER,
    error::{Fault, ReadError, at},
    headings::{MOVE, NOTE, NUMBER, PLAYER},
    item::{Item, Number, parts},
    name::{self, Label},
    rows::{EDGES, Rows, Table, is_blank, unbracketed, uncommented},
    setting::Setting,
    title::{ends_in_position, is_title},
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

#[derive(Clone, Debug, PartialEq, Eq)]
enum Column {
    Number,
    Player,
    /// With the player, if the heading is their name.
    Move(Option<String>),
    Note,
}

impl Column {
    /// The columns under a row of headings.
    fn all(table: &Table) -> Result<Vec<Self>, Fault> {
        let of = |key: &String| {
            let lists = [
                (NUMBER, Self::Number),
                (PLAYER, Self::Player),
                (MOVE, Self::Move(None)),
                (NOTE, Self::Note),
            ];
            let known = lists.into_iter().find(|(list, _)| list.contains(&key.as_str()));
            known.map(|(_, column)| column).or(key.is_empty().then_some(Self::Number))
        };
        let mut columns: Vec<_> = table.keys.iter().map(of).collect();
        let first = columns.iter().position(Option::is_none).unwrap_or(0);
        let is_name = |at: usize| table.headings[at].starts_with(char::is_alphabetic);
        // As in chess, `Move` may head the numbers of two players' moves.
        if let ([numbers @ .., Some(Self::Number | Self::Move(_))], [None, None, notes @ ..]) =
            columns.split_at(first)
            && numbers.iter().all(|it| *it == Some(Self::Number))
            && notes.iter().all(|it| *it == Some(Self::Note))
            && is_name(first)
            && is_name(first + 1)
        {
            let named = |at: usize| Some(Self::Move(Some(table.headings[at].clone())));
            columns
                .splice(first - 1..first + 2, [Some(Self::Number), named(first), named(first + 1)]);
        }
        let known = "`No`, `Player`, `Move` and `Note`, or `No` and two players' names";
        let unknown = |found: &str| Fault::Heading { found: excerpt(found), known };
        let read =
            |(column, heading): (Option<Self>, &String)| column.ok_or_else(|| unknown(heading));
        let columns =
            columns.into_iter().zip(&table.headings).map(read).collect::<Result<Vec<_>, _>>()?;
        let is_table = columns.len() > 1 && columns.iter().any(|it| matches!(it, Self::Move(_)));
        is_table.then_some(columns).ok_or_else(|| unknown(&table.headings.join(", ")))
    }
}

struct Reader<'a> {
    sheet: Sheet,
    toy: &'a Toy,
    /// Whether the text gives its version, as all that pegnim writes does.
    is_saved: bool,
    rows: Rows,
    columns: Vec<Column>,
    /// The line before this one, if it was taken for a title.
    title: Option<(usize, Table)>,
    is_in_head: bool,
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
            title: None,
            is_in_head: true,
            moves: 0,
        };
        let read = lines()
            .try_for_each(|line| reader.rows.push(line).map_or(Ok(()), |row| reader.row(&row)));
        let error = read.and_then(|()| reader.rows.finish()).err();
        Self { error: error.map(at(reader.line(), toy)), ..reader.sheet }
    }
}

impl Reader<'_> {
    fn line(&self) -> usize {
        self.rows.lines[0]
    }

    fn push(&mut self, step: Step) {
        self.sheet.steps.push((self.line(), step));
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
        if self.is_in_head && is_heading(text) {
            let table = Table::new(row);
            if let Ok(columns) = Column::all(&table) {
                self.remark(row.trim_matches(EDGES));
                return self.headings(table, columns);
            }
        }
        match self.rows.table.clone() {
            _ if self.rows.is_empty(row) => {}
            Some(table) => return self.cells(&table, row),
            None if self.is_in_head => self.head(text)?,
            None => self.prose(text)?,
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
            // A name is checked with each of its moves.
            if !matches!(column, Column::Move(Some(_))) {
                self.skip(&table.headings[at]);
            }
        }
        table.ends_in_prose = matches!(columns.last(), Some(Column::Move(None) | Column::Note));
        (self.rows.table, self.columns, self.is_in_head) = (Some(table), columns, false);
        Ok(())
    }

    /// A line before the first move: settings, a title, or the first move itself.
    fn head(&mut self, mut text: &str) -> Result<(), Fault> {
        let (line, toy, title) = (self.line(), self.toy, self.title.take());
        while let Some((settings, rest)) = leading_settings(text, toy) {
            self.sheet.settings.extend(settings.into_iter().map(|setting| (line, setting)));
            text = rest;
        }
        if is_blank(text) {
            return Ok(());
        }
        let (settings, words) = settings_in_title(text, toy);
        let has_move = parts(text).iter().any(|part| toy.placement(Item::new(part).text).is_ok());
        if !has_move && (is_title(&words, toy) || is_blank(&words)) {
            self.sheet.settings.extend(settings.into_iter().map(|setting| (line, setting)));
            self.sheet.titles.push(line);
            self.title = Some((line, Table::new(text)));
            self.skip(&words);
            self.remark(text.trim_matches(EDGES));
            return Ok(());
        }
        if let Some((line, table)) = title.filter(|(_, table)| table.heads(text)) {
            self.rows.lines[0] = line;
            Column::all(&table)?;
        }
        self.is_in_head = false;
        self.prose(text)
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
    fn cells(&mut self, table: &Table, row: &str) -> Result<(), Fault> {
        let (cells, comment) = table.cells(row)?;
        let all = self.columns.clone();
        let under = |is_wanted: fn(&Column) -> bool| {
            let filled =
                all.iter().zip(&cells).enumerate().filter(|(_, (_, cell))| !is_blank(cell));
            filled
                .filter(move |(_, (column, _))| is_wanted(column))
                .map(|(at, (column, cell))| (at, column, *cell))
        };
        let moves = || under(|column| matches!(column, Column::Move(_)));
        let whole = cells.join(" ");
        let is_labelled = words(&whole).first().is_some_and(|it| it == "result" || it == "winner");
        if (moves().next().is_none() || is_labelled) && is_result(&whole, self.toy) {
            self.result(whole.trim());
        } else {
            for (at, _, cell) in under(|column| *column == Column::Number) {
                let number =
                    Number::in_cell(cell).ok_or_else(|| Fault::NotANumber(excerpt(cell)))?;
                self.push(Step::Number(at + 1, number));
            }
            let player = under(|column| *column == Column::Player).next().map(|(.., cell)| cell);
            let before = self.moves;
            for (_, column, cell) in moves() {
                let Column::Move(heading) = column else { continue };
                let mut label =
                    heading.as_deref().or(player).map(|name| name.replace("\"\"", "\""));
                let (text, comment) = uncommented(cell);
                parts(text)
                    .into_iter()
                    .try_for_each(|part| self.item(&Item::new(part), &mut label))?;
                self.remark(comment);
            }
            for (.., cell) in under(|column| *column == Column::Note) {
                self.note(&cell.replace("\"\"", "\""), self.moves > before)?;
            }
        }
        cells[all.len()..].iter().for_each(|cell| self.remark(uncommented(cell).1));
        self.remark(comment);
        Ok(())
    }

    /// A move, a result or a remark. A label holds for the rest of its line.
    fn item(&mut self, item: &Item, label: &mut Option<String>) -> Result<(), Fault> {
        self.sheet
            .steps
            .extend(item.number.map(|number| (self.rows.lines[0], Step::Number(0, number))));
        match self.toy.placement(if item.text.is_empty() { item.whole } else { item.text }) {
            Ok(placement) => {
                *label = item.label.map(String::from).or(label.take());
                match label.as_deref() {
                    Some(name) if Label::of(name) == Label::Name => {
                        name::check(name, self.is_saved)?
                    }
                    _ => {}
                }
                if let Some(label) = label.as_deref().filter(|_| !self.is_saved) {
                    self.skip(label);
                }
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
                let named = label.iter().filter(|_| item.whole.split(' ').count() == 1);
                self.result(
                    &named.map(String::as_str).chain([item.whole]).collect::<Vec<_>>().join(" "),
                );
            }
            Err(cause) => return Err(Fault::Unreadable { number: self.moves + 1, cause }),
        }
        Ok(())
    }

    /// A remark that has a cell or a line to itself. Only one that is on a move is free text.
    fn note(&mut self, text: &str, is_on_move: bool) -> Result<(), Fault> {
        // After a comma, it may well be the second half of a pair.
        if parts(text).iter().any(|part| self.toy.placement(part).is_ok()) {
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

/// The settings that a line starts with, and what follows their `;` or starts their remark.
fn leading_settings<'a>(text: &'a str, toy: &Toy) -> Option<(Vec<Setting>, &'a str)> {
    let upto = |marks: &str| {
        let end = unbracketed(text).find(|&(at, c)| at > 0 && marks.contains(c));
        let (lead, rest) = text.split_at(end.map_or(text.len(), |(at, _)| at));
        Some((Setting::read(lead, toy).filter(|it| !it.is_empty())?, rest.trim_start_matches(';')))
    };
    // A board has `;` between its pegs.
    let unremarked = upto("([{");
    let board = unremarked.clone().filter(|(found, _)| matches!(found[..], [Setting::Board(_)]));
    board.or_else(|| upto(";([{")).or(unremarked).or_else(|| upto(""))
}

/// The parts of a title that are rules by themselves, as in `Mum v Kid, 4 pegs`, and its other parts.
fn settings_in_title(title: &str, toy: &Toy) -> (Vec<Setting>, String) {
    let title = [" - ", " where ", " when "]
        .iter()
        .fold(title.to_lowercase(), |it, gap| it.replace(gap, ","));
    let (mut settings, mut rest) = (Vec::new(), Vec::new());
    let title = title.replace(": last", ", last");
    for part in title.split([',', ';', '\t', '|', '(', ')', '[', ']', '—']) {
        match Setting::read(part, toy) {
            Some(found) if !found.is_empty() && found.iter().all(Setting::is_rule_or_size) => {
                settings.extend(found)
            }
            _ => rest.push(part),
        }
    }
    (settings, rest.join(","))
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

/// The words for how a game ended, each with whether it is said of the winner.
#[rustfmt::skip]
pub(super) const VERDICTS: [(&str, bool); 9] = [
    ("wins", true), ("win", true), ("won", true), ("winner", true), ("result", true),
    ("loses", false), ("lost", false), ("resigns", false), ("resigned", false),
];

/// Whether a text says how the game ended: `1-0`, `First player wins`.
fn is_result(text: &str, toy: &Toy) -> bool {
    let all = words(text);
    match unmarked(&all)[..] {
        ["1", "0"] | ["0", "1"] => true,
        ref words => {
            words.iter().any(|word| VERDICTS.iter().any(|(verdict, _)| verdict == word))
                && !words.windows(2).any(|pair| pair[0] == "on" && number(pair[1]).is_some())
                && is_title(&text.replace("1-0", "").replace("0-1", ""), toy)
        }
    }
}
