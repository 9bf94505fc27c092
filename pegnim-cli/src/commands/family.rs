//! `pegnim family`

use std::{collections::BTreeMap, io::Write, iter, ops::RangeInclusive};

use anyhow::{Context, Result};
use pegnim_core::{Family, Member};
use pegnim_solver::{Entry, Period, Survey};
use serde::Serialize;

use super::Query;
use crate::{
    answer::{
        Summary,
        row::{RowFormat, RowWriter},
    },
    game::{RuleArgs, USE_SOLVE, ensure_even, hide_board_rules},
    output, range,
};

/// Solve a family of positions with one or two letters, and look for a period
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  pegnim family \"(k,k) [k,k]\" --for k=1-125
  pegnim family \"(k,1) [k,1]\" --for k=1-40 --normal --format csv
  pegnim family \"(1^(a+b+3)) [a,b,3]\" --for a=3-12 --for b=3-12")]
#[command(mut_args = hide_board_rules)]
pub(super) struct Args {
    /// A position whose parts and exponents may be like k, 2k or k+1
    #[arg(required = true)]
    family: Vec<String>,
    /// A letter and its range, like k=1-20 (once for each letter)
    #[arg(long = "for", value_name = "LETTER=RANGE", value_parser = range::letter, required = true)]
    letters: Vec<(char, RangeInclusive<u32>)>,
    /// Allow members whose balls and spaces differ in total
    #[arg(long)]
    uneven: bool,
    #[command(flatten)]
    query: Query<RowFormat, RuleArgs>,
}

/// Each period is absent where it has no meaning, and null where none is observed.
#[derive(Serialize)]
struct Answer<'a> {
    rows: Vec<Row<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    period: Option<Option<Period>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    grundy_period: Option<Option<Period>>,
}

#[derive(Serialize)]
struct Row<'a> {
    at: &'a BTreeMap<char, u32>,
    level: u8,
    #[serde(flatten)]
    summary: Summary,
}

impl Args {
    pub(super) fn run(&self) -> Result<()> {
        let rules = self.query.game.plain("`family`", USE_SOLVE)?;
        let family = Family::new(&self.family.join(" "), &self.letters)?;
        let members = family.members();
        for member in members.iter().filter(|_| !self.uneven) {
            ensure_even(&member.position).with_context(|| format!("at {member}"))?;
        }
        let solver = self.query.solving.solver(rules)?;
        let largest = members.iter().max_by_key(|it| it.position.balls.total());
        let largest = largest.expect("a family has a member");
        let survey =
            Survey::new(&solver, &family).with_context(|| format!("at its largest, {largest}"))?;
        // A large family may lack them, as it may lack plies.
        let shows_grundy = survey.entries.iter().all(|entry| entry.grundy.is_some());
        let (format, has_grundy) = (self.query.output.format, solver.has_grundy());
        let period = (self.letters.len() == 1).then_some(survey.period);
        let grundy_period = period.and(has_grundy.then_some(survey.grundy_period));
        let rows = iter::zip(members, &survey.entries).map(|(Member { at, .. }, entry)| {
            let Entry { position, verdict, grundy, .. } = entry.clone();
            let (level, grundy) = (position.balls.total(), has_grundy.then_some(grundy));
            Row { at, level, summary: Summary { position, verdict, grundy } }
        });
        let answer = Answer { rows: rows.collect(), period, grundy_period };
        let mut writer = RowWriter::new(format, has_grundy);
        format.print(|out| match (format, &self.letters[..]) {
            (RowFormat::Json, _) => output::json(out, &answer),
            (RowFormat::Csv, letters) => {
                letters.iter().try_for_each(|(letter, _)| write!(out, "{letter},"))?;
                writer.write_headings(out, "")?;
                answer.rows.iter().try_for_each(|Row { at, summary, .. }| {
                    letters.iter().try_for_each(|(letter, _)| write!(out, "{},", at[letter]))?;
                    writer.write_one(out, summary, "")
                })
            }
            (_, [down, across]) => write_grid(out, down, across, &survey.entries, shows_grundy),
            (_, letters) => {
                let (letter, width) = (letters[0].0, members[members.len() - 1].to_string().len());
                for (member, row) in iter::zip(members, &answer.rows) {
                    write!(out, "{member:width$}  ")?;
                    writer.write_one(out, &row.summary, "")?;
                }
                let observe = |values, period| match period {
                    Some(Period { length, from }) => format!(
                        "Observed, not proved: the {values} have period {length} from {letter} = {from}."
                    ),
                    None => format!("No period is observed in the {values}."),
                };
                writeln!(out, "\n{}", observe("outcomes", survey.period))?;
                if shows_grundy {
                    writeln!(out, "{}", observe("Grundy values", survey.grundy_period))?;
                }
                Ok(())
            }
        })
    }
}

/// Each member's Grundy value, or else its outcome.
fn write_grid(
    out: &mut dyn Write,
    (down, rows): &(char, RangeInclusive<u32>),
    (across, columns): &(char, RangeInclusive<u32>),
    entries: &[Entry],
    shows_grundy: bool,
) -> Result<()> {
    let cell = |entry: &Entry| match entry.grundy {
        Some(value) if shows_grundy => format!("{value:4}"),
        _ => format!("{:>4}", if entry.verdict.wins() { '.' } else { 'L' }),
    };
    let headings: String = columns.clone().map(|value| format!("{value:4}")).collect();
    writeln!(out, "{down}\\{across}{headings}")?;
    for (value, row) in rows.clone().zip(entries.chunks(columns.clone().count())) {
        writeln!(out, "{value:3}{}", String::from_iter(row.iter().map(cell)))?;
    }
    let lost = if shows_grundy { "These are Grundy values. 0" } else { "L" };
    Ok(writeln!(out, "\n{lost} is a loss for the player to move.")?)
}
