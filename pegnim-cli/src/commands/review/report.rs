//! The JSON of a review.

use pegnim_core::{Placement, Player, Position, SavedGame};
use pegnim_solver::{Choice, Review, Verdict};
use serde::Serialize;

#[derive(Serialize)]
pub(super) struct Report<'a> {
    start: Prospect,
    moves: Vec<Turn<'a>>,
    end: Prospect,
    finished: bool,
}

/// A position, and its value for the player to move.
#[derive(Serialize)]
struct Prospect {
    player: Player,
    #[serde(flatten)]
    position: Position,
    #[serde(flatten)]
    verdict: Verdict,
    winner: Player,
}

#[derive(Serialize)]
struct Turn<'a> {
    number: usize,
    player: Player,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
    #[serde(flatten)]
    made: Judged<'a>,
    /// Who wins after the move, if both play perfectly.
    winner: Player,
    mistake: bool,
    better: Option<Judged<'a>>,
    /// The number in `strategy --rules` of a rule that a winning move would have fitted.
    rule: Option<usize>,
}

/// A move, what it leaves, and its value for the player who makes it.
#[derive(Serialize)]
struct Judged<'a> {
    notation: String,
    #[serde(flatten)]
    leaves: &'a Position,
    #[serde(flatten)]
    verdict: Verdict,
}

impl<'a> Report<'a> {
    pub(super) fn new(game: &'a SavedGame, review: &'a Review) -> Self {
        let Review { start, moves, end, winners, .. } = review;
        let prospect = |made: usize, position, verdict| {
            let (player, winner) = (game.turn_after(made), winners[made]);
            Prospect { player, position, verdict, winner }
        };
        let judged = |Choice { play, leaves, verdict, .. }: &'a Choice<Placement>| {
            let notation = game.toy().show(play);
            Judged { notation, leaves, verdict: *verdict }
        };
        let turns = moves.iter().enumerate().map(|(before, each)| Turn {
            number: before + 1,
            player: game.turn_after(before),
            name: game.name(game.turn_after(before)),
            made: judged(&each.made),
            winner: winners[before + 1],
            mistake: each.better.is_some(),
            better: each.better.as_ref().map(judged),
            rule: each.missed.as_ref().filter(|fit| !fit.is_for_second).map(|fit| fit.number),
        });
        Self {
            start: prospect(0, game.start().position(), *start),
            moves: turns.collect(),
            end: prospect(moves.len(), end.position.clone(), end.verdict),
            finished: end.choices.is_empty(),
        }
    }
}
