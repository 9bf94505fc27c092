//! A strategy under colour rules: two moves spelt out, and a third in words if that is the last.

use std::fmt;

use pegnim_core::{Board, Ending, Placement, Rules};
use serde::Serialize;

use super::{
    clause::count,
    page::{Escaped, Page},
    situation::{Situation, hold_out},
};
use crate::{base::error::Error, reports::grid::Grid, solver::Solver};

/// A move to play on a toy, and a winning answer to each reply that has one.
///
/// Under colour rules a position does not say who wins, so no card of positions can exist. This
/// takes its place. It covers the whole of a game that the holder wins in three moves, and for a
/// longer one it is asked for again as the game goes on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Replies {
    /// Whether the holder wins whatever the reply.
    pub wins: bool,
    /// The holder's best move, in words, if they move next.
    pub opening: Option<String>,
    /// Every move that the other player can then make.
    pub replies: Vec<Reply>,
    /// The most moves that the holder has still to make after an answer that wins.
    pub moves_left: u8,
    /// Where that is one, how to find it.
    pub last_rule: Option<String>,
    #[serde(skip)]
    situation: Situation,
    #[serde(skip)]
    rules: Rules,
    #[serde(skip)]
    placement: Option<Placement>,
}

/// A move of the other player's, and what to do about it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Reply {
    /// Their move, in words.
    pub play: String,
    /// Whether the holder wins after it.
    pub wins: bool,
    /// The holder's quickest win or longest defence, in words, unless the game is over.
    pub answer: Option<String>,
}

impl Replies {
    /// For the player to move, or else for the [`second`](Situation::second). It needs a board.
    pub fn new(solver: &mut Solver, situation: impl Into<Situation>) -> Result<Self, Error> {
        let situation = &situation.into();
        let board = situation.board.as_ref().ok_or(Error::NeedsColours)?;
        let (rules, words) = (solver.rules().clone(), |play: Placement| board.toy().show(&play));
        let placement = match situation.is_second {
            true => None,
            // Of equally good moves, the one with the fewest replies makes the shortest sheet.
            false => (solver.analyse_board(board)?.best().iter().map(|best| best.play)).min_by_key(
                |&play| board.play(play, &rules).map(|it| it.placements(&rules).len()).ok(),
            ),
        };
        let after = placement.and_then(|placement| board.play(placement, &rules).ok());
        let handed_over: &Board = after.as_ref().unwrap_or(board);
        let wins = !solver.analyse_board(handed_over)?.verdict.wins();
        let (mut replies, mut moves_left) = (Vec::new(), 0);
        for (play, faced) in handed_over.placements(&rules) {
            let analysis = solver.analyse_board(&faced)?;
            let answer = analysis.choices.first().map(|best| words(best.play));
            let plies = analysis.verdict.plies.filter(|_| analysis.verdict.wins());
            moves_left = plies.map_or(0, |plies| plies.0.saturating_sub(1) / 2).max(moves_left);
            replies.push(Reply { play: words(play), wins: analysis.verdict.wins(), answer });
        }
        let (opening, situation) = (placement.map(words), situation.clone());
        let last_rule = (moves_left == 1).then(|| last_rule(rules.ending()).into());
        Ok(Self { wins, opening, replies, moves_left, last_rule, situation, rules, placement })
    }

    /// A whole web page, to print.
    pub fn html(&self) -> impl fmt::Display {
        fmt::from_fn(|f| {
            let Self { situation, rules, placement: opening, .. } = self;
            let (title, steps) = (&self.title(), &self.steps());
            Page { title, situation, rules, opening: *opening, steps }.write(f)?;
            writeln!(f, "<section class=\"replies\">")?;
            for [play, answer] in self.rows() {
                writeln!(f, "<p>{} → <b>{}</b></p>", Escaped(&play), Escaped(&answer))?;
            }
            writeln!(f, "</section>")?;
            Page::finish(f, "")
        })
    }

    fn title(&self) -> String {
        format!("How to win Peg Nim, where {}", self.situation.toy().show(&self.rules))
    }

    fn steps(&self) -> Vec<String> {
        let wait = self.situation.wait();
        let first = match (self.opening.as_deref(), self.wins) {
            (Some(play), true) => self.situation.win_by(play),
            (defence @ Some(_), false) => hold_out(defence),
            (None, true) => format!("{wait}, and you can win whatever they play."),
            (None, false) => match self.replies.iter().filter(|reply| reply.wins).count() {
                0 => format!("{wait}, and you lose unless they slip."),
                slips => format!(
                    "{wait}. You can win after {slips} of their {} moves.",
                    self.replies.len()
                ),
            },
        };
        if self.replies.is_empty() {
            return vec![first];
        }
        let again = "run the same `pegnim strategy` command with every move so far in --moves";
        let last = match &self.last_rule {
            Some(rule) if self.wins => {
                format!("{rule}\nThat is the whole strategy: it wins against every line of play.")
            }
            Some(rule) => {
                format!("If your answer was one that wins, one move is left to find.\n{rule}")
            }
            None if self.moves_left > 0 => format!(
                "After that you need at most {}, which one sheet cannot hold. To get them,\n{again}.",
                count(self.moves_left, "more move")
            ),
            None if self.wins => {
                "That is the whole strategy: you have no more moves to make.".into()
            }
            None => format!("In case they slip later on,\n{again}."),
        };
        vec![first, "Find their next move below, and play its answer.".into(), last]
    }

    fn rows(&self) -> impl Iterator<Item = [String; 2]> {
        self.replies.iter().map(|Reply { play, wins, answer }| {
            let answer = match (answer, wins) {
                (Some(answer), true) => answer.clone(),
                (Some(answer), false) => format!("none wins; try {answer}"),
                (None, true) => "you have won".into(),
                (None, false) => "they have won".into(),
            };
            [play.clone(), answer]
        })
    }
}

/// Words for the moves that win at once, and for no others. A move of several balls can be cut
/// short, so a player whose every move ends the game has room for just one ball.
fn last_rule(ending: Ending) -> &'static str {
    match ending {
        Ending::Misere => {
            "At your next turn, leave room for just one more ball: they can place a ball,\n\
             but wherever they put it, no other can follow. If you cannot move, you have won."
        }
        Ending::Normal => "At your next turn, play so that no ball can be placed afterwards.",
    }
}

impl fmt::Display for Replies {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self { situation, rules, .. }, title, steps) = (self, &self.title(), &self.steps());
        Page { title, situation, rules, opening: None, steps }.write_text(f)?;
        match self.replies.is_empty() {
            true => Ok(()),
            false => write!(f, "\n{}", Grid::new(["Their move", "Your answer"], self.rows())),
        }
    }
}
