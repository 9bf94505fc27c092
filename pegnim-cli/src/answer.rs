//! An analysis as people and programs read it.

use std::{collections::HashSet, io::Write};

use anstyle::{AnsiColor, Style};
use anyhow::Result;
use pegnim_core::{Ending, Position};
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
    pub(crate) notation: String,
    #[serde(skip)]
    pub(crate) words: String,
    #[serde(flatten)]
    pub(crate) leaves: Position,
    #[serde(flatten)]
    pub(crate) verdict: Verdict,
    /// The game after the move.
    #[serde(skip)]
    pub(crate) game: Game,
}

impl Answer {
    pub(crate) fn new(solver: &mut Solver, game: &Game) -> Result<Self> {
        let answer = Self::of_moves(solver, game)?;
        let has_grundy = *solver.rules() == Ending::Normal.into();
        Ok(Self {
            grundy: has_grundy.then(|| solver.grundy(&answer.position)).transpose()?,
            ..answer
        })
    }

    /// All but the Grundy value. On the toy, moves are named by colours and pegs; without colour
    /// rules, the first placement that makes a move stands for the others.
    pub(crate) fn of_moves(solver: &mut Solver, game: &Game) -> Result<Self> {
        let Game::Toy { board, moves_made } = game else {
            let analysis = solver.analyse(&game.position())?;
            return Self::name(analysis, |play, leaves| {
                Ok((play.in_words(), Game::Bare(leaves.clone())))
            });
        };
        let mut analysis = solver.analyse_board(board)?;
        let (rules, mut seen) = (solver.rules(), HashSet::new());
        analysis
            .choices
            .retain(|choice| !rules.is_plain() || seen.insert(board.move_of(choice.play)));
        Self::name(analysis, |play, _| {
            Ok((
                play.to_string(),
                Game::Toy { board: board.play(play, rules)?, moves_made: moves_made + 1 },
            ))
        })
    }

    /// `follow` gives a move in words, and the game after it.
    fn name<M: ToString>(
        analysis: Analysis<M>,
        follow: impl Fn(M, &Position) -> Result<(String, Game)>,
    ) -> Result<Self> {
        let valued = |Choice { play, leaves, verdict, .. }: Choice<M>| {
            let notation = play.to_string();
            follow(play, &leaves).map(|(words, game)| Valued {
                notation,
                words,
                leaves,
                verdict,
                game,
            })
        };
        let Analysis { position, verdict, choices, .. } = analysis;
        let moves = choices.into_iter().map(valued).collect::<Result<_>>()?;
        Ok(Self { position, verdict, grundy: None, moves })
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
