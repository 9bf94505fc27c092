//! `pegnim explain`

use std::io::Write;

use anyhow::Result;
use pegnim_core::{Board, Position};
use pegnim_solver::{Grid, Solver, State, States};
use serde::Serialize;

use crate::{
    answer::{Answer, Valued},
    engine::Engine,
    game::{Game, GameArgs},
    output::{self, Format, Formatted, count},
};

/// Without `--all`, the moves with the best outcome are shown, but at least and at most this many.
const SHOWN: (usize, usize) = (20, 200);

/// Show why a position wins or loses, move by move
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  pegnim explain 4.3
  pegnim explain \"(3,1) [2,1,1]\"
  pegnim explain --pegs 3 --hanoi")]
pub(crate) struct Args {
    /// Go through every move, however many there are
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    output: Formatted,
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    engine: Engine,
}

#[derive(Serialize)]
struct Explanation {
    state: Option<State>,
    #[serde(flatten)]
    answer: Answer,
    /// The opponent's best reply to each move shown, unless the move ends the game.
    replies: Vec<Option<Valued>>,
    /// A game from here with best play by both.
    line: Vec<Valued>,
}

impl Args {
    pub(crate) fn run(&self) -> Result<()> {
        let rules = self.game.variant.rules();
        let states = States::new(&Board::default().position());
        let game = self.game.game()?;
        // A state's number stands for its position alone, which colour rules look beyond.
        let is_plain = rules.is_plain();
        let number = |position: &Position| states.number(position).filter(|_| is_plain);
        let mut solver = self.engine.solver(rules)?;
        if is_plain {
            solver.prepare(&game.position())?;
        }
        let answer = Answer::new(&mut solver, &game)?;
        let alike =
            answer.moves.iter().filter(|each| each.verdict.outcome == answer.verdict.outcome);
        let is_all = self.all || self.output.format == Format::Json;
        let shown = if is_all { usize::MAX } else { alike.count().clamp(SHOWN.0, SHOWN.1) };
        let replies = answer.moves.iter().take(shown).map(|each| best(&mut solver, &each.game));
        let replies = replies.collect::<Result<_>>()?;
        let mut line: Vec<Valued> = Vec::new();
        while let Some(next) = best(&mut solver, line.last().map_or(&game, |last| &last.game))? {
            line.push(next);
        }
        let explanation = Explanation { state: number(&answer.position), answer, replies, line };
        output::print(|out| match self.output.format {
            Format::Json => output::json(out, &explanation),
            Format::Text => explanation.write(out, &game, |position| match number(position) {
                Some(state) => format!("{position}, state {state}"),
                None => position.to_string(),
            }),
        })
    }
}

fn best(solver: &mut Solver, game: &Game) -> Result<Option<Valued>> {
    Ok(Answer::of_moves(solver, game)?.moves.into_iter().next())
}

impl Explanation {
    fn write(
        &self,
        out: &mut dyn Write,
        game: &Game,
        name: impl Fn(&Position) -> String,
    ) -> Result<()> {
        let Self { state, answer, replies, line } = self;
        state.iter().try_for_each(|state| write!(out, "State {state}, "))?;
        answer.write_verdict(out, game)?;
        if line.is_empty() {
            return Ok(());
        }
        let why = match answer.verdict.wins() {
            true => "It is won because a move leaves the opponent in a lost position.",
            false => "It is lost because every move leaves the opponent in a won position.",
        };
        writeln!(out, "{why}")?;
        for (each, reply) in answer.moves.iter().zip(replies) {
            writeln!(out, "\n{}: {}", each.words, each.verdict)?;
            write!(out, "  This leaves {}", name(&each.leaves))?;
            match reply {
                None => writeln!(out, ", and is the last move."),
                Some(_) if each.verdict.wins() => writeln!(out, ", where every reply loses."),
                Some(reply) => {
                    writeln!(out, ".\n  They answer {},", reply.words)?;
                    writeln!(out, "  which leaves {}.", name(&reply.leaves))
                }
            }?;
        }
        if let more @ 1.. = answer.moves.len() - replies.len() {
            writeln!(
                out,
                "\nPass --all to see {}.",
                count(more as u64, "more move", "more moves")
            )?;
        }
        let row = |(each, ply): (&Valued, u8)| {
            let player = if ply % 2 == 1 { "you" } else { "they" };
            [ply.to_string(), player.into(), each.notation.clone(), name(&each.leaves)]
        };
        let grid = Grid::new(["Ply", "Who", "Move", "Leaves"], line.iter().zip(1..).map(row));
        Ok(write!(out, "\nWith best play:\n{grid}")?)
    }
}
