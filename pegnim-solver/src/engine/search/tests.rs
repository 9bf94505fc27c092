//! The search on its own, which the public interface never runs on the plain game.

use pegnim_core::{Board, Ending, Rules};
use rustc_hash::FxHashMap;

use super::{Search, play::Play, workboard::Workboard};
use crate::{base::Settings, solver::Solver};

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
