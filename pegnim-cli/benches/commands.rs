//! Whole commands, in pairs whose runs alternate, with the ratios of their times and peak memory.
//!
//! An argument of `rules`, `house`, `batches` or `patterns` picks one group. `baseline` picks a fifth, which sets
//! commands of each kind beside the build of `pegnim` that `PEGNIM_BASELINE` names.

use std::{
    env,
    error::Error,
    fs,
    io::{self, Write},
    process::{Command, Stdio},
    time::Instant,
};

use pegnim_core::{Board, Rules};
use pegnim_solver::{Grid, Listing, Selection, Settings, Solver};
use wait4::Wait4;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const POSITIONS: usize = 100_000;
const RUNS: usize = 5;

/// Stands before the arguments of a command that the baseline runs.
const BASELINE: &str = "baseline: ";

/// The seconds and the MiB that one run takes, with the output read from a pipe. A game is asked for one hint.
fn measure(command: &str) -> Result<[f64; 2]> {
    let (program, args) = match command.strip_prefix(BASELINE) {
        Some(args) => (env::var("PEGNIM_BASELINE")?, args),
        None => (env!("CARGO_BIN_EXE_pegnim").into(), command),
    };
    let (began, args) = (Instant::now(), shlex::split(args).ok_or("a quote is left open")?);
    let mut child =
        Command::new(program).args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    // A command that reads nothing may have ended already.
    let _ = child.stdin.take().ok_or("no pipe")?.write_all(b"hint\n");
    io::copy(child.stdout.as_mut().ok_or("no pipe")?, &mut io::sink())?;
    let ended = child.wait4()?;
    if !ended.status.success() {
        return Err(format!("{command} failed").into());
    }
    Ok([began.elapsed().as_secs_f64(), ended.rusage.maxrss as f64 / f64::from(1 << 20)])
}

/// The least that each of two commands takes, and the first's share of the second's.
fn row(one: &str, other: &str) -> Result<[String; 6]> {
    let mut least = [[f64::INFINITY; 2]; 2];
    for at in (0..2).cycle().take(2 * RUNS) {
        let [time, memory] = measure([one, other][at])?;
        least[at] = [least[at][0].min(time), least[at][1].min(memory)];
    }
    let [first, second] = least.map(|[time, memory]| format!("{time:.3} s, {memory:.0} MiB"));
    let [time, memory] = [0, 1].map(|at| format!("{:.2}", least[0][at] / least[1][at]));
    Ok([one.into(), first, other.into(), second, time, memory])
}

/// What move rules cost.
fn rules() -> Result<Vec<[String; 6]>> {
    let mut rows = Vec::new();
    for rule in ["max-spread 3", "max-spread 5", "max-stack 2"] {
        rows.push(row(&format!("stats --pegs 11 --{rule}"), "stats --pegs 11")?);
    }
    rows.push(row(
        "stats '(50,50,50,50,50) [250]' --max-stack 2",
        "stats '(50,50,50,50,50) [250]'",
    )?);
    Ok(rows)
}

/// The computer's first move and a hint after it, beside the value of every first move.
fn house() -> Result<Vec<[String; 6]>> {
    let alone = ["on-own-colour", "not-last-peg", "not-last-colour", "extra-turn", "most-pegs"];
    let handicaps =
        ["for-first 'max-spread 1'", "for-second 'max-spread 1'", "for-first 'only-colours 3+4+5'"];
    let pair = |rule| {
        let [play, solve] =
            ["play --seat second", "solve"].map(|it| format!("{it} --threads 1 --{rule}"));
        row(&play, &solve)
    };
    alone.into_iter().chain(handicaps).map(pair).collect()
}

fn baseline() -> Result<Vec<[String; 6]>> {
    let beside = |pairs: [&str; 4]| pairs.map(|pair| format!(" --not-beside {pair}")).concat();
    let commands = [
        "stats --pegs 12",
        "stats '(50,50,50,50,50) [250]'",
        "solve --hanoi",
        &format!("solve{}", beside(["1:2", "2:3", "3:4", "4:5"])),
        &format!("solve{}", beside(["2:2", "3:3", "4:4", "5:5"])),
        "solve --file 5-pegs --brief",
        "solve --file 8-pegs.csv --brief --format csv",
        "list --pegs 9 --format csv",
        "table 16 --pegs 8",
        "strategy --pegs 7",
        "strategy --hanoi",
        "explain --pegs 8 --all",
        "play --seat none --pegs 9 --seed 1",
    ];
    commands.iter().map(|command| row(command, &format!("{BASELINE}{command}"))).collect()
}

/// What `list` and `solve --brief` cost.
fn batches() -> Result<Vec<[String; 6]>> {
    let mut rows =
        vec![row("list --pegs 11 --level 46 --outcome loss --format csv", "stats --pegs 11")?];
    for pegs in [5, 8] {
        let full = format!("solve --file {pegs}-pegs --format json");
        rows.push(row(&full, &format!("{full} --brief"))?);
    }
    Ok(rows)
}

/// A family beside its last member, and what narrow lists, a sum and a genus cost.
fn patterns() -> Result<Vec<[String; 6]>> {
    let mut rows = Vec::new();
    for ending in ["", " --normal"] {
        let family = format!("family '(k,k) [k,k]' --for k=1-125{ending}");
        rows.push(row(&family, &format!("solve '(125,125) [125,125]'{ending}"))?);
    }
    let narrow = "list --any-toy --level 100 --max-parts 3";
    rows.push(row(&format!("{narrow} --normal"), narrow)?);
    rows.push(row("sum 15.1 15.1", "solve --pegs 7 --genus")?);
    Ok(rows)
}

/// A file's text: positions drawn at random from one game.
fn positions(pegs: u8) -> Result<String> {
    let solver = Solver::new(Rules::default(), Settings::default());
    let game = Selection::game(Board::new(pegs)?.position());
    let listing = || Listing::new(&solver, &game);
    // They are not all kept, since a command's peak memory starts from this program's.
    let (mut random, all) = (fastrand::Rng::with_seed(1), listing()?.count());
    let mut picks: Vec<_> = (0..POSITIONS).map(|_| random.usize(..all)).collect();
    picks.sort_unstable();
    let mut lines = Vec::new();
    for (at, entry) in listing()?.enumerate() {
        let count = picks[lines.len()..].partition_point(|&pick| pick == at);
        lines.extend(vec![format!("{}\n", entry?.position); count]);
    }
    random.shuffle(&mut lines);
    Ok(lines.concat())
}

fn main() -> Result<()> {
    let has = |word: &str| env::args().any(|arg| arg == word);
    // `cargo test --all-targets` runs this too, without the flag.
    if !has("--bench") {
        return Ok(());
    }
    let folder = tempfile::tempdir()?;
    env::set_current_dir(&folder)?;
    for pegs in [5, 8] {
        fs::write(format!("{pegs}-pegs"), positions(pegs)?)?;
    }
    let cells = positions(8)?.replace(',', " ").replace(") [", ",").replace(['(', ']'], "");
    fs::write("8-pegs.csv", format!("balls,frame,outcome\n{}", cells.replace('\n', ",win\n")))?;
    let rows = match ["rules", "house", "batches", "patterns", "baseline"]
        .into_iter()
        .find(|&group| has(group))
    {
        Some("rules") => rules()?,
        Some("house") => house()?,
        Some("batches") => batches()?,
        Some("patterns") => patterns()?,
        Some(_) => baseline()?,
        None => [rules()?, house()?, batches()?, patterns()?].concat(),
    };
    let grid = Grid::new(["Command", "Takes", "Beside", "Takes", "Time", "Memory"], rows);
    Ok(write!(io::stdout(), "{}", grid.markdown())?)
}
