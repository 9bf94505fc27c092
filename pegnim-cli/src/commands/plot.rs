//! `pegnim plot`

use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::ValueEnum;
use pegnim_solver::{Matrix, Stats};

use crate::{
    chart::{Chart, Picture},
    engine::Resources,
    game::{GameArgs, hide_board_rules},
    guard, output,
};

/// Draw the share of losses by level, or one level's wins and losses, as SVG or PNG
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  pegnim plot --pegs 8 --output losses.svg
  pegnim plot --pegs 8 --level 22 --output level.png")]
#[command(mut_args = hide_board_rules)]
pub(crate) struct Args {
    /// The picture to write, ending in .svg or .png
    #[arg(long, short, value_name = "FILE")]
    output: PathBuf,
    /// Replace a file that holds something other than an earlier plot
    #[arg(long)]
    force: bool,
    /// Draw the matrix of the positions with this many balls left
    #[arg(long, value_name = "BALLS", value_parser = crate::range::balls, allow_negative_numbers = true)]
    level: Option<u8>,
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    resources: Resources,
}

impl Args {
    pub(crate) fn run(&self) -> Result<()> {
        let (game, rules) = self.game.plain("plot")?;
        let extension = self.output.extension().unwrap_or_default().to_string_lossy();
        let Ok(picture) = Picture::from_str(&extension, true) else {
            bail!("{} is not a picture's name; end it in .svg or .png", self.output.display());
        };
        let may_go = |old: &[u8]| self.force || picture.is_ours(old);
        let mut file = guard::claim(&self.output, may_go, "name another file")?;
        let (start, settings) = (game.position, self.resources.settings());
        let chart = match self.level {
            None => Chart::Losses(Stats::new(&start, &rules, &settings)?),
            Some(balls) => {
                let matrix = Matrix::new(&start, &rules, balls, picture.patches(), &settings)?;
                Chart::level(&start, balls, matrix)?
            }
        };
        file.write(chart.render(picture, &format!("{start}, where {rules}"))?)?;
        output::note(format_args!("wrote {}", self.output.display()));
        Ok(())
    }
}
