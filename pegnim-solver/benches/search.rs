//! The search over boards, valuing every first placement.
//!
//! It sets one thread beside two and, on the standard toy, beside a baseline that takes up to a
//! minute a game. Arguments name games and a number of pegs, and `threads` leaves the baseline out:
//! `cargo bench -p pegnim-solver --bench search -- hanoi chain 5 threads`.
#![expect(clippy::print_stdout, reason = "the figures are this program's result")]

#[path = "search/baseline.rs"]
mod baseline;

use std::{
    env,
    error::Error,
    num::NonZeroUsize,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use baseline::Baseline;
use pegnim_core::{Board, Ending, Placement, Rules};
use pegnim_solver::{Analysis, Plies, Progress, Settings, Solver};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Each game's name, and its colour rules on a toy of any size.
fn games(pegs: u8) -> [(&'static str, Vec<String>); 10] {
    let on = |a: u8, b: u8| format!("not-on {a}:{b}");
    let beside = |a: u8, b: u8| format!("not-beside {a}:{b}");
    [
        ("hanoi", vec!["hanoi".into()]),
        ("on-rare", vec![on(1, 2)]),
        ("on-common", vec![on(pegs, pegs)]),
        ("on-alike", (1..=pegs).map(|a| on(a, a)).collect()),
        ("beside-rare", vec![beside(1, 2)]),
        ("beside-common", vec![beside(pegs - 1, pegs)]),
        ("mixed", vec!["hanoi".into(), beside(pegs - 1, pegs)]),
        ("chain", (1..pegs).map(|a| beside(a, a + 1)).collect()),
        ("ring", (1..=pegs).map(|a| beside(a, a % pegs + 1)).collect()),
        ("alike", (1..=pegs).map(|a| beside(a, a)).collect()),
    ]
}

fn main() -> Result<()> {
    let args: Vec<_> = env::args().skip(1).collect();
    let board = Board::new(args.iter().find_map(|arg| arg.parse().ok()).unwrap_or(5))?;
    let is_named = |name: &str| args.iter().any(|arg| arg == name);
    let games = games(board.toy().tallest());
    let wants_all = !games.iter().any(|(name, _)| is_named(name));
    for (name, texts) in games.iter().filter(|(name, _)| wants_all || is_named(name)) {
        let colour_rules = texts.iter().map(|text| Ok(text.parse()?));
        let rules = Rules::new(Ending::Misere, colour_rules.collect::<Result<Vec<_>>>()?);
        println!("{name} on {} pegs ({rules})", board.toy().tallest());
        let (one, two) = one_thread_and_two(&board, &rules)?;
        println!("  {}, with {} placements", one.analysis.verdict, one.analysis.choices.len());
        one.print("1 thread");
        two.print("2 threads");
        println!("  two threads are {:.2} times as fast", one.time.div_duration_f64(two.time));
        if !is_named("threads") && board == Board::default() {
            beside_the_baseline(&board, &rules, &one)?;
        }
    }
    Ok(())
}

/// One search from nothing.
struct Timed {
    analysis: Analysis<Placement>,
    states: u64,
    /// How soon the winner was known.
    decided: Duration,
    time: Duration,
}

impl Timed {
    fn new(board: &Board, rules: &Rules, threads: usize) -> Result<Self> {
        let (start, seen) = (Instant::now(), Arc::new(Mutex::new((0, Duration::ZERO))));
        let log = Arc::clone(&seen);
        let settings = Settings::default().threads(NonZeroUsize::try_from(threads)?);
        let settings = settings.on_progress(move |progress| match (progress, log.lock()) {
            (Progress::States(states), Ok(mut log)) => log.0 = states,
            (Progress::Decided(_), Ok(mut log)) => log.1 = start.elapsed(),
            _ => {}
        });
        let analysis = Solver::new(rules.clone(), settings).analyse_board(board)?;
        let (states, decided) = *seen.lock().map_err(|_| "a thread panicked")?;
        Ok(Self { analysis, states, decided, time: start.elapsed() })
    }

    fn print(&self, name: &str) {
        let [time, decided] = [self.time, self.decided].map(|time| time.as_secs_f64());
        let states = self.states;
        println!("  {name:<9} {states:>10} states {time:>8.3} s, the winner after {decided:.3} s");
    }
}

/// The best of three alternating runs each, or of fewer if they are long.
fn one_thread_and_two(board: &Board, rules: &Rules) -> Result<(Timed, Timed)> {
    let both = || Result::Ok((Timed::new(board, rules, 1)?, Timed::new(board, rules, 2)?));
    let quicker = |a: Timed, b: Timed| {
        assert_eq!(a.analysis, b.analysis, "two runs differ");
        if a.time <= b.time { a } else { b }
    };
    let (mut one, mut two) = both()?;
    for _ in 0..if one.time.as_secs() < 10 { 2 } else { 0 } {
        let again = both()?;
        (one, two) = (quicker(one, again.0), quicker(two, again.1));
    }
    assert_eq!(one.analysis, two.analysis, "one thread and two differ");
    Ok((one, two))
}

fn beside_the_baseline(board: &Board, rules: &Rules, ours: &Timed) -> Result<()> {
    let start = Instant::now();
    let mut baseline = Baseline::new(rules);
    for choice in &ours.analysis.choices {
        let plies = Plies(baseline.plies(&board.play(choice.play, rules)?) + 1);
        assert_eq!(choice.verdict.plies, Some(plies), "the two differ on {}", choice.play);
    }
    let time = start.elapsed();
    println!("  baseline  {:>10} states {:>8.3} s", baseline.states(), time.as_secs_f64());
    let ratio = time.div_duration_f64(ours.time);
    println!("  one thread is {ratio:.1} times as fast, and agrees on every placement");
    Ok(())
}
