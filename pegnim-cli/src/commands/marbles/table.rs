//! `pegnim marbles table`

use std::iter;

use anyhow::Result;
use marbles::{Solution, Table};

use super::{Pile, note_no_wins};
use crate::output::{Formatted, TableFormat};

/// List every winning take from every position that play can reach
///
/// A row of text has the marbles left, yours, theirs and the take; then the position that the
/// opponent faces, and the one you face after each reply. The other formats have headings.
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  pegnim marbles table
  pegnim marbles table 15 --format csv")]
pub(crate) struct Args {
    #[command(flatten)]
    pile: Pile,
    #[command(flatten)]
    output: Formatted<TableFormat>,
}

impl Args {
    pub(crate) fn run(&self, solution: &Solution) -> Result<()> {
        let table = Table::new(solution, self.pile.total)?;
        if table.rows().next().is_none() {
            note_no_wins(self.pile.total);
        }
        let cell = |number: Option<u64>| number.map(|it| it.to_string()).unwrap_or_default();
        let rows = table.records().map(|record| record.into_iter().map(cell).collect());
        let records = iter::once(table.headings()).chain(rows);
        self.output.format.print(&table, &table, records, table.markdown())
    }
}
