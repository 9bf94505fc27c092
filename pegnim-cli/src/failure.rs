//! Why a command failed, and whose fault that is.
//!
//! Each type of error says its own [`Kind`] as `?` turns it into a [`Failure`].

use std::{
    error::Error,
    fmt::{self, Display},
    io, iter,
};

use pegnim_solver::{ErrorKind, WriteError};

use crate::advice;

pub(crate) type Result<T, E = Failure> = std::result::Result<T, E>;

/// Whose fault a failure is, which decides the exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// The options or the input.
    Input,
    /// The system, as when a disk fills up.
    System,
    /// Nobody: whatever was reading the result has had enough.
    ClosedPipe,
}

/// It displays as one line, with every cause and the remedy.
#[derive(Debug)]
pub(crate) struct Failure {
    pub(crate) kind: Kind,
    pub(crate) message: String,
}

impl Failure {
    fn new(kind: Kind, error: &(dyn Error + 'static)) -> Self {
        let causes = iter::successors(Some(error), |&error| error.source());
        let mut message = causes.clone().map(ToString::to_string).collect::<Vec<_>>().join(": ");
        let mut refusals = causes.filter_map(|cause| cause.downcast_ref::<io::Error>());
        if refusals.any(|why| why.kind() == io::ErrorKind::FileTooLarge) {
            message += "; raise `ulimit -f`, or use a disk that takes larger files";
        }
        Self { kind, message }
    }
}

impl Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl Error for Failure {}

/// A failure that is the input's fault, from a format string.
macro_rules! refusal {
    ($($message:tt)+) => {
        $crate::failure::Failure {
            kind: $crate::failure::Kind::Input,
            message: format!($($message)+),
        }
    };
}

/// Returns a refusal.
macro_rules! bail {
    ($($message:tt)+) => { return Err($crate::failure::refusal!($($message)+)) };
}

/// Returns a refusal unless something holds.
macro_rules! ensure {
    ($holds:expr, $($message:tt)+) => {
        if !$holds {
            $crate::failure::bail!($($message)+);
        }
    };
}

pub(crate) use {bail, ensure, refusal};

/// Says what was being done. An error keeps its kind, and `None` is the input's fault.
pub(crate) trait Context<T>: Sized {
    fn with_context<D: Display>(self, doing: impl FnOnce() -> D) -> Result<T>;

    fn context(self, doing: impl Display) -> Result<T> {
        self.with_context(|| doing)
    }
}

impl<T, E: Into<Failure>> Context<T> for Result<T, E> {
    fn with_context<D: Display>(self, doing: impl FnOnce() -> D) -> Result<T> {
        self.map_err(Into::into)
            .map_err(|cause| Failure { message: format!("{}: {cause}", doing()), ..cause })
    }
}

impl<T> Context<T> for Option<T> {
    fn with_context<D: Display>(self, doing: impl FnOnce() -> D) -> Result<T> {
        self.ok_or_else(|| refusal!("{}", doing()))
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        let is_closed = error.kind() == io::ErrorKind::BrokenPipe;
        Self::new(if is_closed { Kind::ClosedPipe } else { Kind::System }, &error)
    }
}

/// The crate's own conversion would hide a closed pipe.
impl From<csv::Error> for Failure {
    fn from(error: csv::Error) -> Self {
        match error.into_kind() {
            csv::ErrorKind::Io(error) => error.into(),
            other => io::Error::other(format!("{other:?}")).into(),
        }
    }
}

impl From<ErrorKind> for Kind {
    fn from(kind: ErrorKind) -> Self {
        if kind == ErrorKind::Input { Self::Input } else { Self::System }
    }
}

impl From<pegnim_solver::Error> for Failure {
    fn from(error: pegnim_solver::Error) -> Self {
        let mut failure = Self::new(error.kind().into(), &error);
        failure.message += &advice::remedy(&error);
        failure
    }
}

impl From<WriteError> for Failure {
    fn from(error: WriteError) -> Self {
        Self::new(error.kind().into(), &error)
    }
}

impl<E: Error + Send + Sync + 'static> From<plotters::drawing::DrawingAreaErrorKind<E>>
    for Failure
{
    fn from(error: plotters::drawing::DrawingAreaErrorKind<E>) -> Self {
        Self::new(Kind::System, &error)
    }
}

/// Gives a kind to types of error that have only one.
macro_rules! always {
    ($kind:ident: $($error:ty),+ $(,)?) => {$(
        impl From<$error> for Failure {
            fn from(error: $error) -> Self {
                Self::new(Kind::$kind, &error)
            }
        }
    )+};
}

always!(System: png::EncodingError, rayon::ThreadPoolBuildError);
always!(Input:
    marbles::IllegalTake,
    marbles::PeriodError,
    marbles::PositionError,
    marbles::TableError,
    marbles::TraceError,
    pegnim_core::Illegal,
    pegnim_core::ParseError,
    pegnim_core::SetupError,
    pegnim_solver::StateError,
);
