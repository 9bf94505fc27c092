//! Move generation.

use std::hint::black_box;

use criterion::Criterion;
use pegnim_core::{Board, ColourRule, Ending, Rules};

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let board = Board::default();
    let position = board.position();
    let plain = Rules::default();
    let hanoi = Rules::new(Ending::Misere, [ColourRule::Hanoi]);
    criterion
        .bench_function("moves", |b| b.iter(|| black_box(&position).moves_under(&plain)))
        .bench_function("placements", |b| b.iter(|| black_box(&board).placements(&hanoi)))
        .final_summary();
}
