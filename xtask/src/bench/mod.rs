//! Our solver beside two others, on the question of who wins the N-peg game.

mod packed;
mod peers;

use std::time::Instant;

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
    let contenders: [Contender; 3] = [sweep, peers::hash_map, peers::minimax];
    let (mut contenders, mut rows) = (contenders.map(Some), Vec::new());
    for pegs in 5..=MOST_PEGS {
        let (mut times, mut answers) = ([None; 3], Vec::new());
        for (contender, time) in contenders.iter_mut().zip(&mut times) {
            let Some(solve) = *contender else { continue };
            let (wins, best) = best_time(solve, pegs)?;
            answers.push(wins);
            *time = Some(best);
            contender.take_if(|_| best > seconds);
        }
        let Some(&wins) = answers.first() else { break };
        ensure!(!answers.contains(&!wins), "{pegs} pegs: the solvers disagree");
        let [ours, hash_map, minimax] = times.map(|it| it.map(|time| format!("{time:.4} s")));
        let ratio = |peer: usize| Some(format!("{:.1}×", times[peer]? / times[0]?));
        let cells = [Some(pegs.to_string()), ours, hash_map, ratio(1), minimax, ratio(2)];
        rows.push(cells.map(Option::unwrap_or_default));
    }
    let grid = Grid::new(["Pegs", "Sweep", "Hash map", "Ratio", "minimax", "Ratio"], rows);
    print!("{}", grid.markdown());
    Ok(())
}

/// The answer, and the least seconds of as many runs as start within a second.
fn best_time(solve: Contender, pegs: u8) -> Result<(bool, f64)> {
    let (first, mut best) = (Instant::now(), f64::MAX);
    loop {
        let began = Instant::now();
        let wins = solve(pegs)?;
        best = best.min(began.elapsed().as_secs_f64());
        if first.elapsed().as_secs() > 0 {
            return Ok((wins, best));
        }
    }
}
