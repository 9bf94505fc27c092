//! The solver beside values that independent solvers found.

use std::fs;

use crate::common::{solver, start};
use pegnim_core::{
    Board,
    Ending::{Misere, Normal},
};
use pegnim_solver::{ByteSize, Error, Matrix, Outcome, Settings, Solver, Stats, Table};

#[test]
fn counts_of_1_to_10_pegs() {
    let known = [
        (2, 1),
        (7, 1),
        (34, 9),
        (216, 43),
        (1_610, 178),
        (13_461, 1_236),
        (122_254, 8_855),
        (1_183_568, 67_926),
        (12_054_498, 551_434),
        (127_960_158, 4_710_108),
    ];
    for (counts, pegs) in known.into_iter().zip(1..) {
        let stats = Stats::new(&start(pegs), &Misere.into(), &Settings::default()).unwrap();
        assert_eq!((stats.positions, stats.losses), counts);
        assert_eq!(stats.outcome, if pegs == 1 { Outcome::Loss } else { Outcome::Win });
    }
}

#[test]
fn the_record_of_levels_has_the_known_counts_beyond_10_pegs() {
    let numbers = |row: &str| row.split(',').map(|cell| cell.parse().unwrap()).collect();
    let record = fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/levels.csv"));
    let rows: Vec<Vec<u64>> = record.unwrap().lines().skip(1).map(numbers).collect();
    let game = |pegs| rows.iter().filter(move |row| row[0] == pegs);
    let losses = [11, 12, 13].map(|pegs| game(pegs).map(|row| row[3]).sum::<u64>());
    assert_eq!(losses, [42_602_628, 398_677_727, 3_833_452_137]);
    assert_eq!(1 + game(14).map(|row| row[2]).sum::<u64>(), 2_184_565_641_269);
    let losses = [40, 50, 58].map(|level| game(14).find(|row| row[1] == level).unwrap()[3]);
    assert_eq!(losses, [5_673_900, 24_254_727, 14_285_853]);
}

#[test]
fn plies_of_1_to_7_pegs() {
    let verdicts: Vec<_> =
        (1..=7).map(|pegs| solver(Misere).verdict(&start(pegs)).unwrap().to_string()).collect();
    let known =
        ["loss in 1", "win in 2", "win in 4", "win in 8", "win in 10", "win in 14", "win in 18"];
    assert_eq!(verdicts, known);
}

#[test]
fn plies_and_grundy_values_when_the_last_to_move_wins() {
    let mut solver = solver(Normal);
    for ((plies, grundy), pegs) in
        [(1, 1), (3, 3), (5, 6), (7, 3), (11, 5), (15, 1)].into_iter().zip(1..)
    {
        assert_eq!(solver.verdict(&start(pegs)).unwrap().to_string(), format!("win in {plies}"));
        assert_eq!(solver.grundy(&start(pegs)).unwrap(), Some(grundy));
    }
}

#[test]
fn the_standard_game_by_balls_left() {
    let shapes = [1, 2, 3, 5, 7, 9, 11, 14, 16, 16, 17, 14, 10, 5, 1];
    let losses = [1, 0, 2, 13, 4, 0, 52, 12, 0, 23, 58, 6, 1, 6, 0];
    let (settings, mut solver) = (Settings::default(), solver(Misere));
    let stats = Stats::new(&start(5), &Misere.into(), &settings).unwrap();
    assert_eq!(stats.levels.len(), 15);
    for ((level, shapes), losses) in stats.levels.iter().zip(shapes).zip(losses) {
        assert_eq!((level.positions, level.losses), (shapes * shapes, losses));
        let table = Table::new(&mut solver, &start(5), level.balls).unwrap();
        let lost: Vec<_> = table.map(|row| f64::from(!row.unwrap().verdict.wins())).collect();
        assert_eq!(lost.iter().sum::<f64>(), losses as f64);
        let matrix = Matrix::new(&start(5), &Misere.into(), level.balls, 100, &settings).unwrap();
        assert_eq!(matrix.shares.concat(), lost);
    }
}

#[test]
fn ten_of_the_255_first_placements_win() {
    let analysis = solver(Misere).analyse_board(&Board::default()).unwrap();
    assert_eq!((analysis.winning().len(), analysis.choices.len()), (10, 255));
}

#[test]
fn without_the_red_ball_the_first_player_wins_in_8() {
    let board = Board::default().without("red".parse().unwrap()).unwrap();
    assert_eq!(solver(Misere).analyse_board(&board).unwrap().verdict.to_string(), "win in 8");
}

#[test]
fn estimates_are_a_little_over_the_sizes_that_trials_took() {
    let solver = Solver::new(Misere.into(), Settings::default());
    let gib = |bytes: ByteSize| bytes.0 as f64 / f64::from(1 << 30);
    let [thirteen, fourteen] = [13, 14].map(|pegs| solver.estimate(&start(pegs)));
    assert!((6.8..8.0).contains(&gib(thirteen.memory)));
    assert!((2.2..3.0).contains(&gib(thirteen.least_memory)));
    assert!((5.9..7.0).contains(&gib(fourteen.scratch_memory)));
    assert!((16.6..25.0).contains(&gib(fourteen.scratch_disk)));
    let refusal = Stats::new(&start(21), &Misere.into(), &Settings::default());
    assert!(matches!(refusal, Err(Error::TooBig { .. })));
}
