//! A position and its values on one line, written fast enough for millions of them.

use std::{
    io::{self, Write},
    sync::LazyLock,
};

use anyhow::Result;
use clap::ValueEnum;
use pegnim_core::Shape;
use pegnim_solver::{Outcome, Verdict};

use super::Summary;
use crate::output;

/// The formats of a result that is a line for each position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub(crate) enum RowFormat {
    #[default]
    Text,
    Json,
    Csv,
}

/// A shape as a row has it, with its total.
pub(crate) struct Spelled {
    total: u8,
    parts: Vec<u8>,
}

/// Writes rows. They hold only numbers and our own words, so nothing needs quoting.
pub(crate) struct RowWriter {
    format: RowFormat,
    has_grundy: bool,
    line: Vec<u8>,
}

impl RowWriter {
    pub(crate) fn new(format: RowFormat, has_grundy: bool) -> Self {
        Self { format, has_grundy, line: Vec::new() }
    }

    /// Only CSV has headings. `more` follows them.
    pub(crate) fn write_headings(&self, out: &mut dyn Write, more: &str) -> io::Result<()> {
        let grundy = if self.has_grundy { ",grundy" } else { "" };
        match self.format {
            RowFormat::Csv => writeln!(out, "level,balls,frame,outcome,plies{grundy}{more}"),
            _ => Ok(()),
        }
    }

    /// Writes the row of one answer.
    pub(crate) fn write_one(
        &mut self,
        out: &mut dyn Write,
        of: &Summary,
        more: &str,
    ) -> Result<()> {
        let [balls, frame] = [&of.position.balls, &of.position.frame];
        let sides = [&self.format.spell(balls), &self.format.spell(frame)];
        Ok(self.write(out, sides, of.verdict, of.grundy.flatten(), more)?)
    }

    /// Writes a row, and `more` on the same line.
    pub(crate) fn write(
        &mut self,
        out: &mut dyn Write,
        [balls, frame]: [&Spelled; 2],
        verdict: Verdict,
        grundy: Option<u8>,
        more: &str,
    ) -> io::Result<()> {
        let (line, plies) = (&mut self.line, verdict.plies.map(|plies| plies.0));
        let outcome: &[u8] = if verdict.wins() { b"win" } else { b"loss" };
        line.clear();
        match self.format {
            RowFormat::Text => {
                push(line, [b"(", &balls.parts, b") [", &frame.parts, b"]"]);
                push_values(line, verdict, grundy);
            }
            RowFormat::Json => {
                push_field(line, b"{\"level\":", Some(balls.total), b"");
                push(line, [b",\"balls\":[", &balls.parts, b"],\"frame\":[", &frame.parts]);
                push(line, [b"],\"outcome\":\"", outcome]);
                push_field(line, b"\",\"plies\":", plies, b"null");
                if self.has_grundy {
                    push_field(line, b",\"grundy\":", grundy, b"null");
                }
                line.push(b'}');
            }
            RowFormat::Csv => {
                push_number(line, balls.total);
                push(line, [b",", &balls.parts, b",", &frame.parts, b",", outcome]);
                push_field(line, b",", plies, b"");
                if self.has_grundy {
                    push_field(line, b",", grundy, b"");
                }
            }
        }
        push(line, [more.as_bytes(), b"\n"]);
        out.write_all(line)
    }
}

impl RowFormat {
    /// Gives `write` stdout. Only text has colours.
    pub(crate) fn print(self, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
        if self == Self::Text { output::print(write) } else { output::print_plain(write) }
    }

    /// In CSV, spaces keep a spreadsheet from taking `3,1` for one number, and the empty shape is 0
    /// since an empty cell is a missing one.
    pub(crate) fn spell(self, shape: &Shape) -> Spelled {
        let mut parts = Vec::with_capacity(3 * shape.parts().len());
        for &part in shape.parts() {
            push_number(&mut parts, part);
            parts.push(if self == Self::Csv { b' ' } else { b',' });
        }
        if parts.pop().is_none() && self == Self::Csv {
            parts.push(b'0');
        }
        Spelled { total: shape.total(), parts }
    }
}

/// What follows a position in text: `  loss in 3, Grundy value 0`.
fn push_values(line: &mut Vec<u8>, verdict: Verdict, grundy: Option<u8>) {
    static STYLED: LazyLock<[[String; 2]; 2]> = LazyLock::new(|| {
        [Outcome::Loss, Outcome::Win].map(|outcome| {
            let style = super::style(outcome.into());
            [format!("  {style}{outcome}"), format!("{style:#}")]
        })
    });
    let [outcome, reset] = &STYLED[usize::from(verdict.wins())];
    line.extend_from_slice(outcome.as_bytes());
    if let Some(plies) = verdict.plies {
        push_field(line, b" in ", Some(plies.0), b"");
    }
    line.extend_from_slice(reset.as_bytes());
    if grundy.is_some() {
        push_field(line, b", Grundy value ", grundy, b"");
    }
}

fn push<const N: usize>(line: &mut Vec<u8>, pieces: [&[u8]; N]) {
    pieces.iter().for_each(|piece| line.extend_from_slice(piece));
}

fn push_field(line: &mut Vec<u8>, name: &[u8], number: Option<u8>, missing: &[u8]) {
    line.extend_from_slice(name);
    match number {
        Some(number) => push_number(line, number),
        None => line.extend_from_slice(missing),
    }
}

fn push_number(line: &mut Vec<u8>, number: u8) {
    if number >= 10 {
        push_number(line, number / 10);
    }
    line.push(b'0' + number % 10);
}
