//! `pegnim book`

use std::{io::Write, path::PathBuf};

use indicatif::HumanCount;
use pegnim_core::{Ending, Position};
use pegnim_solver::{Book, Bytes, Contents, Verdict, Verified};
use serde::Serialize;

use crate::{
    engine::Resources,
    failure::Result,
    game::GameArgs,
    output::{self, Format, Formatted, count},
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
    /// it goes on from the last finished level.
    #[command(after_help = "Example:\n  pegnim book build --pegs 8 --plies --output 8.book")]
    Build {
        /// The book to write
        #[arg(long, short, value_name = "FILE")]
        output: PathBuf,
        /// Store plies as well as outcomes
        #[arg(long)]
        plies: bool,
        #[command(flatten)]
        report: Formatted,
        #[command(flatten)]
        game: GameArgs,
        #[command(flatten)]
        resources: Resources,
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
    #[command(after_help = "Example:\n  pegnim book verify 8.book")]
    Verify {
        /// The book
        file: PathBuf,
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
            Self::Build { output, plies, report, game, resources } => {
                let (game, ending) = game.plain("book build")?;
                let mut contents = Contents::new(game.position(), ending);
                contents.has_plies = *plies;
                describe(Book::build(&contents, output, &resources.settings()?)?, report.format)
            }
            Self::Info { file, report } => describe(Book::open(file)?, report.format),
            Self::Verify { file, seed, report, resources } => {
                let verified = Book::open(file)?.verify(*seed, &resources.settings()?)?;
                output::print(|out| match report.format {
                    Format::Json => output::json(out, &verified),
                    Format::Text => write_verified(out, verified),
                })
            }
        }
    }
}

#[derive(Serialize)]
struct Info {
    version: u32,
    #[serde(flatten)]
    start: Position,
    ending: Ending,
    #[serde(flatten)]
    verdict: Verdict,
    has_plies: bool,
    positions: u64,
    bytes: u64,
}

fn describe(mut book: Book, format: Format) -> Result<()> {
    let Contents { start, ending, has_plies, .. } = book.contents().clone();
    let (verdict, version) = (book.verdict(&start)?, book.version());
    let (positions, bytes) = (book.positions(), book.size());
    let info = Info { version, start, ending, verdict, has_plies, positions, bytes };
    output::print(|out| {
        if format == Format::Json {
            return output::json(out, &info);
        }
        let bits = 8.0 * bytes as f64 / positions as f64;
        writeln!(out, "Game       {}, where {ending}", info.start)?;
        writeln!(out, "Result     {verdict} for the first player")?;
        writeln!(out, "Holds      {}", if has_plies { "outcomes and plies" } else { "outcomes" })?;
        writeln!(out, "Positions  {}", HumanCount(positions))?;
        writeln!(out, "Size       {}, {bits:.3} bits a position", Bytes(bytes.into()))?;
        Ok(writeln!(out, "Format     version {version}")?)
    })
}

fn write_verified(out: &mut dyn Write, verified: Verified) -> Result<()> {
    let positions = count(verified.checked, "position", "positions");
    let which = if verified.sampled { "a sample of" } else { "all" };
    writeln!(
        out,
        "The book is sound: {} intact,",
        count(verified.blocks, "block is", "blocks are")
    )?;
    Ok(writeln!(out, "and the values of {which} {positions} follow from the rules.")?)
}
