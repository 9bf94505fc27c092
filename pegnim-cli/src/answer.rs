//! An analysis as people and programs read it.

use std::{collections::HashSet, io::Write};

use anstyle::{AnsiColor, Style};
use anyhow::Result;
use pegnim_core::Position;
use pegnim_solver::{Analysis, Choice, Grid, Solver, Verdict};
use serde::Serialize;

use crate::{game::Game, output::count};

/// A position's value and its moves, best first. This is the JSON of `solve`.
#[derive(Debug, Serialize)]
pub(crate) struct Answer {
    #[serde(flatten)]
    pub(crate) position: Position,
    #[serde(flatten)]
    pub(crate) verdict: Verdict,
    /// Absent for rules without Grundy values, and null where they were not computed.
    #[serde(skip_serializing_if = "Option::is_none")]
    grundy: Option<Option<u8>>,
    pub(crate) moves: Vec<Valued>,
}

/// A move and its value for the player who makes it.
#[derive(Debug, Serialize)]
pub(crate) struct Valued {
    notation: String,
    #[serde(skip)]
    pub(crate) words: String,
    #[serde(flatten)]
    pub(crate) leaves: Position,
    #[serde(flatten)]
    pub(crate) verdict: Verdict,
}

impl Answer {
    /// On the toy, moves are named by colours and pegs. Without colour rules, the first placement
    /// that makes a move stands for the others.
    pub(crate) fn new(solver: &mut Solver, game: &Game) -> Result<Self> {
        let is_plain = solver.rules().is_plain();
        let mut answer = match game {
            Game::Bare(position) => Self::name(solver.analyse(position)?, |play| play.in_words()),
            Game::Toy { board, .. } => {
                let mut analysis = solver.analyse_board(board)?;
                let mut seen = HashSet::new();
                analysis
                    .choices
                    .retain(|choice| !is_plain || seen.insert(board.move_of(choice.play)));
                Self::name(analysis, ToString::to_string)
            }
        };
        if solver.rules() == &pegnim_core::Ending::Normal.into() {
            answer.grundy = Some(solver.grundy(&answer.position)?);
        }
        Ok(answer)
    }

    fn name<M: ToString>(analysis: Analysis<M>, words: impl Fn(&M) -> String) -> Self {
        let valued = |Choice { play, leaves, verdict, .. }: Choice<M>| Valued {
            notation: play.to_string(),
            words: words(&play),
            leaves,
            verdict,
        };
        let Analysis { position, verdict, choices, .. } = analysis;
        Self { position, verdict, grundy: None, moves: choices.into_iter().map(valued).collect() }
    }

    /// The position, and a sentence on who wins.
    pub(crate) fn write_verdict(&self, out: &mut dyn Write, game: &Game) -> Result<()> {
        let Self { position, verdict, .. } = self;
        let style = style(*verdict);
        let (present, perfect) = if verdict.wins() { ("wins", "won") } else { ("loses", "lost") };
        write!(out, "{position}: {} ", game.player())?;
        match verdict.plies {
            _ if self.moves.is_empty() => write!(out, "has no move left, and has {style}{perfect}"),
            Some(plies) => write!(out, "{style}{present} in {}", count(plies.0, "ply", "plies")),
            None => write!(out, "{style}{present}"),
        }?;
        writeln!(out, "{style:#}.")?;
        Ok(self
            .grundy
            .flatten()
            .iter()
            .try_for_each(|value| writeln!(out, "Its Grundy value is {value}."))?)
    }

    /// The winning moves, or else the longest defences, or all moves.
    pub(crate) fn write_moves(&self, out: &mut dyn Write, all: bool) -> Result<()> {
        let is_good = |each: &&Valued| each.verdict.wins() || each.verdict == self.verdict;
        let good = self.moves.iter().filter(is_good).count();
        let total = count(self.moves.len() as u64, "move", "moves");
        let heading = match (self.verdict.wins(), self.moves.len()) {
            (_, 0) => return Ok(()),
            (true, 1) => "The only move wins:".into(),
            (false, 1) => "The only move loses:".into(),
            (true, _) => {
                format!("{good} of the {total} {}:", if good == 1 { "wins" } else { "win" })
            }
            (false, _) if all || self.verdict.plies.is_none() => format!("All {total} lose:"),
            (false, _) => format!("All {total} lose. The longest defence:"),
        };
        let row =
            |each: &Valued| [each.words.clone(), each.leaves.to_string(), each.verdict.to_string()];
        let shown = &self.moves[..if all { self.moves.len() } else { good }];
        let grid = Grid::new(["Move", "Leaves", "Result"], shown.iter().map(row));
        Ok(write!(out, "\n{heading}\n{grid}")?)
    }

    /// Everything that fits on one line.
    pub(crate) fn write_line(&self, out: &mut dyn Write) -> Result<()> {
        let style = style(self.verdict);
        write!(out, "{}  {style}{}{style:#}", self.position, self.verdict)?;
        self.grundy.flatten().iter().try_for_each(|value| write!(out, ", Grundy value {value}"))?;
        self.moves.first().iter().try_for_each(|best| write!(out, "; best: {}", best.words))?;
        Ok(writeln!(out)?)
    }
}

fn style(verdict: Verdict) -> Style {
    if verdict.wins() { AnsiColor::Green } else { AnsiColor::Red }.on_default().bold()
}
