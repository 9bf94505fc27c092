//! An analysis as people and programs read it.

pub(crate) mod row;

use std::fmt::{self, Formatter};

use anstyle::{AnsiColor, Style};
use anyhow::Result;
use pegnim_core::{Move, Placement, Player, Position, Toy};
use pegnim_solver::{Analysis, Choice, Genus, Grid, GrundyValues, Solver, Verdict};
use serde::Serialize;

use crate::{game::Game, output::count};

/// A position and what it is worth.
#[derive(Debug, Serialize)]
pub(crate) struct Summary {
    #[serde(flatten)]
    pub(crate) position: Position,
    #[serde(flatten)]
    pub(crate) verdict: Verdict,
    /// Absent for rules without Grundy values, and null where they were not computed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) grundy: Option<Option<u8>>,
}

/// A position's value and its moves, best first. This is the JSON of `solve`.
#[derive(Debug, Serialize)]
pub(crate) struct Answer {
    #[serde(flatten)]
    pub(crate) summary: Summary,
    /// None in a brief answer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) moves: Option<Vec<NamedMove>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) genus: Option<Genus>,
}

/// A move as it is shown.
#[derive(Debug, Serialize)]
pub(crate) struct NamedMove {
    pub(crate) notation: String,
    #[serde(skip)]
    pub(crate) words: String,
    /// The position that it leaves, with that position's Grundy value, but with the verdict for the
    /// player who makes the move.
    #[serde(flatten)]
    pub(crate) result: Summary,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) moves_again: bool,
}

impl NamedMove {
    pub(crate) fn of_move(choice: Choice<Move>) -> Self {
        Self::new(choice.play.to_string(), choice.play.in_words(), choice)
    }

    pub(crate) fn on_toy(choice: Choice<Placement>, toy: &Toy) -> Self {
        let name = toy.show(&choice.play);
        Self::new(name.clone(), name, choice)
    }

    fn new<M>(notation: String, words: String, choice: Choice<M>) -> Self {
        let result = Summary { position: choice.leaves, verdict: choice.verdict, grundy: None };
        Self { notation, words, result, moves_again: choice.moves_again }
    }
}

/// The Grundy values for an answer, under rules that have them. Ask for them before the verdicts:
/// theirs is the larger sweep, so that a refusal then precedes any work.
pub(crate) fn grundy_values(solver: &mut Solver, of: &Position) -> Result<Option<GrundyValues>> {
    Ok(solver.has_grundy().then(|| GrundyValues::around(solver, of)).transpose()?)
}

impl Answer {
    /// Values no move.
    pub(crate) fn brief(solver: &mut Solver, game: &Game) -> Result<Self> {
        let position = game.position.clone();
        let grundy = solver.has_grundy().then(|| solver.grundy(&position)).transpose()?;
        // An analysis knows that a finished game has 0 plies, even from a book that has none.
        let verdict = match game.board() {
            Some(board) if !solver.rules().position_decides() => solver.value(board)?,
            _ if position.is_over() => solver.analyse(&position)?.verdict,
            _ => solver.verdict(&position)?,
        };
        Ok(Self { summary: Summary { position, verdict, grundy }, moves: None, genus: None })
    }

    /// On the toy, moves are named by its colours and pegs.
    pub(crate) fn solve(solver: &mut Solver, game: &Game) -> Result<Self> {
        let grundy = grundy_values(solver, &game.position)?;
        Ok(match game.board() {
            None => Self::new(solver.analyse(&game.position)?, grundy, NamedMove::of_move),
            Some(board) => {
                let analysis = solver.analyse_moves(board)?;
                Self::new(analysis, grundy, |choice| NamedMove::on_toy(choice, board.toy()))
            }
        })
    }

    pub(crate) fn new<M>(
        Analysis { position, verdict, choices, .. }: Analysis<M>,
        grundy: Option<GrundyValues>,
        name: impl Fn(Choice<M>) -> NamedMove,
    ) -> Self {
        let grundy = |position: &Position| grundy.as_ref().map(|values| values.of(position));
        let mut moves: Vec<_> = choices.into_iter().map(name).collect();
        moves.iter_mut().for_each(|each| each.result.grundy = grundy(&each.result.position));
        let summary = Summary { grundy: grundy(&position), position, verdict };
        Self { summary, moves: Some(moves), genus: None }
    }

    /// The position, and a sentence on who wins.
    pub(crate) fn write(&self, f: &mut Formatter, game: &Game) -> fmt::Result {
        let Summary { position, verdict, grundy } = &self.summary;
        let style = style(*verdict);
        let (present, perfect) = if verdict.wins() { ("wins", "won") } else { ("loses", "lost") };
        let coloured = game.decided_by_board();
        match coloured {
            Some(_) => write!(f, "On this board, "),
            None => write!(f, "{position}: "),
        }?;
        write!(f, "{} ", game.player())?;
        match verdict.plies.map(|plies| plies.0).or(position.is_over().then_some(0)) {
            Some(0) => write!(f, "has no move left, and has {style}{perfect}"),
            Some(plies) => write!(f, "{style}{present} in {}", count(plies, "ply", "plies")),
            None => write!(f, "{style}{present}"),
        }?;
        writeln!(f, "{style:#}.")?;
        if let Some(toy) = coloured {
            let names = match (toy.to_move(), toy.turn()) {
                (Some(_), _) => ["The first player", "The second player"],
                (None, Player::First) => ["That player", "The other player"],
                (None, Player::Second) => ["The other player", "That player"],
            };
            let standing = toy.board().standing(toy.rules(), names);
            standing.iter().try_for_each(|it| writeln!(f, "{it}"))?;
        }
        if let Some(Some(value)) = grundy {
            writeln!(f, "Its Grundy value is {value}.")?;
        }
        Ok(())
    }

    /// The winning moves, or else the longest defences, or all moves.
    pub(crate) fn write_moves(&self, f: &mut Formatter, game: &Game, all: bool) -> fmt::Result {
        let Summary { verdict, grundy, .. } = self.summary;
        let moves = self.moves.as_deref().unwrap_or_default();
        let is_good =
            |each: &&NamedMove| each.result.verdict.wins() || each.result.verdict == verdict;
        let good = moves.iter().filter(is_good).count();
        let total = count(moves.len() as u64, "move", "moves");
        let every = if moves.len() == 2 { "Both moves".into() } else { format!("All {total}") };
        let heading = match (verdict.wins(), moves.len()) {
            (_, 0) => return Ok(()),
            (true, 1) => "The only move wins:".into(),
            (false, 1) => "The only move loses:".into(),
            (true, _) => {
                format!("{good} of the {total} {}:", if good == 1 { "wins" } else { "win" })
            }
            (false, _) if all || verdict.plies.is_none() => format!("{every} lose:"),
            (false, _) => format!("{every} lose. The longest defence:"),
        };
        let shown = moves.iter().take(if all { usize::MAX } else { good });
        let rows = shown.map(|NamedMove { words, result, .. }| {
            let grundy = result.grundy.flatten().map(|value| value.to_string()).unwrap_or_default();
            [words.clone(), result.position.to_string(), result.verdict.to_string(), grundy]
        });
        let grid = match grundy {
            Some(Some(_)) => Grid::new(["Move", "Leaves", "Result", "Grundy"], rows),
            _ if game.decided_by_board().is_some() => {
                Grid::new(["Move", "Result"], rows.map(|[a, _, c, _]| [a, c]))
            }
            _ => Grid::new(["Move", "Leaves", "Result"], rows.map(|[a, b, c, _]| [a, b, c])),
        };
        write!(f, "\n{heading}\n{grid}")
    }
}

fn style(verdict: Verdict) -> Style {
    if verdict.wins() { AnsiColor::Green } else { AnsiColor::Red }.on_default().bold()
}

/// The picture of a toy that has balls on it.
pub(crate) fn write_board(f: &mut Formatter, game: &Game) -> fmt::Result {
    let begun = game.board().filter(|board| board.is_begun());
    begun.iter().try_for_each(|board| writeln!(f, "{board}\n"))
}
