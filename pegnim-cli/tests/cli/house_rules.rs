//! `--toy` and the house rules, in each command.

use crate::run::{pegnim, pegnim_in, transcript};

const SQUARE: &str = "--toy '(4,4,4,4) [4,4,4,4]'";

#[test]
fn any_toy_works_wherever_pegs_do() {
    let folder = tempfile::tempdir().unwrap();
    let run = |args: &str| pegnim_in(folder.path(), args, b"").text();
    for command in [
        "solve",
        "explain",
        "moves",
        "table 3",
        "list",
        "list --count",
        "stats",
        "strategy",
        "strategy --rules --format html",
        "play --seat none --seed 1",
        "page",
    ] {
        let [pegs, toy] =
            ["--pegs 3", "--toy '(1,2,3) [1,2,3]'"].map(|it| run(&format!("{command} {it}")));
        assert!(pegs == toy, "{command}");
        assert!(run(&format!("{command} --toy '(3,1,3) [2,6]'")) != pegs, "{command}");
    }
    run(&format!("plot {SQUARE} -o a.svg"));
    run(&format!("book build {SQUARE} --plies -o a.book"));
    assert!(run(&format!("solve {SQUARE} --book a.book")).contains("loses in 11 plies"));
    pegnim(&format!("solve {SQUARE} --pegs 4"))
        .refused(&["`pegs 4` and `toy (4,4,4,4) [4,4,4,4]`"]);
    pegnim("solve --toy 40/40 --hanoi").refused(&["at most 31 balls"]);
}

#[test]
fn house_rules_work_where_colour_rules_do_and_are_refused_elsewhere() {
    for rule in [
        "--on-own-colour",
        "--not-last-peg",
        "--extra-turn --most-pegs",
        "--for-first 'max-spread 1'",
    ] {
        for command in ["solve", "explain", "moves", "strategy", "play --seat none", "page"] {
            let [with, without] =
                [rule, ""].map(|it| pegnim(&format!("{command} --pegs 3 {it}")).text());
            assert!(with != without || command == "moves", "{command} {rule}");
        }
        for command in ["solve 1 1", "stats", "list", "table 2"] {
            pegnim(&format!("{command} {rule}")).refused(&["house rules"]);
        }
    }
    let answer = pegnim("solve --pegs 4 --for-first 'max-spread 1' --format json").json();
    assert_eq!(
        (answer["plies"].as_u64(), answer["moves"].as_array().unwrap().len()),
        (Some(7), 30)
    );
}

#[test]
fn undo_goes_back_to_the_persons_own_last_choice_across_extra_turns() {
    let game = transcript("play --extra-turn --seed 1", "red on 1\nblue on 5\nundo\nundo\nundo\n");
    let turns: Vec<_> = game.split("Your move> ").collect();
    assert!(turns[1].contains("You filled a peg, which gives another move."), "{game}");
    assert!(turns[2].contains("\nThe computer"), "{game}");
    let board =
        |turn: &str| turn.rsplit("\n\n").nth(1).unwrap().trim_start_matches('\n').to_owned();
    assert_eq!([board(turns[3]), board(turns[4])], [board(turns[1]), board(turns[0])]);
    assert!(turns[5].contains("nothing to undo"), "{game}");
}

#[test]
fn a_game_is_saved_resumed_and_reviewed() {
    let folder = tempfile::tempdir().unwrap();
    let run = |args: &str, typed: &str| pegnim_in(folder.path(), args, typed.as_bytes()).text();
    let first = format!("play {SQUARE} --on-own-colour --extra-turn --seat both --save g");
    run(&first, "4 red on 1\nblue on 2\n");
    let end = run("play --resume g --save g", "3 blue on 2\n4 green on 3\n4 yellow on 4\n");
    assert!(
        end.contains(
            "The second player made the last move, and that loses.\nThe first player wins."
        ),
        "{end}"
    );
    let review = pegnim_in(folder.path(), "review g --format json", b"").json();
    let players =
        review["moves"].as_array().unwrap().iter().map(|it| it["player"].as_str().unwrap());
    assert!(players.eq(["first", "first", "second", "second", "second"]), "{review}");
    assert_eq!(review["end"]["winner"], "first");
}

#[test]
fn what_a_player_is_told_is_true_under_the_rules() {
    let hint = transcript("play --toy 2/2 --most-pegs", "hint\n");
    assert!(hint.contains("It ends the game, and you win."), "{hint}");
    let start = transcript("play --for-first 'only-colours red+yellow'", "");
    assert!(
        start.contains(": 4 yellow on 4\n") && start.contains("red on 1, yellow on 5"),
        "{start}"
    );
    let run = transcript("play --extra-turn --seat second --pegs 3 --seed 1", "");
    assert!(run.contains("The computer, with extra moves, played "), "{run}");
    let toy = "--toy '(3,3) [2,2,3]'";
    assert!(!pegnim(&format!("strategy {toy} --rules")).text().contains("A peg's number"));
    let sheet = pegnim(&format!("strategy {toy} --most-pegs --format html")).text();
    assert!(sheet.contains("In a tie, whoever makes the last move loses."));
}
