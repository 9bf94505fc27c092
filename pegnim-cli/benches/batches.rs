//! What `list` and `solve --brief` cost, as ratios to the commands beside them.
//!
//! If `PEGNIM_BASELINE` names another build of `pegnim`, `--brief` is also set beside its answers.

use std::{
    env,
    error::Error,
    ffi::OsStr,
    fs,
    io::{self, Write},
    process::{Command, Stdio},
    time::Instant,
};

use pegnim_core::{Board, Rules};
use pegnim_solver::{Grid, Listing, Selection, Settings, Solver};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const PEGNIM: &str = env!("CARGO_BIN_EXE_pegnim");
const POSITIONS: usize = 100_000;

/// The least time of three runs, with the output read from a pipe.
fn seconds(program: impl AsRef<OsStr>, args: &[&str]) -> Result<f64> {
    let mut least = f64::INFINITY;
    for _ in 0..3 {
        let began = Instant::now();
        let mut child = Command::new(&program).args(args).stdout(Stdio::piped()).spawn()?;
        io::copy(child.stdout.as_mut().ok_or("no pipe")?, &mut io::sink())?;
        if !child.wait()?.success() {
            return Err(format!("pegnim {} failed", args.join(" ")).into());
        }
        least = least.min(began.elapsed().as_secs_f64());
    }
    Ok(least)
}

fn row(slow: &str, slow_time: f64, quick: &str, quick_time: f64) -> [String; 5] {
    let [slow_text, quick_text] = [slow_time, quick_time].map(|time| format!("{time:.2} s"));
    [slow.into(), slow_text, quick.into(), quick_text, format!("{:.1}", slow_time / quick_time)]
}

/// A file's text: positions drawn at random from one game.
fn positions(pegs: u8) -> Result<String> {
    let solver = Solver::new(Rules::default(), Settings::default());
    let listing = Listing::new(&solver, &Selection::game(Board::new(pegs)?.position()))?;
    let all = listing.map(|entry| Ok(entry?.position)).collect::<Result<Vec<_>>>()?;
    let mut random = fastrand::Rng::with_seed(1);
    Ok((0..POSITIONS).map(|_| format!("{}\n", all[random.usize(..all.len())])).collect())
}

fn main() -> Result<()> {
    // `cargo test --all-targets` runs this too, without the flag.
    if !env::args().any(|arg| arg == "--bench") {
        return Ok(());
    }
    let time = |command: &str| seconds(PEGNIM, &command.split(' ').collect::<Vec<_>>());
    let (list, stats) =
        ("list --pegs 11 --level 46 --outcome loss --format csv", "stats --pegs 11");
    let mut rows = vec![row(list, time(list)?, stats, time(stats)?)];
    let file = tempfile::NamedTempFile::new()?;
    let path = file.path().to_str().ok_or("the temporary folder's name is not UTF-8")?;
    for pegs in [5, 8] {
        fs::write(path, positions(pegs)?)?;
        let brief = seconds(PEGNIM, &["solve", "--file", path, "--format", "json", "--brief"])?;
        let baseline = env::var_os("PEGNIM_BASELINE").map(|program| ("the baseline's ", program));
        for (whose, program) in [("", PEGNIM.into())].into_iter().chain(baseline) {
            let full = seconds(program, &["solve", "--file", path, "--format", "json"])?;
            rows.push(row(&format!("{whose}solve --file, {pegs} pegs"), full, "--brief", brief));
        }
    }
    let grid = Grid::new(["Command", "Time", "Beside", "Time", "Ratio"], rows);
    Ok(write!(io::stdout(), "{}", grid.markdown())?)
}
