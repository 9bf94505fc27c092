//! The panel with the value of every move.

use pegnim_core::Board;
use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Stylize,
    text::Line,
    widgets::{Block, BorderType, Borders, Widget},
};

use super::{Action, App, Targets};
use crate::play::playable::Playable;

/// Room for `loss in 10` and a space.
const VALUE_WIDTH: usize = 11;

/// Room for a value and the longest move on this toy, within a border.
pub(super) fn width(board: &Board) -> u16 {
    let spot = |colour| {
        Line::from(format!("{} on {}", board.toy().name(colour), board.toy().pegs().len()))
    };
    let longest = board.colours().map(|colour| spot(colour).width()).max().unwrap_or(0);
    (VALUE_WIDTH + (2 * longest + ", ".len()).max(20) + 2) as u16
}

/// Draws the moves from number `top` on.
pub(super) fn draw(app: &App, top: usize, area: Rect, buffer: &mut Buffer) -> Targets {
    let choices = &app.session.choices;
    let wins = choices.iter().filter(|(_, value)| value.wins).count();
    // A low panel cannot spare a row for its lower edge.
    let borders = if area.height < 5 { Borders::ALL - Borders::BOTTOM } else { Borders::ALL };
    let block = Block::new().borders(borders).border_type(BorderType::Rounded);
    let inner = block.inner(area);
    let end = choices.len().min(top + usize::from(inner.height));
    let mut block = match choices.len() {
        0 => block.title(" No move is left "),
        all => block.title(format!(" Winning moves: {wins} of {all} ")),
    };
    if end - top < choices.len() {
        let place = Line::from(format!(" {}–{end} · PgUp PgDn ", top + 1)).right_aligned();
        block =
            if borders == Borders::ALL { block.title_bottom(place) } else { block.title(place) };
    }
    block.render(area, buffer);
    let (mut targets, draft) = (Targets::new(), app.draft());
    for (row, &(placement, ref value)) in inner.rows().zip(&choices[top..]) {
        let verdict = format!("{:<VALUE_WIDTH$}", value.words);
        let verdict = if value.wins { verdict.green() } else { verdict.red() };
        let line = Line::from(vec![verdict, app.session.game.write(placement).into()]);
        if draft == Some(placement) { line.bold().underlined() } else { line }.render(row, buffer);
        targets.push((row, Action::Propose(placement)));
    }
    targets
}
