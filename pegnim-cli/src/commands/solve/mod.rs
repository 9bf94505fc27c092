//! `pegnim solve`

mod file;

use std::{io::Write, path::PathBuf};

use anyhow::{Result, ensure};
use pegnim_solver::{Genera, Genus, Solver};
use serde::Serialize;

use self::file::PositionFile;
use crate::{
    answer::{
        self, Answer, NamedMove, Summary,
        row::{RowFormat, RowWriter},
    },
    engine::Engine,
    failure,
    game::{Game, GameArgs},
    output::{self, Formatted},
};

/// Say who wins, how soon, and with which moves
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  pegnim solve
  pegnim solve \"(3,1) [2,2]\" --all
  pegnim solve --moves \"3 green on 4; red on 1, blue on 5\"
  pegnim solve --board \"1: red; 4: green green blue; 5: 4 yellow\"
  pegnim solve --pegs 4 --hanoi --format json
  pegnim solve \"(3,2) [2,2,1]\" --genus
  pegnim solve --file positions.txt --brief --format csv")]
pub(crate) struct Args {
    /// List every move, not only the good ones
    #[arg(long)]
    all: bool,
    /// Leave out the moves, as CSV always does; much faster
    #[arg(long, conflicts_with = "all")]
    brief: bool,
    /// Give Conway's genus too, for a game up to the size of 7 pegs
    #[arg(long)]
    genus: bool,
    /// Solve each line of a file, or of stdin for -
    #[arg(long, conflicts_with_all = ["position", "moves", "board"])]
    file: Option<PathBuf>,
    #[command(flatten)]
    output: Formatted<RowFormat>,
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    engine: Engine,
}

/// What is said of one position.
#[derive(Serialize)]
struct Reply {
    #[serde(flatten)]
    summary: Summary,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Vec<NamedMove>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    genus: Option<Genus>,
}

/// A run of the command, with what it keeps from one position to the next.
struct Run<'a> {
    args: &'a Args,
    solver: Solver,
    genera: Option<Genera>,
    rows: RowWriter,
}

impl Args {
    pub(crate) fn run(&self) -> Result<()> {
        let format = self.output.format;
        if format == RowFormat::Csv {
            ensure!(!self.all, "CSV has no place for moves; leave out --all, or use --format json");
            self.game.plain_rules("a row of CSV", "use --format json")?;
        }
        let genera = self.genus.then(|| {
            let rules = self.game.plain_rules("a genus", "leave out --genus, or those rules")?;
            anyhow::Ok(Genera::new(&rules, &self.engine.resources.settings())?)
        });
        let file =
            self.file.as_deref().map(|path| PositionFile::open(path, &self.game)).transpose()?;
        let solver = self.engine.solver(self.game.rules()?)?;
        let rows = RowWriter::new(format, solver.has_grundy());
        let mut run = Run { args: self, solver, genera: genera.transpose()?, rows };
        format.print(|out| match file {
            Some(file) => run.solve_file(out, file),
            None => {
                let game = self.game.game()?;
                let reply = run.reply(&game)?;
                run.write_headings(out)?;
                run.write(out, &game, &reply)
            }
        })
    }
}

impl Run<'_> {
    /// The genus comes first, as it has the lowest limit.
    fn reply(&mut self, game: &Game) -> Result<Reply> {
        let Self { args, solver, genera, .. } = self;
        let genus = genera.as_mut().map(|genera| genera.of(&game.position())).transpose()?;
        if args.brief || args.output.format == RowFormat::Csv {
            return Ok(Reply { summary: Summary::of(solver, game)?, moves: None, genus });
        }
        let Answer { summary, moves } = Answer::solve(solver, game)?;
        Ok(Reply { summary, moves: Some(moves), genus })
    }

    fn write_headings(&self, out: &mut dyn Write) -> Result<()> {
        Ok(self.rows.write_headings(out, if self.args.genus { ",genus" } else { "" })?)
    }

    fn write(&mut self, out: &mut dyn Write, game: &Game, reply: &Reply) -> Result<()> {
        let Args { all, ref file, output: Formatted { format }, .. } = *self.args;
        let is_row = format == RowFormat::Csv || file.is_some() && !all;
        let genus = reply.genus.as_ref().map_or_else(String::new, |genus| {
            let wild = if genus.is_of_nim() { "" } else { ", which no sum of Nim heaps has" };
            match format {
                RowFormat::Csv => format!(",{genus}"),
                _ if is_row => format!(", genus {genus}{wild}"),
                _ => format!("Its genus is {genus}{wild}.\n"),
            }
        });
        if format == RowFormat::Json {
            return output::json(out, reply);
        } else if is_row {
            let best =
                reply.moves.iter().flatten().next().map(|it| format!("; best: {}", it.words));
            return Ok(self.rows.write_summary(
                out,
                &reply.summary,
                &(genus + &best.unwrap_or_default()),
            )?);
        } else if reply.moves.is_some() {
            answer::write_board(out, game)?;
        }
        reply.summary.write(out, game)?;
        write!(out, "{genus}")?;
        reply
            .moves
            .iter()
            .try_for_each(|moves| reply.summary.write_moves(out, game, moves, all))?;
        Ok(file.iter().try_for_each(|_| writeln!(out))?)
    }

    /// Answers every line that it can, and fails at the end if there were others.
    fn solve_file(&mut self, out: &mut dyn Write, mut file: PositionFile) -> Result<()> {
        let (mut answered, mut failed) = (0_u64, 0_u64);
        while let Some(position) = file.next(out)? {
            match position.map(Game::Bare).and_then(|game| Ok((self.reply(&game)?, game))) {
                Ok((reply, game)) => {
                    if answered == 0 {
                        self.write_headings(out)?;
                    }
                    answered += 1;
                    self.write(out, &game, &reply)?;
                }
                Err(error) => {
                    failed += 1;
                    out.flush()?;
                    output::error(format_args!("{}{}", file.place(), failure::message(&error)));
                }
            }
        }
        let (name, all) = (file.name(), output::count(answered + failed, "position", "positions"));
        ensure!(failed == 0, "{failed} of {all} in {name} went unanswered; see above");
        if answered == 0 {
            let message = format!("{name} has no positions; write one a line, like 3,1 2,2");
            // An empty list has an empty answer, but text may be the wrong file.
            ensure!(!file.has_text, "{message}");
            self.write_headings(out)?;
            output::note(message);
        }
        Ok(())
    }
}
