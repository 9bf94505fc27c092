//! What every floor shares: values, settings, errors, and the system's memory and files.

mod analysis;
mod book_error;
mod budget;
pub(crate) mod destination;
mod error;
mod estimate;
pub(crate) mod platform;
mod progress;
mod settings;
mod state_error;
mod verdict;
pub(crate) mod words;

pub use self::{
    analysis::{Analysis, Choice},
    book_error::{BookError, BookFault},
    error::{Error, ErrorKind},
    estimate::Estimate,
    progress::Progress,
    settings::Settings,
    state_error::StateError,
    verdict::{Outcome, Plies, Verdict},
};
pub(crate) use self::{book_error::VERSION, budget::Budget, estimate::need};
