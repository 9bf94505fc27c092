//! `pegnim review`, and the files that it reads.

use serde_json::json;

use crate::run::{Run, pegnim, pegnim_in, transcript};

/// Of the 3-peg game, which the first player wins in 4.
const GAME: &str = "pegs 3\nred on 1, blue on 2\n3 green on 3\nblue on 2\n";

fn review(args: &str, file: &[u8]) -> Run {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("game.txt"), file).unwrap();
    pegnim_in(folder.path(), &format!("review game.txt {args}"), b"")
}

#[test]
fn a_game_in_progress() {
    insta::assert_snapshot!(transcript("review -", "4 yellow on 5; red on 1; 4 purple on 4"));
}

#[test]
fn json_gives_each_move_its_value_and_the_better_one() {
    let report = review("--format json", GAME.as_bytes()).json();
    assert_eq!(
        (&report["start"]["winner"], &report["start"]["plies"]),
        (&json!("first"), &json!(4))
    );
    // That leaves (3,1) [3,1], where placing all three wins at once.
    let first = &report["moves"][0];
    assert_eq!((&first["mistake"], &first["winner"]), (&json!(true), &json!("second")));
    assert_eq!(
        (&first["better"]["outcome"], &first["better"]["plies"]),
        (&json!("win"), &json!(4))
    );
    assert_eq!(
        report["moves"][1],
        json!({
            "number": 2, "player": "second", "notation": "3 green on 3", "balls": [1], "frame": [1],
            "outcome": "win", "plies": 2, "winner": "second", "mistake": false, "better": null,
            "rule": null,
        })
    );
    assert_eq!((&report["finished"], &report["end"]["winner"]), (&json!(true), &json!("second")));
}

#[test]
fn a_mistake_names_the_rule_that_was_missed_and_why_a_hint_differs() {
    let rules = pegnim("strategy --rules --format json").json();
    let game = "4 yellow on 5; red on 1; 4 purple on 4";
    let mistake = &review("--format json", game.as_bytes()).json()["moves"][2];
    let left = json!({"balls": mistake["better"]["balls"], "frame": mistake["better"]["frame"]});
    let rule = &rules["rules"][mistake["rule"].as_u64().unwrap() as usize - 1];
    assert!(rule["positions"].as_array().unwrap().contains(&left));

    let text = review("", b"blue on 3, purple on 1; red on 5, yellow on 4").text();
    let hint = transcript("play --moves 'blue on 3, purple on 1'", "hint");
    let (_, hinted) = text.split_once("No win is quicker, but a hint gives ").unwrap();
    assert!(hint.contains(hinted.split(", because").next().unwrap()), "{text}{hint}");
}

#[test]
fn a_file_may_come_from_any_editor() {
    let expected = review("", GAME.as_bytes()).text();
    assert!(expected.ends_with("The second player won.\n"));
    let messy = format!("\u{feff}Our game\n;;\n\n{}", GAME.to_uppercase()).replace('\n', "\r\n");
    let wide: Vec<u8> = messy.encode_utf16().flat_map(u16::to_le_bytes).collect();
    review("", &wide[2..]).refused(&["byte-order mark"]);
    let named =
        review("", b"Zo\xeb: 2 blue on 2\r\nJ\xfcrgen: red on 1 # \x93tr\xe8s bien\x94\r\n").text();
    assert!(named.contains("Zoë") && named.contains("Jürgen"), "{named}");
    for file in [messy.as_bytes(), &wide] {
        let run = review("", file);
        assert_eq!(run.err, "note: game.txt, line 1: skipped as a title\n");
        assert_eq!(run.text(), expected);
    }
}

#[test]
fn a_bad_file_is_refused_with_its_line_and_cause() {
    review("", b"rde on 1\nblue on 2").refused(&["game.txt, line 1", "`rde` is not a colour"]);
    review("", b"red on 1\n\nblue on 1").refused(&["line 3", "peg 1 is full"]);
    review("", b"version 5").refused(&["version 5", "newer pegnim"]);
    review("", b"Dear diary").refused(&["no move here"]);
    review("", &vec![b'\n'; 2 << 20]).refused(&["over the limit of 1"]);
    pegnim("review nothing.txt").refused(&["cannot open nothing.txt"]);
}

#[test]
fn options_name_the_game_of_a_file_that_names_none() {
    let review = |args: &str, text: &str| {
        crate::run::pegnim_in(".".as_ref(), &format!("review - {args}"), text.as_bytes())
    };
    let named = "pegs 3\nhanoi\nred on 3";
    assert_eq!(review("--pegs 3 --hanoi", "red on 3").text(), review("", named).text());
    assert!(review("--pegs 3 --hanoi", named).text().contains("can win in 4 plies"));
    review("--pegs 3 --hanoi", "red on 3; green on 3").refused(&["move 2", "hanoi"]);
    review("--normal", named).refused(&["leave them out"]);
    review("", "pegs 3\nRules: hanoy\nred on 3").refused(&["line 2", "`rules`"]);
}

#[test]
fn a_rule_in_plain_words_decides_the_winner() {
    let won = |first: &str| review("", format!("{first}\npegs 1\nred on 1").as_bytes()).text();
    assert!(won("Rules: normal").ends_with("The first player won.\n"));
    assert!(won("# A normal Sunday").ends_with("The second player won.\n"));
    review("", b"G3-4\nred on 1").refused(&["line 1", "like `3 green on 4`", "put # before it"]);
    review("--pegs 5", b"Sunday\nGame with 4 pegs").refused(&["line 2", "contradict", "pegs 5"]);
}

#[test]
fn players_go_by_the_names_on_the_sheet() {
    let sheet = b"pegs 3\nNo;Mum;Zo\xeb\n1;red on 1, blue on 2;3 green on 3\n2;blue on 2;\n";
    let text = review("", sheet).text();
    assert!(text.contains("At the start, Mum can win") && text.ends_with("Zoë won.\n"), "{text}");
    let second = &review("--format json", sheet).json()["moves"][1];
    assert_eq!((&second["player"], &second["name"]), (&json!("second"), &json!("Zoë")));
}

#[test]
fn moves_may_be_a_score_sheet_too() {
    let run = pegnim("solve --moves '2026-05-03\n1. Mum: 4x yellow on 5! 2. Kid: red on 1 (oops)'");
    assert_eq!(run.err, "note: --moves, line 1: skipped as a title\n");
    assert_eq!(run.text(), pegnim("solve --moves '4 yellow on 5; red on 1'").text());
    pegnim("solve --moves 'Rules: normal; red on 1'").refused(&["a setting", "--normal"]);
    pegnim("solve --moves hello").refused(&["no move here"]);
}

#[test]
fn play_goes_on_after_typed_moves() {
    let text = crate::run::pegnim("play --pegs 2 --moves '2 blue on 2' --seat first").text();
    assert!(text.contains("played 1 red on 1") && text.contains("You win!"), "{text}");
}
