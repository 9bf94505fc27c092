//! The questions about positions and boards that reports and the coach ask.

use std::ops::Range;

use pegnim_core::{Board, Ending, Move, Placement, Player, Position, Rules};

use crate::{
    base::{Analysis, BookFault, Choice, Error, Estimate, Outcome, Settings, Verdict},
    book::Book,
    engine::{
        planner::{self, Request, Scope},
        search::{Rounds, Search, TALLEST},
        shelf::Shelf,
        solution::Solution,
        sweep::{Cell, Region},
    },
};

/// The memory for a placement while it is listed, valued and sorted, with the position it leaves.
const PLACEMENT_BYTES: u128 = 256;

/// The memory for a move while it is listed and valued, and then as its asker names it and lays it out.
const MOVE_BYTES: u128 = 1024;

/// A list of this many moves is among the program's own small needs, which no plan counts.
const SHORT_LIST: u128 = 2000;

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
        let opening = Book::opening().filter(|book| rules == book.contents().rules);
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
        if self.rules != contents.rules {
            let (own, wanted) = (contents.rules.clone().into(), self.rules.into());
            return Err(book.error(BookFault::OtherRules { book: own, wanted }));
        } else if self.settings.plies && !contents.has_plies {
            return Err(book.error(BookFault::NoPlies));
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
        let list = self.list_bytes(start);
        self.values(Region::of(start), Scope::Whole, list)?.verdict(start).map(drop)
    }

    /// The value of a position for the player to move.
    pub fn verdict(&mut self, position: &Position) -> Result<Verdict, Error> {
        self.values_around(position, 0)?.verdict(position)
    }

    /// The value of a position and of each of its moves.
    pub fn analyse(&mut self, position: &Position) -> Result<Analysis<Move>, Error> {
        self.values_around(position, self.list_bytes(position))?.analyse(position)
    }

    /// The value of a board and of each of its placements. Unlike a position, a board allows colour
    /// rules and house rules.
    pub fn analyse_board(&mut self, board: &Board) -> Result<Analysis<Placement>, Error> {
        if !self.rules.position_decides() {
            let values = self.search(board, |rounds| rounds.values())?;
            let choices = values.into_iter().map(|it| Choice::on(board, &self.rules, it)).collect();
            return Ok(Analysis::new(board.position(), self.at_end(board), choices));
        }
        let (from, mut moves) = (board.position(), Vec::new());
        let list = self.allow_list(board, PLACEMENT_BYTES)?;
        let mut values = self.values_around(&from, list)?;
        board.for_each_placement(values.rules, |play, after| moves.push((play, after.position())));
        values.value_moves(from, moves)
    }

    /// The same with its placements [merged](Analysis::merged) into moves. Without colour rules they
    /// are never listed, so a board may have any number.
    pub fn analyse_moves(&mut self, board: &Board) -> Result<Analysis<Placement>, Error> {
        if !self.rules.position_decides() {
            let list = self.allow_list(board, MOVE_BYTES)?;
            let analysis = self.analyse_board(board);
            if !self.settings.fits(self.search.bytes() + list) {
                self.search = Search::default();
            }
            return analysis;
        }
        let from = board.position();
        let mut values = self.values_around(&from, self.list_bytes(&from))?;
        let lay = |(play, left)| (board.placement_of(play).expect("it is the board's move"), left);
        let mut moves: Vec<_> = from.moves_under(values.rules).into_iter().map(lay).collect();
        moves.sort_unstable_by_key(|&(placement, _)| placement);
        values.value_moves(from, moves)
    }

    /// The first placement of that analysis, for much less work.
    pub(crate) fn best(&mut self, board: &Board) -> Result<Option<Choice<Placement>>, Error> {
        if !self.rules.position_decides() {
            return self.best_by(board, |_| 0);
        }
        let from = board.position();
        let moves = self.values_around(&from, 0)?.best_moves(&from)?.into_iter();
        let best = moves.filter_map(|it| Some((board.placement_of(it.play)?, it.verdict))).min();
        Ok(best.map(|best| Choice::on(board, &self.rules, best)))
    }

    /// Of a board's best placements, the first with the least `cost`.
    pub(crate) fn best_by(
        &mut self,
        board: &Board,
        cost: impl Fn(Placement) -> usize,
    ) -> Result<Option<Choice<Placement>>, Error> {
        if self.rules.position_decides() {
            let analysis = self.analyse_board(board)?;
            return Ok(analysis.best().iter().min_by_key(|it| cost(it.play)).cloned());
        }
        let best = self.search(board, |rounds| rounds.best(|play| (cost(play), play)))?;
        Ok(best.map(|best| Choice::on(board, &self.rules, best)))
    }

    /// The value of a board for the player to move. It takes much less than an analysis does.
    pub fn value(&mut self, board: &Board) -> Result<Verdict, Error> {
        if self.rules.position_decides() {
            return self.verdict(&board.position());
        }
        let best = self.search(board, |rounds| rounds.best(|_| ()))?;
        Ok(best.map_or(Verdict::new(self.at_end(board), 0), |(_, verdict)| verdict))
    }

    /// Who wins a board, for the player to move. Under colour rules this takes less again.
    pub fn outcome(&mut self, board: &Board) -> Result<Outcome, Error> {
        if self.rules.position_decides() {
            return Ok(self.verdict(&board.position())?.outcome);
        }
        let has_won = board.winner(&self.rules) == Some(board.mover());
        Ok(Outcome::win_if(has_won || self.search(board, |rounds| rounds.first_win())?.is_some()))
    }

    /// Some of a board's placements, by their `places` from 0 in a fixed order, each with its outcome for
    /// the mover. Under colour rules, a long analysis can be shown in such pieces, and gains from them.
    pub fn outcomes(
        &mut self,
        board: &Board,
        places: Range<usize>,
    ) -> Result<Vec<(Placement, Outcome)>, Error> {
        if self.rules.position_decides() {
            let all = self.analyse_board(board)?.choices.into_iter();
            return Ok(all
                .take(places.end)
                .skip(places.start)
                .map(|it| (it.play, it.verdict.outcome))
                .collect());
        }
        self.search(board, |rounds| rounds.outcomes(places.clone()))
    }

    /// The outcome for the player to move, if they have no move.
    fn at_end(&self, board: &Board) -> Outcome {
        Outcome::win_if(self.rules.winner_at(board.turn()) == board.mover())
    }

    /// Who can force a win from a board.
    pub(crate) fn winner(&mut self, board: &Board) -> Result<Player, Error> {
        Ok(self.outcome(board)?.winner(board.mover()))
    }

    /// Asks the search about a board, where its position does not decide.
    pub(crate) fn search<T>(
        &mut self,
        board: &Board,
        ask: impl Fn(&mut Rounds) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.can_list(board)?;
        self.search.ask(board, &self.rules, &self.settings, ask)
    }

    /// Refuses a board that has too many placements to list or to fit in memory, or that is too tall
    /// to search, with no work done.
    pub fn can_list(&self, board: &Board) -> Result<(), Error> {
        self.allow_list(board, PLACEMENT_BYTES).map(drop)
    }

    /// The same, where each placement takes so many `bytes`. Gives the memory for them all.
    fn allow_list(&self, board: &Board, bytes: u128) -> Result<u128, Error> {
        let (count, is_searched) =
            (board.count_placements(&self.rules), !self.rules.position_decides());
        if is_searched && board.toy().tallest() > TALLEST {
            return Err(Error::TooTall(TALLEST));
        } else if count > Board::MOST_PLACEMENTS {
            return Err(Error::TooManyPlacements);
        }
        let search = if is_searched { Search::least_bytes(board, &self.rules) } else { 0 };
        let list = bytes * u128::from(count);
        self.settings.allow(list.max(search)).map(|()| list)
    }

    /// A position's Grundy value. There is none unless the last to move wins, no colour rule holds,
    /// no book was given, and the game is one for which plies are computed. Grundy values need more
    /// memory than plies, so ask for them first if a refusal should come before any work.
    pub fn grundy(&mut self, position: &Position) -> Result<Option<u8>, Error> {
        self.grundy_around(position, 0)?.map_or(Ok(None), |values| values.grundy(position))
    }

    /// Whether its rules are of the sort that has Grundy values: the last to move wins, and no
    /// colour rule holds.
    pub fn has_grundy(&self) -> bool {
        self.rules.ending() == Ending::Normal && self.rules.position_decides()
    }

    /// The Grundy values of a position and of all that are one move from it, if it has any.
    pub(crate) fn grundy_around(
        &mut self,
        position: &Position,
        beside: u128,
    ) -> Result<Option<&Solution>, Error> {
        if !self.has_grundy() || self.book.is_some() {
            return Ok(None);
        }
        if let Some(place) = self.shelf.find(Cell::Grundy, |held| held.covers(position)) {
            return Ok(Some(self.shelf.get(place)));
        }
        let request = self.request(Region::of(position), Scope::Top, beside).only(Cell::Grundy);
        let is_due = self.settings.plies
            || planner::is_modest(&request.region)
                && request.plan_welcome_grundy(&self.settings)?.is_some();
        let place = is_due.then(|| self.shelf.answer(&request, &self.settings)).transpose()?;
        Ok(place.map(|place| self.shelf.get(place)))
    }

    /// What an analysis of this position would take, with no work done. Plies are counted only with
    /// [`Settings::always_plies`], as otherwise they give way. Colour rules and books are ignored.
    pub fn estimate(&self, position: &Position) -> Estimate {
        let request = self.request(Region::of(position), Scope::Top, self.list_bytes(position));
        request.estimate(request.required)
    }

    /// The memory for the list of a position's moves.
    pub(crate) fn list_bytes(&self, Position { balls, frame }: &Position) -> u128 {
        let of_kind = |kind| balls.after(kind).len() as u128 * frame.after(kind).len() as u128;
        let kinds = self.rules.kinds().within(balls.parts(), frame.parts());
        MOVE_BYTES * kinds.iter().map(of_kind).sum::<u128>().saturating_sub(SHORT_LIST)
    }

    /// The book that answers every question, if one was given.
    pub fn book(&self) -> Option<&Book> {
        self.book.as_ref()
    }

    /// The book, given or built in, that is for exactly this game.
    pub(crate) fn book_of(&self, start: &Position) -> Option<&Book> {
        self.book.as_ref().or(self.opening.as_ref()).filter(|book| book.contents().start == *start)
    }

    /// The request for a region's verdicts, with plies as the settings have them.
    pub(crate) fn request(&self, region: Region, scope: Scope, beside: u128) -> Request {
        let (required, welcome) = match self.settings.plies {
            true => (Cell::Plies, None),
            false => (Cell::Outcome, Some(Cell::Plies)),
        };
        Request { region, scope, rules: self.rules.clone(), required, welcome, beside }
    }

    /// The verdicts of a region, from a book or from at most one sweep, which leaves `beside` bytes
    /// within the memory limit for the asker.
    pub(crate) fn values(
        &mut self,
        region: Region,
        scope: Scope,
        beside: u128,
    ) -> Result<Values<'_>, Error> {
        if self.is_for_a_book(|held| held.holds(&region)) {
            self.settings.allow(beside)?;
            return Ok(self.at(None));
        }
        let place = self.shelf.answer(&self.request(region, scope, beside), &self.settings)?;
        Ok(self.at(Some(place)))
    }

    /// The verdicts of a position and of those one move from it, with room for `beside` bytes more.
    pub(crate) fn values_around(
        &mut self,
        position: &Position,
        beside: u128,
    ) -> Result<Values<'_>, Error> {
        Error::unless_position_decides(&self.rules)?;
        // The common cases of a long run of questions, which need no region to be worked out.
        if self.is_for_a_book(|held| held.contains(position)) {
            self.settings.allow(beside)?;
            return Ok(self.at(None));
        }
        let has_room = beside == 0 || self.shelf.has_room(beside, &self.settings);
        match self.shelf.find(Cell::Plies, |held| has_room && held.covers(position)) {
            Some(place) => Ok(self.at(Some(place))),
            None => self.values(Region::of(position), Scope::Top, beside),
        }
    }

    /// A book that was given takes every question, and the opening book those that it `can_answer`.
    fn is_for_a_book(&self, can_answer: impl Fn(&Region) -> bool) -> bool {
        self.book.is_some() || self.opening.as_ref().map(Book::region).is_some_and(can_answer)
    }

    /// The values at a place on the shelf, or else in the book.
    fn at(&mut self, place: Option<usize>) -> Values<'_> {
        let book = self.book.as_mut().or(self.opening.as_mut());
        let holder = match place {
            Some(place) => Holder::Solution(self.shelf.get(place)),
            None => Holder::Book(book.expect("only a book's values have no place")),
        };
        Values { holder, rules: &self.rules }
    }
}

/// Verdicts that can be looked up with no more solving.
#[derive(Debug)]
pub(crate) struct Values<'a> {
    holder: Holder<'a>,
    pub(crate) rules: &'a Rules,
}

#[derive(Debug)]
enum Holder<'a> {
    Book(&'a mut Book),
    Solution(&'a Solution),
}

impl Values<'_> {
    /// The position must be in the scope that was asked for.
    pub(crate) fn verdict(&mut self, position: &Position) -> Result<Verdict, Error> {
        match &mut self.holder {
            Holder::Book(book) => book.verdict(position),
            Holder::Solution(solution) => Ok(solution.verdict(position)?.expect("it is in scope")),
        }
    }

    pub(crate) fn analyse(&mut self, position: &Position) -> Result<Analysis<Move>, Error> {
        self.value_moves(position.clone(), position.moves_under(self.rules))
    }

    /// The moves that keep a position's value, of the first kind that has any.
    pub(crate) fn best_moves(&mut self, from: &Position) -> Result<Vec<Choice<Move>>, Error> {
        let verdict = self.verdict(from)?;
        for kind in self.rules.kinds().within(from.balls.parts(), from.frame.parts()).iter() {
            let keeps = |left: &_| self.verdict(left).map(|it| it.for_mover() >= verdict);
            let moves = from.moves_where(kind, keeps)?;
            if !moves.is_empty() {
                let choice = |(play, leaves)| Choice { play, leaves, verdict, moves_again: false };
                return Ok(moves.into_iter().map(choice).collect());
            }
        }
        Ok(Vec::new())
    }

    fn value_moves<M>(
        &mut self,
        from: Position,
        moves: Vec<(M, Position)>,
    ) -> Result<Analysis<M>, Error> {
        // A book must refuse a position that it lacks, even if it has all the moves.
        self.verdict(&from)?;
        let choice = |(play, leaves)| {
            let verdict = self.verdict(&leaves)?.for_mover();
            Ok(Choice { play, leaves, verdict, moves_again: false })
        };
        let choices = moves.into_iter().map(choice).collect::<Result<_, Error>>()?;
        Ok(Analysis::new(from, Verdict::at_end(self.rules.ending()).outcome, choices))
    }
}
