//! How one ball looks.

use anstyle::RgbColor;
use pegnim_core::{Colour, Toy};
use ratatui::{
    style::{Color, Stylize},
    text::{Line, Span, Text},
};

/// Black and white balls are drawn this far in, to show on a terminal of either shade.
const DARKEST: u8 = 0x58;
const LIGHTEST: u8 = 0xda;

/// A ball's colour, and the shade of a letter that can be read on it.
fn paints(toy: &Toy, colour: Colour) -> (Color, Color) {
    let paint = toy.paint(colour);
    let [r, g, b] = paint.rgb();
    let lift = DARKEST.saturating_sub(r.max(g).max(b));
    let dim = r.min(g).min(b).saturating_sub(LIGHTEST);
    (indexed([r, g, b].map(|part| part + lift - dim)), indexed(paint.ink().rgb()))
}

/// The nearest of the 256 colours, which more terminals have than true colour.
fn indexed([r, g, b]: [u8; 3]) -> Color {
    Color::Indexed(anstyle_lossy::rgb_to_xterm(RgbColor(r, g, b)).0)
}

pub(super) fn paint(toy: &Toy, colour: Colour) -> Color {
    paints(toy, colour).0
}

/// The sizes that a ball is drawn in, by their widths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ball {
    Large = 5,
    Medium = 3,
    Small = 1,
}

impl Ball {
    pub(super) fn width(self) -> u16 {
        self as u16
    }

    pub(super) fn height(self) -> u16 {
        if self == Self::Large { 2 } else { 1 }
    }

    pub(super) fn solid(self, toy: &Toy, colour: Colour) -> Text<'static> {
        let (body, ink) = paints(toy, colour);
        let letter = Span::raw(toy.letter(colour).to_string()).fg(ink).bg(body).bold();
        let lines = match self {
            Self::Large => vec![vec!["▄█".fg(body), letter, "█▄".fg(body)], vec!["▀███▀".fg(body)]],
            Self::Medium => vec![vec!["▐".fg(body), letter, "▌".fg(body)]],
            Self::Small => vec![vec![letter]],
        };
        lines.into_iter().map(Line::from).collect()
    }

    /// A ball of a move that is not yet played.
    pub(super) fn outline(self, toy: &Toy, colour: Colour) -> Text<'static> {
        let letter = toy.letter(colour);
        let text = match self {
            Self::Large => format!("╭─{letter}─╮\n╰───╯"),
            Self::Medium => format!("({letter})"),
            Self::Small => letter.to_lowercase().collect(),
        };
        Text::from(text).fg(paint(toy, colour)).bold()
    }
}
