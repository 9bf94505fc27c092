//! The libraries' messages as the page shows them, such as why a question has no answer.

use std::fmt::Display;

use pegnim_solver::Error;
use serde::Serialize;

pub(crate) type Result<T> = std::result::Result<T, Sentence>;

#[derive(Debug, Serialize)]
pub(crate) struct Sentence(String);

impl Sentence {
    /// From a library's message, which has no capital or full stop, and quotes with backticks.
    pub(crate) fn new(message: impl Display) -> Self {
        let (message, mut quotes) = (message.to_string(), ['“', '”'].into_iter().cycle());
        let mut text: String = message
            .chars()
            .filter_map(|c| if c == '`' { quotes.next() } else { Some(c) })
            .collect();
        text.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
        Self(text + ".")
    }
}

impl From<Error> for Sentence {
    fn from(error: Error) -> Self {
        match error {
            Error::TooBig { limit, .. }
            | Error::SearchFull { limit }
            | Error::SweepFull { limit } => Self::new(format_args!(
                "this needs more than the {limit} of memory that the page may use. Try fewer pegs or fewer twists"
            )),
            other => Self::new(other),
        }
    }
}
