//! The values of the options that both games have.

use std::fmt::Display;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use pegnim_core::Seat;

pub(crate) fn seat() -> impl TypedValueParser<Value = Seat> {
    one_of(vec![
        (Seat::First, PossibleValue::new("first").alias("1").help("You move first")),
        (Seat::Second, PossibleValue::new("second").alias("2").help("The computer moves first")),
        (Seat::Both, PossibleValue::new("both").help("Two people play")),
        (Seat::None, PossibleValue::new("none").help("The computer plays itself")),
    ])
}

/// One of a game's skills, by its name.
pub(crate) fn level<S>(skills: &[S]) -> impl TypedValueParser<Value = S> + use<S>
where
    S: Copy + Display + Send + Sync + 'static,
{
    one_of(skills.iter().map(|&skill| (skill, PossibleValue::new(skill.to_string()))).collect())
}

fn one_of<T>(values: Vec<(T, PossibleValue)>) -> impl TypedValueParser<Value = T>
where
    T: Copy + Send + Sync + 'static,
{
    let names = PossibleValuesParser::new(values.iter().map(|(_, name)| name.clone()));
    names.map(move |typed| {
        let named = values.iter().find(|(_, name)| name.matches(&typed, true));
        named.expect("clap lets only these names through").0
    })
}
