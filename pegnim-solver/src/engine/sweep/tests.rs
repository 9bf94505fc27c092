//! The sweep beside a naive solver, on every SIMD path and at one and several threads.

#[path = "../../../tests/suite/arbitrary.rs"]
mod arbitrary;
#[path = "../../../tests/suite/naive.rs"]
mod naive;

use fearless_simd::Level as Simd;
use pegnim_core::{Ending, Position, Rules, Shape};
use proptest::prelude::*;

use self::{
    arbitrary::{cases, plain_rules},
    naive::{Naive, Truth},
};
use super::{Cell, Keep, Plan, Region, Storage, Sweep, line::*, narrow};
use crate::{
    Book, Contents, Error, Matrix, Outcome, Settings, Solver, Stats, Verdict,
    engine::{planner::Request, solution::Solution},
};

fn verdict(Truth { wins, plies, .. }: Truth) -> Verdict {
    Verdict::new(if wins { Outcome::Win } else { Outcome::Loss }, plies)
}

/// Runs `work` with the best SIMD on three threads, with none on one, and with AVX2 if there is
/// something better.
fn on_each_path<T: Send>(work: impl Fn(&Settings) -> T + Sync) -> Vec<T> {
    #[cfg_attr(not(target_arch = "x86_64"), expect(unused_mut))]
    let mut paths = vec![(Simd::new(), 3), (Simd::fallback(), 1)];
    #[cfg(target_arch = "x86_64")]
    paths.extend(
        Simd::new().as_avx512().and(Simd::new().as_avx2()).map(|avx2| (Simd::Avx2(avx2), 2)),
    );
    let run = |(simd, threads)| {
        let mut settings = Settings::default();
        settings.simd = simd;
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| work(&settings))
    };
    paths.into_iter().map(run).collect()
}

/// The portable path gives the same results, so no other test would miss NEON.
#[cfg(target_arch = "aarch64")]
#[test]
fn arm_runs_the_neon_path() {
    use fearless_simd::Simd as _;
    assert!(fearless_simd::dispatch!(Settings::default().simd, simd => {
        simd.level().as_neon().is_some()
    }));
}

/// Solves a region and keeps it all. Unless it is kept plain, every level but the last is shrunk.
fn solve(
    region: &Region,
    rules: &Rules,
    cell: Cell,
    way: (Storage, bool),
    settings: &Settings,
) -> Solution {
    let (region, (storage, is_narrow), threads) =
        (region.clone(), way, rayon::current_num_threads());
    let (ending, kinds) = (rules.ending(), region.kinds(rules));
    let mut plan = Plan {
        region,
        ending,
        kinds,
        cell,
        keep: Keep::All,
        storage,
        is_narrow,
        threads,
        memory: 0,
    };
    plan.memory = plan.least_memory();
    let folder = tempfile::tempdir().unwrap();
    let settings = settings.clone();
    let settings =
        if storage == Storage::Disk { settings.scratch(folder.path()) } else { settings };
    let solution = Solution::new(plan, &settings).unwrap();
    // Windows lists a scratch file until it is closed.
    assert!(cfg!(windows) || folder.path().read_dir().unwrap().count() == 0);
    solution
}

/// Checks every cell of every kind, however the levels are kept, and the counts.
fn check(start: &Position, rules: &Rules) {
    let mut naive = Naive::new(rules.clone());
    naive.solve(start);
    let region = Region::of(start);
    let all = |level| (0..region.positions_at(level)).map(move |number| (level, number));
    for (level, number) in (0..=region.top).flat_map(all) {
        naive.solve(&region.position(level, number));
    }
    let known = naive.known;
    assert_eq!(region.positions(), known.len() as u128);
    on_each_path(|settings| {
        let products =
            [Storage::Plain, Storage::Packed, Storage::Disk].map(|storage| (storage, false));
        let narrow = (!region.is_symmetric() && narrow::can_fill(&region, &region.kinds(rules)))
            .then_some((Storage::Plain, true));
        for way @ (storage, _) in products.into_iter().chain(narrow) {
            let solve = |cell| solve(&region, rules, cell, way, settings);
            let outcomes = solve(Cell::Outcome);
            let plies = (storage != Storage::Packed).then(|| solve(Cell::Plies));
            let grundy =
                (plies.is_some() && rules.ending() == Ending::Normal).then(|| solve(Cell::Grundy));
            for (position, &truth) in &known {
                let (verdict, case) = (verdict(truth), (position, way, rules.to_string()));
                assert_eq!(
                    outcomes.verdict(position).unwrap(),
                    Some(verdict.outcome.into()),
                    "{case:?}"
                );
                assert!(
                    plies.iter().all(|held| held.verdict(position).unwrap() == Some(verdict)),
                    "{case:?}"
                );
                assert!(
                    grundy.iter().all(|held| held.grundy(position).unwrap() == Some(truth.grundy)),
                    "{case:?}"
                );
            }
        }
        let losses = known.values().filter(|truth| !truth.wins).count();
        assert_eq!(Stats::new(start, rules, settings).unwrap().losses, losses as u64);
    });
}

fn shape(most_parts: usize, largest: u8) -> impl Strategy<Value = Shape> {
    prop::collection::vec(1..=largest, 0..=most_parts).prop_map(|parts| Shape::new(parts).unwrap())
}

fn position(most_parts: usize, largest: u8) -> impl Strategy<Value = Position> {
    let side = || shape(most_parts, largest);
    (side(), side()).prop_map(|(balls, frame)| Position { balls, frame })
}

proptest! {
    #![proptest_config(cases(24))]

    #[test]
    fn unlike_shapes_agree_with_the_naive_solver(start in position(6, 7), rules in plain_rules()) {
        check(&start, &rules);
    }

    #[test]
    fn like_shapes_agree_with_the_naive_solver(side in shape(5, 6), rules in plain_rules()) {
        check(&Position { balls: side.clone(), frame: side }, &rules);
    }

    #[test]
    fn lopsided_shapes_agree_with_the_naive_solver(
        balls in shape(5, 5), tall in 1..24u8, ones in 0..5usize, rules in plain_rules(),
    ) {
        let start = Position { balls, frame: Shape::new([vec![tall], vec![1; ones]].concat()).unwrap() };
        check(&start, &rules);
        check(&start.mirror(), &rules);
    }

    #[test]
    fn swapping_balls_and_frame_changes_nothing(start in position(8, 8), rules in plain_rules()) {
        let value = |start: &Position| {
            let mut solver = Solver::new(rules.clone(), Settings::default());
            let losses = Stats::new(start, &rules, &Settings::default()).unwrap().losses;
            (solver.verdict(start).unwrap(), solver.grundy(start).unwrap(), losses)
        };
        prop_assert_eq!(value(&start), value(&start.mirror()));
    }

    #[test]
    fn one_solver_answers_any_run_of_questions(
        starts in prop::collection::vec(position(4, 5), 1..60),
        rules in plain_rules(),
    ) {
        let mut solver = Solver::new(rules.clone(), Settings::default());
        let mut naive = Naive::new(rules);
        for start in &starts {
            let truth = naive.solve(start);
            prop_assert_eq!(solver.analyse(start).unwrap().verdict, verdict(truth));
            prop_assert_eq!(solver.grundy(start).unwrap(), solver.has_grundy().then_some(truth.grundy));
        }
    }
}

proptest! {
    #![proptest_config(cases(2))]

    /// One side has more shapes than a tile of bits is wide.
    #[test]
    fn sides_that_cross_tile_edges(extra in shape(2, 2), narrow in shape(1, 1), rules in plain_rules()) {
        let with = |parts: &[u8], more: Shape| Shape::new([parts, more.parts()].concat()).unwrap();
        let start = Position { balls: with(&[8; 8], extra), frame: with(&[35], narrow) };
        prop_assert!(Region::of(&start).balls.count(3) > Bits::LANES as u64);
        check(&start, &rules);
        check(&start.mirror(), &rules);
    }
}

#[test]
fn the_longest_games_keep_their_values_within_a_byte() {
    for text in ["(70) [70]", "(69,1) [68,2]", "(250) [1,1]"] {
        check(&text.parse().unwrap(), &Ending::Normal.into());
    }
    let ones = Position { balls: Shape::new([1; 250]).unwrap(), frame: Shape::new([250]).unwrap() };
    check(&ones, &Ending::Misere.into());
    check(&ones, &Ending::Normal.into());
}

/// Too large for the naive solver, so the bits are held to the bytes, and the triangle to a square.
#[test]
fn both_sides_cross_tile_edges() {
    let start: Position = "(9,8,7,6,5,4,3,2,1) [9,8,7,6,5,4,3,2,1]".parse().unwrap();
    let wider = "(9,8,7,6,5,4,3,2,1) [10,8,7,6,5,4,3,2]".parse().unwrap();
    let (triangle, settings) = (Region::of(&start), Settings::default());
    let square = triangle.union(&Region::of(&wider));
    let solve =
        |region, cell| solve(region, &Rules::default(), cell, (Storage::Plain, false), &settings);
    let solutions = [
        solve(&triangle, Cell::Outcome),
        solve(&square, Cell::Outcome),
        solve(&square, Cell::Plies),
    ];
    let mut losses = 0;
    for number in 0..triangle.positions_at(28) {
        let position = triangle.position(28, number);
        let [a, b, c] =
            solutions.each_ref().map(|each| each.verdict(&position).unwrap().unwrap().outcome);
        assert_eq!([a, a], [b, c], "{position}");
        losses += u32::from(a == Outcome::Loss);
    }
    let matrix = Matrix::new(&start, &Ending::Misere.into(), 28, 1, &settings).unwrap();
    assert!(matrix.rows > Bits::LANES as u64 && losses > 0);
    assert_eq!((matrix.shares[0][0] * matrix.rows.pow(2) as f64).round(), losses.into());
}

#[test]
fn a_book_has_the_same_bytes_on_each_path() {
    for (pegs, has_plies) in [(9, false), (7, true)] {
        let start = pegnim_core::Board::new(pegs).unwrap().position();
        let books = on_each_path(|settings| {
            let folder = tempfile::tempdir().unwrap();
            let contents =
                Contents { has_plies, ..Contents::new(start.clone(), Ending::Misere.into()) };
            Book::build(&contents, folder.path().join("book"), settings).unwrap();
            std::fs::read(folder.path().join("book")).unwrap()
        });
        assert!(books.iter().all(|book| *book == books[0]), "{pegs} pegs");
    }
}

/// Books hold the padding too, so the two ways of filling a level must agree on every byte.
#[test]
fn narrow_levels_have_the_bytes_of_products() {
    for cell in [Cell::Outcome, Cell::Plies, Cell::Grundy] {
        for rules in ["max-spread 2", "the last to move wins", "max-spread 1", "max-spread 3"] {
            let rules = rules.parse().unwrap();
            let region = Region::of(&"(9,8,6,3,1) [21,2,1]".parse().unwrap());
            let request = Request { required: cell, ..Request::outcomes(region, &rules, 0) };
            let plan = request.plan(&Settings::default()).unwrap();
            let [mut narrow, mut products] = [true, false].map(|is_narrow| {
                Sweep::new(&Plan { is_narrow, ..plan.clone() }, &Settings::default()).unwrap()
            });
            while let Some(level) = narrow.advance().unwrap() {
                assert!(
                    *level.bytes == *products.advance().unwrap().unwrap().bytes,
                    "{cell:?} {rules}"
                );
            }
        }
    }
}

#[test]
fn levels_that_outgrow_their_estimate_go_to_disk_or_stop_the_sweep() {
    let region = Region::of(&pegnim_core::Board::new(9).unwrap().position());
    let roomy = Request::outcomes(region, &Rules::default(), 0).plan(&Settings::default()).unwrap();
    let memory = Plan { storage: Storage::Disk, ..roomy.clone() }.least_memory();
    let plan = Plan { storage: Storage::Packed, memory, ..roomy };
    let losses = |settings: Settings| {
        let (mut sweep, mut losses) = (Sweep::new(&plan, &settings)?, 0);
        while let Some(level) = sweep.advance()? {
            losses += level.losses().count();
        }
        Ok(losses)
    };
    assert!(matches!(losses(Settings::default()), Err(Error::SweepFull { .. })));
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(losses(Settings::default().scratch(folder.path())).unwrap(), 551_434);
    let gone = Settings::default().scratch(folder.path().join("gone"));
    assert!(matches!(losses(gone), Err(Error::Scratch(_))));
}
