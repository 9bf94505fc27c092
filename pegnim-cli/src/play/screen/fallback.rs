//! Finished frames, made fit for a terminal that has no colour or no Unicode.

use ratatui::{
    buffer::Buffer,
    style::{Color, Modifier},
};

/// What had a coloured background is shown in reverse, so that balls stay solid.
pub(super) fn drain_colour(buffer: &mut Buffer) {
    for cell in &mut buffer.content {
        cell.modifier.set(Modifier::REVERSED, cell.bg != Color::Reset);
        cell.set_fg(Color::Reset).set_bg(Color::Reset);
    }
}

pub(super) fn keep_to_ascii(buffer: &mut Buffer) {
    for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
        cell.set_char(match cell.symbol() {
            "█" => '#',
            "▄" | "╭" | "╮" => '.',
            "▀" | "╰" | "╯" => '\'',
            "▐" => '[',
            "▌" => ']',
            "▟" => '/',
            "▙" => '\\',
            "┃" | "│" | "·" => '|',
            "─" | "–" => '-',
            "↑" => '^',
            "↓" | "▼" => 'v',
            "←" | "◂" => '<',
            "→" | "▶" => '>',
            "×" => 'x',
            _ => '?',
        });
    }
}
