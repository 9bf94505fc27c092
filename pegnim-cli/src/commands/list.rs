//! `pegnim list`

use std::{num::NonZeroUsize, ops::RangeInclusive};

use anyhow::{Context, Result, ensure};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use pegnim_core::Shape;
use pegnim_solver::{Counts, Grid, Listing, Outcome, Selection};

use super::Query;
use crate::{
    answer::row::{RowFormat, RowWriter},
    game::hide_board_rules,
    output::{TableFormat, grouped},
    range::levels,
};

/// List or count the positions of a game or a book, by level, side and outcome
#[derive(Debug, clap::Args)]
#[command(after_help = "\
With --balls or --frame and no game or book, the other side takes every shape of the same total.

Examples:
  pegnim list --level 4 --outcome loss --format text
  pegnim list --pegs 8 --level 20-24 --outcome loss --format csv > losses.csv
  pegnim list --frame 8,8 --outcome loss --count
  pegnim list --any-toy --level 1-20 --outcome loss --count
  pegnim list --any-toy --level 100 --max-parts 3 --outcome loss --count
  pegnim list --pegs 6 --normal --balls 4,2,1")]
#[command(mut_args = hide_board_rules, mut_arg("format", |arg| arg.default_value("json")))]
pub(super) struct Args {
    /// Only positions with this many balls left, like 24 or 20-24
    #[arg(long, value_name = "BALLS", value_parser = levels, allow_negative_numbers = true)]
    level: Option<RangeInclusive<u8>>,
    /// Only positions with these balls left in each colour, like 3,1
    #[arg(long, value_name = "SHAPE", value_parser = shape)]
    balls: Option<Shape>,
    /// Only positions with these free spaces on each peg, like 2,2
    #[arg(long, value_name = "SHAPE", value_parser = shape)]
    frame: Option<Shape>,
    /// Only positions with at most this many colours and this many pegs; no others are solved
    #[arg(long, value_name = "N", value_parser = parts, allow_negative_numbers = true)]
    max_parts: Option<usize>,
    /// Only positions with this outcome for the player to move
    #[arg(long, value_parser = outcome(), ignore_case = true)]
    outcome: Option<Outcome>,
    /// Take every pair of shapes with that many balls, whatever toy they would need
    #[arg(long)]
    any_toy: bool,
    /// Give only the number of positions, in all and at each level
    #[arg(long)]
    count: bool,
    #[command(flatten)]
    query: Query<RowFormat>,
}

fn outcome() -> impl TypedValueParser<Value = Outcome> {
    let win = PossibleValue::new("win").aliases(["wins", "won"]);
    let loss = PossibleValue::new("loss").aliases(["losses", "lost", "lose"]);
    PossibleValuesParser::new([win.clone(), loss])
        .map(move |word| if win.matches(&word, true) { Outcome::Win } else { Outcome::Loss })
}

fn shape(text: &str) -> Result<Shape> {
    let shape: Shape = text.trim_matches(['(', ')', '[', ']', ' ']).parse()?;
    ensure!(shape.total() > 0, "name at least one ball or space, like 3,1");
    Ok(shape)
}

fn parts(text: &str) -> Result<usize, &'static str> {
    text.trim().parse().map(NonZeroUsize::get).map_err(|_| "use a whole number from 1 up, like 3")
}

impl Args {
    pub(super) fn run(self) -> Result<()> {
        let (format, args) = (self.query.output.format, &self.query.game);
        ensure!(
            !(self.any_toy && args.is_named()),
            "--any-toy takes the positions of every toy, so it cannot be used with a game; \
             leave one of them out, and give the balls with --level"
        );
        let (game, rules) = args.plain("list")?;
        let solver = self.query.solving.solver(rules)?;
        let mut selection = match (solver.book(), &self.balls, &self.frame) {
            _ if args.is_named() => Selection::game(game.position),
            (Some(book), ..) if !self.any_toy => Selection::game(book.contents().start.clone()),
            (_, Some(balls), _) => Selection::balls(balls.clone()),
            (_, _, Some(frame)) => Selection::frame(frame.clone()),
            _ if self.any_toy => {
                let missing = "--any-toy needs to know how many balls; add them, like --level 1-20";
                Selection::any_toy(self.level.clone().context(missing)?)
            }
            _ => Selection::game(game.position),
        };
        selection = self.level.into_iter().fold(selection, Selection::with_levels);
        selection = self.balls.into_iter().fold(selection, Selection::with_balls);
        selection = self.frame.into_iter().fold(selection, Selection::with_frame);
        selection = self.max_parts.into_iter().fold(selection, Selection::with_max_parts);
        selection = self.outcome.into_iter().fold(selection, Selection::with_outcome);
        if self.count {
            return print_counts(&Counts::new(&solver, &selection)?, format);
        }
        let mut listing = Listing::new(&solver, &selection)?;
        let mut rows = RowWriter::new(format, solver.has_grundy());
        format.print(|out| {
            rows.write_headings(out, "")?;
            out.flush()?;
            while let Some(level) = listing.next_level()? {
                let write = |balls: &_, frame: &_, verdict, grundy| {
                    anyhow::Ok(rows.write(out, [balls, frame], verdict, grundy, "")?)
                };
                level.try_for_each(|shape| format.spell(&shape), write)?;
                out.flush()?;
            }
            Ok(())
        })
    }
}

fn print_counts(counts: &Counts, format: RowFormat) -> Result<()> {
    let grid = |headings, show: fn(u128) -> String| {
        Grid::new(headings, counts.levels.iter().map(|it| [it.level.to_string(), show(it.count)]))
    };
    let show = |count: u128| count.try_into().map_or_else(|_| count.to_string(), grouped);
    let text = format!("{}\nIn all: {}\n", grid(["Level", "Count"], show), show(counts.count));
    let plain = grid(["level", "count"], |count| count.to_string());
    let format = match format {
        RowFormat::Text => TableFormat::Text,
        RowFormat::Json => TableFormat::Json,
        RowFormat::Csv => TableFormat::Csv,
    };
    format.print(text, counts, plain.records(), plain.markdown())
}
