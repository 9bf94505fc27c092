//! The rules and the keys, shown over the game.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Stylize,
    text::{Line, Text},
    widgets::{Block, BorderType, Clear, Padding, Paragraph, Widget, Wrap},
};

use super::App;
use crate::play::playable::Playable;

const KEYS: [(&str, &str); 10] = [
    ("Keys", "↑ ↓ pick a colour, ← → pick a peg, Space drops a ball."),
    ("", "Enter plays the move. Backspace takes back a ball, Esc all."),
    ("Mouse", "Click a colour and then a peg, or drag. Click Play to finish."),
    ("Typing", "Type or paste a move as above, or with letters for colours."),
    ("", "You can also type hint, undo, redo, moves, help or quit."),
    ("", "Esc stops a long wait for a hint, and Ctrl-Z suspends."),
    ("", ""),
    ("◂", "marks the balls of the last move."),
    ("(3,1) [2,2]", "gives the balls left by colour, and the spaces left by peg."),
    ("win in 4", "means a win after 4 moves in all, if both play their best."),
];

pub(super) fn draw(app: &App, area: Rect, buffer: &mut Buffer) {
    let game = &app.session.game;
    let mut text = Text::from(game.title().bold());
    text.extend(Some(game.rule_sentences().join(" ")).filter(|rules| !rules.is_empty()));
    text.extend(Text::from(format!("\n{}\n\n", app.session.how_to_move())));
    for (name, meaning) in KEYS {
        text.push_line(vec![format!("{name:<12}").bold(), meaning.into()]);
    }
    let block = (Block::bordered().border_type(BorderType::Rounded))
        .padding(Padding::symmetric(1, 1))
        .title(" How to play ")
        .title_bottom(Line::from(" Press any key ").right_aligned());
    Clear.render(area, buffer);
    Paragraph::new(text).wrap(Wrap { trim: false }).block(block).render(area, buffer);
}
