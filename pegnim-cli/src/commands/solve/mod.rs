//! `pegnim solve`

mod file;

use std::{fmt, io::Write, path::PathBuf};

use anyhow::{Result, ensure};
use pegnim_solver::{Genera, Solver};

use self::file::PositionFile;
use super::Query;
use crate::{
    answer::{
        self, Answer,
        row::{RowFormat, RowWriter},
    },
    failure,
    game::Game,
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
    query: Query<RowFormat>,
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
        let Query { output: Formatted { format }, ref game, ref solving } = self.query;
        if format == RowFormat::Csv {
            ensure!(!self.all, "CSV has no place for moves; leave out --all, or use --format json");
            game.plain_rules("a row of CSV", "use --format json")?;
        }
        let genera = self.genus.then(|| {
            let rules = game.plain_rules("a genus", "leave out --genus, or those rules")?;
            anyhow::Ok(Genera::new(&rules, &solving.resources.settings())?)
        });
        let file = self.file.as_deref().map(|path| PositionFile::open(path, game)).transpose()?;
        let solver = solving.solver(game.rules()?)?;
        let rows = RowWriter::new(format, solver.has_grundy());
        let mut run = Run { args: self, solver, genera: genera.transpose()?, rows };
        format.print(|out| match file {
            Some(file) => run.solve_file(out, file),
            None => {
                let game = game.game()?;
                let answer = run.answer(&game)?;
                run.write_headings(out)?;
                run.write(out, &game, &answer)
            }
        })
    }
}

impl Run<'_> {
    /// The genus comes first, as it has the lowest limit.
    fn answer(&mut self, game: &Game) -> Result<Answer> {
        let genus = self.genera.as_mut().map(|genera| genera.of(&game.position)).transpose()?;
        let is_brief = self.args.brief || self.args.query.output.format == RowFormat::Csv;
        let solve = if is_brief { Answer::brief } else { Answer::solve };
        Ok(Answer { genus, ..solve(&mut self.solver, game)? })
    }

    fn write_headings(&self, out: &mut dyn Write) -> Result<()> {
        Ok(self.rows.write_headings(out, if self.args.genus { ",genus" } else { "" })?)
    }

    fn write(&mut self, out: &mut dyn Write, game: &Game, answer: &Answer) -> Result<()> {
        let Args { all, ref file, ref query, .. } = *self.args;
        let format = query.output.format;
        let is_row = format == RowFormat::Csv || file.is_some() && !all;
        let genus = answer.genus.as_ref().map_or_else(String::new, |genus| {
            let wild = if genus.is_of_nim() { "" } else { ", which no sum of Nim heaps has" };
            match format {
                RowFormat::Csv => format!(",{genus}"),
                _ if is_row => format!(", genus {genus}{wild}"),
                _ => format!("Its genus is {genus}{wild}.\n"),
            }
        });
        if format == RowFormat::Json {
            return output::json(out, answer);
        } else if is_row {
            let best = answer.moves.iter().flatten().next();
            let best = best.map(|it| format!("; best: {}", it.words)).unwrap_or_default();
            return self.rows.write_one(out, &answer.summary, &(genus + &best));
        }
        let text = fmt::from_fn(|f| {
            if answer.moves.is_some() {
                answer::write_board(f, game)?;
            }
            answer.write(f, game)?;
            f.write_str(&genus)?;
            answer.write_moves(f, game, all)
        });
        Ok(write!(out, "{text}{}", if file.is_some() { "\n" } else { "" })?)
    }

    /// Answers every line that it can, and fails at the end if there were others.
    fn solve_file(&mut self, out: &mut dyn Write, mut file: PositionFile) -> Result<()> {
        let (mut answered, mut failed) = (0_u64, 0_u64);
        while let Some(position) = file.next(out)? {
            match position.map(Game::bare).and_then(|game| Ok((self.answer(&game)?, game))) {
                Ok((answer, game)) => {
                    if answered == 0 {
                        self.write_headings(out)?;
                    }
                    answered += 1;
                    self.write(out, &game, &answer)?;
                }
                Err(error) => {
                    failed += 1;
                    out.flush()?;
                    output::error(format_args!("{}{}", file.place(), failure::message(&error)));
                }
            }
        }
        let name = &file.lines.name;
        let all = output::count(answered + failed, "position", "positions");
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
