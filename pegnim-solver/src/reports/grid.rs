//! Rows and columns of text.

use std::{fmt, iter};

/// A table of text, which displays with its columns lined up. Columns of numbers go to the right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    /// The headings, then the rows, all of one length.
    pub(super) records: Vec<Vec<String>>,
    /// Each column's width, and whether it holds only amounts.
    styles: Vec<(usize, bool)>,
}

impl Grid {
    /// The grid with these headings and rows.
    pub fn new<const N: usize>(
        headings: [&str; N],
        rows: impl IntoIterator<Item = [String; N]>,
    ) -> Self {
        let records: Vec<_> =
            iter::once(headings.map(String::from)).chain(rows).map(Vec::from).collect();
        let is_amount = |cell: &str| {
            cell.ends_with('%') || cell.bytes().all(|byte| byte.is_ascii_digit() || byte == b',')
        };
        let style = |at: usize| {
            let width = records.iter().map(|record| record[at].chars().count()).max().unwrap_or(0);
            (width, records[1..].iter().all(|row| is_amount(&row[at])))
        };
        Self { styles: (0..N).map(style).collect(), records }
    }

    /// The headings, then each row.
    pub fn records(&self) -> impl Iterator<Item = &[String]> {
        self.records.iter().map(Vec::as_slice)
    }

    /// The grid as a Markdown table.
    pub fn markdown(&self) -> impl fmt::Display {
        let rule = |&(_, is_numeric): &(usize, bool)| if is_numeric { "|--:" } else { "|---" };
        let rules: String = self.styles.iter().map(rule).collect();
        fmt::from_fn(move |f| {
            writeln!(f, "{}\n{rules}|", Self::markdown_line(&self.records[0]))?;
            self.records[1..].iter().try_for_each(|row| writeln!(f, "{}", Self::markdown_line(row)))
        })
    }

    /// A row lined up with its columns, to follow those that it has.
    pub fn line(&self, record: &[String]) -> String {
        let cells = record.iter().zip(&self.styles).map(|(cell, &(width, is_numeric))| {
            if is_numeric { format!("{cell:>width$}") } else { format!("{cell:width$}") }
        });
        cells.collect::<Vec<_>>().join("  ").trim_end().into()
    }

    /// A row of a Markdown table.
    pub fn markdown_line(record: &[String]) -> String {
        format!("| {} |", record.join(" | "))
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.records().try_for_each(|record| writeln!(f, "{}", self.line(record)))
    }
}
