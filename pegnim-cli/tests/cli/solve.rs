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
    for (game, plies) in [
        ("--normal", 11),
        ("--without red", 8),
        ("--uneven 5,4,3,2 5,4,3,2,1", 8),
        ("--pegs 7", 18),
    ] {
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
fn a_missing_comma_gets_a_note() {
    let run = pegnim("solve 21 21");
    assert!(run.err.contains("(2,1)"), "{}", run.err);
    assert!(run.text().starts_with("(21) [21]: the player to move wins in 2 plies"));
}

#[test]
fn bad_input_gets_one_line_with_the_cause_and_the_fix() {
    let cases: [(&str, &[&str]); 16] = [
        ("solve 3,1", &["not a position", "(3,1) [2,2]"]),
        ("solve 6", &["--pegs 6"]),
        ("solve 3,x 2,2", &["`x`"]),
        ("solve 3,1 2,1", &["4 balls", "3 spaces", "--uneven"]),
        ("solve 54321 54321", &["250", "5,4,3,2,1"]),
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
