//! Playing: which takes are legal, and who has won at the end.

use serde::Serialize;

use crate::{Outcome, Parity, Position, TakeSet};

/// The rules of one game. The default is the original puzzle: take 1 or 2, and odd wins.
///
/// ```
/// use marbles::{Outcome, Parity, Position, Rules};
///
/// let rules = Rules { takes: "2,3".parse()?, wins: Parity::Odd };
/// assert_eq!(rules.to_string(), "take 2 or 3; odd wins");
///
/// // One marble is stranded, and the second player, to move, holds none against three.
/// let end = rules.play(Position::start(4), 3)?;
/// assert_eq!(end, Position::new(1, 0, 3)?);
/// assert_eq!(rules.result(end), Some(Outcome::Loss));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, derive_more::Display)]
#[display("take {}; {wins} wins", takes.in_words())]
pub struct Rules {
    /// How many marbles a player may take in a turn.
    pub takes: TakeSet,
    /// The parity that a player wants to hold at the end.
    pub wins: Parity,
}

/// The rule that a take breaks.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalTake {
    /// No take is possible.
    #[error("the game is over: no take is possible")]
    GameOver,
    /// The take is not in the take set.
    #[error("a take of {take} is not allowed; take {}", allowed.in_words())]
    NotAllowed {
        /// The take that was tried.
        take: u64,
        /// The takes that are legal in the position.
        allowed: TakeSet,
    },
    /// The take is in the take set, but the pile is too small for it.
    #[error("a take of {take} is more than the {left} left; take fewer")]
    MoreThanLeft {
        /// The take that was tried.
        take: u64,
        /// The marbles in the pile.
        left: u64,
    },
}

impl Rules {
    /// The takes open to the player to move, ascending. There are none once the game is over.
    pub fn legal_takes(&self, position: Position) -> impl Iterator<Item = u64> {
        self.takes.iter().take_while(move |&take| take <= position.left())
    }

    /// Makes a take, and returns the position as the opponent, who is then to move, sees it.
    ///
    /// # Errors
    ///
    /// If the take is not one of the [legal takes](Self::legal_takes).
    pub fn play(&self, position: Position, take: u64) -> Result<Position, IllegalTake> {
        if self.legal_takes(position).any(|legal| legal == take) {
            return Ok(position.after(take));
        }
        let allowed = TakeSet::new(self.legal_takes(position)).or(Err(IllegalTake::GameOver))?;
        if self.takes.iter().any(|listed| listed == take) {
            Err(IllegalTake::MoreThanLeft { take, left: position.left() })
        } else {
            Err(IllegalTake::NotAllowed { take, allowed })
        }
    }

    /// How the game has ended for the player to move, or `None` while a take is possible.
    /// Marbles stranded in the pile count for nobody.
    pub fn result(&self, position: Position) -> Option<Outcome> {
        let has_parity = |held| Parity::of(held) == self.wins;
        let is_over = position.left() < self.takes.smallest();
        is_over.then(|| match (has_parity(position.mine()), has_parity(position.theirs())) {
            (true, false) => Outcome::Win,
            (false, true) => Outcome::Loss,
            _ => Outcome::Draw,
        })
    }

    /// The position after each legal take.
    pub(crate) fn successors(&self, position: Position) -> impl Iterator<Item = Position> {
        self.legal_takes(position).map(move |take| position.after(take))
    }
}
