//! Numbers and ranges of them, as options take them.

use std::ops::RangeInclusive;

use anyhow::{Result, anyhow, bail, ensure};
use pegnim_core::Toy;

/// The value of `--pegs` for `stats`.
#[derive(Clone, Debug)]
pub(crate) enum Pegs {
    One(u8),
    Range(RangeInclusive<u8>),
}

pub(crate) fn pegs(text: &str) -> Result<u8> {
    let is_range = ends(text).is_some_and(|(fewest, _)| size(fewest).is_ok());
    ensure!(!is_range, "only `stats` takes a range; name one number of pegs");
    size(text)
}

pub(crate) fn pegs_or_range(text: &str) -> Result<Pegs> {
    let pegs = |text| size(text).map_err(|why| anyhow!("{why}; a range is written like 3-6"));
    Ok(match ends(text) {
        None => Pegs::One(pegs(text)?),
        Some((fewest, most)) => Pegs::Range(rising(pegs(fewest)?, pegs(most)?)?),
    })
}

fn size(text: &str) -> Result<u8> {
    let pegs = text.trim().parse().unwrap_or(0);
    Ok(Toy::new(pegs).map(|_| pegs)?)
}

/// A number of balls. One that is too large for any game is left for the game to refuse.
pub(crate) fn balls(text: &str) -> Result<u8, &'static str> {
    let balls = text.trim().parse::<u64>().map_err(|_| "use a whole number of balls, like 4")?;
    Ok(balls.try_into().unwrap_or(u8::MAX))
}

pub(crate) fn levels(text: &str) -> Result<RangeInclusive<u8>> {
    let (fewest, most) = ends(text).unwrap_or((text, text));
    let (Ok(fewest), Ok(most)) = (balls(fewest), balls(most)) else {
        bail!("use a number of balls or a range of them, like 24 or 20-24");
    };
    rising(fewest, most)
}

/// A letter of a family, and its values.
pub(crate) fn letter(text: &str) -> Result<(char, RangeInclusive<u32>), &'static str> {
    let read = |(letter, range): (&str, &str)| {
        let (first, last) = ends(range).unwrap_or((range, range));
        Some((letter.trim().parse().ok()?, first.trim().parse().ok()?..=last.trim().parse().ok()?))
    };
    text.split_once('=').and_then(read).ok_or("give a letter and whole numbers, like k=1-20")
}

fn ends(text: &str) -> Option<(&str, &str)> {
    ["..=", "..", "-", "–", "to"].iter().find_map(|dash| text.split_once(dash))
}

fn rising(fewest: u8, most: u8) -> Result<RangeInclusive<u8>> {
    ensure!(fewest <= most, "put the smaller number first, like {most}-{fewest}");
    Ok(fewest..=most)
}
