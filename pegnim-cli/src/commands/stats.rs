//! `pegnim stats`

use std::{fmt, ops::RangeInclusive};

use anyhow::{Context, Result};
use pegnim_solver::{Grid, LevelStats, Stats};
use serde::Serialize;

use super::Query;
use crate::{
    engine::Resources,
    game::{GameArgs, USE_SOLVE, hide_board_rules},
    output::{TableFormat, count, grouped, wins_or_loses},
    range::{Pegs, pegs_or_range},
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
#[command(mut_arg("pegs", |pegs| pegs.value_parser(pegs_or_range).help(
    "Pegs and colours, from 1 to 21, or a range like 1-10 for a row for each game [default: 5]"
)))]
#[command(mut_args = hide_board_rules)]
pub(crate) struct Args {
    // This takes the value of `query`'s own `--pegs`. It must come first, as `query` reads no range.
    #[arg(from_global)]
    pegs: Option<Pegs>,
    #[command(flatten)]
    query: Query<TableFormat, GameArgs, Resources>,
}

/// One game of a range.
#[derive(Serialize)]
struct Row {
    pegs: u8,
    #[serde(flatten)]
    stats: Stats,
}

impl Args {
    pub(crate) fn run(mut self) -> Result<()> {
        match self.pegs.take() {
            Some(Pegs::Range(sizes)) => {
                return print_range(self.query.output.format, &self.solve_range(sizes)?);
            }
            Some(Pegs::One(pegs)) => self.query.game.setup.toy.pegs = Some(pegs),
            None => {}
        }
        let (game, rules) = self.query.game.plain("stats")?;
        let stats = Stats::new(&game.position, &rules, &self.query.solving.settings())?;
        let text = fmt::from_fn(|f| {
            let result = wins_or_loses(stats.outcome);
            writeln!(f, "{}: {} {result}.", game.position, game.player())?;
            let positions = count(stats.positions, "position", "positions");
            writeln!(f, "{positions}, {} lost for the player to move.", grouped(stats.losses))?;
            write!(f, "\n{}", chart(&stats.levels))
        });
        let grid = Grid::new(["Balls", "Positions", "Losses"], stats.levels.iter().map(cells));
        self.query.output.format.print(text, &stats, grid.records(), grid.markdown())
    }

    /// Sets every game up and then solves the largest first, so that any refusal comes at once.
    fn solve_range(&mut self, sizes: RangeInclusive<u8>) -> Result<Vec<Row>> {
        let (args, settings) = (&mut self.query.game, self.query.solving.settings());
        let rules = args.plain_rules("`stats`", USE_SOLVE)?;
        let with = |pegs: u8| format!("with {}", count(pegs, "peg", "pegs"));
        let (mut games, mut rows) = (Vec::new(), Vec::new());
        for pegs in sizes {
            args.setup.toy.pegs = Some(pegs);
            games.push((pegs, args.game().context(with(pegs))?));
        }
        for (pegs, game) in games.into_iter().rev() {
            let stats = Stats::new(&game.position, &rules, &settings).context(with(pegs))?;
            rows.insert(0, Row { pegs, stats });
        }
        Ok(rows)
    }
}

fn print_range(format: TableFormat, games: &[Row]) -> Result<()> {
    let grid = |show: fn(u64) -> String| {
        let row = |Row { pegs, stats }: &Row| {
            let share = percent(stats.losses as f64 / stats.positions as f64);
            let result = wins_or_loses(stats.outcome).into();
            [pegs.to_string(), show(stats.positions), show(stats.losses), share, result]
        };
        Grid::new(["Pegs", "Positions", "Losses", "Share", "First player"], games.iter().map(row))
    };
    let rows = games.iter().flat_map(|Row { pegs, stats }| {
        let levels = stats.levels.iter().map(cells);
        levels.map(|[balls, positions, losses]| [pegs.to_string(), balls, positions, losses])
    });
    let levels = Grid::new(["pegs", "level", "positions", "losses"], rows);
    format.print(grid(grouped), &games, levels.records(), grid(|it| it.to_string()).markdown())
}

fn cells(level: &LevelStats) -> [String; 3] {
    [level.balls.into(), level.positions, level.losses].map(|number| number.to_string())
}

fn percent(share: f64) -> String {
    format!("{:.2}%", 100.0 * share)
}

fn chart(levels: &[LevelStats]) -> Grid {
    // A handful of positions can all be lost, which would dwarf the bars of the real levels.
    let most = levels.iter().map(|level| level.positions).max().unwrap_or(0);
    let large = levels.iter().filter(|level| level.positions * 100 >= most);
    let scale = large.map(LevelStats::share).fold(f64::MIN_POSITIVE, f64::max);
    let row = |level: &LevelStats| {
        let [positions, losses] = [level.positions, level.losses].map(grouped);
        let share = percent(level.share());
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
