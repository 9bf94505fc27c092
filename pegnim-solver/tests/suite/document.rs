//! The solver beside the facts that the game's inventor published.

use std::collections::BTreeSet;

use crate::common::{solver, start};
use pegnim_core::{Ending::Misere, Move, Position, Rules};
use pegnim_solver::{Census, Choice, Grid, Row, Solver, States, Table};

fn facts() -> impl Iterator<Item = &'static str> {
    include_str!("../fixtures/document.txt").lines().filter(|line| !line.starts_with('#'))
}

/// Each row's state, position, verdict and claims.
fn rows() -> impl Iterator<Item = [&'static str; 4]> {
    facts().filter_map(|line| line.split('|').map(str::trim).collect::<Vec<_>>().try_into().ok())
}

fn table(balls: u8) -> Vec<Row> {
    Table::new(&mut solver(Misere), &start(5), balls).unwrap().map(Result::unwrap).collect()
}

#[test]
fn all_34_states_have_the_published_number_and_verdict() {
    let tables = [table(3), table(4)];
    let ours: Vec<_> = (tables.iter().flatten())
        .map(|row| {
            [row.state.to_string(), row.position.to_string(), row.verdict.outcome.to_string()]
        })
        .collect();
    let theirs: Vec<_> =
        rows().map(|[state, position, verdict, _]| [state, position, verdict]).collect();
    assert_eq!(ours, theirs);
    assert_eq!(ours.len(), 34);
}

/// Whether a move is the one that a claim names, as `(1)` or `(1) from (2) on [1]`.
fn is_named(play: Move, name: &str) -> bool {
    let (kind, details) = name.split_once(' ').unwrap_or((name, ""));
    play.move_kind().to_string() == kind && play.to_string().contains(details)
}

/// What is really so, if a claim is wrong.
fn correction(solver: &mut Solver, position: &Position, claim: &str) -> Option<String> {
    let (name, sequel) = claim.split_once(" -> ").unwrap();
    let analysis = solver.analyse(position).unwrap();
    let named: Vec<&Choice<Move>> =
        analysis.choices.iter().filter(|each| is_named(each.play, name)).collect();
    if named.is_empty() {
        return Some(format!("{name} is not a move"));
    }
    assert!(
        named.iter().all(|each| each.verdict.outcome == analysis.verdict.outcome),
        "{position}"
    );
    let states = States::new(&start(5));
    match sequel.split_once(' ').unwrap() {
        ("balls", count) => {
            assert!(named.iter().all(|each| each.leaves.balls.total().to_string() == count))
        }
        ("reply", kinds) => {
            for each in named {
                let replies = solver.analyse(&each.leaves).unwrap();
                let is_claimed =
                    |reply: &Choice<Move>| kinds.split(' ').any(|kind| is_named(reply.play, kind));
                assert!(replies.winning().iter().any(is_claimed), "{position}: {claim}");
            }
        }
        (_, cited) => {
            let left: BTreeSet<_> =
                named.iter().map(|each| states.number(&each.leaves).unwrap()).collect();
            let left = left.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
            return (left != cited).then(|| format!("{name} leaves {left}, not {cited}"));
        }
    }
    None
}

#[test]
fn every_comment_holds_but_for_the_five_errata() {
    let (mut solver, mut errata) = (solver(Misere), Vec::new());
    for [state, position, _, claims] in rows() {
        for claim in claims.split("; ") {
            let truth = correction(&mut solver, &position.parse().unwrap(), claim);
            errata.extend(truth.map(|truth| format!("{state}: {truth}")));
        }
    }
    assert_eq!(
        errata,
        [
            "4.3: (1) leaves 3.2, not 3.5",
            "4.9: (1) from (1) on [2] leaves 3.3, not 3.7",
            "4.10: (1) from (1) leaves 3.3, not 3.7",
            "4.23: (2) is not a move",
            "4.24: (2) is not a move",
        ]
    );
}

#[test]
fn the_published_counts_hold() {
    let census = Census::new(&start(5), &Rules::default());
    let states = (3..=5).map(|balls| format!("states {balls} = {}", table(balls).len()));
    let moves = (census.kinds.iter())
        .map(|each| format!("moves {} = {} x {}", each.kind, each.selections, each.places));
    let sums = [format!("selections = {}", census.selections), format!("total = {}", census.total)];
    let ours: Vec<_> = states.chain(moves).chain(sums).collect();
    assert_eq!(ours, facts().filter(|line| line.contains(" = ")).collect::<Vec<_>>());
}

#[test]
fn the_patterns_of_four_balls_are_the_two_published_notes() {
    let patterns = Table::new(&mut solver(Misere), &start(5), 4).unwrap().patterns();
    let notes: Vec<_> = facts().filter_map(|line| line.strip_prefix("lost ")).collect();
    assert_eq!(patterns.len(), notes.len());
    for (pattern, note) in patterns.iter().zip(notes) {
        assert!(pattern.contains(&format!("{note} always lose")), "{pattern}");
    }
}

#[test]
fn tables_read_well() {
    for balls in 3..=5 {
        let headings = ["State", "Balls", "Frame", "Outcome", "Plies", "Comment"];
        let grid = Grid::new(headings, table(balls).iter().map(Row::cells));
        insta::assert_snapshot!(format!("{balls}_balls"), grid);
    }
}
