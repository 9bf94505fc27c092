//! What to say of an error, and whose fault it is.

use std::io;

use anyhow::Error;
use pegnim_solver::{ErrorKind, WriteError};

use crate::advice;

/// One line, with every cause and the remedy.
pub(crate) fn message(error: &Error) -> String {
    let limit = match cause_in_system(error) {
        Some(io::ErrorKind::FileTooLarge) => {
            "; raise `ulimit -f`, or use a disk that takes larger files"
        }
        _ => "",
    };
    format!("{error:#}{limit}{}", error.downcast_ref().map(advice::remedy).unwrap_or_default())
}

/// The exit status: 0 if the result's reader has had enough, 1 if the system failed, and 2 where
/// the options or the input are at fault.
pub(crate) fn status(error: &Error) -> u8 {
    let solving = error.downcast_ref().map(pegnim_solver::Error::kind);
    match (solving.or(error.downcast_ref().map(WriteError::kind)), cause_in_system(error)) {
        (None, Some(io::ErrorKind::BrokenPipe)) => 0,
        (Some(ErrorKind::Input), _) | (None, None) => 2,
        _ => 1,
    }
}

fn cause_in_system(error: &Error) -> Option<io::ErrorKind> {
    error.chain().find_map(|cause| match cause.downcast_ref().map(csv::Error::kind) {
        Some(csv::ErrorKind::Io(cause)) => Some(cause.kind()),
        _ => cause.downcast_ref().map(io::Error::kind),
    })
}
