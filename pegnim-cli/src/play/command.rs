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
    /// Each in order, with its name, its key on the full screen, and what it does.
    pub(super) const ALL: [(Self, &str, &str, &str); 6] = [
        (Self::Hint, "Hint", "!", "suggest the best move"),
        (Self::Undo, "Undo", "<", "take back your last move"),
        (Self::Redo, "Redo", ">", "make an undone move again"),
        (Self::Moves, "Moves", "Tab", "show what every move leads to"),
        (Self::Help, "Help", "?", "show how to play"),
        (Self::Quit, "Quit", "^C", "leave the game"),
    ];

    pub(super) fn effect(self) -> &'static str {
        Self::ALL[self as usize].3
    }

    /// A word may be cut short, so `h` is the first that starts with it.
    pub(super) fn read(text: &str) -> Option<Self> {
        match text.trim().to_lowercase().as_str() {
            "" => None,
            "?" => Some(Self::Help),
            "exit" => Some(Self::Quit),
            typed => {
                Self::ALL.iter().find(|it| it.1.to_lowercase().starts_with(typed)).map(|it| it.0)
            }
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
