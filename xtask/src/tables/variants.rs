//! Who wins the variants of the standard game.

use anyhow::{Context, Result};
use pegnim_core::{Board, SavedGame};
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

const HOUSE_RULES: [&[&str]; 9] = [
    &["on-own-colour"],
    &["not-last-peg"],
    &["not-last-colour"],
    &["extra-turn"],
    &["most-pegs"],
    &["extra-turn", "most-pegs"],
    &["for-first max-spread 1"],
    &["for-second max-spread 1"],
    &["for-first only-colours 1+2+5", "for-second only-colours 1+3+4"],
];

/// Each is solved with no rule, under `hanoi`, and under `on-own-colour`.
const TOYS: [&str; 3] = ["toy (4,4,4,4) [4,4,4,4]", "toy (3,3,3) [3,3,3]", "toy (6,6) [4,4,4]"];

/// The inventor's moves, and then some others.
const MOVE_RULES: [&[&str]; 11] = [
    &[],
    &["max-stack 1", "max-spread 1"],
    &["max-stack 1"],
    &["max-stack 2"],
    &["max-stack 3"],
    &["max-spread 1"],
    &["max-spread 3"],
    &["max-spread 4"],
    &["max-spread 5"],
    &["max-stack 2", "max-spread 3"],
    &["max-stack 3", "max-spread 3"],
];

/// A variant's options and its game. A saved game's setting is an option without its `--`.
fn variant(settings: &[&str]) -> Result<(String, SavedGame)> {
    if settings.is_empty() {
        return Ok(("the standard game".into(), SavedGame::default()));
    }
    let option = |text: &&str| match text.split_once(' ') {
        Some((keyword, value)) if value.contains(' ') => format!("--{keyword} \"{value}\""),
        _ => format!("--{text}"),
    };
    let options = Vec::from_iter(settings.iter().map(option)).join(" ");
    Ok((format!("`{options}`"), settings.join("\n").parse()?))
}

/// Who wins, and how soon, under each move rule with 2 to 9 pegs.
fn winners() -> Result<Grid> {
    let row = |settings: &[&str]| {
        let ((name, game), mut cells) = (variant(settings)?, <[String; 9]>::default());
        let mut solver = Solver::new(game.rules().clone(), Settings::default().always_plies());
        for pegs in (2..=9).rev() {
            let verdict = solver.verdict(&Board::new(pegs)?.position())?;
            let winner = if verdict.wins() { "first" } else { "**second**" };
            cells[usize::from(pegs) - 1] =
                format!("{winner}, {}", verdict.plies.context("no plies")?);
        }
        cells[0] = name;
        Ok(cells)
    };
    let rows = MOVE_RULES.into_par_iter().map(row).collect::<Result<Vec<_>>>()?;
    Ok(Grid::new(["Pegs", "2", "3", "4", "5", "6", "7", "8", "9"], rows))
}

pub(super) fn page() -> Result<Page> {
    let lost = Vec::from_iter(Board::default().colours().map(|colour| format!("without {colour}")));
    let mut games = vec![vec![], vec!["normal"]];
    games.extend(lost.iter().map(|setting| vec![setting.as_str()]));
    let rules = MOVE_RULES[1..].iter().chain(&COLOUR_RULES).chain(&HOUSE_RULES);
    games.extend(rules.map(|settings| settings.to_vec()));
    for toy in TOYS {
        games.extend([vec![toy], vec![toy, "hanoi"], vec![toy, "on-own-colour"]]);
    }
    let row = |settings: Vec<&str>| {
        let (name, game) = variant(&settings)?;
        let mut solver = Solver::new(game.rules().clone(), Settings::default());
        let analysis = solver.analyse_board(game.board())?;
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
        "Each variant is named by its options for `pegnim solve`.\n\n{}\n\
         ## Who wins, by pegs and move rule\n\nEach cell has the winner and the plies.\n\n{}",
        Grid::new(headings, rows).markdown(),
        winners()?.markdown()
    );
    Ok(markdown("variants", "Variants of the standard game", body))
}
