//! What the headings of a score sheet say that its columns are.

use super::{
    error::Fault,
    headings::{MOVE, NOTE, NUMBER, PLAYER},
    rows::Table,
};
use crate::notation::excerpt;

/// Far more than any sheet has, and few enough that a short row is quickly read.
const MOST_COLUMNS: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Column {
    Number,
    Player,
    /// With the player, if the heading is their name.
    Move(Option<String>),
    Note,
}

impl Column {
    /// The columns under a row of headings.
    pub(super) fn all(table: &Table) -> Result<Vec<Self>, Fault> {
        let of = |(key, heading): (&String, &String)| match key.as_str() {
            key if key.is_empty() || NUMBER.contains(&key) => Self::Number,
            key if PLAYER.contains(&key) => Self::Player,
            key if MOVE.contains(&key) => Self::Move(None),
            key if NOTE.contains(&key) => Self::Note,
            _ => Self::Move(Some(heading.clone())),
        };
        let known = "`No`, `Player`, `Move` and `Note`, or `No` and two players' names";
        let unknown = |found: &str| Fault::Heading { found: excerpt(found), known };
        let is_name = |it: &Self| matches!(it, Self::Move(Some(name)) if name.starts_with(char::is_alphabetic));
        let mut columns: Vec<_> = table.keys.iter().zip(&table.headings).map(of).collect();
        if let Some(first) = columns.iter().position(|it| matches!(it, Self::Move(Some(_)))) {
            // As in chess, `Move` may head the numbers of two players' moves.
            if let ([numbers @ .., Self::Number | Self::Move(_)], [one, other, notes @ ..]) =
                columns.split_at(first)
                && numbers.iter().all(|it| *it == Self::Number)
                && notes.iter().all(|it| *it == Self::Note)
                && is_name(one)
                && is_name(other)
            {
                columns[first - 1] = Self::Number;
            } else {
                return Err(unknown(&table.headings[first]));
            }
        }
        let is_table = (2..=MOST_COLUMNS).contains(&columns.len())
            && columns.iter().any(|it| matches!(it, Self::Move(_)));
        is_table.then_some(columns).ok_or_else(|| unknown(&table.headings.join(", ")))
    }
}
