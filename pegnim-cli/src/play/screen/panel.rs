//! The panel with the value of every move.

use marbles::Outcome;
use pegnim_core::Board;
use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Stylize,
    text::Line,
    widgets::{Block, BorderType, Clear, Widget},
};

use super::{Action, App, Targets};

/// Room for `loss in 10` and the longest move on this toy, within a border.
pub(super) fn width(board: &Board) -> u16 {
    if board.size() < 9 { 37 } else { 41 }
}

/// Draws the moves from number `top` on.
pub(super) fn draw(app: &App, top: usize, area: Rect, buffer: &mut Buffer) -> Targets {
    let choices = app.session.choices();
    let wins = choices.iter().filter(|(_, value)| value.outcome == Outcome::Win).count();
    let block = Block::bordered().border_type(BorderType::Rounded);
    let inner = block.inner(area);
    let end = choices.len().min(top + usize::from(inner.height));
    let block = match choices.len() {
        0 => block.title(" No move is left "),
        all if top == 0 && end == all => block.title(format!(" Winning moves: {wins} of {all} ")),
        all => (block.title(format!(" Winning moves: {wins} of {all} ")))
            .title_bottom(Line::from(format!(" {}–{end} · PgUp PgDn ", top + 1)).right_aligned()),
    };
    Clear.render(area, buffer);
    block.render(area, buffer);
    // A click on the panel must not reach a toy that lies under it.
    let mut targets = vec![(area, Action::Scroll(0))];
    let draft = app.draft();
    for (row, &(placement, value)) in inner.rows().zip(&choices[top..]) {
        let verdict = format!("{value:<11}");
        let verdict = if value.outcome == Outcome::Win { verdict.green() } else { verdict.red() };
        let line = Line::from(vec![verdict, placement.to_string().into()]);
        if draft == Some(placement) { line.bold().underlined() } else { line }.render(row, buffer);
        targets.push((row, Action::Propose(placement)));
    }
    targets
}
