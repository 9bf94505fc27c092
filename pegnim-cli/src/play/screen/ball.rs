//! How one ball looks.

use pegnim_core::Colour;
use ratatui::{
    style::{Color, Stylize},
    text::{Line, Span, Text},
};

const DARK: u8 = 16;
const LIGHT: u8 = 231;

/// Each colour in the 256-colour palette, and the shade of a letter that can be read on it.
#[rustfmt::skip]
const PAINTS: [(u8, u8); 21] = [
    (160, LIGHT), (27, LIGHT), (34, DARK), (220, DARK), (129, LIGHT), (208, DARK), (30, LIGHT),
    (253, DARK), (201, DARK), (118, DARK), (51, DARK), (55, LIGHT), (248, DARK), (214, DARK),
    (19, LIGHT), (180, DARK), (36, DARK), (143, DARK), (177, DARK), (239, LIGHT), (94, LIGHT),
];

fn paints(colour: Colour) -> (Color, Color) {
    let (body, letter) = PAINTS[usize::from(colour.number()) - 1];
    (Color::Indexed(body), Color::Indexed(letter))
}

pub(super) fn paint(colour: Colour) -> Color {
    paints(colour).0
}

/// The sizes that a ball is drawn in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ball {
    Large,
    Medium,
    Small,
}

impl Ball {
    pub(super) fn width(self) -> u16 {
        match self {
            Self::Large => 5,
            Self::Medium => 3,
            Self::Small => 1,
        }
    }

    pub(super) fn height(self) -> u16 {
        if self == Self::Large { 2 } else { 1 }
    }

    pub(super) fn solid(self, colour: Colour) -> Text<'static> {
        let (body, ink) = paints(colour);
        let letter = Span::raw(colour.letter().to_string()).fg(ink).bg(body).bold();
        let lines = match self {
            Self::Large => vec![vec!["▄█".fg(body), letter, "█▄".fg(body)], vec!["▀███▀".fg(body)]],
            Self::Medium => vec![vec!["▐".fg(body), letter, "▌".fg(body)]],
            Self::Small => vec![vec![letter]],
        };
        lines.into_iter().map(Line::from).collect()
    }

    /// A ball of a move that is not yet played.
    pub(super) fn outline(self, colour: Colour) -> Text<'static> {
        let letter = colour.letter();
        let text = match self {
            Self::Large => format!("╭─{letter}─╮\n╰───╯"),
            Self::Medium => format!("({letter})"),
            Self::Small => letter.to_ascii_lowercase().into(),
        };
        Text::from(text).fg(paint(colour)).bold()
    }
}
