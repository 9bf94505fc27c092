//! The one way in: questions about positions and boards.

use pegnim_core::{Board, Ending, Move, Placement, Position, Rules};

use crate::{
    Analysis, Book, Error, Fault, Settings, Verdict,
    engine::search::Search,
    engine::shelf::Shelf,
    engine::solution::Solution,
    engine::sweep::{Cell, Keep, Plan, Region, level_of},
};

/// Plies are computed by default for games of at most this many positions, as 10 pegs have.
const MOST_WITH_PLIES: u128 = 128_000_000;

/// A sweep this small keeps all its levels, for the questions that may follow.
const SMALL_SWEEP: u128 = 128 << 20;

/// Answers questions under one set of rules, solving what it must and remembering what it can.
#[derive(Debug)]
pub struct Solver {
    rules: Rules,
    pub(crate) settings: Settings,
    /// The book that answers every question, if one was given.
    book: Option<Book>,
    opening: Option<Book>,
    shelf: Shelf,
    search: Search,
}

impl Solver {
    /// A solver that has solved nothing yet.
    pub fn new(rules: Rules, settings: Settings) -> Self {
        let opening = Book::opening().filter(|book| rules == book.contents().ending.into());
        Self {
            rules,
            settings,
            book: None,
            opening,
            shelf: Shelf::default(),
            search: Search::default(),
        }
    }

    /// Answers from this book alone, which must be for the same rules. A position that is not in it
    /// is then an error.
    pub fn with_book(self, book: Book) -> Result<Self, Error> {
        let contents = book.contents();
        if self.rules != contents.ending.into() {
            return Err(
                book.error(Fault::OtherRules { book: contents.ending.into(), wanted: self.rules })
            );
        } else if self.settings.plies && !contents.has_plies {
            return Err(book.error(Fault::NoPlies));
        }
        Ok(Self { book: Some(book), ..self })
    }

    /// The rules that it solves under.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Solves and keeps the whole game from `start`, so that no position in it needs a long wait.
    /// Without this, a large game keeps only what is one move from the position asked about.
    pub fn prepare(&mut self, start: &Position) -> Result<(), Error> {
        self.source(start, Keep::All)?.verdict(start).map(drop)
    }

    /// The value of a position for the player to move.
    pub fn verdict(&mut self, position: &Position) -> Result<Verdict, Error> {
        self.require_plain()?;
        self.source(position, Keep::Window)?.verdict(position)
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
    /// no book was given, and the game is one for which plies are computed.
    pub fn grundy(&mut self, position: &Position) -> Result<Option<u8>, Error> {
        if self.rules != Ending::Normal.into() || self.book.is_some() {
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

    /// The targets of a smallest card for this game, if a book has them.
    pub(crate) fn stored_card(&self, start: &Position) -> Option<Vec<Position>> {
        let contents = self.book.as_ref().or(self.opening.as_ref())?.contents();
        (contents.start == *start && !contents.card.is_empty()).then(|| contents.card.clone())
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
        let mut source = self.source(&from, Keep::Window)?;
        // A book must refuse a position that it lacks, even if it has all the moves.
        source.verdict(&from)?;
        Analysis::look_up(from, ending, moves, |left| source.verdict(left))
    }

    /// Where to look up a position and those one move from it.
    fn source(&mut self, position: &Position, keep: Keep) -> Result<Source<'_>, Error> {
        if self.book.is_none() && !self.opening.as_ref().is_some_and(|book| book.contains(position))
        {
            return self.solution(position, keep).map(Source::Solution);
        }
        Ok(Source::Book(self.book.as_mut().or(self.opening.as_mut()).expect("one book is there")))
    }

    fn solution(&mut self, position: &Position, keep: Keep) -> Result<&Solution, Error> {
        let has = |cell| {
            let suffices = |held: &Solution| keep == Keep::Window || held.plan.keep == Keep::All;
            self.shelf.find(position, cell).is_some_and(suffices)
        };
        // Plies at hand are right for any position within them, and spare the cost of planning.
        let mut cell = Cell::Plies;
        if !has(cell) {
            // Outcomes at hand will do, unless plies are due and there is room for them.
            let plan = self.plan(position, keep);
            cell = Cell::Outcome;
            if !has(cell) || plan.cell != cell && self.shelf.has_room(&plan, &self.settings) {
                return self.solve(plan);
            }
        }
        Ok(self.shelf.find(position, cell).expect("it was just found"))
    }

    fn plan(&self, position: &Position, keep: Keep) -> Plan {
        let region = Region::of(position);
        let has_plies = self.settings.plies || region.positions() <= MOST_WITH_PLIES;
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

enum Source<'a> {
    Book(&'a mut Book),
    Solution(&'a Solution),
}

impl Source<'_> {
    fn verdict(&mut self, position: &Position) -> Result<Verdict, Error> {
        match self {
            Self::Book(book) => book.verdict(position),
            Self::Solution(solution) => {
                Ok(solution.verdict(position).expect("it covers each move"))
            }
        }
    }
}
