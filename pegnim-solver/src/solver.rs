//! The one way in: questions about positions and boards.

use pegnim_core::{Board, Ending, Move, Placement, Position, Rules};

use crate::{
    Analysis, Choice, Error, Settings, Verdict,
    search::Search,
    shelf::Shelf,
    solution::Solution,
    sweep::{Cell, Keep, Plan, Region, level_of},
};

/// Plies are computed by default for games of at most this many positions, as 10 pegs have.
const MOST_WITH_PLIES: u128 = 128_000_000;

/// A sweep this small keeps all its levels, for the questions that may follow.
const SMALL_SWEEP: u128 = 128 << 20;

/// Answers questions under one set of rules, solving what it must and remembering what it can.
#[derive(Debug)]
pub struct Solver {
    rules: Rules,
    settings: Settings,
    shelf: Shelf,
    search: Search,
}

impl Solver {
    /// A solver that has solved nothing yet.
    pub fn new(rules: Rules, settings: Settings) -> Self {
        Self { rules, settings, shelf: Shelf::default(), search: Search::default() }
    }

    /// The rules that it solves under.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Solves and keeps the whole game from `start`, so that no position in it needs a long wait.
    /// Without this, a large game keeps only what is one move from the position asked about.
    pub fn prepare(&mut self, start: &Position) -> Result<(), Error> {
        self.solution(start, Keep::All).map(drop)
    }

    /// The value of a position for the player to move.
    pub fn verdict(&mut self, position: &Position) -> Result<Verdict, Error> {
        self.require_plain()?;
        self.lookup(position)?(position)
    }

    /// The value of a position and of each of its moves.
    pub fn analyse(&mut self, position: &Position) -> Result<Analysis<Move>, Error> {
        self.require_plain()?;
        self.value_moves(position.clone(), position.moves())
    }

    /// The value of a board and of each of its placements. This alone allows colour rules.
    pub fn analyse_board(&mut self, board: &Board) -> Result<Analysis<Placement>, Error> {
        if !self.rules.is_plain() {
            return self.search.analyse(board, &self.rules, &self.settings);
        }
        let placements = board.placements(&self.rules).into_iter();
        let moves = placements.map(|(placement, after)| (placement, after.position())).collect();
        self.value_moves(board.position(), moves)
    }

    /// A position's Grundy value. There is none unless the last to move wins, no colour rule holds,
    /// and the game is one for which plies are computed.
    pub fn grundy(&mut self, position: &Position) -> Result<Option<u8>, Error> {
        if self.rules != Ending::Normal.into() {
            return Ok(None);
        }
        let cell = if level_of(position) < 64 { Cell::Grundy } else { Cell::WideGrundy };
        if let Some(solution) = self.shelf.find(position, cell) {
            return Ok(solution.grundy(position));
        }
        match self.plan(position, Keep::Window) {
            Plan { cell: Cell::Outcome, .. } => Ok(None),
            plan => Ok(self.solve(Plan { cell, ..plan })?.grundy(position)),
        }
    }

    fn require_plain(&self) -> Result<(), Error> {
        if self.rules.is_plain() { Ok(()) } else { Err(Error::NeedsColours) }
    }

    fn value_moves<M>(
        &mut self,
        from: Position,
        moves: Vec<(M, Position)>,
    ) -> Result<Analysis<M>, Error> {
        let ending = self.rules.ending();
        let mut lookup = self.lookup(&from)?;
        let choice =
            |(play, leaves)| Ok(Choice { play, verdict: lookup(&leaves)?.for_mover(), leaves });
        let choices = moves.into_iter().map(choice).collect::<Result<_, Error>>()?;
        Ok(Analysis::new(from, ending, choices))
    }

    /// A way to look up a position and those one move from it.
    fn lookup(
        &mut self,
        from: &Position,
    ) -> Result<impl FnMut(&Position) -> Result<Verdict, Error> + use<'_>, Error> {
        let solution = self.solution(from, Keep::Window)?;
        Ok(|position: &Position| {
            Ok(solution.verdict(position).expect("a solution covers each move"))
        })
    }

    fn solution(&mut self, position: &Position, keep: Keep) -> Result<&Solution, Error> {
        // Plies at hand are right for any position within them, and spare the cost of planning.
        let cell = match self.shelf.find(position, Cell::Plies) {
            Some(_) => Cell::Plies,
            None => self.plan(position, keep).cell,
        };
        let suffices = |held: &Solution| keep == Keep::Window || held.plan.keep == Keep::All;
        if !self.shelf.find(position, cell).is_some_and(suffices) {
            return self.solve(self.plan(position, keep));
        }
        Ok(self.shelf.find(position, cell).expect("it was just found"))
    }

    fn plan(&self, position: &Position, keep: Keep) -> Plan {
        let region = Region::of(position);
        let has_plies =
            self.settings.plies.unwrap_or_else(|| region.positions() <= MOST_WITH_PLIES);
        let cell = if has_plies { Cell::Plies } else { Cell::Outcome };
        Plan { region, ending: self.rules.ending(), cell, keep }
    }

    fn solve(&mut self, mut plan: Plan) -> Result<&Solution, Error> {
        if plan.bytes() <= SMALL_SWEEP.min(self.settings.limit().0 / 2) {
            plan.keep = Keep::All;
        }
        self.shelf.solve(plan, &self.settings)
    }
}
