//! `--max-stack` and `--max-spread` in each command, and rules that explain themselves.

use crate::run::{pegnim, pegnim_in, transcript};

#[test]
fn each_command_that_names_a_game_takes_move_rules() {
    let ask = |command: &str| {
        pegnim(&format!("{command} --max-stack 2 --max-spread 3 --format json")).json()
    };
    assert_eq!([&ask("solve")["plies"], &ask("explain 5,4,3,2,1 5,4,3,2,1")["plies"]], [8, 8]);
    assert_eq!(ask("table 15")[0]["plies"], 8);
    assert_eq!([&ask("stats")["losses"], &ask("list --outcome loss --count")["count"]], [240, 240]);
    let kinds = ask("moves")["kinds"].as_array().unwrap().clone();
    assert_eq!(
        kinds.iter().map(|each| &each["kind"]).collect::<Vec<_>>(),
        ["(1)", "(2)", "(1,1)", "(1,1,1)"]
    );
    assert!(ask("solve --normal")["grundy"].is_number());
    // One ball a turn and 15 balls: the first player has the last.
    assert!(pegnim("strategy --rules --max-stack 1 --max-spread 1").text().contains("Go second"));
}

#[test]
fn a_value_out_of_range_or_a_game_too_large_is_refused() {
    pegnim("solve --max-stack 0").refused(&["--max-stack 0", "1 to 250"]);
    pegnim("stats --max-spread 6").refused(&["--max-spread 6", "1 to 5"]);
    pegnim("table 4 --max-spread -1").refused(&["--max-spread -1", "1 to 5"]);
    pegnim("play --max-stack two-ish").refused(&["1 to 250"]);
    pegnim("solve --pegs 21 --max-spread 5").refused(&["of memory"]);
    pegnim("play --pegs 21 --max-spread 5 --level beginner").refused(&["max-spread"]);
    pegnim("moves --pegs 21 --max-spread 5 --hanoi").refused(&["max-spread"]);
}

#[test]
fn books_and_saved_games_keep_their_rules() {
    let folder = tempfile::tempdir().unwrap();
    let run = |args, input: &str| pegnim_in(folder.path(), args, input.as_bytes());
    assert!(run("book build --max-spread 1 --plies -o a.book", "").text().contains("max-spread 1"));
    assert!(run("book verify a.book --all", "").text().contains("sound"));
    assert_eq!(run("solve --book a.book --max-spread 1 --format json", "").json()["plies"], 12);
    run("solve --book a.book", "").refused(&["max-spread 1"]);

    let moves = "3 green on 4\nr on 1, b on 2, g on 3\n";
    let game = run("play --seat both --max-stack 2 --max-spread 3 --save game.txt", moves).text();
    assert!(
        game.contains("Under the rule max-stack 2, a move may place at most 2 balls"),
        "{game}"
    );
    let review = run("review game.txt --format json", "").json();
    assert_eq!(review["start"]["plies"], 8);
    assert_eq!(review["moves"][0]["notation"], "red on 1, blue on 2, green on 3");
    run("review game.txt --max-spread 2", "").refused(&["contradict"]);
}

#[test]
fn a_game_states_its_rules_and_explains_a_blocked_ending() {
    let game = transcript("play --pegs 2 --hanoi --seat both", "red on 2, blue on 1\n");
    assert!(game.lines().nth(1).unwrap().starts_with("No ball may rest"), "{game}");
    let end = "The second player cannot move: 1 ball is left, but no ball may rest on an earlier colour \
               in the order red, blue. The first player made the last move, and that loses.\n\
               The second player wins.";
    assert!(game.contains(end), "{game}");
    assert!(
        pegnim("solve --pegs 2 --hanoi --moves 'r on 2, b on 1'").text().contains("and that loses")
    );
}

#[test]
fn no_bare_position_is_a_reason_under_colour_rules() {
    let hint = transcript("play --hanoi --seat both", "hint\n");
    assert!(hint.contains("replies lose"), "{hint}");
    for text in
        [hint, pegnim("explain --pegs 3 --hanoi --all").text(), pegnim("solve --hanoi").text()]
    {
        assert!(!text.contains(") ["), "{text}");
    }
}

#[test]
fn the_hanoi_sheet_is_whole_with_or_without_rules_of_thumb() {
    let sheet = pegnim("strategy --hanoi").text();
    assert!(sheet.contains("the whole strategy") && sheet.lines().count() <= 2 * 60, "{sheet}");
    assert_eq!(pegnim("strategy --hanoi --rules").text(), sheet);
}
