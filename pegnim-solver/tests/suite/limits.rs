//! The paths that large games take, on small games with small limits.

use std::sync::{
    Arc, Mutex,
    atomic::{AtomicBool, Ordering},
};

use pegnim_core::{Board, Ending::*, Position};
use pegnim_solver::{
    Book, ByteSize, Contents, Error, ErrorKind, Outcome, Progress, Settings, Solver, Stats, Table,
};

fn start(pegs: u8) -> Position {
    Board::new(pegs).unwrap().position()
}

fn kib(count: u64) -> Settings {
    Settings::default().memory(ByteSize(count << 10))
}

/// All that some settings have reported.
#[derive(Clone, Default)]
struct Log(Arc<Mutex<Vec<Progress>>>);

impl Log {
    fn watch(&self, settings: Settings) -> Settings {
        let log = self.clone();
        settings.on_progress(move |progress| log.0.lock().unwrap().push(progress))
    }

    fn count(&self, test: impl Fn(&Progress) -> bool) -> usize {
        self.0.lock().unwrap().iter().filter(|&progress| test(progress)).count()
    }

    fn sweeps(&self) -> usize {
        self.count(|&progress| progress == Progress::Done)
    }
}

fn needed<T: std::fmt::Debug>(refusal: Result<T, Error>) -> ByteSize {
    match refusal {
        Err(Error::TooBig { needed, .. }) => needed,
        other => panic!("{other:?}"),
    }
}

#[test]
fn values_that_were_not_asked_for_give_way() {
    let log = Log::default();
    let mut solver = Solver::new(Normal.into(), log.watch(kib(4000)));
    assert_eq!(solver.grundy(&start(9)).unwrap(), None);
    assert_eq!(solver.analyse(&start(9)).unwrap().verdict.plies, None);
    assert_eq!(log.count(|each| matches!(each, Progress::NoGrundy { .. })), 1);
    assert_eq!(log.count(|each| matches!(each, Progress::NoPlies { .. })), 1);
    solver.analyse(&start(9)).unwrap();
    assert_eq!(log.sweeps(), 1);
}

#[test]
fn values_that_were_asked_for_are_refused_before_any_work() {
    let log = Log::default();
    let solver =
        |settings: Settings| Solver::new(Normal.into(), log.watch(settings.always_plies()));
    let limit = needed(solver(kib(1)).grundy(&start(6)));
    assert_eq!(log.sweeps(), 0);
    let mut solver = solver(Settings::default().memory(limit));
    assert_eq!(solver.grundy(&start(6)).unwrap(), Some(1));
    assert_eq!(solver.verdict(&start(6)).unwrap().to_string(), "win in 15");
}

#[test]
fn a_list_of_moves_is_part_of_the_plan() {
    let (log, board) = (Log::default(), Board::new(9).unwrap());
    let solver = |settings| Solver::new("max-spread 5".parse().unwrap(), log.watch(settings));
    let limit = needed(solver(kib(10_000)).analyse(&start(9)));
    assert_eq!(needed(solver(kib(10_000)).analyse_moves(&board)), limit);
    assert!(needed(solver(kib(10_000)).prepare(&start(9))) >= limit);
    needed(Table::new(&mut solver(kib(10_000)), &start(9), 45));
    assert_eq!(log.sweeps(), 0);

    // The verdict alone fits, and what was kept for it does not let the list in.
    let mut tight = solver(kib(10_000));
    let outcome = tight.verdict(&start(9)).unwrap().outcome;
    needed(tight.analyse(&start(9)));
    let analysis = solver(Settings::default().memory(limit)).analyse(&start(9)).unwrap();
    assert_eq!(analysis.verdict.outcome, outcome);
    // With all sizes different, a spread of k has (9 choose k)² moves, and stacks 1² + … + 9².
    assert_eq!(analysis.choices.len(), 285 + 36 * 36 + 84 * 84 + 2 * 126 * 126);
}

#[test]
fn the_figure_in_a_refusal_lets_a_search_start() {
    // Lists need the most on the first toy, and the search's own on the second.
    for toy in ["(1,1,1,1,1) [1,1,1,1,1]", "(30,30) [30,30]"] {
        let board = Board::from(toy.parse::<pegnim_core::Toy>().unwrap());
        let solver = |settings| Solver::new("most-pegs, max-spread 5".parse().unwrap(), settings);
        type Ask = fn(Solver, &Board) -> Result<(), Error>;
        let asks: [Ask; 2] = [
            |mut it, board| it.analyse_moves(board).map(drop),
            |mut it, board| it.value(board).map(drop),
        ];
        for ask in asks {
            let limit = needed(ask(solver(kib(10)), &board));
            let again = ask(solver(Settings::default().memory(limit)), &board);
            assert!(matches!(again, Ok(()) | Err(Error::SearchFull { .. })), "{toy}: {again:?}");
        }
    }
}

#[test]
fn a_whole_game_can_be_played_within_what_its_start_needs() {
    let estimate = Solver::new(Misere.into(), Settings::default()).estimate(&start(9));
    let mut solver = Solver::new(Misere.into(), Settings::default().memory(estimate.memory));
    let (mut position, mut outcome) = (start(9), Outcome::Win);
    while !position.is_over() {
        let analysis = solver.analyse(&position).unwrap();
        assert_eq!(analysis.verdict.outcome, outcome, "{position}");
        (position, outcome) = (analysis.choices[0].leaves.clone(), outcome.reverse());
    }
}

#[test]
fn a_prepared_game_and_a_table_each_take_one_sweep() {
    let log = Log::default();
    let mut solver = Solver::new(Misere.into(), log.watch(Settings::default()));
    solver.prepare(&start(7)).unwrap();
    for (_, left) in start(7).moves_under(&Misere.into()) {
        solver.analyse(&left).unwrap();
    }
    assert_eq!(log.sweeps(), 1);

    let mut solver = Solver::new(Misere.into(), log.watch(kib(2000)));
    let table = Table::new(&mut solver, &start(10), 10).unwrap();
    assert_eq!(table.map(Result::unwrap).filter(|row| !row.verdict.wins()).count(), 481);
    assert_eq!(log.sweeps(), 2);
}

#[test]
fn many_questions_share_a_few_sweeps() {
    let log = Log::default();
    let mut solver = Solver::new(Misere.into(), log.watch(Settings::default()));
    let questions = start(7).moves_under(&Misere.into());
    let lost = questions.iter().rev().filter(|(_, left)| !solver.verdict(left).unwrap().wins());
    assert_eq!(lost.count(), 1);
    assert!(log.sweeps() < 12, "{} sweeps for {} questions", log.sweeps(), questions.len());
}

#[test]
fn counts_and_books_are_the_same_however_levels_are_kept() {
    let folder = tempfile::tempdir().unwrap();
    let scratch = tempfile::tempdir().unwrap();
    let estimate = Solver::new(Misere.into(), Settings::default()).estimate(&start(11));
    assert!(
        estimate.scratch_memory < estimate.least_memory && estimate.least_memory < estimate.memory
    );
    let packed = Settings::default().memory(estimate.least_memory);
    let on_disk = Settings::default().memory(estimate.scratch_memory).scratch(scratch.path());
    for settings in [packed, on_disk] {
        assert_eq!(Stats::new(&start(11), &Misere.into(), &settings).unwrap().losses, 42_602_628);
    }

    for (pegs, has_plies) in [(10, false), (9, true)] {
        let mut contents = Contents::new(start(pegs), Misere.into());
        contents.has_plies = has_plies;
        let build = |name: &str, settings: Settings| {
            let path = folder.path().join(format!("{name}-{pegs}"));
            Book::build(&contents, &path, &settings).map(|_| std::fs::read(path).unwrap())
        };
        let least = needed(build("refused", kib(1).scratch(scratch.path())));
        needed(build("refused", Settings::default().memory(least)));
        let tight = build("tight", Settings::default().memory(least).scratch(scratch.path()));
        assert!(tight.unwrap() == build("roomy", Settings::default()).unwrap());
    }
    assert_eq!(scratch.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_missing_scratch_folder_is_refused_first() {
    let error =
        Stats::new(&start(3), &Misere.into(), &Settings::default().scratch("no/such/folder"))
            .unwrap_err();
    assert!(matches!(error, Error::ScratchFolder { .. }) && error.kind() == ErrorKind::Input);
}

#[test]
fn a_cancelled_solve_stops_and_can_be_asked_again() {
    let (flag, is_first) = (Arc::new(AtomicBool::new(false)), AtomicBool::new(true));
    let settings = Settings::default().cancel_on(flag.clone()).on_progress({
        let flag = flag.clone();
        move |_| _ = flag.fetch_or(is_first.swap(false, Ordering::Relaxed), Ordering::Relaxed)
    });
    let mut solver = Solver::new(Misere.into(), settings);
    assert!(matches!(solver.verdict(&start(7)), Err(Error::Cancelled)));
    flag.store(false, Ordering::Relaxed);
    assert_eq!(solver.verdict(&start(7)).unwrap().to_string(), "win in 18");
}
