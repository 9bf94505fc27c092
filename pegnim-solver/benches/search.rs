//! The board search beside its baseline, each valuing every first placement of the standard toy.
//!
//! `cargo bench -p pegnim-solver --bench search -- hanoi` runs only the games so named. The
//! baseline takes a minute or more on each of the others.
#![expect(clippy::print_stdout, reason = "the figures are this program's result")]

#[path = "search/baseline.rs"]
mod baseline;

use std::{
    env,
    error::Error,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
    time::Instant,
};

use baseline::Baseline;
use pegnim_core::{Board, Ending, Rules};
use pegnim_solver::{Bytes, Plies, Progress, Settings, Solver};

/// Each game's name and colour rules. All but the first have neighbour rules on all five colours.
const GAMES: [(&str, &str); 4] = [
    ("hanoi", "hanoi"),
    ("chain", "not-beside 1:2, not-beside 2:3, not-beside 3:4, not-beside 4:5"),
    ("ring", "not-beside 1:2, not-beside 2:3, not-beside 3:4, not-beside 4:5, not-beside 5:1"),
    ("alike", "not-beside 1:1, not-beside 2:2, not-beside 3:3, not-beside 4:4, not-beside 5:5"),
];

fn main() -> Result<(), Box<dyn Error>> {
    let filter = env::args().skip(1).find(|arg| !arg.starts_with('-')).unwrap_or_default();
    for (name, texts) in GAMES.into_iter().filter(|(name, _)| name.contains(&filter)) {
        let colour_rules = texts.split(", ").map(str::parse).collect::<Result<Vec<_>, _>>()?;
        compare(name, &Rules::new(Ending::Misere, colour_rules))?;
    }
    Ok(())
}

fn compare(name: &str, rules: &Rules) -> Result<(), Box<dyn Error>> {
    let board = Board::default();
    let states = Arc::new(AtomicU64::new(0));
    let counter = Arc::clone(&states);
    let settings = Settings::default().memory(Bytes(1_000_000_000)).on_progress(move |progress| {
        if let Progress::States(count) = progress {
            counter.store(count, Ordering::Relaxed);
        }
    });
    let start = Instant::now();
    let analysis = Solver::new(rules.clone(), settings).analyse_board(&board)?;
    let ours = start.elapsed().as_secs_f64();
    println!("{name} ({rules}): {}", analysis.verdict);
    println!("  search   {:>10} states {ours:>8.3} s", states.load(Ordering::Relaxed));

    let start = Instant::now();
    let mut baseline = Baseline::new(rules);
    for choice in &analysis.choices {
        let plies = Plies(baseline.plies(&board.play(choice.play, rules)?) + 1);
        assert_eq!(choice.verdict.plies, Some(plies), "the two differ on {}", choice.play);
    }
    let theirs = start.elapsed().as_secs_f64();
    println!("  baseline {:>10} states {theirs:>8.3} s", baseline.states());
    println!(
        "  {:.1} times faster, and all {} placements agree",
        theirs / ours,
        analysis.choices.len()
    );
    Ok(())
}
