//! `pegnim stats`

use std::fmt;

use indicatif::HumanCount;
use pegnim_solver::{Grid, LevelStats, Outcome, Stats};
use serde::Serialize;

use crate::{
    engine::{Refused, Resources},
    failure::{Context, Result},
    game::PlainGameArgs,
    output::{Formatted, TableFormat, count},
    range::Pegs,
    terminal,
};

/// The length of the longest bar, in characters.
const BAR: f64 = 30.0;

/// Count a game's positions and losses, level by level, solving it afresh
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  pegnim stats
  pegnim stats --pegs 11 --threads 2 --format json
  pegnim stats --pegs 1-10 --max-stack 2")]
#[command(mut_arg("pegs", |pegs| pegs.value_parser(Pegs::range).help(
    "Pegs and colours, from 1 to 21, or a range like 1-10 for a row for each game [default: 5]"
)))]
pub(crate) struct Args {
    #[command(flatten)]
    output: Formatted<TableFormat>,
    #[command(flatten)]
    game: PlainGameArgs,
    #[command(flatten)]
    resources: Resources,
}

/// One game of a range.
#[derive(Serialize)]
struct Row {
    pegs: u8,
    #[serde(flatten)]
    stats: Stats,
}

impl Args {
    pub(crate) fn run(&self, refused: &Refused) -> Result<()> {
        match self.game.each_size() {
            Some(sizes) => self.print_range(&self.solve_range(sizes, refused)?),
            None => self.print_one(refused),
        }
    }

    fn print_one(&self, refused: &Refused) -> Result<()> {
        let (game, rules) = self.game.plain("stats")?;
        let stats = Stats::for_rules(&game.position(), &rules, &self.resources.settings(refused))?;
        let text = fmt::from_fn(|f| {
            let result = if stats.outcome == Outcome::Win { "wins" } else { "loses" };
            writeln!(f, "{}: {} {result}.", game.position(), game.player())?;
            let positions = count(stats.positions, "position", "positions");
            writeln!(f, "{positions}, {} lost for the player to move.", HumanCount(stats.losses))?;
            write!(f, "\n{}", chart(&stats.levels))
        });
        let row = |level: &LevelStats| {
            [level.balls.into(), level.positions, level.losses].map(|number| number.to_string())
        };
        let grid = Grid::new(["Balls", "Positions", "Losses"], stats.levels.iter().map(row));
        self.output.format.print(text, &stats, &grid)
    }

    /// Sets every game up and then solves the largest first, so that any refusal comes at once.
    fn solve_range(
        &self,
        sizes: impl Iterator<Item = (u8, PlainGameArgs)>,
        refused: &Refused,
    ) -> Result<Vec<Row>> {
        let (rules, settings) =
            (self.game.plain_rules("`stats`")?, self.resources.settings(refused));
        let with = |pegs: u8| format!("with {}", count(pegs, "peg", "pegs"));
        let set_up = |(pegs, args): (u8, PlainGameArgs)| {
            Ok((pegs, args.game().context(with(pegs))?.position()))
        };
        let mut games = Vec::new();
        for (pegs, start) in sizes.map(set_up).collect::<Result<Vec<_>>>()?.into_iter().rev() {
            let stats = Stats::for_rules(&start, &rules, &settings).context(with(pegs))?;
            games.insert(0, Row { pegs, stats });
        }
        Ok(games)
    }

    fn print_range(&self, games: &[Row]) -> Result<()> {
        let grid = |show: fn(u64) -> String| {
            let row = |Row { pegs, stats }: &Row| {
                let share = format!("{:.2}%", 100.0 * stats.losses as f64 / stats.positions as f64);
                let result = if stats.outcome == Outcome::Win { "wins" } else { "loses" };
                [pegs.to_string(), show(stats.positions), show(stats.losses), share, result.into()]
            };
            Grid::new(
                ["Pegs", "Positions", "Losses", "Share", "First player"],
                games.iter().map(row),
            )
        };
        let rows = games.iter().flat_map(|Row { pegs, stats }| {
            stats.levels.iter().map(|level| {
                [(*pegs).into(), level.balls.into(), level.positions, level.losses]
                    .map(|number| number.to_string())
            })
        });
        self.output.format.print_forms(
            grid(|number| HumanCount(number).to_string()),
            &games,
            Grid::new(["pegs", "level", "positions", "losses"], rows).records(),
            grid(|number| number.to_string()).markdown(),
        )
    }
}

fn chart(levels: &[LevelStats]) -> Grid {
    // A handful of positions can all be lost, which would dwarf the bars of the real levels.
    let most = levels.iter().map(|level| level.positions).max().unwrap_or(0);
    let large = levels.iter().filter(|level| level.positions * 100 >= most);
    let scale = large.map(LevelStats::share).fold(f64::MIN_POSITIVE, f64::max);
    let row = |level: &LevelStats| {
        let [positions, losses] =
            [level.positions, level.losses].map(|n| HumanCount(n).to_string());
        let share = format!("{:.2}%", 100.0 * level.share());
        [level.balls.to_string(), positions, losses, share, bar(level.share() / scale)]
    };
    Grid::new(["Balls", "Positions", "Losses", "Share", ""], levels.iter().map(row))
}

/// A bar in eighths of a character, which ends in an arrow if it is over full length.
fn bar(length: f64) -> String {
    let eighths = (length.min(1.0) * BAR * 8.0).ceil() as usize;
    let (full, tips) = match terminal::is_ascii() {
        true => ("#", ["", ".", ".", ".", ":", ":", ":", ":"]),
        false => ("█", ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"]),
    };
    full.repeat(eighths / 8) + if length > 1.0 { ">" } else { tips[eighths % 8] }
}
