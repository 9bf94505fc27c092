//! `pegnim solve`

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::{Result, ensure};
use pegnim_core::{is_title, line_content};
use pegnim_solver::Solver;

use crate::{
    answer::Answer,
    engine::{self, Engine},
    game::{Game, GameArgs},
    input::Lines,
    output::{self, Format, Formatted},
};

const MAX_FILE: u64 = 1 << 30;

/// Say who wins, how soon, and with which moves
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  pegnim solve
  pegnim solve \"(3,1) [2,2]\" --all
  pegnim solve --moves \"3 green on 4; red on 1, blue on 5\"
  pegnim solve --pegs 4 --hanoi --format json
  pegnim solve --file positions.txt")]
pub(crate) struct Args {
    /// List every move, not only the good ones
    #[arg(long)]
    all: bool,
    /// Solve each line of a file, or of stdin for -
    #[arg(long, conflicts_with_all = ["position", "pegs", "without", "moves"])]
    file: Option<PathBuf>,
    #[command(flatten)]
    output: Formatted,
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    engine: Engine,
}

impl Args {
    pub(crate) fn run(&self) -> Result<()> {
        let mut solver = self.engine.solver(self.game.variant.rules())?;
        output::print(|out| match &self.file {
            Some(path) => self.solve_file(out, &mut solver, path),
            None => {
                let game = self.game.game()?;
                self.write(out, &game, &Answer::new(&mut solver, &game)?)
            }
        })
    }

    fn write(&self, out: &mut dyn Write, game: &Game, answer: &Answer) -> Result<()> {
        match self.output.format {
            Format::Json => output::json(out, answer),
            Format::Text if self.file.is_some() && !self.all => answer.write_line(out),
            Format::Text => {
                if let Game::Toy { board, moves_made: 1.. } = game {
                    writeln!(out, "{board}\n")?;
                }
                answer.write_verdict(out, game)?;
                answer.write_moves(out, self.all)?;
                Ok(self.file.iter().try_for_each(|_| writeln!(out))?)
            }
        }
    }

    /// Answers every line that it can, and fails at the end if there were others.
    fn solve_file(&self, out: &mut dyn Write, solver: &mut Solver, path: &Path) -> Result<()> {
        self.game.variant.ending("a file of positions")?;
        let mut lines = Lines::open(path, MAX_FILE)?;
        let (mut answered, mut failed) = (0_u64, 0_u64);
        while let Some((number, line)) = lines.next().transpose()? {
            let place = format!("{}, line {number}: ", lines.name);
            let is_book = number == 1 && line.starts_with("PEGNIM\0");
            ensure!(
                !is_book,
                "{} is a book, not a list of positions; pass it with --book",
                lines.name
            );
            match line_content(&line) {
                None => {}
                Some(text) if answered + failed == 0 && is_title(text) => {
                    output::note(format_args!("{place}skipped as a title or headings"));
                }
                Some(text) => {
                    let game = self.game.read_position(text, &place).map(Game::Bare);
                    match game.and_then(|game| Ok((Answer::new(solver, &game)?, game))) {
                        Ok((answer, game)) => {
                            answered += 1;
                            self.write(out, &game, &answer)?;
                        }
                        Err(error) => {
                            failed += 1;
                            out.flush()?;
                            output::error(format_args!(
                                "{place}{error:#}{}",
                                engine::remedy(&error)
                            ));
                        }
                    }
                }
            }
            // A program on the other end of a pipe may wait for this answer before it asks again.
            if lines.may_wait() {
                out.flush()?;
            }
        }
        let all = output::count(answered + failed, "position", "positions");
        ensure!(failed == 0, "{failed} of {all} in {} went unanswered; see above", lines.name);
        if answered == 0 {
            output::note(format_args!(
                "{} has no positions; write one a line, like 3,1 2,2",
                lines.name
            ));
        }
        Ok(())
    }
}
