//! `(2) from (5) on [4]` and `(1,1) from (5,3) on [4,2]`.

use std::str::FromStr;

use super::{ParseError, excerpt, plain};
use crate::{Kind, Move, Shape};

impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        read(&plain(text)).ok_or_else(|| ParseError::Move(excerpt(text)))
    }
}

fn read(line: &str) -> Option<Move> {
    let (take, rest) = line.split_once("from")?;
    let (colours, pegs) = rest.split_once("on")?;
    let [take, colours, pegs] = [take, colours, pegs]
        .map(|list| list.trim_matches([' ', '\t', '"', '(', ')', '[', ']']).parse::<Shape>().ok());
    match (take?.parts(), colours?.parts(), pegs?.parts()) {
        (&[count], &[a], &[x]) if count <= a.min(x) => {
            Some(Move { kind: Kind::Stack(count), colours: [a, 0], pegs: [x, 0] })
        }
        ([1, 1], &[a, b], &[x, y]) => {
            Some(Move { kind: Kind::Pair, colours: [a, b], pegs: [x, y] })
        }
        _ => None,
    }
}
