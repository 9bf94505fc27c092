//! Markdown tables.

use std::fmt;

/// Writes a table whose columns are aligned right. Every row must have a cell for each heading.
pub(crate) fn table<Cells: AsRef<[String]>>(
    f: &mut fmt::Formatter<'_>,
    headings: Cells,
    rows: impl IntoIterator<Item = Cells>,
) -> fmt::Result {
    let headings = headings.as_ref();
    writeln!(f, "| {} |", headings.join(" | "))?;
    writeln!(f, "|{}", "--:|".repeat(headings.len()))?;
    rows.into_iter().try_for_each(|row| writeln!(f, "| {} |", row.as_ref().join(" | ")))
}
