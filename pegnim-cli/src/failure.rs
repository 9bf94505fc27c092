//! Why a command failed.

#[allow(unused_imports)]
pub(crate) use anyhow::{Context, Error as Failure, Result, anyhow as refusal, bail, ensure};

/// The whole message, with its causes and its remedy.
pub(crate) fn message(failure: &Failure) -> String {
    format!("{failure:#}{}", crate::engine::remedy(failure))
}
