//! What every file of ours may hold besides its data: comments, separators and titles.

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
