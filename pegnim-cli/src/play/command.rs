//! The words that can be typed in place of a move.

use crate::{failure, output};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    Hint,
    Undo,
    Redo,
    Moves,
    Help,
    Quit,
}

impl Command {
    pub(super) const WORDS: [(&str, Self); 6] = [
        ("hint", Self::Hint),
        ("undo", Self::Undo),
        ("redo", Self::Redo),
        ("moves", Self::Moves),
        ("help", Self::Help),
        ("quit", Self::Quit),
    ];

    pub(super) fn effect(self) -> &'static str {
        match self {
            Self::Hint => "suggest the best move",
            Self::Undo => "take back your last move",
            Self::Redo => "make an undone move again",
            Self::Moves => "show what every move leads to",
            Self::Help => "show how to play",
            Self::Quit => "leave the game",
        }
    }

    /// A word may be cut short, so `h` is the first that starts with it.
    pub(super) fn read(text: &str) -> Option<Self> {
        match text.trim().to_lowercase().as_str() {
            "" => None,
            "?" => Some(Self::Help),
            "exit" => Some(Self::Quit),
            typed => Self::WORDS.iter().find(|(word, _)| word.starts_with(typed)).map(|row| row.1),
        }
    }
}

/// A library's message, which starts in lower case and has no full stop, as a sentence.
pub(super) fn sentence(error: &anyhow::Error) -> String {
    let mut text = output::printable(failure::message(error)) + ".";
    if let Some(initial) = text.get_mut(..1) {
        initial.make_ascii_uppercase();
    }
    text
}
