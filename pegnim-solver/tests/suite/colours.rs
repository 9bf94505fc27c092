//! Games with colour rules, against known answers and a search that keeps the whole board.

use std::{
    cmp::Reverse,
    mem,
    sync::{
        Arc, Mutex, Once,
        atomic::{AtomicBool, Ordering},
    },
    thread::{self, ThreadId},
};

use pegnim_core::{Board, Colour, ColourRule, Ending, Placement, Rule, Rules, Toy};
use pegnim_solver::{
    Analysis, ByteSize, Coach, Error, Explained, Explanation, Opponent, Outcome, Progress,
    Settings, Skill, Solver, Verdict,
};
use proptest::{collection::vec, prelude::*, sample::Index};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::arbitrary::{cases, plain_rules};

/// Whether the player wins, and in how many plies.
pub(crate) type Value = (bool, u8);

fn value(verdict: Verdict) -> Value {
    (verdict.outcome == Outcome::Win, verdict.plies.unwrap().0)
}

/// The oracle: it tries every placement and forgets nothing.
struct Naive {
    rules: Rules,
    known: FxHashMap<Board, Value>,
}

impl Naive {
    fn placements(&mut self, board: &Board) -> Vec<(Placement, Value)> {
        let placements = board.placements(&self.rules);
        let value = |(placement, after): (_, Board)| {
            let is_same_player = after.mover() == board.mover();
            let (wins, plies) = self.board(after);
            (placement, (wins == is_same_player, plies + 1))
        };
        placements.into_iter().map(value).collect()
    }

    fn board(&mut self, board: Board) -> Value {
        if let Some(&value) = self.known.get(&board) {
            return value;
        }
        let values = self.placements(&board).into_iter().map(|(_, value)| value);
        let best =
            values.min_by_key(|&(wins, plies)| if wins { Ok(plies) } else { Err(Reverse(plies)) });
        let value = best.unwrap_or((board.winner(&self.rules) == Some(board.mover()), 0));
        self.known.insert(board, value);
        value
    }
}

/// Asks one solver about each board in turn, and checks all that it says.
pub(crate) fn check(rules: &Rules, boards: &[Board]) {
    let mut solver = Solver::new(rules.clone(), Settings::default());
    let mut naive = Naive { rules: rules.clone(), known: FxHashMap::default() };
    for board in boards {
        let analysis = solver.analyse_board(board).unwrap();
        let mut values = Vec::new();
        for choice in &analysis.choices {
            assert_eq!(choice.leaves, board.play(choice.play, rules).unwrap().position());
            values.push((choice.play, value(choice.verdict)));
        }
        values.sort_unstable();
        assert_eq!(values, naive.placements(board), "{rules}\n{board}");
        assert_eq!(value(analysis.verdict), naive.board(board.clone()), "{rules}\n{board}");
        assert_eq!(analysis.position, board.position());
        let mut fresh = Solver::new(rules.clone(), Settings::default());
        assert_eq!(fresh.outcome(board).unwrap(), analysis.verdict.outcome, "{rules}\n{board}");
        let mut pieces =
            [0..3, 3..usize::MAX].map(|it| fresh.outcomes(board, it).unwrap()).concat();
        pieces.sort_unstable();
        let wins = pieces.into_iter().map(|(play, outcome)| (play, outcome == Outcome::Win));
        assert!(wins.eq(values.iter().map(|&(play, value)| (play, value.0))), "{rules}\n{board}");
        assert_eq!(
            value(fresh.value(board).unwrap()),
            naive.board(board.clone()),
            "{rules}\n{board}"
        );
    }
}

fn misere(rule: &str) -> Rules {
    Rules::new(Ending::Misere, [rule.parse().unwrap()])
}

/// A board's value, its placements, and those of them that win.
pub(crate) fn summary(analysis: &Analysis<Placement>) -> (Value, usize, usize) {
    (value(analysis.verdict), analysis.choices.len(), analysis.winning().len())
}

#[test]
fn known_variants_have_their_known_answers() {
    for (pegs, rule, plies, placements, winning) in
        [(3, "hanoi", 4, 32, 1), (5, "hanoi", 6, 255, 7), (5, "not-on 5:5", 10, 245, 9)]
    {
        let mut solver = Solver::new(misere(rule), Settings::default());
        let found = summary(&solver.analyse_board(&Board::new(pegs).unwrap()).unwrap());
        assert_eq!(found, ((true, plies), placements, winning), "{pegs} pegs, {rule}");
    }
}

#[test]
fn one_solver_gives_each_order_of_pegs_its_own_known_answer() {
    let mut solver = Solver::new(misere("not-beside 4:5"), Settings::default());
    for (order, plies, winning) in [([1, 2, 3, 4, 5], 8, 19), ([3, 1, 5, 2, 4], 12, 8)] {
        let found = summary(&solver.analyse_board(&toy(&order)).unwrap());
        assert_eq!(found, ((true, plies), 247, winning), "{order:?}");
    }
}

#[test]
fn a_blocked_player_has_reached_the_end() {
    let stop = ["red on 2".parse().unwrap(), "blue on 1".parse().unwrap()];
    for (ending, wins) in [(Ending::Misere, true), (Ending::Normal, false)] {
        let rules = Rules::new(ending, [ColourRule::Hanoi]);
        let board = stop
            .iter()
            .fold(Board::new(2).unwrap(), |board, &each| board.play(each, &rules).unwrap());
        let analysis = Solver::new(rules, Settings::default()).analyse_board(&board).unwrap();
        assert_eq!(analysis.position.to_string(), "(1) [1]");
        assert_eq!((value(analysis.verdict), analysis.choices.len()), ((wins, 0), 0));
    }
}

#[test]
fn a_game_too_big_is_refused_and_the_solver_goes_on() {
    let limit = ByteSize(300_000);
    let mut solver = Solver::new(misere("hanoi"), Settings::default().memory(limit));
    for pegs in [5, 6, Board::MAX_PEGS] {
        match solver.analyse_board(&Board::new(pegs).unwrap()).unwrap_err() {
            Error::SearchFull { limit: named } if pegs < Board::MAX_PEGS => {
                assert_eq!(named, limit)
            }
            Error::TooBig { needed, .. } if pegs == Board::MAX_PEGS => assert!(needed > limit),
            other => panic!("{pegs} pegs: {other}"),
        }
        let small = solver.analyse_board(&Board::new(3).unwrap()).unwrap();
        assert_eq!((value(small.verdict), small.winning().len()), ((true, 4), 1));
    }
}

/// The toy with its pegs in this order.
fn toy(order: &[u8]) -> Board {
    let text = order.iter().map(u8::to_string).collect::<Vec<_>>().join(",");
    Toy::new(order.len() as u8).unwrap().with_peg_order(&text).unwrap().into()
}

#[test]
fn one_solver_matches_the_oracle_in_every_order_of_three_pegs() {
    let orders = [[1, 2, 3], [1, 3, 2], [2, 1, 3], [2, 3, 1], [3, 1, 2], [3, 2, 1]];
    for texts in ["1:2", "2:3", "3:3", "2:2 3:3", "1:3 2:3"] {
        for ending in [Ending::Misere, Ending::Normal] {
            let beside = |pair| format!("not-beside {pair}").parse().unwrap();
            check(&Rules::new(ending, texts.split(' ').map(beside)), &orders.map(|o| toy(&o)));
        }
    }
}

#[test]
fn a_board_as_it_stands_matches_the_oracle_in_several_orders() {
    let rules = misere("not-beside 3:4");
    let stand =
        |order: [u8; 4]| toy(&order).with_stacks("2: blue; 4: blue yellow", &rules).unwrap();
    check(&rules, &[[1, 2, 3, 4], [3, 1, 4, 2], [4, 3, 1, 2], [2, 3, 4, 1]].map(stand));
}

/// A solver, and a function that gives its reports since the last call, each with its thread.
fn watched(rules: Rules, settings: Settings) -> (Solver, impl Fn() -> Vec<(Progress, ThreadId)>) {
    let reports = Arc::new(Mutex::new(Vec::new()));
    let log = Arc::clone(&reports);
    let report = move |report| log.lock().unwrap().push((report, thread::current().id()));
    let take = move || mem::take(&mut *reports.lock().unwrap());
    (Solver::new(rules, settings.on_progress(report)), take)
}

fn on_threads<T: Send>(threads: usize, job: impl FnOnce() -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(job)
}

#[test]
fn threads_share_the_work_and_change_no_answer() {
    let [one, two, seven] = [1, 2, 7].map(|threads| {
        on_threads(threads, || {
            let (mut solver, reports) = watched(misere("hanoi"), Settings::default());
            let analysis = solver.analyse_board(&Board::default()).unwrap();
            let valued = reports().into_iter().filter(|(r, _)| matches!(r, Progress::Moves { .. }));
            let workers: FxHashSet<_> = valued.map(|(_, thread)| thread).collect();
            assert_eq!(workers.len() > 1, threads > 1);
            analysis
        })
    });
    assert_eq!(summary(&one), ((true, 6), 255, 7));
    assert_eq!(one, two);
    assert_eq!(one, seven);
}

#[test]
fn threads_stop_at_the_memory_limit_and_need_no_more_than_one_does() {
    for threads in [1, 7] {
        let solve = |limit| {
            let mut solver =
                Solver::new(misere("hanoi"), Settings::default().memory(ByteSize(limit)));
            on_threads(threads, || solver.analyse_board(&Board::default()))
        };
        assert!(matches!(solve(2 << 20), Err(Error::SearchFull { .. })));
        assert_eq!(summary(&solve(7 << 19).unwrap()), ((true, 6), 255, 7));
    }
}

#[test]
fn a_small_search_stays_on_the_calling_thread_and_is_not_repeated() {
    let settings = Settings::default().threads(8.try_into().unwrap());
    let (mut solver, reports) = watched(misere("hanoi"), settings);
    for is_first in [true, false] {
        solver.analyse_board(&Board::new(4).unwrap()).unwrap();
        let mut reports = reports();
        reports.retain(|(report, _)| !matches!(report, Progress::Part { .. }));
        assert!(reports.iter().all(|&(_, thread)| thread == thread::current().id()));
        let [.., (Progress::States(states), _), (Progress::Done, _)] = reports[..] else {
            panic!("{reports:?}")
        };
        assert_eq!(states > 0, is_first);
    }
}

#[test]
fn the_outcome_is_reported_once_and_then_each_move_in_turn() {
    let rules = misere("hanoi");
    let won = Board::new(3).unwrap();
    let mut naive = Naive { rules: rules.clone(), known: FxHashMap::default() };
    let (winning, _) = naive.placements(&won).into_iter().find(|(_, (wins, _))| *wins).unwrap();
    let lost = won.play(winning, &rules).unwrap();
    for (board, outcome) in [(won, Outcome::Win), (lost, Outcome::Loss)] {
        let (mut solver, reports) = watched(rules.clone(), Settings::default());
        solver.analyse_board(&board).unwrap();
        let total = board.placements(&rules).len() as u32;
        let mut expected: Vec<_> =
            (0..=total).map(|done| Progress::Moves { done, total }).collect();
        expected.insert(1, Progress::Decided(outcome));
        let reports = reports().into_iter().map(|(report, _)| report);
        let is_step = |r: &Progress| matches!(r, Progress::Moves { .. } | Progress::Decided(_));
        assert_eq!(reports.filter(is_step).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn a_cancelled_search_can_be_asked_again() {
    let flag = Arc::new(AtomicBool::new(false));
    let (cancel, once) = (Arc::clone(&flag), Once::new());
    let settings = Settings::default().cancel_on(Arc::clone(&flag)).on_progress(move |report| {
        if matches!(report, Progress::States(30_000..)) {
            once.call_once(|| cancel.store(true, Ordering::Relaxed));
        }
    });
    let mut solver = Solver::new(misere("hanoi"), settings);
    assert!(matches!(solver.analyse_board(&Board::default()), Err(Error::Cancelled)));
    flag.store(false, Ordering::Relaxed);
    assert_eq!(summary(&solver.analyse_board(&Board::default()).unwrap()), ((true, 6), 255, 7));
}

#[test]
fn early_moves_and_hints_win_and_are_the_same_on_any_threads() {
    let (rules, start) = (misere("not-beside 4:5"), Board::default());
    let [one, seven] = [1, 7].map(|threads| {
        on_threads(threads, || {
            let solver = &mut Solver::new(rules.clone(), Settings::default());
            let hint = Coach::default().hint(solver, &start).unwrap().unwrap();
            let choose = |&skill| Opponent::new(skill, 3).choose(solver, &start).unwrap().unwrap();
            (hint, Skill::ALL.iter().map(choose).collect::<Vec<_>>())
        })
    });
    assert_eq!(one, seven);
    let analysis = Solver::new(rules, Settings::default()).analyse_board(&start).unwrap();
    let wins = |play| analysis.winning().iter().any(|choice| choice.play == play);
    assert_eq!([one.0.choice.play, one.1[4], one.1[0]].map(wins), [true, true, false]);
}

/// Rules that name colours up to this number.
fn rules(colours: u8) -> impl Strategy<Value = Rules> {
    let colour = move || (1..=colours).prop_map(|number| Colour::new(number).unwrap());
    let rule = prop_oneof![
        1 => Just(ColourRule::Hanoi),
        3 => (colour(), colour()).prop_map(|(a, b)| ColourRule::NotOn(a, b)),
        4 => (colour(), colour()).prop_map(|(a, b)| ColourRule::NotBeside(a, b)),
    ];
    // Enough rules that two given colours are likely to have one.
    let most = usize::from(colours).pow(2) / 2 + 2;
    (plain_rules(), vec(rule, 1..most))
        .prop_map(|(plain, more)| more.into_iter().map(Rule::from).fold(plain, Rules::with))
}

/// A toy with its pegs in any order and up to two balls lost, and then balls dropped at random until
/// at most `left` remain. The drops ignore colour rules: a solver must value any board.
fn boards(pegs: u8, left: u8) -> impl Strategy<Value = Board> {
    (0..3, any::<u64>()).prop_map(move |(lost, seed)| {
        let (mut order, mut rng) = (Vec::from_iter(1..=pegs), fastrand::Rng::with_seed(seed));
        rng.shuffle(&mut order);
        let (mut board, mut lost) = (toy(&order), 0..lost);
        loop {
            let colours: Vec<_> =
                board.colours().filter(|&colour| board.left(colour) > 0).collect();
            let pegs: Vec<_> = board.pegs().filter(|&peg| board.free(peg) > 0).collect();
            let (colour, peg) = (rng.choice(colours).unwrap(), rng.choice(pegs).unwrap());
            board = match lost.next() {
                Some(_) => board.without(colour).unwrap(),
                None if board.position().balls.total() <= left => return board,
                None => board.play(Placement::stack(1, colour, peg), &Rules::default()).unwrap(),
            };
        }
    })
}

/// The boards of a game played at random, and then its first board again.
pub(crate) fn game(start: Board, rules: &Rules, picks: &[Index]) -> Vec<Board> {
    let mut boards = vec![start.clone()];
    for pick in picks {
        let placements = boards.last().unwrap().placements(rules);
        boards.extend((!placements.is_empty()).then(|| pick.get(&placements).1.clone()));
    }
    boards.push(start);
    boards
}

proptest! {
    #![proptest_config(cases(100))]

    #[test]
    fn games_on_three_pegs_match_the_oracle(
        rules in rules(3), start in boards(3, 6), picks in vec(any::<Index>(), 6),
    ) {
        check(&rules, &game(start, &rules, &picks));
    }

    #[test]
    fn an_explanation_replies_with_the_first_of_the_oracles_best(
        rules in prop_oneof![rules(4), plain_rules()], start in boards(4, 6),
    ) {
        let mut solver = Solver::new(rules.clone(), Settings::default());
        let mut naive = Naive { rules: rules.clone(), known: FxHashMap::default() };
        let explanation = Explanation::for_board(&mut solver, &start, Explained::All).unwrap();
        for (choice, reply) in explanation.analysis.choices.iter().zip(explanation.replies) {
            let after = start.play(choice.play, &rules).unwrap();
            let best = naive.board(after.clone());
            let first = naive.placements(&after).into_iter().find(|it| it.1 == best);
            assert_eq!(reply.map(|it| (it.play, value(it.verdict))), first, "{rules}\n{after}");
        }
    }

    #[test]
    fn one_solver_matches_the_oracle_on_endgames_of_any_size(
        rules in (3..=Board::MAX_PEGS).prop_flat_map(rules),
        boards in vec((3..=Board::MAX_PEGS).prop_flat_map(|pegs| boards(pegs, 4)), 3),
    ) {
        check(&rules, &boards);
    }
}

proptest! {
    #![proptest_config(cases(16))]

    #[test]
    fn games_on_four_pegs_match_the_oracle(
        rules in rules(4), start in boards(4, 7), picks in vec(any::<Index>(), 7),
    ) {
        let mut boards = game(start, &rules, &picks);
        // From the end backwards, each board needs more than the solver has kept.
        boards.pop();
        boards.reverse();
        check(&rules, &boards);
    }
}

proptest! {
    #![proptest_config(cases(2))]

    #[test]
    fn whole_games_on_four_pegs_match_the_oracle(
        rules in rules(4), start in boards(4, 10), picks in vec(any::<Index>(), 10),
    ) {
        check(&rules, &game(start, &rules, &picks));
    }
}
