//! Our solver beside two others, on the question of who wins the N-peg game.

mod packed;
mod peers;

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use pegnim_core::{Board, Ending};
use pegnim_solver::{Grid, Outcome, Settings, Stats};

/// Whether the first player wins with this many pegs.
type Contender = fn(u8) -> Result<bool>;

const MOST_PEGS: u8 = 12;

fn sweep(pegs: u8) -> Result<bool> {
    let stats =
        Stats::new(&Board::new(pegs)?.position(), &Ending::Misere.into(), &Settings::default())?;
    Ok(stats.outcome == Outcome::Win)
}

pub(crate) fn run(seconds: f64) -> Result<()> {
    // The peers have one thread, so the sweep gets one too.
    rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build_global()?;
    let mut contenders: [Option<Contender>; 3] =
        [Some(sweep), Some(peers::hash_map), Some(peers::minimax)];
    let mut rows = Vec::new();
    for pegs in 5..=MOST_PEGS {
        let mut results = [None; 3];
        for (contender, result) in contenders.iter_mut().zip(&mut results) {
            *result = contender.map(|solve| best_time(solve, pegs)).transpose()?;
            contender.take_if(|_| result.is_some_and(|(_, time)| time.as_secs_f64() > seconds));
        }
        let Some(&(wins, _)) = results.iter().flatten().next() else { break };
        ensure!(
            results.iter().flatten().all(|result| result.0 == wins),
            "{pegs} pegs: the solvers disagree"
        );
        let times = results.map(|result| result.map(|(_, time)| time.as_secs_f64()));
        let [ours, hash_map, minimax] =
            times.map(|time| time.map(|time| format!("{time:.4} s")).unwrap_or_default());
        let ratio = |peer: usize| {
            times[peer]
                .zip(times[0])
                .map(|(peer, ours)| format!("{:.1}×", peer / ours))
                .unwrap_or_default()
        };
        rows.push([pegs.to_string(), ours, hash_map, ratio(1), minimax, ratio(2)]);
    }
    print!(
        "{}",
        Grid::new(["Pegs", "Sweep", "Hash map", "Ratio", "minimax", "Ratio"], rows).markdown()
    );
    Ok(())
}

/// The answer, and the least time of as many runs as start within a second.
fn best_time(solve: Contender, pegs: u8) -> Result<(bool, Duration)> {
    let (first, mut best) = (Instant::now(), Duration::MAX);
    loop {
        let began = Instant::now();
        let wins = solve(pegs)?;
        best = best.min(began.elapsed());
        if first.elapsed().as_secs() > 0 {
            return Ok((wins, best));
        }
    }
}
