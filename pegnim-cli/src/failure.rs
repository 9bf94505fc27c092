//! Why a command failed.

#[allow(unused_imports)]
pub(crate) use anyhow::{Context, Error as Failure, Result, anyhow as refusal, bail, ensure};

/// The whole message, with its causes and its remedy.
pub(crate) fn message(failure: &Failure) -> String {
    let command = failure.downcast_ref().and_then(crate::commands::book::advice);
    format!("{failure:#}{}", command.unwrap_or_else(|| crate::engine::remedy(failure)))
}
