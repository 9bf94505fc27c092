//! The search on its own, which the public interface never runs on the plain game.

use pegnim_core::{Board, Ending, Placement, Rules, Toy};
use rustc_hash::FxHashMap;

use super::{
    Search,
    agenda::Agenda,
    likeness::{FEWEST_BALLS, Likeness},
    lore::Lore,
    play::Play,
    workboard::Workboard,
};
use crate::{
    base::{Choice, Settings},
    solver::Solver,
};

/// One board for each position of the standard game.
fn boards() -> Vec<Board> {
    let mut boards = vec![Board::default()];
    let mut seen = FxHashMap::default();
    while let Some(board) = boards.pop() {
        seen.entry(board.position()).or_insert_with(|| {
            boards.extend(board.placements(&Rules::default()).into_iter().map(|(_, after)| after));
            board
        });
    }
    seen.into_values().collect()
}

#[test]
fn with_no_rules_it_agrees_with_the_sweep_on_every_position() {
    let boards = boards();
    assert_eq!(boards.len(), 1610);
    for rules in [Ending::Misere, Ending::Normal].map(Rules::from) {
        let mut sweep = Solver::new(rules.clone(), Settings::default());
        let (mut search, settings) = (Search::default(), Settings::default());
        for board in &boards {
            let workboard = Workboard::new(board, &rules);
            let searched = search.search(&workboard, &settings, |rounds| rounds.values()).unwrap();
            let swept = sweep.analyse_board(board).unwrap().choices;
            let mut swept = Vec::from_iter(swept.iter().map(|it| (it.play, it.verdict)));
            swept.sort_unstable();
            assert_eq!(searched, swept, "\n{board}");
        }
        assert!(search.plain.is_none(), "the search must not have leant on the sweep");
    }
}

/// The order of a board's placements, and so the win that a hint gives, rests on these counts.
#[test]
fn a_run_changes_the_openings_as_making_it_would() {
    let mut random = fastrand::Rng::with_seed(1);
    let texts = ["hanoi", "not-beside 4:5, not-beside 5:5, not-on 3:4", "not-beside 2:3, hanoi"];
    for rules in texts.repeat(5).into_iter().map(|text| text.parse::<Rules>().unwrap()) {
        let openings = |board: &Board| {
            let placements = board.placements(&rules).into_iter();
            placements.filter(|(play, _)| play.move_kind().balls() == 1).count() as i32
        };
        let mut next = Some(Board::default());
        while let Some(board) = next {
            let (workboard, mut runs) = (Workboard::new(&board, &rules), 0);
            workboard.for_each_run(|run, change, _| {
                let after = board.play(Play::default().and(run).placement(&workboard.pegs), &rules);
                assert_eq!(
                    change,
                    openings(&after.unwrap()) - openings(&board),
                    "{run:?}\n{board}"
                );
                runs += 1;
            });
            let mut stacks = board.placements(&rules);
            stacks.retain(|(play, _)| play.move_kind().counts().len() == 1);
            assert_eq!(runs, stacks.len());
            next = random.choice(stacks).map(|(_, after)| after);
        }
    }
}

/// The placements that stand for all of a board's.
fn unlike(board: &Board, rules: &Rules) -> Vec<Placement> {
    let board = Workboard::new(board, rules);
    let mut agenda = Agenda::new(&board).unwrap();
    let indices = agenda.open(&board, &Lore::default(), Some(&Likeness::of(&board)));
    indices.map(|index| agenda.get(0, index).0.placement(&board.pegs)).collect()
}

#[test]
fn with_no_rules_one_placement_stands_for_each_move() {
    let rules = "max-spread 3".parse().unwrap();
    for board in boards() {
        let moves = Vec::from_iter(unlike(&board, &rules).into_iter().map(|it| board.move_of(it)));
        let all = board.position().moves_under(&rules);
        assert_eq!(moves.len(), all.len(), "\n{board}");
        assert!(all.iter().all(|(play, _)| moves.contains(play)), "\n{board}");
    }
}

/// The boards after a move are too small for the search to pass over any placement.
#[test]
fn a_placement_that_is_passed_over_has_the_value_of_one_that_is_not() {
    let mut random = fastrand::Rng::with_seed(1);
    let twists = [
        "hanoi",
        "on-own-colour",
        "not-on 1:2",
        "not-beside 1:2",
        "not-beside 1:1, not-beside 2:2",
    ];
    let house = [
        "max-spread 3",
        "not-last-peg",
        "not-last-colour",
        "extra-turn",
        "most-pegs",
        "for-first only-colours 1+3",
    ];
    let toys = ["(3,3,3,3) [3,3,3,3]", "(2,2,2,2,2) [2,3,2,3]", "(4,4,2,2) [2,2,4,4]"];
    let mut passed_over = 0;
    for _ in 0..400 {
        let [twist, house, toy] =
            [&twists[..], &house, &toys].map(|all| random.choice(all).unwrap());
        let rules: Rules = format!("{twist}, {house}").parse().unwrap();
        let mut board = Board::from(toy.parse::<Toy>().unwrap());
        while board.position().balls.total() > FEWEST_BALLS
            && let Some((_, after)) = random.choice(board.placements(&rules))
        {
            board = after;
        }
        let all =
            Solver::new(rules.clone(), Settings::default()).analyse_board(&board).unwrap().choices;
        let kept = unlike(&board, &rules);
        for choice in all.iter().filter(|it| !kept.contains(&it.play)) {
            let mut others = all.iter().filter(|it| kept.contains(&it.play));
            let is_alike =
                |it: &Choice<_>| (&it.leaves, it.verdict) == (&choice.leaves, choice.verdict);
            assert!(others.any(is_alike), "{} under {rules}\n{board}", choice.play);
            passed_over += 1;
        }
    }
    assert!(passed_over > 1000, "only {passed_over}");
}
