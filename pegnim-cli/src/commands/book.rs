//! `pegnim book`

use std::{fmt, path::PathBuf};

use anyhow::Result;
use pegnim_core::{Ending, Position};
use pegnim_solver::{Book, ByteSize, Contents, Verdict, Verified};
use serde::Serialize;

use super::Query;
use crate::{
    engine::Resources,
    game::{GameArgs, hide_board_rules},
    output::{self, Format, Formatted, count, grouped},
};

/// Keep a game's solution in a file, for --book
#[derive(Debug, clap::Subcommand)]
#[command(after_help = "Examples:
  pegnim book build --pegs 8 --output 8.book
  pegnim solve --pegs 8 --book 8.book")]
pub(crate) enum Command {
    /// Solve a game and write its book
    ///
    /// The work goes to FILE.partial until it is whole. If the build is stopped, run it again and
    /// it goes on from the last finished level. If FILE is a book that holds something that the new
    /// one does not, it is kept under another name.
    #[command(after_help = "Example:\n  pegnim book build --pegs 8 --plies --output 8.book")]
    #[command(mut_args = hide_board_rules)]
    Build {
        /// The book to write
        #[arg(long, short, value_name = "FILE")]
        output: PathBuf,
        /// Store plies as well as outcomes
        #[arg(long)]
        plies: bool,
        #[command(flatten)]
        query: Box<Query<Format, GameArgs, Resources>>,
    },
    /// Say what a book holds
    #[command(after_help = "Example:\n  pegnim book info 8.book")]
    Info {
        /// The book
        file: PathBuf,
        #[command(flatten)]
        report: Formatted,
    },
    /// Check every checksum, then check the stored values against the rules
    ///
    /// Of a book larger than 7 pegs, only a sample of the values is checked, unless you add --all.
    #[command(
        after_help = "Examples:\n  pegnim book verify 8.book\n  pegnim book verify 8.book --all"
    )]
    Verify {
        /// The book
        file: PathBuf,
        /// Check every value, which proves the book right
        #[arg(long)]
        all: bool,
        /// Chooses the sample of a book larger than 7 pegs
        #[arg(long, default_value_t = 1)]
        seed: u64,
        #[command(flatten)]
        report: Formatted,
        #[command(flatten)]
        resources: Resources,
    },
}

impl Command {
    pub(crate) fn run(&self) -> Result<()> {
        match self {
            Self::Build { output, plies, query } => {
                let (game, rules) = query.game.plain("book build")?;
                let mut contents = Contents::new(game.position, rules);
                contents.has_plies = *plies;
                let book = Book::build(&contents, output, &query.solving.settings())?;
                if let Some(old) = book.displaced() {
                    output::note(format_args!(
                        "the old {} holds what the new one does not, so it is kept as {}",
                        output.display(),
                        old.display()
                    ));
                }
                describe(book, query.output.format)
            }
            Self::Info { file, report } => describe(Book::open(file)?, report.format),
            Self::Verify { file, all, seed, report, resources } => {
                let (book, settings) = (Book::open(file)?, resources.settings());
                let verified =
                    if *all { book.verify_all(&settings) } else { book.verify(*seed, &settings) }?;
                report.format.print(&verified, shown(verified, book.positions()) + "\n")
            }
        }
    }
}

#[derive(Serialize)]
struct Info<'a> {
    version: u32,
    #[serde(flatten)]
    start: &'a Position,
    ending: Ending,
    move_rules: Vec<String>,
    #[serde(flatten)]
    verdict: Verdict,
    has_plies: bool,
    positions: u64,
    bytes: u64,
}

fn describe(mut book: Book, format: Format) -> Result<()> {
    let Contents { ref start, rules, has_plies, .. } = book.contents().clone();
    let move_rules = rules.move_rules().iter().map(ToString::to_string).collect();
    let (verdict, version) = (book.verdict(start)?, book.version());
    let (ending, positions, bytes) = (rules.ending(), book.positions(), book.size());
    let info = Info { version, start, ending, move_rules, verdict, has_plies, positions, bytes };
    let text = fmt::from_fn(|f| {
        let bits = 8.0 * bytes as f64 / positions as f64;
        writeln!(f, "Game       {start}, where {rules}")?;
        writeln!(f, "Result     {verdict} for the first player")?;
        writeln!(f, "Holds      {}", if has_plies { "outcomes and plies" } else { "outcomes" })?;
        writeln!(f, "Positions  {}", grouped(positions))?;
        writeln!(f, "Size       {}, {bits:.3} bits a position", ByteSize(bytes))?;
        writeln!(f, "Format     version {version}")
    });
    format.print(&info, text)
}

/// What a check that passed has shown, and no more.
fn shown(Verified { blocks, checked, sampled, .. }: Verified, positions: u64) -> String {
    let blocks = count(blocks, "block is", "blocks are");
    let all = count(positions, "position", "positions");
    match sampled {
        false => format!(
            "The book is sound: {blocks} intact,\nand the values of all {all} follow from the rules."
        ),
        true => format!(
            "The checksums hold: {blocks} intact.\n\
             In a sample of {} of the {all}, each value agrees with those stored for its moves.\n\
             The other values were not checked; --all checks every one.",
            grouped(checked)
        ),
    }
}
