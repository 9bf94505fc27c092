//! What every file of ours may hold besides its data: comments, separators and cells.

/// A line without its `#` comment, or `None` if only spacing and separators are left.
pub fn line_content(line: &str) -> Option<&str> {
    let text = line.split('#').next()?.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    text.contains(|c: char| !c.is_whitespace() && !",;|/:\"-=_*`\u{1a}".contains(c)).then_some(text)
}

/// Whether a line's content starts with a letter, as a title or a row of headings does.
pub fn is_title(content: &str) -> bool {
    let is_border = |c: char| c.is_whitespace() || "|\",;`".contains(c);
    content.trim_start_matches(is_border).starts_with(char::is_alphabetic)
}

/// A row's cells, trimmed and unquoted, or `None` if a cell's opening quote is not closed.
/// `is_border` is asked about the rest of the row at each character. A border does not count inside
/// a shape such as `(3,1)`, which is why this is not a reader of CSV.
///
/// ```
/// let cells = pegnim_core::cells(r#"(3,1), "a, b",(f,g)"#, |rest| rest.starts_with(','));
/// assert_eq!(cells.unwrap(), ["(3,1)", "a, b", "(f", "g)"]);
/// ```
pub fn cells(row: &str, mut is_border: impl FnMut(&str) -> bool) -> Option<Vec<&str>> {
    let (mut cells, mut start, mut at) = (Vec::with_capacity(8), 0, 0);
    while let Some(c) = row[at..].chars().next() {
        let (before, rest) = (&row[start..at], &row[at..]);
        at += match c {
            '"' if before.trim().is_empty() => quoted(rest)?,
            '(' | '[' => {
                // The row is as it was typed, so its digits may be raised or full-width.
                let list =
                    rest[1..].trim_start_matches(|c: char| c.is_numeric() || ",; ^{}".contains(c));
                if list.starts_with([')', ']']) { rest.len() - list.len() } else { 1 }
            }
            _ if is_border(rest) => {
                cells.push(before);
                start = at + c.len_utf8();
                c.len_utf8()
            }
            _ => c.len_utf8(),
        };
    }
    cells.push(&row[start..]);
    cells.iter_mut().for_each(|cell| *cell = cell.trim().trim_matches('"'));
    Some(cells)
}

/// The length of the quoted text that `text` starts with, in which `""` is one quote. A quote that
/// starts a word on a later line is another cell's, and closes nothing.
fn quoted(text: &str) -> Option<usize> {
    let mut end = 0;
    while text[end..].starts_with('"') {
        end += text[end + 1..].find('"')? + 2;
    }
    let is_stray = text[..end].contains('\n') && text[end..].starts_with(char::is_alphanumeric);
    (!is_stray).then_some(end)
}
