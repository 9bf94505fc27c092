//! Rows and columns of text.

use std::{fmt, iter};

/// A table of text, which displays with its columns lined up. Columns of numbers go to the right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    /// The headings, then the rows, all of one length.
    records: Vec<Vec<String>>,
}

impl Grid {
    /// The grid with these headings and rows.
    pub fn new<const N: usize>(
        headings: [&str; N],
        rows: impl IntoIterator<Item = [String; N]>,
    ) -> Self {
        Self {
            records: iter::once(headings.map(String::from)).chain(rows).map(Vec::from).collect(),
        }
    }

    /// The headings, then each row.
    pub fn records(&self) -> impl Iterator<Item = &[String]> {
        self.records.iter().map(Vec::as_slice)
    }

    /// The grid as a Markdown table.
    pub fn markdown(&self) -> impl fmt::Display {
        fmt::from_fn(|f| {
            let mut lines = self.records().map(|record| record.join(" | "));
            writeln!(f, "| {} |", lines.next().unwrap_or_default())?;
            for (_, is_numeric) in self.columns() {
                f.write_str(if is_numeric { "|--:" } else { "|---" })?;
            }
            writeln!(f, "|")?;
            lines.try_for_each(|line| writeln!(f, "| {line} |"))
        })
    }

    /// Each column's width, and whether it holds only amounts.
    fn columns(&self) -> Vec<(usize, bool)> {
        let is_amount = |cell: &str| {
            cell.ends_with('%') || cell.bytes().all(|byte| byte.is_ascii_digit() || byte == b',')
        };
        let column = |at: usize| {
            let cells = self.records().map(|record| record[at].as_str());
            let width = cells.map(|cell| cell.chars().count()).max().unwrap_or(0);
            (width, self.records().skip(1).all(|record| is_amount(&record[at])))
        };
        (0..self.records[0].len()).map(column).collect()
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let columns = self.columns();
        for record in self.records() {
            let cells = record.iter().zip(&columns).map(|(cell, &(width, is_numeric))| {
                if is_numeric { format!("{cell:>width$}") } else { format!("{cell:width$}") }
            });
            writeln!(f, "{}", cells.collect::<Vec<_>>().join("  ").trim_end())?;
        }
        Ok(())
    }
}
