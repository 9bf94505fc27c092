//! A sentence on why a state wins or loses.

use std::collections::{BTreeMap, BTreeSet};

use pegnim_core::{Move, MoveKind};

use crate::{
    base::Analysis,
    reports::state::{State, States},
};

/// The most moves or states that a comment lists in one breath.
const MOST_LISTED: usize = 4;

pub(super) fn comment(analysis: &Analysis<Move>, states: &States) -> String {
    let winning = analysis.winning();
    if !winning.is_empty() {
        let plays = winning.iter().take(MOST_LISTED).map(|choice| {
            format!("{}, which {}", choice.play, leads_to(&[states.number(&choice.leaves)].into()))
        });
        let more = match winning.len().saturating_sub(MOST_LISTED) {
            0 => String::new(),
            1 => " One more move wins.".into(),
            more => format!(" {more} more moves win."),
        };
        return format!("Play {}.{more}", plays.collect::<Vec<_>>().join("; or "));
    }
    let mut kinds = BTreeMap::<MoveKind, BTreeSet<_>>::new();
    for choice in &analysis.choices {
        kinds.entry(choice.play.move_kind()).or_default().insert(states.number(&choice.leaves));
    }
    let kinds = kinds.iter().map(|(kind, left)| format!("{kind} {}", leads_to(left)));
    format!("No move wins: {}.", kinds.collect::<Vec<_>>().join("; "))
}

/// Names some states with the same number of balls, of which a finished position is none.
fn leads_to(states: &BTreeSet<Option<State>>) -> String {
    let names: Vec<_> = states.iter().flatten().map(State::to_string).collect();
    match names.as_slice() {
        [] => "ends the game".into(),
        [only] => format!("leads to state {only}"),
        [others @ .., last] if names.len() <= MOST_LISTED => {
            format!("leads to state {} or {last}", others.join(", "))
        }
        _ => format!("leads to one of {} won states", names.len()),
    }
}
