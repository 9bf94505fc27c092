//! `pegnim solve`, against known answers.

use serde_json::{Value, json};

use crate::run::pegnim;

fn winning(answer: &Value) -> Vec<&Value> {
    answer["moves"].as_array().unwrap().iter().filter(|each| each["outcome"] == "win").collect()
}

#[test]
fn the_first_player_wins_the_standard_game_in_10_with_9_moves() {
    let answer = pegnim("solve --format json").json();
    assert_eq!((&answer["outcome"], &answer["plies"]), (&json!("win"), &json!(10)));
    assert_eq!(answer["moves"].as_array().unwrap().len(), 155);
    assert_eq!(answer.get("grundy"), None);
    let winning = winning(&answer);
    assert_eq!(winning.len(), 9);
    let quickest = winning.iter().filter(|each| each["plies"] == 10);
    let mut left: Vec<_> =
        quickest.map(|each| format!("{} {}", each["balls"], each["frame"])).collect();
    left.sort();
    assert_eq!(left, ["[4,3,2,1,1] [5,3,2,1]", "[4,4,2,2,1] [4,4,2,2,1]", "[5,3,2,1] [4,3,2,1,1]"]);
}

#[test]
fn a_lost_position_shows_its_longest_defence() {
    insta::assert_snapshot!(pegnim("solve 4,3 2,2,2,1").text());
}

#[test]
fn flags_go_before_or_after_a_position() {
    let answer = pegnim("solve --format json 3,1 2,2").json();
    assert_eq!(answer, pegnim("solve '(1, 3, 0)' / '[2 2]' --format JSON").json());
    assert_eq!((&answer["balls"], &answer["frame"]), (&json!([3, 1]), &json!([2, 2])));
    assert_eq!(answer["outcome"], "loss");
}

#[test]
fn a_game_under_way_keeps_its_names() {
    let moves = "--moves '4 Purple on 4; 3 green on 3\n1 red on 1'";
    let answer = pegnim(&format!("solve {moves} --format json")).json();
    assert_eq!((&answer["balls"], &answer["frame"]), (&json!([4, 2, 1]), &json!([5, 2])));
    for each in answer["moves"].as_array().unwrap() {
        let then =
            format!("{}; {}'", moves.trim_end_matches('\''), each["notation"].as_str().unwrap());
        let next = pegnim(&format!("solve {then} --format json")).json();
        assert_eq!((&next["balls"], &next["frame"]), (&each["balls"], &each["frame"]));
        assert_ne!(next["outcome"], each["outcome"]);
    }
}

#[test]
fn variants_have_their_known_values() {
    for (game, plies) in [("--normal", 11), ("--without red", 8), ("--uneven 5,4,3,2 5,4,3,2,1", 8)]
    {
        let answer = pegnim(&format!("solve {game} --format json")).json();
        assert_eq!(
            (&answer["outcome"], &answer["plies"]),
            (&json!("win"), &json!(plies)),
            "{game}"
        );
    }
    assert_eq!(pegnim("solve --normal --format json").json()["grundy"], 5);
}

#[test]
fn a_grundy_value_is_the_least_that_no_move_leaves() {
    for (game, value) in [("--pegs 3", 6), ("--pegs 4", 3), ("5,4,3,2,1 5,4,3,2,1", 5)] {
        let answer = pegnim(&format!("solve --normal {game} --format json")).json();
        let moves = answer["moves"].as_array().unwrap();
        assert_eq!((0..).find(|&n| moves.iter().all(|each| each["grundy"] != n)), Some(value));
        assert!(moves.iter().all(|each| (each["grundy"] == 0) == (each["outcome"] == "win")));
    }
    assert_eq!(pegnim("solve --format json").json()["moves"][0].get("grundy"), None);
}

#[test]
fn a_board_is_answered_in_its_own_colours() {
    let toy = "--colours pink,black,green,white,mauve --peg-order 3,1,5,2,4";
    for rules in ["", "--not-on mauve:pink"] {
        let board = format!("{toy} {rules} --board '1: pink; 4: green green black; 5: 4 white'");
        let moves = "--moves 'pink on 1; 2 green on 4; black on 4; 4 white on 5'";
        for command in ["solve --all", "explain --all", "moves"] {
            let answer = pegnim(&format!("{command} {board} --format json")).text();
            assert_eq!(
                answer,
                pegnim(&format!("{command} {toy} {rules} {moves} --format json")).text()
            );
            let text = pegnim(&format!("{command} {board}")).text();
            for shown in [&answer, &text] {
                assert!(!shown.contains("purple") && !shown.contains("blue"), "{shown}");
                assert_eq!(shown.contains("mauve on"), command != "moves");
            }
            let lead = if rules.is_empty() { "]:" } else { "On this board," };
            assert_eq!(
                text.contains(&format!("{lead} the player to move")),
                command != "moves",
                "{text}"
            );
        }
    }
}

#[test]
fn colour_rules_list_placements() {
    for (rules, plies, placements, wins) in
        [("--pegs 3 --hanoi", 4, 32, 1), ("--not-beside yellow:5", 8, 247, 19)]
    {
        let answer = pegnim(&format!("solve {rules} --format json")).json();
        let found =
            (&answer["plies"], answer["moves"].as_array().unwrap().len(), winning(&answer).len());
        assert_eq!(found, (&json!(plies), placements, wins));
        assert_eq!(pegnim(&format!("moves {rules} --format json")).json()["total"], placements);
    }
}

#[test]
fn bad_input_gets_one_line_with_the_cause_and_the_fix() {
    let cases: [(&str, &[&str]); 16] = [
        ("solve 3,1", &["not a position", "(3,1) [2,2]"]),
        ("solve 6", &["--pegs 6"]),
        ("solve 3,x 2,2", &["`x`"]),
        ("solve 3,1 2,1", &["4 balls", "3 spaces", "--uneven"]),
        ("solve 54321 54321", &["250", "its commas"]),
        ("solve --pegs 1000000", &["1 to 21"]),
        ("solve --pegs 20", &["needs", "iB of memory", "--memory"]),
        ("stats --pegs 11 --memory 1M", &["1.0 MiB"]),
        ("solve --threads 0", &["1 to 1024"]),
        ("solve --without red --without red", &["no red ball left"]),
        ("solve --not-on red", &["red:blue"]),
        ("solve --moves '2 red on 5'", &["move 1", "only 1 red"]),
        ("solve --hanoi --moves '1 red on 5; 1 blue on 5'", &["move 2", "hanoi", "red ball"]),
        ("solve --hanoi 3,1 2,2", &["--moves"]),
        ("stats --hanoi", &["--moves"]),
        ("solve --frobnicate", &["--frobnicate", "--help"]),
    ];
    for (args, phrases) in cases {
        let run = pegnim(args);
        assert_eq!(run.err.lines().count(), 1, "{}", run.err);
        run.refused(phrases);
    }
}
