//! Solving under colour rules.

use crate::run::pegnim;

#[test]
fn a_pipe_gets_no_progress() {
    let run = pegnim("solve --hanoi --format json --threads 64");
    assert_eq!(run.err, "");
    assert_eq!(run.json()["plies"], 6);
}

#[test]
fn a_board_as_it_stands_has_the_answer_of_the_moves_that_made_it() {
    let solve = |game| {
        let toy = "--pegs 4 --not-beside 3:4 --peg-order 3,1,4,2";
        pegnim(&format!("solve {toy} {game} --format json")).json()
    };
    let stood = solve("--board '1: yellow; 2: green green'");
    let played = solve("--moves 'yellow on 1; 2 green on 2'");
    assert!(stood["moves"].as_array().is_some_and(|moves| !moves.is_empty()));
    assert_eq!((&stood["plies"], &stood["moves"]), (&played["plies"], &played["moves"]));
}

#[test]
fn only_a_search_of_hours_begins_with_a_warning() {
    for (pegs, is_daunting) in [(6, false), (7, true)] {
        let run = pegnim(&format!("solve --pegs {pegs} --hanoi --memory 1M"));
        assert!(run.err.contains("stopped at the memory limit of 1.0 MiB"), "{}", run.err);
        assert_eq!(run.err.lines().next().unwrap().contains("hours"), is_daunting, "{}", run.err);
        assert_eq!(run.out, "");
    }
}
