//! The toy itself: which ball sits where.

mod placements;

use std::fmt;

use crate::{
    position::{Position, Shape},
    toy::{Colour, ColourRule, Ending, Illegal, Peg, Placement, Player, Rules, SetupError, Toy},
};

/// The toy during a game. Its `Display` is a picture, with a letter for each ball.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    toy: Toy,
    /// The balls still off the frame, by colour.
    stock: Vec<u8>,
    /// The balls on each peg, from the bottom up.
    stacks: Vec<Vec<Colour>>,
}

impl From<Toy> for Board {
    /// The start of the game on this toy.
    fn from(toy: Toy) -> Self {
        let pegs = toy.size();
        Self { toy, stock: (1..=pegs).collect(), stacks: vec![Vec::new(); pegs.into()] }
    }
}

impl Default for Board {
    /// The start of the standard game, with 5 pegs.
    fn default() -> Self {
        Toy::default().into()
    }
}

impl Board {
    /// The most pegs whose balls stay within [`Shape::MAX_TOTAL`].
    pub const MAX_PEGS: u8 = 21;

    /// The start of the game with this many pegs and colours.
    pub fn new(pegs: u8) -> Result<Self, SetupError> {
        Toy::new(pegs).map(Self::from)
    }

    /// The names of its colours and the order of its pegs.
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
        let mut board = self.clone();
        for ball in board.stacks.iter_mut().flat_map(std::mem::take) {
            board.stock[ball.index()] += 1;
        }
        board
    }

    /// The same toy with one ball of this colour lost.
    pub fn without(mut self, colour: Colour) -> Result<Self, SetupError> {
        let left = self.stock.get_mut(colour.index()).ok_or(SetupError::NoSuchColour(colour))?;
        *left = left.checked_sub(1).ok_or(SetupError::NothingToLose(colour))?;
        Ok(self)
    }

    /// The colour of each ball that is lost.
    pub fn lost(&self) -> impl Iterator<Item = Colour> + use<> {
        let whole = self.emptied();
        self.colours().flat_map(move |it| (whole.left(it)..it.number()).map(move |_| it))
    }

    /// Checks that the rules name only colours that this toy has, and that any colour rules have
    /// at most [`MOST_PLACEMENTS`](Self::MOST_PLACEMENTS) to judge.
    pub fn suits(&self, rules: &Rules) -> Result<(), SetupError> {
        if !rules.is_plain() && self.count_placements(rules) > Self::MOST_PLACEMENTS {
            return Err(SetupError::TooManyPlacements);
        }
        let mut named = rules.colour_rules().iter().flat_map(|rule| rule.colours());
        let stranger = named.find(|colour| colour.number() > self.size());
        stranger.map_or(Ok(()), |colour| Err(SetupError::NoSuchColour(colour)))
    }

    /// The number of pegs, which is also the number of colours.
    pub fn size(&self) -> u8 {
        self.stacks.len() as u8
    }

    /// The pegs, shortest first. [`Toy::pegs`] has them as they stand.
    pub fn pegs(&self) -> impl Iterator<Item = Peg> + use<> {
        (1..=self.size()).map(Peg)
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
        self.find(peg).map_or(&[], Vec::as_slice)
    }

    /// The free spaces on this peg.
    pub fn free(&self, peg: Peg) -> u8 {
        self.find(peg).map_or(0, |stack| peg.0 - stack.len() as u8)
    }

    fn find(&self, peg: Peg) -> Option<&Vec<Colour>> {
        self.stacks.get(usize::from(peg.0).checked_sub(1)?)
    }

    /// The position, which forgets every name.
    pub fn position(&self) -> Position {
        let frame = self.pegs().map(|peg| self.free(peg)).collect();
        Position { balls: Shape::tidy(self.stock.clone()), frame: Shape::tidy(frame) }
    }

    /// Who has won, where `turn` is the player to move, or `None` while a move is left.
    pub fn winner(&self, rules: &Rules, turn: Player) -> Option<Player> {
        // Where any move is legal, so is its first ball alone.
        let fits = |colour, peg| self.play(Placement::stack(1, colour, peg), rules).is_ok();
        let is_over = !self.colours().any(|colour| self.pegs().any(|peg| fits(colour, peg)));
        is_over.then_some(if rules.ending() == Ending::Misere { turn } else { turn.other() })
    }

    /// If colour rules have ended the game with balls and room to spare, why the player to move is
    /// blocked and what follows, as the end of a sentence and one more.
    pub fn blockage(&self, rules: &Rules) -> Option<String> {
        let position = self.position();
        self.winner(rules, Player::First).filter(|_| !position.is_over())?;
        let cause = match rules.colour_rules() {
            [rule] => format!("the rule {} keeps", self.toy.show(rule)),
            _ => "the colour rules keep".into(),
        };
        let (balls, them) = match position.balls.total() {
            1 => ("1 ball is".into(), "it"),
            balls => (format!("{balls} balls are"), "them"),
        };
        let result = if rules.ending() == Ending::Misere { "wins" } else { "loses" };
        Some(format!(
            "{balls} left, but {cause} {them} off every peg that has room. \
             Being blocked {result}, because {}.",
            rules.ending()
        ))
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
            if colour.number() > self.size() {
                return Err(Illegal::NoSuchColour(colour));
            } else if self.find(peg).is_none() {
                return Err(Illegal::NoSuchPeg { peg, pegs: self.size() });
            } else if left < count {
                return Err(Illegal::TooFewBalls { colour, left });
            } else if free < count {
                return Err(Illegal::NoRoom { peg, free });
            }
        }
        match rules.forbidder(kind) {
            Some(rule) => Err(Illegal::Kind { rule, kind }),
            None => self.land(placement, rules),
        }
    }

    /// Drops the balls one by one, under the colour rules. The balls and the room must be there.
    fn land(&self, placement: Placement, rules: &Rules) -> Result<Self, Illegal> {
        let mut board = self.clone();
        for (ball, peg) in placement.balls() {
            rules.colour_rules().iter().try_for_each(|&rule| board.obeys(rule, ball, peg))?;
            board.stock[ball.index()] -= 1;
            board.stacks[usize::from(peg.0) - 1].push(ball);
        }
        Ok(board)
    }

    fn obeys(&self, rule: ColourRule, ball: Colour, peg: Peg) -> Result<(), Illegal> {
        let stack = self.stack(peg);
        if let Some(&below) = stack.last()
            && rule.forbids_on(ball, below)
        {
            return Err(Illegal::On { rule, ball, below, peg });
        }
        for peg in self.toy.neighbours(peg) {
            if let Some(&neighbour) = self.stack(peg).get(stack.len())
                && rule.forbids_beside(ball, neighbour)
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
        for (height, colour) in (0..self.size()).rev().zip(self.colours()) {
            for &peg in toy.pegs() {
                let empty = if height < peg.0 { '|' } else { ' ' };
                let ball = self.stack(peg).get(usize::from(height));
                write!(f, "{:>3}", ball.map_or(empty, |&ball| toy.letter(ball)))?;
            }
            let stock = format!(" {}", toy.letter(colour)).repeat(self.left(colour).into());
            let stock = if stock.is_empty() { " -" } else { &stock };
            writeln!(f, "    {:<width$}{stock}", toy.name(colour))?;
        }
        toy.pegs().iter().try_for_each(|peg| write!(f, "{peg:>3}"))
    }
}
