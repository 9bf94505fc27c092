//! The toy itself: which ball sits where.

mod placements;
mod standing;

use std::fmt;

use crate::{
    position::{Position, Shape},
    toy::{
        Colour, Decider, Illegal, Peg, Placement, Player, Rule, Rules, SetupError, Spots, Toy, Turn,
    },
};

/// The toy during a game. Its `Display` is a picture, with a letter for each ball.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    toy: Toy,
    /// The balls still off the frame, by colour.
    stock: Vec<u8>,
    /// The balls on each peg, from the bottom up.
    stacks: Vec<Vec<Colour>>,
    turn: Turn,
}

impl From<Toy> for Board {
    /// The start of the game on this toy.
    fn from(toy: Toy) -> Self {
        let (stock, stacks) = (toy.counts().into(), vec![Vec::new(); toy.pegs().len()]);
        Self { toy, stock, stacks, turn: Turn::FIRST }
    }
}

impl Default for Board {
    /// The start of the standard game, with 5 pegs.
    fn default() -> Self {
        Toy::default().into()
    }
}

impl Board {
    /// The most pegs, and the most colours. With more, the inventor's toy would pass [`Shape::MAX_TOTAL`].
    pub const MAX_PEGS: u8 = 21;

    /// The start of the game with this many pegs and colours.
    pub fn new(pegs: u8) -> Result<Self, SetupError> {
        Toy::new(pegs).map(Self::from)
    }

    /// Its sizes, the names of its colours and the order of its pegs.
    pub fn toy(&self) -> &Toy {
        &self.toy
    }

    /// Whether any ball is on the frame.
    pub fn is_begun(&self) -> bool {
        self.stacks.iter().any(|stack| !stack.is_empty())
    }

    /// The same toy with every ball taken off the frame again.
    #[must_use]
    pub fn emptied(&self) -> Self {
        let mut board = Self { turn: Turn::FIRST, ..self.clone() };
        for ball in board.stacks.iter_mut().flat_map(std::mem::take) {
            board.stock[ball.index()] += 1;
        }
        board
    }

    /// The same toy with one ball of this colour lost.
    pub fn without(mut self, colour: Colour) -> Result<Self, SetupError> {
        let name = self.toy.show(&colour);
        let left =
            self.stock.get_mut(colour.index()).ok_or(SetupError::NoSuchColour(name.clone()))?;
        *left = left.checked_sub(1).ok_or(SetupError::NothingToLose(name))?;
        Ok(self)
    }

    /// The colour of each ball that is lost.
    pub fn lost(&self) -> impl Iterator<Item = Colour> + use<> {
        let whole = self.emptied();
        self.colours()
            .flat_map(move |it| (whole.left(it)..whole.toy.counts()[it.index()]).map(move |_| it))
    }

    /// Checks that the rules name only colours that this toy has, and that any which need a board
    /// have at most [`MOST_PLACEMENTS`](Self::MOST_PLACEMENTS) to judge.
    pub fn suits(&self, rules: &Rules) -> Result<(), SetupError> {
        if !rules.position_decides() && self.count_placements(rules) > Self::MOST_PLACEMENTS {
            return Err(SetupError::TooManyPlacements);
        }
        let stranger = rules.iter().flat_map(Rule::colours).find(|&colour| !self.toy.has(colour));
        stranger.map_or(Ok(()), |colour| Err(SetupError::NoSuchColour(self.toy.show(&colour))))
    }

    /// Whose move it is, and what house rules need to know of the moves before.
    pub fn turn(&self) -> Turn {
        self.turn
    }

    /// The player to move.
    pub fn mover(&self) -> Player {
        self.turn.mover
    }

    /// The pegs, by number. [`Toy::pegs`] has them as they stand.
    pub fn pegs(&self) -> impl Iterator<Item = Peg> + use<> {
        (1..=self.stacks.len() as u8).map(Peg)
    }

    /// The colours, by number.
    pub fn colours(&self) -> impl Iterator<Item = Colour> + use<> {
        self.toy.colours()
    }

    /// The balls of this colour that are still off the frame.
    pub fn left(&self, colour: Colour) -> u8 {
        self.stock.get(colour.index()).copied().unwrap_or(0)
    }

    /// The balls on this peg, from the bottom up.
    pub fn stack(&self, peg: Peg) -> &[Colour] {
        self.stacks.get(usize::from(peg.0).wrapping_sub(1)).map_or(&[], Vec::as_slice)
    }

    /// The free spaces on this peg.
    pub fn free(&self, peg: Peg) -> u8 {
        self.toy.height(peg) - self.stack(peg).len() as u8
    }

    /// The position, which forgets every name.
    pub fn position(&self) -> Position {
        let frame = self.pegs().map(|peg| self.free(peg)).collect();
        Position { balls: Shape::tidy(self.stock.clone()), frame: Shape::tidy(frame) }
    }

    /// Who has won, or `None` while a move is left.
    pub fn winner(&self, rules: &Rules) -> Option<Player> {
        self.singles(rules).all(|tried| tried.is_err()).then(|| rules.winner_at(self.turn))
    }

    /// What comes of each way to place one ball. Where any move is legal, so is its first ball alone.
    fn singles(&self, rules: &Rules) -> impl Iterator<Item = Result<Self, Illegal>> {
        let on_each_peg = move |it| self.pegs().map(move |peg| Placement::stack(1, it, peg));
        self.colours().flat_map(on_each_peg).map(|single| self.play(single, rules))
    }

    /// The board after a placement, or the rule that it breaks.
    pub fn play(&self, placement: Placement, rules: &Rules) -> Result<Self, Illegal> {
        let (kind, runs) = (placement.move_kind(), placement.runs());
        let pairs =
            || runs.clone().zip(1..).flat_map(|(a, at)| runs.clone().skip(at).map(move |b| (a, b)));
        if kind.balls() == 0 {
            return Err(Illegal::NoBalls);
        } else if pairs().any(|(one, other)| one.1 == other.1) {
            return Err(Illegal::SameColour);
        } else if pairs().any(|(one, other)| one.2 == other.2) {
            return Err(Illegal::SamePeg);
        }
        for (count, colour, peg) in runs {
            let (left, free) = (self.left(colour), self.free(peg));
            if !self.toy.has(colour) {
                return Err(Illegal::NoSuchColour(colour));
            } else if self.toy.height(peg) == 0 {
                return Err(Illegal::NoSuchPeg { peg, pegs: self.stacks.len() as u8 });
            } else if left < count {
                return Err(Illegal::TooFewBalls { colour, left });
            } else if free < count {
                return Err(Illegal::NoRoom { peg, free });
            }
        }
        match rules.forbidder(self.mover(), kind) {
            Some(rule) => Err(Illegal::Against(rule)),
            None => self.make(placement, rules),
        }
    }

    /// As [`play`](Self::play), for a kind of move that the player has, and has the balls and the room for.
    fn make(&self, placement: Placement, rules: &Rules) -> Result<Self, Illegal> {
        let mut turn = Turn { mover: self.mover().other(), ..self.turn };
        if rules.decider() == Decider::Turn {
            let used = Spots::of(placement.balls());
            rules.barrer(self.turn, used).map_or(Ok(()), |rule| Err(Illegal::Against(rule)))?;
            let filled = placement.runs().filter(|&(count, _, peg)| count == self.free(peg));
            turn = rules.after(self.turn, used, filled.count() as u8);
        }
        self.land(placement, rules, turn)
    }

    /// Drops the balls one by one, under the colour rules, and goes on to this turn. They must fit.
    pub(crate) fn land(
        &self,
        balls: Placement,
        rules: &Rules,
        turn: Turn,
    ) -> Result<Self, Illegal> {
        let mut board = self.clone();
        board.turn = turn;
        for (ball, peg) in balls.balls() {
            rules.iter().try_for_each(|rule| board.obeys(rule, ball, peg))?;
            board.stock[ball.index()] -= 1;
            board.stacks[usize::from(peg.0) - 1].push(ball);
        }
        Ok(board)
    }

    fn obeys(&self, rule: Rule, ball: Colour, peg: Peg) -> Result<(), Illegal> {
        let Some(limit) = rule.colour_rule() else { return Ok(()) };
        let stack = self.stack(peg);
        if let Some(&below) = stack.last()
            && limit.forbids_on(ball, below)
        {
            return Err(Illegal::On { rule, ball, below, peg });
        }
        for peg in self.toy.neighbours(peg) {
            if let Some(&neighbour) = self.stack(peg).get(stack.len())
                && limit.forbids_beside(ball, neighbour)
            {
                return Err(Illegal::Beside { rule, ball, neighbour, peg });
            }
        }
        Ok(())
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let toy = &self.toy;
        let width =
            self.colours().map(|colour| toy.name(colour).chars().count()).fold(7, usize::max);
        let mut colours = self.colours();
        for height in (0..toy.tallest().max(self.stock.len() as u8)).rev() {
            let mut row = String::new();
            for &peg in toy.pegs() {
                let empty = if height < toy.height(peg) { '|' } else { ' ' };
                let ball = self.stack(peg).get(usize::from(height));
                row += &format!("{:>3}", ball.map_or(empty, |&ball| toy.letter(ball)));
            }
            if let Some(colour) = colours.next() {
                let stock = format!(" {}", toy.letter(colour)).repeat(self.left(colour).into());
                let stock = if stock.is_empty() { " -" } else { &stock };
                row += &format!("    {:<width$}{stock}", toy.name(colour));
            }
            writeln!(f, "{}", row.trim_end())?;
        }
        toy.pegs().iter().try_for_each(|peg| write!(f, "{peg:>3}"))
    }
}
