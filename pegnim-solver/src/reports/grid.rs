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
            let columns = self.columns();
            writeln!(f, "{}", columns.markdown_head())?;
            let mut rows = self.records().skip(1);
            rows.try_for_each(|row| writeln!(f, "{}", columns.markdown_line(row)))
        })
    }

    pub(super) fn columns(&self) -> Columns {
        let is_amount = |cell: &str| {
            cell.ends_with('%') || cell.bytes().all(|byte| byte.is_ascii_digit() || byte == b',')
        };
        let style = |at: usize| {
            let cells = self.records().map(|record| record[at].as_str());
            let width = cells.map(|cell| cell.chars().count()).max().unwrap_or(0);
            (width, self.records().skip(1).all(|record| is_amount(&record[at])))
        };
        let headings = self.records[0].clone();
        Columns { styles: (0..headings.len()).map(style).collect(), headings }
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let columns = self.columns();
        self.records().try_for_each(|record| writeln!(f, "{}", columns.line(record)))
    }
}

/// The columns of a [`Grid`], which lay out rows that come one at a time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Columns {
    headings: Vec<String>,
    /// Each column's width, and whether it holds only amounts.
    styles: Vec<(usize, bool)>,
}

impl Columns {
    /// The headings.
    pub fn headings(&self) -> &[String] {
        &self.headings
    }

    /// The headings or a row, lined up.
    pub fn line(&self, record: &[String]) -> String {
        let cells = record.iter().zip(&self.styles).map(|(cell, &(width, is_numeric))| {
            if is_numeric { format!("{cell:>width$}") } else { format!("{cell:width$}") }
        });
        cells.collect::<Vec<_>>().join("  ").trim_end().into()
    }

    /// The first two lines of a Markdown table.
    pub fn markdown_head(&self) -> String {
        let rule = |&(_, is_numeric): &(usize, bool)| if is_numeric { "|--:" } else { "|---" };
        let rules: String = self.styles.iter().map(rule).collect();
        format!("{}\n{rules}|", self.markdown_line(&self.headings))
    }

    /// A row of a Markdown table.
    pub fn markdown_line(&self, record: &[String]) -> String {
        format!("| {} |", record.join(" | "))
    }
}
