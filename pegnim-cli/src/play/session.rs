//! A game in progress: its history, whose turn it is, and the words for both.

use anyhow::{Context, Result, ensure};
use marbles::Outcome;
use pegnim_core::{Player, Seat};

use super::playable::{Playable, Value};

const OVER: &str = "the game is over; undo a move or quit";

/// It solves nothing until the computer is to move, or someone asks.
pub(crate) struct Session<G: Playable> {
    pub(crate) game: G,
    pub(super) seat: Seat,
    /// The start, then the board after each of `moves`.
    boards: Vec<G::Board>,
    /// The moves made, then those that were undone and can be redone.
    moves: Vec<G::Move>,
    made: usize,
    /// Every legal move, best first. There are none until this turn is analysed.
    pub(super) choices: Vec<(G::Move, Value)>,
    /// Why the last save failed, if it did. Play goes on, and the next change tries again.
    pub(crate) save_error: Option<anyhow::Error>,
}

impl<G: Playable> Session<G> {
    /// Takes up a game after these moves, and saves it.
    pub(crate) fn new(mut game: G, seat: Seat, start: G::Board, moves: &[G::Move]) -> Result<Self> {
        let mut boards = vec![start];
        for (made, &play) in moves.iter().enumerate() {
            boards.push(game.play(&boards[made], play)?);
        }
        game.save(moves)?;
        let (made, moves, choices) = (moves.len(), moves.to_vec(), Vec::new());
        Ok(Self { game, seat, boards, moves, made, choices, save_error: None })
    }

    pub(super) fn board(&self) -> &G::Board {
        &self.boards[self.made]
    }

    pub(crate) fn moves(&self) -> &[G::Move] {
        &self.moves[..self.made]
    }

    /// Finds the [`choices`](Self::choices) for this turn.
    pub(super) fn analyse(&mut self) -> Result<()> {
        if self.choices.is_empty() && !self.is_over() {
            let choices = self.game.analyse(&self.boards[self.made]);
            self.choices = choices.context("cannot value the moves")?;
        }
        Ok(())
    }

    pub(super) fn player(&self) -> Player {
        self.player_after(self.made)
    }

    fn player_after(&self, made: usize) -> Player {
        self.game.mover(&self.boards[made], made)
    }

    /// What the person may do, or else the player to move.
    pub(super) fn how_to_move(&self) -> String {
        let mut players = [self.player(), self.player().other()].into_iter();
        self.game.how_to_move(players.find(|&it| self.seat.includes(it)).unwrap_or(self.player()))
    }

    pub(super) fn is_over(&self) -> bool {
        self.game.end(self.board()).is_some()
    }

    pub(super) fn is_computers_turn(&self) -> bool {
        !self.is_over() && !self.seat.includes(self.player())
    }

    /// Checks that a person may move now.
    pub(super) fn expect_person(&self) -> Result<()> {
        ensure!(!self.is_over(), "{OVER}");
        ensure!(!self.is_computers_turn(), "it is the computer's turn");
        Ok(())
    }

    /// A person's typed move, if it is legal now.
    pub(super) fn read(&self, text: &str) -> Result<G::Move> {
        self.allow(self.game.read(text))
    }

    /// A person's move, if it is legal now. Being out of turn is told before any fault of its own.
    pub(super) fn allow(&self, play: Result<G::Move>) -> Result<G::Move> {
        let play = self.expect_person().and(play)?;
        self.game.play(self.board(), play).map(|_| play)
    }

    /// Makes a legal move, and forgets any that were undone.
    pub(super) fn play(&mut self, play: G::Move) -> Result<()> {
        let next = self.game.play(self.board(), play)?;
        self.moves.splice(self.made.., [play]);
        self.boards.splice(self.made + 1.., [next]);
        self.go_to(self.made + 1);
        Ok(())
    }

    pub(super) fn play_computer(&mut self) -> Result<()> {
        let play = self.game.choose(&self.boards[self.made])?.context(OVER)?;
        self.play(play)
    }

    /// A move to make, and words that say what it is and why, unless the game is over.
    pub(super) fn hint(&mut self) -> Result<Option<(G::Move, String)>> {
        if self.is_over() {
            return Ok(None);
        }
        let advice = self.game.advise(&self.boards[self.made]).context("there is no hint")?;
        Ok(advice.map(|(play, value, why)| {
            (play, format!("Hint: {} {} ({value}).\n{why}", G::VERB[0], self.game.write(play)))
        }))
    }

    /// Goes back to a person's last turn.
    pub(super) fn undo(&mut self) -> Result<()> {
        let stop = (0..self.made).rfind(|&made| self.is_stop(made));
        stop.map(|made| self.go_to(made)).context("there is nothing to undo")
    }

    /// Reverses an undo.
    pub(super) fn redo(&mut self) -> Result<()> {
        let last = self.moves.len();
        let stop = (self.made + 1..=last).find(|&made| made == last || self.is_stop(made));
        stop.map(|made| self.go_to(made)).context("there is nothing to redo")
    }

    /// Undo and redo pass over the computer's turns, unless there are no others.
    fn is_stop(&self, made: usize) -> bool {
        self.seat == Seat::None || self.seat.includes(self.player_after(made))
    }

    fn go_to(&mut self, made: usize) {
        self.made = made;
        self.save_error = self.game.save(&self.moves[..made]).err();
        self.choices.clear();
    }

    /// Who plays whom.
    pub(super) fn players(&self) -> String {
        let skill = self.game.skill();
        match self.seat {
            Seat::First => format!("You against the computer ({skill})"),
            Seat::Second => format!("The computer ({skill}) against you"),
            Seat::Both => "Two people".into(),
            Seat::None => format!("The computer ({skill}) against itself"),
        }
    }

    /// The player, as the subject of a sentence.
    fn name(&self, player: Player) -> &'static str {
        match (self.seat, player) {
            (Seat::Both | Seat::None, Player::First) => "The first player",
            (Seat::Both | Seat::None, Player::Second) => "The second player",
            _ if self.seat.includes(player) => "You",
            _ => "The computer",
        }
    }

    pub(super) fn picture(&self) -> String {
        let names = [self.player(), self.player().other()].map(|player| self.name(player));
        self.game.picture(self.board(), names)
    }

    /// A sentence for each turn so far, which is one move and any that it earned.
    pub(super) fn story(&self) -> Vec<String> {
        let tell = |turn: &[usize]| {
            let plays = Vec::from_iter(turn.iter().map(|&at| self.game.write(self.moves[at])));
            let extra = if turn.len() > 1 { ", with extra moves," } else { "" };
            let name = self.name(self.player_after(turn[0]));
            format!("{name}{extra} {} {}.", G::VERB[1], plays.join("; "))
        };
        let is_one_turn = |a: &usize, b: &usize| self.player_after(*a) == self.player_after(*b);
        Vec::from_iter(0..self.made).chunk_by(is_one_turn).map(tell).collect()
    }

    /// Why the game has ended as it has, or else what its rules make of this turn.
    pub(super) fn standing(&self) -> Option<String> {
        self.game.standing(self.board(), Player::BOTH.map(|player| self.name(player)))
    }

    /// Whose move it is, or who has won.
    pub(super) fn status(&self) -> String {
        let player = match self.game.end(self.board()) {
            Some(Outcome::Draw) => return "The game is a draw.".into(),
            Some(Outcome::Loss) => self.player().other(),
            Some(Outcome::Win) | None => self.player(),
        };
        match (self.is_over(), self.name(player)) {
            (true, _) if self.seat == player.into() => "You win!".into(),
            (true, name) => format!("{name} wins."),
            (false, _) if self.seat == player.into() => "Your move".into(),
            (false, name) => format!("{name}'s move"),
        }
    }
}
