//! Piles of marbles to puzzle over, drawn by a seed.

use marbles::Position;
use serde::Serialize;

use crate::{
    marbles::MarbleRules,
    random::Random,
    sentence::{Result, Sentence},
};

/// Sheets with lower numbers may show hands that no game gives, but are in print.
pub(crate) const FIRST_SOUND_SHEET: u32 = 100_000;

pub(crate) const LARGEST_HAND: u64 = 6;

#[derive(Serialize)]
pub(crate) struct Exercise {
    pile: Position,
    /// The takes that win.
    takes: Vec<u64>,
    stars: u64,
}

/// Three exercises of each of three grades: the harder the grade, the larger the pile. Past the
/// first grade, one of the three cannot be won.
pub(crate) fn sheet(rules: &MarbleRules, seed: u32) -> Result<Vec<Exercise>> {
    let (solution, most) = (rules.solve()?, u64::from(rules.most));
    let (mut sheet, mut random, span) = (Vec::new(), Random::new(seed), most + 2);
    for stars in 1..=3 {
        let mut all = Vec::new();
        for left in 2 + (stars - 1) * span..2 + stars * span {
            // The total is odd, so that somebody wins.
            for parities in [0, 1].map(|mine| [mine, (left + mine + 1) % 2]) {
                let [mine, theirs] = if seed >= FIRST_SOUND_SHEET {
                    random.shuffled(reachable_hands(most, parities))[0]
                } else {
                    parities.map(|parity| 2 + 2 * random.below(LARGEST_HAND / 2) - parity)
                };
                let pile = Position::new(left, mine, theirs).map_err(Sentence::new)?;
                all.push(Exercise { pile, takes: solution.winning_takes(pile).collect(), stars });
            }
        }
        let (mut grade, mut won): (Vec<_>, Vec<_>) =
            random.shuffled(all).into_iter().partition(|it| it.takes.is_empty());
        grade.truncate(usize::from(stars > 1));
        won.sort_by_key(|it| it.takes.len());
        grade.extend(won.into_iter().take(3 - grade.len()));
        grade.sort_by_key(|it| it.pile.left());
        sheet.extend(grade);
    }
    Ok(sheet)
}

/// Each pair of hands with these parities that some game gives. The other player has had as many
/// turns as the one to move, or one more. Takes of 1 alone give every parity, so there is always a pair.
fn reachable_hands(most: u64, [mine, theirs]: [u64; 2]) -> impl Iterator<Item = [u64; 2]> {
    let hands = |parity| (1..=LARGEST_HAND).filter(move |held| held % 2 == parity);
    let turns = move |held: u64| held.div_ceil(most)..=held;
    let pairs = hands(mine).flat_map(move |mine| hands(theirs).map(move |theirs| [mine, theirs]));
    pairs.filter(move |&[mine, theirs]| {
        turns(mine).any(|own| turns(theirs).any(|other| other == own || other == own + 1))
    })
}
