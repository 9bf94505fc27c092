//! Finding one board's score, by asking whether it reaches one goal after another.

use pegnim_core::Ending;

use super::{
    agenda::Agenda,
    key,
    play::Play,
    score::{Bounds, Score},
    state::State,
    table::Table,
};
use crate::{Bytes, Error, Progress, Settings, engine::solution::Solution};

/// Progress is reported each time this many more states have been expanded.
const REPORT_EVERY: u64 = 1 << 16;

/// A search under way. It is of no further use after an error.
pub(super) struct Prover<'a> {
    pub(super) state: State,
    /// The plain game's verdicts, if they fit in memory.
    shapes: Option<&'a Solution>,
    table: &'a mut Table,
    settings: &'a Settings,
    /// The memory in use apart from the table.
    spent: u128,
    at_end: Score,
    agenda: Agenda,
    key: Vec<u64>,
    /// The number of times that a board's placements were listed.
    pub(super) expanded: u64,
}

impl<'a> Prover<'a> {
    pub(super) fn new(
        state: State,
        ending: Ending,
        shapes: Option<&'a Solution>,
        table: &'a mut Table,
        settings: &'a Settings,
    ) -> Result<Self, Error> {
        let spent = Agenda::bytes(&state) + shapes.map_or(0, Solution::bytes);
        settings.allow(Bytes(spent + table.bytes()))?;
        let (agenda, key) = (Agenda::new(&state)?, vec![0; table.width()]);
        let at_end = Score::at_end(ending);
        Ok(Self { state, shapes, table, settings, spent, at_end, agenda, key, expanded: 0 })
    }

    /// The exact score of the board: first who wins, then better and better for the winner.
    pub(super) fn score(&mut self) -> Result<Score, Error> {
        let (mut bounds, mut goal) = (Bounds::ANY, Score::EVEN);
        while bounds.least < bounds.most {
            let bound = self.test(goal)?;
            bounds = bounds.narrow(goal, bound);
            goal = if bound >= goal { bound.next() } else { bound };
        }
        Ok(bounds.least)
    }

    /// Alpha-beta with a null window. A result that reaches `goal` is a lower bound on the board's
    /// score, and any other is an upper bound.
    fn test(&mut self, goal: Score) -> Result<Score, Error> {
        if self.state.is_over() {
            return Ok(self.at_end);
        }
        let unfinished = Bounds::before(self.at_end);
        if let Some(bound) = unfinished.settle(goal) {
            return Ok(bound);
        }
        key::write(&self.state, &mut self.key);
        let known = self.table.get(&self.key).unwrap_or(unfinished);
        if let Some(bound) = known.settle(goal) {
            return Ok(bound);
        }
        if let Some(score) = self.plain_score() {
            return self.record(Bounds::exactly(score)).map(|()| score);
        }
        let bound = self.expand(goal)?;
        self.record(known.narrow(goal, bound)).map(|()| bound)
    }

    /// Tries placements until one reaches `goal`.
    fn expand(&mut self, goal: Score) -> Result<Score, Error> {
        self.expanded += 1;
        if self.expanded.is_multiple_of(REPORT_EVERY) {
            (self.settings.report)(Progress::States(self.expanded));
        }
        let indices = self.agenda.open(&mut self.state);
        let mut best = Score::WORST;
        for index in indices.clone() {
            let play = self.agenda.get(index);
            best = best.max(self.after(play, |this| this.test(goal.to_refute()))?.for_mover());
            if best >= goal {
                break;
            }
        }
        self.agenda.close(indices);
        Ok(best)
    }

    /// Asks about the board that a placement leaves.
    pub(super) fn after<T>(&mut self, play: Play, ask: impl FnOnce(&mut Self) -> T) -> T {
        self.state.make(play);
        let answer = ask(self);
        self.state.unmake(play);
        answer
    }

    /// The shape solver's score, once no colour rule can apply.
    fn plain_score(&self) -> Option<Score> {
        let shapes = self.shapes.filter(|_| self.state.is_plain())?;
        Score::of(shapes.verdict(&self.state.position())?)
    }

    fn record(&mut self, bounds: Bounds) -> Result<(), Error> {
        key::write(&self.state, &mut self.key);
        let limit = self.settings.limit();
        self.table.set(&self.key, bounds, |bytes| {
            if self.spent + bytes <= limit.0 { Ok(()) } else { Err(Error::SearchFull { limit }) }
        })
    }
}
