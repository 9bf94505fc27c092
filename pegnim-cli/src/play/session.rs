//! A game in progress: its history, whose turn it is, and the words for both.

use anyhow::{Context, Error, Result, ensure};
use marbles::Outcome;

use super::{
    Player, Seats,
    playable::{Playable, Standing, Value},
};

const OVER: &str = "the game is over; undo a move or quit";

pub(crate) struct Session<G: Playable> {
    pub(crate) game: G,
    pub(super) seats: Seats,
    /// The start, then the state after each of `moves`.
    states: Vec<G::State>,
    /// The moves made, then those that were undone and can be redone.
    moves: Vec<G::Move>,
    made: usize,
    standing: Standing<G::Move>,
    /// Why the last save failed, if it did. Play goes on, and the next change tries again.
    save_error: Option<Error>,
}

impl<G: Playable> Session<G> {
    /// Takes up a game after these moves, and saves it.
    pub(crate) fn new(
        mut game: G,
        seats: Seats,
        start: G::State,
        moves: &[G::Move],
    ) -> Result<Self> {
        let mut states = vec![start];
        for (made, &play) in moves.iter().enumerate() {
            states.push(game.play(&states[made], play)?);
        }
        let made = moves.len();
        let standing = game.analyse(&states[made])?;
        game.save(moves)?;
        Ok(Self { game, seats, states, moves: moves.to_vec(), made, standing, save_error: None })
    }

    pub(super) fn state(&self) -> &G::State {
        &self.states[self.made]
    }

    pub(crate) fn moves(&self) -> &[G::Move] {
        &self.moves[..self.made]
    }

    /// Every legal move, best first.
    pub(super) fn choices(&self) -> &[(G::Move, Value)] {
        &self.standing.moves
    }

    pub(super) fn player(&self) -> Player {
        Player::after(self.made)
    }

    pub(super) fn is_over(&self) -> bool {
        self.choices().is_empty()
    }

    pub(super) fn is_computers_turn(&self) -> bool {
        !self.is_over() && !self.seats.is_person(self.player())
    }

    /// Checks that a person may move now.
    pub(super) fn expect_person(&self) -> Result<()> {
        ensure!(!self.is_over(), OVER);
        ensure!(!self.is_computers_turn(), "it is the computer's turn");
        Ok(())
    }

    /// A person's typed move, if it is legal now.
    pub(super) fn read(&self, text: &str) -> Result<G::Move> {
        self.expect_person()?;
        let play = self.game.read(text)?;
        self.game.play(self.state(), play).map(|_| play)
    }

    /// Makes a legal move, and forgets any that were undone.
    pub(super) fn play(&mut self, play: G::Move) -> Result<()> {
        let next = self.game.play(self.state(), play)?;
        self.moves.splice(self.made.., [play]);
        self.states.splice(self.made + 1.., [next]);
        self.go_to(self.made + 1)
    }

    pub(super) fn play_computer(&mut self) -> Result<()> {
        let play = self.game.choose(&self.states[self.made])?.context(OVER)?;
        self.play(play)
    }

    /// The best move and a sentence about it, unless the game is over.
    pub(super) fn hint(&mut self) -> Result<Option<(G::Move, String)>> {
        let advice = self.game.advise(&self.states[self.made])?;
        let choice = self.choices().iter().find(|(play, _)| Some(*play) == advice);
        Ok(choice.map(|&(play, value)| {
            let is_lost = value.outcome == Outcome::Loss;
            let warning = if is_lost { " No move forces a win." } else { "" };
            (play, format!("Hint: {} {play} ({value}).{warning}", G::VERB[0]))
        }))
    }

    /// Goes back to a person's last turn. Returns whether there was one.
    pub(super) fn undo(&mut self) -> Result<bool> {
        let stop = (0..self.made).rfind(|&made| self.is_stop(made));
        stop.map_or(Ok(false), |made| self.go_to(made).map(|()| true))
    }

    /// Reverses an undo. Returns whether there was one.
    pub(super) fn redo(&mut self) -> Result<bool> {
        let last = self.moves.len();
        let stop = (self.made + 1..=last).find(|&made| made == last || self.is_stop(made));
        stop.map_or(Ok(false), |made| self.go_to(made).map(|()| true))
    }

    /// Undo and redo pass over the computer's turns, unless there are no others.
    fn is_stop(&self, made: usize) -> bool {
        self.seats == Seats::None || self.seats.is_person(Player::after(made))
    }

    fn go_to(&mut self, made: usize) -> Result<()> {
        self.made = made;
        self.save_error = self.game.save(self.moves()).err();
        self.standing = self.game.analyse(&self.states[made])?;
        Ok(())
    }

    pub(crate) fn save_error(&self) -> Option<&Error> {
        self.save_error.as_ref()
    }

    /// Who plays whom.
    pub(super) fn players(&self) -> String {
        self.seats.describe(&self.game.skill())
    }

    pub(super) fn picture(&self) -> String {
        let names = [self.player(), self.player().other()].map(|player| self.seats.name(player));
        self.game.picture(self.state(), names)
    }

    /// A sentence for each move made.
    pub(super) fn story(&self) -> impl DoubleEndedIterator<Item = String> {
        self.moves().iter().enumerate().map(|(before, play)| {
            format!("{} {} {play}.", self.seats.name(Player::after(before)), G::VERB[1])
        })
    }

    /// Whose move it is, or who has won.
    pub(super) fn status(&self) -> String {
        let player = match (self.is_over(), self.standing.outcome) {
            (true, Outcome::Draw) => return "The game is a draw.".into(),
            (true, Outcome::Loss) => self.player().other(),
            _ => self.player(),
        };
        match (self.is_over(), self.seats.name(player)) {
            (true, _) if self.seats == player.into() => "You win!".into(),
            (true, name) => format!("{name} wins."),
            (false, _) if self.seats == player.into() => "Your move".into(),
            (false, name) => format!("{name}'s move"),
        }
    }
}
