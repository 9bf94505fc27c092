//! Who wins the variants of the standard game.

use anyhow::{Context, Result};
use pegnim_core::{Board, Ending, Rules};
use pegnim_solver::{Grid, Settings, Solver};
use rayon::prelude::*;

use super::{Page, markdown};

const COLOUR_RULES: [&[&str]; 6] = [
    &["hanoi"],
    &["not-on purple:purple"],
    &["not-on red:blue", "not-on blue:red"],
    &["not-beside yellow:purple"],
    &["not-beside purple:purple"],
    &["not-beside 1:2", "not-beside 2:3", "not-beside 3:4", "not-beside 4:5"],
];

pub(super) fn page() -> Result<Page> {
    let toy = Board::default();
    let mut games = vec![
        ("the standard game".to_owned(), toy.clone(), Rules::default()),
        ("`--normal`".to_owned(), toy.clone(), Ending::Normal.into()),
    ];
    for colour in toy.colours() {
        games.push((
            format!("`--without {colour}`"),
            toy.clone().without(colour)?,
            Rules::default(),
        ));
    }
    for texts in COLOUR_RULES {
        let rules = texts.iter().map(|text| text.parse()).collect::<Result<Vec<_>, _>>()?;
        games.push((
            format!("`--{}`", texts.join(" --")),
            toy.clone(),
            Rules::new(Ending::Misere, rules),
        ));
    }
    let row = |(name, board, rules): (String, Board, Rules)| {
        let analysis = Solver::new(rules, Settings::default()).analyse_board(&board)?;
        Ok([
            name,
            if analysis.verdict.wins() { "first" } else { "second" }.into(),
            analysis.verdict.plies.context("no plies")?.to_string(),
            analysis.choices.len().to_string(),
            analysis.winning().len().to_string(),
            analysis.best().first().context("no first move")?.play.to_string(),
        ])
    };
    let rows = games.into_par_iter().map(row).collect::<Result<Vec<_>>>()?;
    let headings =
        ["Variant", "Winner", "Plies", "First placements", "Of which win", "A best first move"];
    let body = format!(
        "Each variant is named by its options for `pegnim solve`.\n\n{}",
        Grid::new(headings, rows).markdown()
    );
    Ok(markdown("variants", "Variants of the standard game", body))
}
