//! `pegnim solve`

mod file;

use std::{io::Write, path::PathBuf};

use anyhow::{Result, ensure};
use pegnim_solver::Solver;

use self::file::PositionFile;
use crate::{
    answer::{
        self, Answer, Summary,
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
  pegnim solve --file positions.txt --brief --format csv")]
pub(crate) struct Args {
    /// List every move, not only the good ones
    #[arg(long)]
    all: bool,
    /// Leave out the moves, as CSV always does; much faster on a file
    #[arg(long, conflicts_with = "all")]
    brief: bool,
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
enum Reply {
    Brief(Summary),
    Full(Answer),
}

impl Args {
    pub(crate) fn run(&self) -> Result<()> {
        let format = self.output.format;
        if format == RowFormat::Csv {
            ensure!(!self.all, "CSV has no place for moves; leave out --all, or use --format json");
            self.game.plain_rules("a row of CSV")?;
        }
        let file =
            self.file.as_deref().map(|path| PositionFile::open(path, &self.game)).transpose()?;
        let mut solver = self.engine.solver(self.game.rules()?)?;
        let mut rows = RowWriter::new(format, solver.has_grundy());
        format.print(|out| match file {
            Some(file) => self.solve_file(out, &mut rows, &mut solver, file),
            None => {
                let game = self.game.game()?;
                let reply = self.reply(&mut solver, &game)?;
                rows.write_headings(out)?;
                self.write(out, &mut rows, &game, &reply)
            }
        })
    }

    fn reply(&self, solver: &mut Solver, game: &Game) -> Result<Reply> {
        Ok(if !self.brief && self.output.format != RowFormat::Csv {
            Reply::Full(Answer::solve(solver, game)?)
        } else if solver.rules().position_decides() {
            Reply::Brief(Summary::of(solver, game.position())?)
        } else {
            Reply::Brief(Answer::solve(solver, game)?.summary)
        })
    }

    fn write(
        &self,
        out: &mut dyn Write,
        rows: &mut RowWriter,
        game: &Game,
        reply: &Reply,
    ) -> Result<()> {
        let is_line = self.file.is_some() && !self.all;
        match (reply, self.output.format) {
            (Reply::Brief(summary), RowFormat::Text) if !is_line => summary.write(out, game),
            (Reply::Brief(summary), _) => Ok(rows.write_summary(out, summary)?),
            (Reply::Full(answer), RowFormat::Json) => output::json(out, answer),
            (Reply::Full(answer), _) if is_line => answer.write_line(out),
            (Reply::Full(answer), _) => {
                answer::write_board(out, game)?;
                answer.summary.write(out, game)?;
                answer.write_moves(out, game, self.all)?;
                Ok(self.file.iter().try_for_each(|_| writeln!(out))?)
            }
        }
    }

    /// Answers every line that it can, and fails at the end if there were others.
    fn solve_file(
        &self,
        out: &mut dyn Write,
        rows: &mut RowWriter,
        solver: &mut Solver,
        mut file: PositionFile,
    ) -> Result<()> {
        let (mut answered, mut failed) = (0_u64, 0_u64);
        while let Some(position) = file.next(out)? {
            match position.map(Game::Bare).and_then(|game| Ok((self.reply(solver, &game)?, game))) {
                Ok((reply, game)) => {
                    if answered == 0 {
                        rows.write_headings(out)?;
                    }
                    answered += 1;
                    self.write(out, rows, &game, &reply)?;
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
            rows.write_headings(out)?;
            output::note(message);
        }
        Ok(())
    }
}
