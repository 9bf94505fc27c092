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
        let of = |key: &String| {
            let lists = [
                (NUMBER, Self::Number),
                (PLAYER, Self::Player),
                (MOVE, Self::Move(None)),
                (NOTE, Self::Note),
            ];
            let known = lists.into_iter().find(|(list, _)| list.contains(&key.as_str()));
            known.map(|(_, column)| column).or(key.is_empty().then_some(Self::Number))
        };
        let mut columns: Vec<_> = table.keys.iter().map(of).collect();
        let first = columns.iter().position(Option::is_none).unwrap_or(0);
        let is_name = |at: usize| table.headings[at].starts_with(char::is_alphabetic);
        // As in chess, `Move` may head the numbers of two players' moves.
        if let ([numbers @ .., Some(Self::Number | Self::Move(_))], [None, None, notes @ ..]) =
            columns.split_at(first)
            && numbers.iter().all(|it| *it == Some(Self::Number))
            && notes.iter().all(|it| *it == Some(Self::Note))
            && is_name(first)
            && is_name(first + 1)
        {
            let named = |at: usize| Some(Self::Move(Some(table.headings[at].clone())));
            columns
                .splice(first - 1..first + 2, [Some(Self::Number), named(first), named(first + 1)]);
        }
        let known = "`No`, `Player`, `Move` and `Note`, or `No` and two players' names";
        let unknown = |found: &str| Fault::Heading { found: excerpt(found), known };
        let read =
            |(column, heading): (Option<Self>, &String)| column.ok_or_else(|| unknown(heading));
        let columns =
            columns.into_iter().zip(&table.headings).map(read).collect::<Result<Vec<_>, _>>()?;
        let is_table = (2..=MOST_COLUMNS).contains(&columns.len())
            && columns.iter().any(|it| matches!(it, Self::Move(_)));
        is_table.then_some(columns).ok_or_else(|| unknown(&table.headings.join(", ")))
    }
}
