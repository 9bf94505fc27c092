//! A strategy for the next two moves, which is what colour rules allow.

use std::fmt;

use pegnim_core::{Board, Placement, Rules};
use serde::Serialize;

use super::{
    page::{Escaped, Page},
    situation::Situation,
};
use crate::{base::error::Error, reports::grid::Grid, solver::Solver};

/// A move to play on a toy, and a winning answer to each reply that has one.
///
/// Under colour rules a position does not say who wins, so no card of positions can exist. This
/// takes its place, and is asked for again as the game goes on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Replies {
    /// Whether the holder wins whatever the reply.
    pub wins: bool,
    /// The holder's best move, in words, if they move next.
    pub opening: Option<String>,
    /// Every move that the other player can then make.
    pub replies: Vec<Reply>,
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
    pub fn for_situation(solver: &mut Solver, situation: &Situation) -> Result<Self, Error> {
        let board = situation.board.as_ref().ok_or(Error::NeedsColours)?;
        let (rules, words) = (solver.rules().clone(), |play: Placement| board.toy().show(&play));
        let placement = match situation.is_second {
            true => None,
            false => solver.analyse_board(board)?.choices.first().map(|best| best.play),
        };
        let after = placement.and_then(|placement| board.play(placement, &rules).ok());
        let handed_over: &Board = after.as_ref().unwrap_or(board);
        let wins = !solver.analyse_board(handed_over)?.verdict.wins();
        let mut replies = Vec::new();
        for (play, faced) in handed_over.placements(&rules) {
            let analysis = solver.analyse_board(&faced)?;
            let answer = analysis.choices.first().map(|best| words(best.play));
            replies.push(Reply { play: words(play), wins: analysis.verdict.wins(), answer });
        }
        let (opening, situation) = (placement.map(words), situation.clone());
        Ok(Self { wins, opening, replies, situation, rules, placement })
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
        let toy =
            self.situation.board.as_ref().map(|board| board.toy().clone()).unwrap_or_default();
        format!("How to win Peg Nim, where {}", toy.show(&self.rules))
    }

    fn steps(&self) -> Vec<String> {
        let is_new = self.situation.is_new_game();
        let wait = if is_new { "Go second" } else { "It is their move" };
        let first = match (&self.opening, self.wins) {
            (Some(play), true) if is_new => format!("Go first, and play {play}."),
            (Some(play), true) => format!("It is your move, and you can win: play {play}."),
            (Some(play), false) => {
                format!(
                    "It is your move, and you lose unless they slip.\nTo hold out longest, play {play}."
                )
            }
            (None, true) => format!("{wait}, and you can win whatever they play."),
            (None, false) => match self.replies.iter().filter(|reply| reply.wins).count() {
                0 => format!("{wait}, and you lose unless they slip."),
                slips => format!(
                    "{wait}. You can win after {slips} of their {} moves.",
                    self.replies.len()
                ),
            },
        };
        let later = [
            "Find their next move below, and play its answer.",
            "Then ask again: under colour rules, no card can cover the whole game.",
        ];
        let later = later.into_iter().filter(|_| !self.replies.is_empty()).map(String::from);
        [first].into_iter().chain(later).collect()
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

impl fmt::Display for Replies {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}\n", self.title())?;
        self.steps().iter().try_for_each(|step| writeln!(f, "{step}"))?;
        match self.replies.is_empty() {
            true => Ok(()),
            false => write!(f, "\n{}", Grid::new(["Their move", "Your answer"], self.rows())),
        }
    }
}
