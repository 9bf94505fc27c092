//! A kind of move as chains of single balls, which is how [`steps`](super::steps) can follow it.
//!
//! A move draws on its parts from the smallest up, so a kind has a chain for each order of its runs:
//!
//! ```text
//!  (3)      first, same, same
//!  (1,1,1)  first, other, other
//!  (2,1)    first, same, other    and    first, other, same
//! ```

use std::iter;

use pegnim_core::MoveKind;

/// The part that a ball is taken from, beside the one that the ball before it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Draw {
    Same,
    Other,
}

/// The balls of a move after its first.
pub(super) type Chain = Vec<Draw>;

pub(super) fn chains(kind: MoveKind) -> Vec<Chain> {
    let run = |count: u8| iter::once(Draw::Other).chain(vec![Draw::Same; usize::from(count) - 1]);
    let chain = |order: Vec<u8>| order.into_iter().flat_map(run).skip(1).collect();
    orders(kind.counts()).into_iter().map(chain).collect()
}

/// Each different order of some sorted counts.
fn orders(counts: &[u8]) -> Vec<Vec<u8>> {
    let ending_with = |at: usize| {
        let earlier = orders(&[&counts[..at], &counts[at + 1..]].concat());
        earlier.into_iter().map(move |order| [order, vec![counts[at]]].concat())
    };
    let is_new = |&at: &usize| at == 0 || counts[at] != counts[at - 1];
    match counts {
        [] => vec![Vec::new()],
        _ => (0..counts.len()).filter(is_new).flat_map(ending_with).collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_counts_have_one_order() {
        assert_eq!(orders(&[1, 1, 1]), [[1, 1, 1]]);
        assert_eq!(orders(&[2, 1, 1]), [[1, 1, 2], [1, 2, 1], [2, 1, 1]]);
    }
}
