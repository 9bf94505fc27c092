//! `pegnim explain`

use std::fmt::{self, Formatter};

use anyhow::Result;
use pegnim_core::Position;
use pegnim_solver::{Choice, Explained, Explanation, Grid, GrundyValues, State};
use serde::Serialize;

use super::Query;
use crate::{
    answer::{self, Answer, NamedMove, Summary},
    game::Game,
    output::{Format, count},
};

/// Show why a position wins or loses, move by move
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  pegnim explain 4.3
  pegnim explain \"(3,1) [2,1,1]\"
  pegnim explain --board \"3: 3 purple; 5: 4 yellow\"
  pegnim explain --pegs 3 --hanoi")]
pub(crate) struct Args {
    /// Go through every move, however many there are
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    query: Query,
}

/// An explanation as it is shown. This is the JSON of `explain`.
#[derive(Serialize)]
struct NamedExplanation {
    state: Option<State>,
    #[serde(flatten)]
    answer: Answer,
    replies: Vec<Option<NamedMove>>,
    line: Vec<NamedMove>,
}

impl Args {
    pub(crate) fn run(&self) -> Result<()> {
        let (format, args) = (self.query.output.format, &self.query.game);
        let (game, states) = (args.game()?, args.states()?);
        let (mut solver, position) = (self.query.solving.solver(args.rules()?)?, &game.position);
        // A state's number stands for its position alone, which some rules look beyond.
        let has_states = game.decided_by_board().is_none();
        let number = |position: &Position| states.number(position).filter(|_| has_states);
        let is_all = self.all || format == Format::Json;
        let replies = if is_all { Explained::All } else { Explained::Main };
        let (state, grundy) = (number(position), answer::grundy_values(&mut solver, position)?);
        let explanation = match game.board() {
            None => {
                let explanation = Explanation::new(&mut solver, position, replies)?;
                NamedExplanation::new(explanation, state, grundy, NamedMove::of_move)
            }
            Some(board) => {
                let explanation = Explanation::for_board(&mut solver, board, replies)?;
                let name = |choice| NamedMove::on_toy(choice, board.toy());
                NamedExplanation::new(explanation, state, grundy, name)
            }
        };
        let name = |position: &Position| match number(position) {
            Some(state) => format!("{position}, state {state}"),
            None => position.to_string(),
        };
        format.print(&explanation, fmt::from_fn(|f| explanation.write(f, &game, name)))
    }
}

impl NamedExplanation {
    fn new<M>(
        Explanation { analysis, replies, line, .. }: Explanation<M>,
        state: Option<State>,
        grundy: Option<GrundyValues>,
        name: impl Fn(Choice<M>) -> NamedMove,
    ) -> Self {
        Self {
            state,
            answer: Answer::new(analysis, grundy, &name),
            replies: replies.into_iter().map(|reply| reply.map(&name)).collect(),
            line: line.into_iter().map(name).collect(),
        }
    }

    fn write(
        &self,
        f: &mut Formatter,
        game: &Game,
        name: impl Fn(&Position) -> String,
    ) -> fmt::Result {
        let Self { state, answer, replies, line } = self;
        answer::write_board(f, game)?;
        state.iter().try_for_each(|state| write!(f, "State {state}, "))?;
        answer.write(f, game)?;
        if line.is_empty() {
            return Ok(());
        }
        // A position that does not decide the game is not given as a reason.
        let has_positions = game.decided_by_board().is_none();
        let why = match (answer.summary.verdict.wins(), has_positions) {
            (true, true) => "won because a move leaves the opponent in a lost position",
            (false, true) => "lost because every move leaves the opponent in a won position",
            (true, false) => "won because a move leaves a board that the opponent loses",
            (false, false) => "lost because every move leaves a board that the opponent wins",
        };
        writeln!(f, "It is {why}.")?;
        let moves = answer.moves.as_deref().unwrap_or_default();
        for (each, reply) in moves.iter().zip(replies) {
            let Summary { position, verdict, grundy } = &each.result;
            let grundy = grundy.flatten().map(|value| format!(", Grundy value {value}"));
            let leaves = format!("This leaves {}{}", name(position), grundy.unwrap_or_default());
            let reason = match (reply, has_positions) {
                (None, true) => format!("{leaves}, and is the last move."),
                (None, false) => "This is the last move.".into(),
                (Some(next), _) if each.moves_again => {
                    format!("You move again, and play {}.", next.words)
                }
                (Some(_), true) if verdict.wins() => format!("{leaves}, where every reply loses."),
                (Some(_), false) if verdict.wins() => "Every reply loses.".into(),
                (Some(NamedMove { words, result, .. }), true) => {
                    let left = name(&result.position);
                    format!("{leaves}.\n  They answer {words},\n  which leaves {left}.")
                }
                (Some(reply), false) => format!("They answer {}.", reply.words),
            };
            writeln!(f, "\n{}: {verdict}\n  {reason}", each.words)?;
        }
        if let more @ 1.. = moves.len() - replies.len() {
            writeln!(f, "\nPass --all to see {}.", count(more as u64, "more move", "more moves"))?;
        }
        let mut is_yours = true;
        let row = |(each, ply): (&NamedMove, u8)| {
            let player = if is_yours { "you" } else { "they" };
            is_yours = is_yours == each.moves_again;
            [ply.to_string(), player.into(), each.notation.clone(), name(&each.result.position)]
        };
        let rows = line.iter().zip(1..).map(row);
        let grid = match has_positions {
            true => Grid::new(["Ply", "Who", "Move", "Leaves"], rows),
            false => Grid::new(["Ply", "Who", "Move"], rows.map(|[a, b, c, _]| [a, b, c])),
        };
        write!(f, "\nWith best play:\n{grid}")
    }
}
