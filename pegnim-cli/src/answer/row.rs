//! A position and its values on one line, written fast enough for millions of them.

use std::io::{self, Write};

use clap::ValueEnum;
use pegnim_core::Shape;
use pegnim_solver::Verdict;

use super::Summary;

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
    parts: Box<[u8]>,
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

    pub(crate) fn write_headings(&self, out: &mut dyn Write) -> io::Result<()> {
        let grundy = if self.has_grundy { ",grundy" } else { "" };
        match self.format {
            RowFormat::Csv => writeln!(out, "level,balls,frame,outcome,plies{grundy}"),
            _ => Ok(()),
        }
    }

    pub(crate) fn write_summary(&mut self, out: &mut dyn Write, of: &Summary) -> io::Result<()> {
        let [balls, frame] =
            [&of.position.balls, &of.position.frame].map(|side| self.format.spell(side));
        self.write(out, [&balls, &frame], of.verdict, of.grundy.flatten())
    }

    pub(crate) fn write(
        &mut self,
        out: &mut dyn Write,
        [balls, frame]: [&Spelled; 2],
        verdict: Verdict,
        grundy: Option<u8>,
    ) -> io::Result<()> {
        let (line, plies) = (&mut self.line, verdict.plies.map(|plies| plies.0));
        let outcome = outcome(verdict);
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
        line.push(b'\n');
        out.write_all(line)
    }
}

impl RowFormat {
    /// In CSV, spaces keep a spreadsheet from taking `3,1` for one number, and the empty shape is 0
    /// since an empty cell is a missing one.
    pub(crate) fn spell(self, shape: &Shape) -> Spelled {
        let (gap, none) = if self == Self::Csv { (b' ', &b"0"[..]) } else { (b',', &b""[..]) };
        let mut parts = Vec::with_capacity(3 * shape.parts().len());
        for &part in shape.parts() {
            push_number(&mut parts, part);
            parts.push(gap);
        }
        Spelled {
            total: shape.total(),
            parts: parts.split_last().map_or(none, |(_, rest)| rest).into(),
        }
    }
}

/// What follows a position in text: `  loss in 3, Grundy value 0`.
pub(super) fn push_values(line: &mut Vec<u8>, verdict: Verdict, grundy: Option<u8>) {
    let style = super::style(verdict);
    // Writing to memory cannot fail.
    let _ = write!(line, "  {style}{verdict}{style:#}");
    if grundy.is_some() {
        push_field(line, b", Grundy value ", grundy, b"");
    }
}

fn outcome(verdict: Verdict) -> &'static [u8] {
    if verdict.wins() { b"win" } else { b"loss" }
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
