//! Endgame tables, with a comment on each state.

use std::collections::{BTreeMap, BTreeSet};

use pegnim_core::{Kind, Move, Position, Shape};
use serde::Serialize;

use crate::{Analysis, Error, Grid, Solver, State, StateError, States, Verdict};

const MOST_ROWS: u64 = 100_000;

/// The most moves or states that a comment lists in one breath.
const MOST_LISTED: usize = 4;

/// All the states of a game that have one number of balls. It serialises as its rows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Table(Vec<Row>);

/// One state in a [`Table`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Row {
    /// Its number.
    pub state: State,
    /// Its balls and frame.
    #[serde(flatten)]
    pub position: Position,
    /// Its value for the player to move.
    #[serde(flatten)]
    pub verdict: Verdict,
    /// The moves that win, or where each kind of move leads.
    pub comment: String,
}

impl Table {
    /// The states that `start` can reach with this many balls left.
    pub fn new(solver: &mut Solver, start: &Position, balls: u8) -> Result<Self, Error> {
        let states = States::new(start);
        let count = states.count(balls)?;
        if count > MOST_ROWS.into() {
            return Err(StateError::TooMany { count, limit: MOST_ROWS }.into());
        }
        let row = |place| {
            let state = State { balls, place };
            let analysis = solver.analyse(&states.position(state)?)?;
            let comment = comment(&analysis, &states);
            Ok(Row { state, position: analysis.position, verdict: analysis.verdict, comment })
        };
        (1..=count as u64).map(row).collect::<Result<_, Error>>().map(Self)
    }

    /// The rows, in order.
    pub fn rows(&self) -> &[Row] {
        &self.0
    }

    /// The rows as text.
    pub fn grid(&self) -> Grid {
        let cells = |Row { state, position, verdict, comment }: &Row| {
            [
                state.to_string(),
                format!("({})", position.balls),
                format!("[{}]", position.frame),
                verdict.outcome.to_string(),
                verdict.plies.map(|plies| plies.to_string()).unwrap_or_default(),
                comment.clone(),
            ]
        };
        Grid::new(
            ["State", "Balls", "Frame", "Outcome", "Plies", "Comment"],
            self.0.iter().map(cells),
        )
    }

    /// A sentence for each rule that holds across the table, such as that one frame loses whatever
    /// the balls are.
    pub fn patterns(&self) -> Vec<String> {
        let always_lost = |side: fn(&Position) -> &Shape| {
            let mut tallies = BTreeMap::<_, (usize, bool)>::new();
            for row in &self.0 {
                let (count, can_win) = tallies.entry(side(&row.position)).or_default();
                (*count, *can_win) = (*count + 1, *can_win || row.verdict.wins());
            }
            let lost =
                tallies.into_iter().rev().filter(|&(_, (count, can_win))| count > 1 && !can_win);
            lost.map(|(shape, _)| shape)
        };
        let frames = always_lost(|position| &position.frame);
        let balls = always_lost(|position| &position.balls);
        let all_win = self.0.len() > 1 && self.0.iter().all(|row| row.verdict.wins());
        (frames.map(|frame| format!("The frame [{frame}] always loses.")))
            .chain(balls.map(|balls| format!("The balls ({balls}) always lose.")))
            .chain(
                all_win.then(|| format!("Every state with {} balls wins.", self.0[0].state.balls)),
            )
            .collect()
    }
}

fn comment(analysis: &Analysis<Move>, states: &States) -> String {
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
    let mut kinds = BTreeMap::<Kind, BTreeSet<_>>::new();
    for choice in &analysis.choices {
        kinds.entry(choice.play.kind()).or_default().insert(states.number(&choice.leaves));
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
