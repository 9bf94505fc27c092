//! The kernels, whole solves and book look-ups.

#[expect(dead_code, reason = "the benchmark uses only some of the sweep's lines")]
#[path = "../src/engine/sweep/line.rs"]
mod line;
#[path = "../src/engine/sweep/transpose.rs"]
mod transpose;

use std::{error::Error, hint::black_box};

use criterion::{Criterion, Throughput};
use fearless_simd::{Level, dispatch};
use line::{Bits, Line, Scores};
use pegnim_core::{Board, Ending, Position};
use pegnim_solver::{Book, ByteSize, Contents, Settings, Solver, Stats};

fn kernels<L: Line>(criterion: &mut Criterion, name: &str) {
    let (mut tile, other) = (vec![L::zeroed(); L::LANES], vec![L::zeroed(); L::LANES]);
    let mut group = criterion.benchmark_group(name);
    group.throughput(Throughput::Bytes(size_of_val(tile.as_slice()) as u64));
    for (path, level) in [("simd", Level::new()), ("portable", Level::fallback())] {
        group.bench_function(format!("transpose/{path}"), |timer| {
            timer.iter(|| L::transpose(level, black_box(&mut tile)));
        });
        group.bench_function(format!("join/{path}"), |timer| {
            timer.iter(|| {
                dispatch!(level, _ => for (line, other) in tile.iter_mut().zip(black_box(&other)) {
                    line.join(other);
                });
            });
        });
    }
}

fn solves(criterion: &mut Criterion) -> Result<(), Box<dyn Error>> {
    let (mut group, settings) = (criterion.benchmark_group("solve"), Settings::default());
    group.sample_size(10);
    for pegs in [6, 8, 10] {
        let start = Board::new(pegs)?.position();
        group.throughput(Throughput::Elements(
            Stats::new(&start, &Ending::Misere.into(), &settings)?.positions,
        ));
        group.bench_function(format!("outcomes/{pegs}"), |timer| {
            timer.iter(|| Stats::new(&start, &Ending::Misere.into(), &settings));
        });
        group.bench_function(format!("plies/{pegs}"), |timer| {
            timer.iter(|| Solver::new(Ending::Misere.into(), settings.clone()).verdict(&start));
        });
    }
    let lopsided: Position = "(50,50,50,50,50) [250]".parse()?;
    group.throughput(Throughput::Elements(
        Stats::new(&lopsided, &Ending::Misere.into(), &settings)?.positions,
    ));
    for (name, start) in [("tall", lopsided.clone()), ("wide", lopsided.mirror())] {
        group.bench_function(format!("lopsided/{name}"), |timer| {
            timer.iter(|| Stats::new(&start, &Ending::Misere.into(), &settings));
        });
    }
    Ok(())
}

/// One game with the least memory that each way of keeping levels allows.
fn storage(criterion: &mut Criterion) -> Result<(), Box<dyn Error>> {
    let (start, folder) = (Board::new(11)?.position(), tempfile::tempdir()?);
    let estimate = Solver::new(Ending::Misere.into(), Settings::default()).estimate(&start);
    let limited = |least: ByteSize| Settings::default().memory(ByteSize(least.0 + least.0 / 8));
    let mut group = criterion.benchmark_group("storage");
    group.sample_size(10);
    for (name, settings) in [
        ("plain", Settings::default()),
        ("packed", limited(estimate.least_memory)),
        ("disk", limited(estimate.scratch_memory).scratch(folder.path())),
    ] {
        Stats::new(&start, &Ending::Misere.into(), &settings)?;
        group.bench_function(name, |timer| {
            timer.iter(|| Stats::new(&start, &Ending::Misere.into(), &settings))
        });
    }
    Ok(())
}

fn look_ups(criterion: &mut Criterion) -> Result<(), Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    let contents = Contents::new(Board::new(10)?.position(), Ending::Misere.into());
    let book = Book::build(&contents, folder.path().join("10.book"), &Settings::default())?;
    let (position, mut warm) = ("(9,7,6,5,3,2,1) [8,8,6,4,3,2,1,1]".parse()?, book.clone());
    warm.verdict(&position)?;
    criterion
        .bench_function("book/new block", |timer| timer.iter(|| book.clone().verdict(&position)));
    criterion.bench_function("book/cached block", |timer| timer.iter(|| warm.verdict(&position)));
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut criterion = Criterion::default().configure_from_args();
    kernels::<Bits>(&mut criterion, "bits");
    kernels::<Scores>(&mut criterion, "bytes");
    solves(&mut criterion)?;
    storage(&mut criterion)?;
    look_ups(&mut criterion)?;
    criterion.final_summary();
    Ok(())
}
