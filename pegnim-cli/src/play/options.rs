//! The values of the options that both games have.

use std::{error::Error, fmt::Display, str::FromStr};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use pegnim_core::Seat;

pub(crate) fn seat() -> impl TypedValueParser<Value = Seat> {
    let seats = [
        (Seat::First, PossibleValue::new("first").alias("1").help("You move first")),
        (Seat::Second, PossibleValue::new("second").alias("2").help("The computer moves first")),
        (Seat::Both, PossibleValue::new("both").help("Two people play")),
        (Seat::None, PossibleValue::new("none").help("The computer plays itself")),
    ];
    PossibleValuesParser::new(seats.clone().map(|(_, name)| name)).map(move |typed| {
        let named = seats.iter().find(|(_, name)| name.matches(&typed, true));
        named.expect("clap lets only these names through").0
    })
}

/// One of a game's skills, by its name.
pub(crate) fn level<S>(skills: &[S]) -> impl TypedValueParser<Value = S> + use<S>
where
    S: Copy + Display + FromStr<Err: Error + Send + Sync> + Send + Sync + 'static,
{
    PossibleValuesParser::new(skills.iter().map(S::to_string)).try_map(|name| name.parse())
}
