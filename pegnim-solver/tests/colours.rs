//! Games with colour rules, against known answers and a search that keeps the whole board.
#![cfg(test)]

use std::{
    cmp::Reverse,
    sync::{Arc, Mutex},
};

use pegnim_core::{Board, Colour, ColourRule, Ending, Placement, Rules};
use pegnim_solver::{Bytes, Error, Outcome, Progress, Settings, Solver, Verdict};
use proptest::{collection::vec, prelude::*, sample::Index, test_runner::RngSeed};
use rustc_hash::FxHashMap;

/// Whether the player wins, and in how many plies.
type Value = (bool, u8);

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
        let value = |(placement, after)| {
            let (wins, plies) = self.board(after);
            (placement, (!wins, plies + 1))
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
        let value = best.unwrap_or((self.rules.ending() == Ending::Misere, 0));
        self.known.insert(board, value);
        value
    }
}

/// Asks one solver about each board in turn, and checks all that it says.
fn check(rules: &Rules, boards: &[Board]) {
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
    }
}

fn misere(rule: &str) -> Rules {
    Rules::new(Ending::Misere, [rule.parse().unwrap()])
}

#[test]
fn known_variants_have_their_known_answers() {
    for (pegs, rule, plies, placements, winning) in [
        (3, "hanoi", 4, 32, 1),
        (5, "hanoi", 6, 255, 7),
        (5, "not-on 5:5", 10, 245, 9),
        (5, "not-beside 4:5", 8, 247, 19),
    ] {
        let mut solver = Solver::new(misere(rule), Settings::default());
        let analysis = solver.analyse_board(&Board::new(pegs).unwrap()).unwrap();
        let found = (value(analysis.verdict), analysis.choices.len(), analysis.winning().len());
        assert_eq!(found, ((true, plies), placements, winning), "{pegs} pegs, {rule}");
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
    let limit = Bytes(200_000);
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

#[test]
fn progress_shows_that_a_second_asking_needs_no_search() {
    let reports = Arc::new(Mutex::new(Vec::new()));
    let log = Arc::clone(&reports);
    let settings = Settings::default().on_progress(move |report| log.lock().unwrap().push(report));
    let mut solver = Solver::new(misere("hanoi"), settings);
    for is_first in [true, false] {
        solver.analyse_board(&Board::new(4).unwrap()).unwrap();
        let reports = std::mem::take(&mut *reports.lock().unwrap());
        let [.., Progress::States(states), Progress::Done] = reports[..] else {
            panic!("{reports:?}")
        };
        assert_eq!(states > 0, is_first);
    }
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
    let ending = prop_oneof![Just(Ending::Misere), Just(Ending::Normal)];
    (ending, vec(rule, 1..most)).prop_map(|(ending, rules)| Rules::new(ending, rules))
}

/// A toy with up to two balls lost, and then balls dropped at random until at most `left` remain.
/// The drops ignore colour rules: a solver must value any board.
fn boards(pegs: u8, left: u8) -> impl Strategy<Value = Board> {
    (0..3, any::<u64>()).prop_map(move |(lost, seed)| {
        let (mut board, mut rng) = (Board::new(pegs).unwrap(), fastrand::Rng::with_seed(seed));
        let mut lost = 0..lost;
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
fn game(start: Board, rules: &Rules, picks: &[Index]) -> Vec<Board> {
    let mut boards = vec![start.clone()];
    for pick in picks {
        let placements = boards.last().unwrap().placements(rules);
        boards.extend((!placements.is_empty()).then(|| pick.get(&placements).1.clone()));
    }
    boards.push(start);
    boards
}

fn cases(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), ..Default::default() }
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
