//! `pegnim table`

use std::{
    io::{self, Write},
    iter,
};

use anyhow::Result;
use pegnim_solver::{Grid, Row, Table};

use crate::{
    engine::Engine,
    game::{RuleArgs, ToyArgs, USE_SOLVE, hide_board_rules},
    output::{self, Formatted, TableFormat},
};

/// List every state with a number of balls left, and why it wins or loses
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  pegnim table 4
  pegnim table 5 --format csv")]
#[command(mut_args = hide_board_rules)]
pub(crate) struct Args {
    /// Balls left, from 1 to 15 in the standard game
    #[arg(value_parser = crate::range::balls, allow_negative_numbers = true)]
    balls: u8,
    #[command(flatten)]
    output: Formatted<TableFormat>,
    #[command(flatten)]
    toy: ToyArgs,
    #[command(flatten)]
    variant: RuleArgs,
    #[command(flatten)]
    engine: Engine,
}

impl Args {
    pub(crate) fn run(&self) -> Result<()> {
        let rules = self.variant.plain("`table`", USE_SOLVE)?;
        let start = self.toy.start()?.position();
        let mut solver = self.engine.solver(rules)?;
        let rows = Table::new(&mut solver, &start, self.balls)?;
        output::print_plain(|out| write(out, rows, self.output.format))
    }
}

/// Writes each row as it is made, so that a long table takes no more memory than a short one.
fn write(out: &mut dyn Write, rows: Table, format: TableFormat) -> Result<()> {
    let (head, patterns) = (rows.head(), rows.patterns());
    match format {
        TableFormat::Text => {
            write!(out, "{head}")?;
            for row in rows {
                writeln!(out, "{}", head.line(&row?.cells()))?;
            }
            // As comments, so that the table can be fed back to `solve --file`.
            patterns.iter().try_for_each(|pattern| writeln!(out, "# {pattern}"))?;
        }
        TableFormat::Json => {
            for (row, before) in rows.zip(iter::once('[').chain(iter::repeat(','))) {
                write!(out, "{before}")?;
                serde_json::to_writer(&mut *out, &row?).map_err(io::Error::from)?;
            }
            writeln!(out, "]")?;
        }
        TableFormat::Csv => {
            let mut csv = csv::Writer::from_writer(out);
            // A spreadsheet takes state 6.10 for 6.1, and may take (5,1) for -5.1. These it leaves alone.
            let more = ["Level", "Place", "Ball parts", "Frame parts"];
            csv.write_record(Row::HEADINGS.iter().chain(&more))?;
            for row in rows {
                let row = row?;
                let numbers = [row.state.balls.to_string(), row.state.place.to_string()];
                let sides = [&row.position.balls, &row.position.frame];
                let sides = sides.map(|side| side.to_string().replace(',', " "));
                csv.write_record([&row.cells()[..], &numbers, &sides].concat())?;
            }
            csv.flush()?;
        }
        TableFormat::Markdown => {
            write!(out, "{}", head.markdown())?;
            for row in rows {
                writeln!(out, "{}", Grid::markdown_line(&row?.cells()))?;
            }
        }
    }
    Ok(())
}
