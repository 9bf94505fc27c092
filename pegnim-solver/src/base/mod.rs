//! What every floor shares: values, settings, errors, and the system's memory and files.

pub(crate) mod analysis;
pub(crate) mod book_error;
pub(crate) mod budget;
pub(crate) mod destination;
pub(crate) mod error;
pub(crate) mod estimate;
pub(crate) mod platform;
pub(crate) mod progress;
pub(crate) mod settings;
pub(crate) mod state_error;
pub(crate) mod verdict;
