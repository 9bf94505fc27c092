//! Writing results to stdout and messages to stderr.

use std::{
    fmt::Display,
    io::{self, BufWriter, Write},
};

use anstyle::{AnsiColor, Style};
use anyhow::Result;
use clap::ValueEnum;
use pegnim_core::is_hidden;
use pegnim_solver::Outcome;
use serde::Serialize;

/// The formats of every result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub(crate) enum Format {
    #[default]
    Text,
    Json,
}

/// The formats of a result that is a table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub(crate) enum TableFormat {
    #[default]
    Text,
    Json,
    Csv,
    #[value(alias = "md")]
    Markdown,
}

/// The `--format` option.
#[derive(Clone, Copy, Debug, clap::Args)]
pub(crate) struct Formatted<F: ValueEnum + Default + Send + Sync + 'static = Format> {
    /// How to write the result
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    pub(crate) format: F,
}

/// Gives `write` a buffered stdout, which drops colours where they are not wanted.
pub(crate) fn print(write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    print_to(anstream::stdout().lock(), write)
}

/// Prints a text as it is.
pub(crate) fn print_text(text: &dyn Display) -> Result<()> {
    print(|out| Ok(write!(out, "{text}")?))
}

/// As `print`, for a long result that has no colours, which is spared the search for them.
pub(crate) fn print_plain(write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    print_to(io::stdout().lock(), write)
}

fn print_to(out: impl Write, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let mut out = BufWriter::with_capacity(64 << 10, out);
    let written = write(&mut out);
    out.flush()?;
    written
}

/// Writes a value as one line of JSON.
pub(crate) fn json(out: &mut dyn Write, value: &impl Serialize) -> Result<()> {
    let mut serializer = serde_json::Serializer::with_formatter(&mut *out, PrintableJson);
    value.serialize(&mut serializer).map_err(io::Error::from)?;
    Ok(writeln!(out)?)
}

/// JSON with its hidden characters as escapes, which a program reads back as they were.
struct PrintableJson;

impl serde_json::ser::Formatter for PrintableJson {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        text.split_inclusive(is_hidden).try_for_each(|part| match part.chars().next_back() {
            Some(c) if is_hidden(c) => {
                write!(out, "{}\\u{:04x}", part.trim_end_matches(c), u32::from(c))
            }
            _ => out.write_all(part.as_bytes()),
        })
    }
}

impl Format {
    /// Prints a result as JSON or as text.
    pub(crate) fn print(self, data: &impl Serialize, text: impl Display) -> Result<()> {
        if self == Self::Json { print(|out| json(out, data)) } else { print_text(&text) }
    }
}

impl TableFormat {
    /// Prints whichever of a result's forms this format needs.
    pub(crate) fn print(
        self,
        text: impl Display,
        data: &impl Serialize,
        mut records: impl Iterator<Item: IntoIterator<Item: AsRef<[u8]>>>,
        markdown: impl Display,
    ) -> Result<()> {
        print(|out| match self {
            Self::Text => Ok(write!(out, "{text}")?),
            Self::Json => json(out, data),
            Self::Csv => {
                let mut csv = csv::Writer::from_writer(out);
                records.try_for_each(|record| csv.write_record(record))?;
                Ok(csv.flush()?)
            }
            Self::Markdown => Ok(write!(out, "{markdown}")?),
        })
    }
}

pub(crate) fn note(message: impl Display) {
    tell(AnsiColor::Cyan.on_default().bold(), "note", message);
}

pub(crate) fn error(message: impl Display) {
    tell(AnsiColor::Red.on_default().bold(), "error", message);
}

fn tell(style: Style, label: &str, message: impl Display) {
    // With stderr gone there is nowhere to complain, but the result may still be wanted.
    let _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {}", printable(message));
}

/// The text with its hidden characters spelled out, so that it cannot drive the terminal or turn
/// a line around.
pub(crate) fn printable(text: impl Display) -> String {
    let spell = |c: char| match is_hidden(c) {
        true => c.escape_default().to_string(),
        false => c.to_string(),
    };
    text.to_string().chars().map(spell).collect()
}

pub(crate) fn wins_or_loses(outcome: Outcome) -> &'static str {
    if outcome == Outcome::Win { "wins" } else { "loses" }
}

/// A number with its thousands marked off.
pub(crate) fn grouped(number: u64) -> String {
    indicatif::HumanCount(number).to_string()
}

/// A count with its noun: `1 ply`, `12,054,498 positions`.
pub(crate) fn count(number: impl Into<u64>, one: &str, many: &str) -> String {
    let number = number.into();
    format!("{} {}", grouped(number), if number == 1 { one } else { many })
}
