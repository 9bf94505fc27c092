//! A whole game on the toy: how it was set up, and every move since.

use super::name::{self, NameError};
use crate::{
    notation::{ToyError, words},
    toy::{Board, Decider, Illegal, Placement, Player, Rules, Seat, Toy},
};

/// A toy, its rules, and the legal moves made so far. It displays as the text of a saved game,
/// and parses from it.
///
/// It also keeps the titles, players' names and remarks that it was read with, which do not count
/// when games are compared.
#[derive(Clone, Debug, Default, derive_more::PartialEq, Eq)]
pub struct SavedGame {
    start: Board,
    rules: Rules,
    moves: Vec<Placement>,
    /// Who made each of the moves.
    movers: Vec<Player>,
    board: Board,
    seat: Option<Seat>,
    level: Option<String>,
    /// The first player's, then the second's.
    #[partial_eq(skip)]
    pub(super) names: [Option<String>; 2],
    #[partial_eq(skip)]
    pub(super) remarks: Vec<Remark>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Remark {
    /// The moves that come before it.
    pub(super) after: usize,
    /// Whether it shares a line with the last of those.
    pub(super) is_on_move: bool,
    pub(super) text: String,
}

impl SavedGame {
    /// A game with no moves yet, from a board as it stands. The toy may have lost balls.
    pub fn new(start: Board, rules: Rules) -> Result<Self, ToyError> {
        start.suits(&rules).map_err(|cause| ToyError::BrokenRule(cause.to_string()))?;
        let start = start.with_stacks(&start.stacks_text(), &rules)?;
        Ok(Self { board: start.clone(), start, rules, ..Self::default() })
    }

    /// The names of the colours and the order of the pegs.
    pub fn toy(&self) -> &Toy {
        self.start.toy()
    }

    /// The board before the first move.
    pub fn start(&self) -> &Board {
        &self.start
    }

    /// The rules of the game.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The moves, in the order they were made.
    pub fn moves(&self) -> &[Placement] {
        &self.moves
    }

    /// The board after the last move.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Whose turn it is, where the first player is whoever moves first from [`start`](Self::start).
    pub fn turn(&self) -> Player {
        self.board.mover()
    }

    /// Who was to move after this many moves.
    pub fn turn_after(&self, moves: usize) -> Player {
        self.movers.get(moves).copied().unwrap_or(self.turn())
    }

    /// Whose turn it is in the whole game, which is unknown if it was taken up midway, unless
    /// house rules tell the players apart.
    pub fn to_move(&self) -> Option<Player> {
        (!self.start.is_begun() || self.rules.decider() == Decider::Turn).then(|| self.turn())
    }

    /// The player's name, if a score sheet or [`set_name`](Self::set_name) gave one.
    pub fn name(&self, player: Player) -> Option<&str> {
        self.names[player as usize].as_deref()
    }

    /// The player with this name, however it is typed.
    pub(super) fn player_called(&self, name: &str) -> Option<Player> {
        let has_it =
            |&player: &Player| self.name(player).is_some_and(|it| words(it) == words(name));
        Player::BOTH.into_iter().find(has_it)
    }

    /// Names a player, unless a saved game could not hold the name.
    pub fn set_name(&mut self, player: Player, name: &str) -> Result<(), NameError> {
        let name = name.trim();
        name::check(name, false)?;
        if self.player_called(name) == Some(player.other()) {
            return Err(NameError { name: name.into(), reason: "is the other player's".into() });
        }
        self.names[player as usize] = Some(name.into());
        Ok(())
    }

    /// The sides that people were playing.
    pub fn seat(&self) -> Option<Seat> {
        self.seat
    }

    /// Records the sides that people play.
    pub fn set_seat(&mut self, seat: Seat) {
        self.seat = Some(seat);
    }

    /// The word for how well the computer was playing.
    pub fn level(&self) -> Option<&str> {
        self.level.as_deref()
    }

    /// Records how well the computer plays. Only the word's letters are kept, in lower case.
    pub fn set_level(&mut self, word: &str) {
        let word = word.to_lowercase().replace(|c: char| !c.is_alphabetic(), "");
        self.level = Some(word).filter(|word| !word.is_empty());
    }

    /// Adds a remark after the last move, or on its line.
    pub fn remark(&mut self, text: &str, is_on_move: bool) {
        let text = text.replace(|c: char| c.is_control() && c != '\t', " ").trim().to_owned();
        let after = self.moves.len();
        match self.remarks.last_mut() {
            _ if text.is_empty() => {}
            Some(last) if is_on_move && last.is_on_move && last.after == after => {
                last.text.extend([" ", &text])
            }
            _ => self.remarks.push(Remark { after, is_on_move, text }),
        }
    }

    /// Adds a move. An illegal one changes nothing.
    pub fn play(&mut self, placement: Placement) -> Result<(), Illegal> {
        let after = self.board.play(placement, &self.rules)?;
        self.movers.push(std::mem::replace(&mut self.board, after).mover());
        self.moves.push(placement);
        Ok(())
    }

    /// The same game with these moves in place of its own. A remark on a move that is taken back
    /// stays, and says which move it was about.
    pub fn with_moves(&self, moves: &[Placement]) -> Result<Self, Illegal> {
        let mut game =
            Self { board: self.start.clone(), moves: vec![], movers: vec![], ..self.clone() };
        moves.iter().try_for_each(|&placement| game.play(placement))?;
        let shared = self.moves.iter().zip(moves).take_while(|(old, new)| old == new).count();
        for remark in game.remarks.iter_mut().filter(|remark| remark.after > shared) {
            if remark.is_on_move {
                let placement = self.toy().show(&self.moves[remark.after - 1]);
                remark.text = format!("{placement}, taken back: {}", remark.text);
            }
            (remark.after, remark.is_on_move) = (shared, false);
        }
        Ok(game)
    }
}
