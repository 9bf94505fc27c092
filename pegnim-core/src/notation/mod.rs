//! Reading what people type. Each notation has a module, and they share an error.

mod family;
mod moves;
mod placement;
mod position;
mod rule;
mod stacks;
mod toy;
mod words;

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

pub use self::{
    family::{Family, FamilyError, Member},
    toy::ToyError,
};
pub(crate) use self::{
    position::is_superscript,
    toy::{listed_names, listed_pegs},
    words::{is_digits, is_mark, number, split_digits, unmarked, words},
};
use crate::{position::Shape, toy::RuleForm};

/// Why some text could not be read. Any of it that is quoted is short and free of control
/// characters.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseError {
    /// The text is not two lists.
    #[error(
        "`{0}` is not a position; write the balls, then the frame, like (3,1) [2,2] or 3,1 2,2"
    )]
    Position(String),
    /// A list holds something other than a count.
    #[error(
        "`{0}` is not a count of balls or spaces; use whole numbers, like (3,1) [2,2] or (3,1) [2^2]"
    )]
    Count(String),
    /// A list adds up to more than [`Shape::MAX_TOTAL`].
    #[error("`{0}` is over the limit of {most} balls or spaces a side; check its commas, or use a smaller game", most = Shape::MAX_TOTAL)]
    TooManyBalls(String),
    /// No colour has this name, letter or number. The second text lists the toy's colours.
    #[error("`{0}` is not a colour of this toy; use one of {1}")]
    Colour(String, String),
    /// The text is not a placement. The second text has examples in the toy's colours.
    #[error("`{0}` is not a move; write it like {1}")]
    Placement(String, String),
    /// Several colours or pegs were named, but not as any rule allows.
    #[error(
        "a move places balls of one colour on one peg, or exactly one ball on each of its pegs; \
         put `;` between moves"
    )]
    MixedPlacement,
    /// The text is not a colour rule.
    #[error("`{0}` is not a colour rule; write hanoi, not-on red:blue or not-beside red:blue")]
    Rule(String),
    /// The text is not a move between positions.
    #[error(
        "`{0}` is not a move; write it like `(2) from (5) on [4]` or `(1,1) from (5,3) on [4,2]`"
    )]
    Move(String),
    /// A move rule has no number, or one that is out of its range.
    #[error("`{text}` is not a rule; give it one whole number from 1 to {most}")]
    RuleCount {
        /// The text as typed.
        text: String,
        /// The greatest number that the rule takes.
        most: u8,
    },
    /// A move names several balls, but not how many.
    #[error("`{0}` does not say how many balls; put the number first, like `3 green on 4`")]
    HowMany(String),
    /// The text is not a rule for one player.
    #[error("`{0}` is not a rule for one player; write for-first or for-second, then {forms}", forms = RuleForm::for_one_player())]
    Handicap(String),
}

/// The start of the user's text, safe to show on a terminal.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 48;
    let mut shown = String::new();
    for (at, c) in text.trim().chars().enumerate() {
        match c {
            _ if at == LONGEST => return shown + "...",
            '"' | '\'' | '\\' => shown.push(c),
            _ => shown.extend(c.escape_debug()),
        }
    }
    shown
}

/// Whether a character would drive a terminal, or turn or break the text around it.
pub fn is_hidden(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Undoes what word processors, web pages and input methods do to plain text, but for its quotes.
/// Joiners stay, since some names are spelt with them.
pub(crate) fn unformatted(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|b| matches!(b, b' '..=b'~' | b'\t')) {
        return text.into();
    }
    let unformatted = |c| match c {
        '\u{feff}' | '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' => None,
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(c) - 0xfee0),
        '\u{2212}' | '\u{2010}'..='\u{2013}' => Some('-'),
        _ if c != '\t' && c.is_whitespace() => Some(' '),
        _ => Some(c),
    };
    text.chars().filter_map(unformatted).nfc().collect()
}

/// The text [`unformatted`], in lower case, and with `"` for every kind of quote.
pub(crate) fn plain(text: &str) -> String {
    let text = unformatted(text).to_lowercase();
    if text.bytes().all(|b| b.is_ascii() && b != b'\'' && b != b'`') {
        return text;
    }
    text.replace(['“', '”', '‘', '’', '\'', '`'], "\"").replace(['\u{200c}', '\u{200d}'], "")
}
