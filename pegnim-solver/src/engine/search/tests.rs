//! The search on its own, which the public interface never runs on the plain game.

use pegnim_core::{Board, Ending, Rules};
use rustc_hash::FxHashMap;

use super::{Search, analysis, docket::Wanted, workboard::Workboard};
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
            let searched = search.search(&workboard, Wanted::Scores, &settings).unwrap();
            let searched = analysis(workboard, searched);
            assert_eq!(searched, sweep.analyse_board(board).unwrap(), "\n{board}");
        }
        assert!(search.plain.is_none(), "the search must not have leant on the sweep");
    }
}
