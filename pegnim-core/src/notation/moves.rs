//! `(2) from (5) on [4]` and `(1,1) from (5,3) on [4,2]`.

use std::{iter, str::FromStr};

use super::{ParseError, excerpt, plain};
use crate::{
    position::{Move, MoveKind, Shape},
    toy::is_ever_allowed,
};

impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        read(&plain(text)).ok_or_else(|| ParseError::Move(excerpt(text)))
    }
}

fn read(line: &str) -> Option<Move> {
    let (take, rest) = line.split_once("from")?;
    let (colours, pegs) = rest.split_once("on")?;
    let [take, colours, pegs] =
        [take, colours, pegs].map(|list| list.trim_matches([' ', '\t', '"', '(', ')', '[', ']']));
    let kind =
        MoveKind::new(take.parse::<Shape>().ok()?.parts()).filter(|&it| is_ever_allowed(it))?;
    // A shape forgets its order, which says what each run draws on.
    let sizes = |list: &str| {
        list.parse::<Shape>().ok()?;
        let numbers = list.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse);
        let sizes: Vec<u8> = numbers.filter(|&size| size > 0).collect();
        let can_hold = iter::zip(kind.counts(), &sizes).all(|(count, size)| count <= size);
        (can_hold && sizes.len() == kind.counts().len()).then_some(sizes)
    };
    Some(Move::new(kind, &sizes(colours)?, &sizes(pegs)?))
}
