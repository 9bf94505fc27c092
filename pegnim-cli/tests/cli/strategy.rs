//! `strategy`.

use serde_json::{Value, json};

use crate::run::pegnim;

const TOY: &str = "--colours pink,black,green,gold,\"mum's\" --peg-order 3,1,5,2,4";

fn strategy(args: &str) -> String {
    pegnim(&format!("strategy {args}")).text()
}

fn data(args: &str) -> Value {
    pegnim(&format!("strategy --format json {args}")).json()
}

fn length(list: &Value) -> usize {
    list.as_array().unwrap().len()
}

#[test]
fn each_seat_has_its_smallest_card_and_rules() {
    assert_eq!(data("--seat first"), data(""));
    for (seat, targets, rules, unpunished) in [("first", 21, 11, 0), ("second", 41, 26, 9)] {
        let [card, found] = ["", "--rules"].map(|form| data(&format!("--seat {seat} {form}")));
        assert_eq!((length(&card["targets"]), length(&found["rules"])), (targets, rules));
        for strategy in [card, found] {
            assert_eq!(length(&strategy["unpunished"]), unpunished);
            assert_eq!(strategy["smallest"], true);
        }
    }
    assert!(strategy("--seat second").contains("130 of the 139"));
}

#[test]
fn a_rule_lists_its_positions_both_ways_round() {
    let found = data("--rules");
    let rule = found["rules"].as_array().unwrap().iter().find(|rule| rule["balls"] == 3).unwrap();
    let positions = json!([{"balls": [3], "frame": [1, 1, 1]}, {"balls": [1, 1, 1], "frame": [3]}]);
    assert_eq!(rule["positions"], positions);
    assert!(rule["text"].as_str().unwrap().starts_with("Leave 3 balls"));
}

#[test]
fn rules_need_no_brackets() {
    for args in ["", "--seat second", "--pegs 4 --normal", "--without red", "3,2,1 4,2", "--pegs 1"]
    {
        let text = strategy(&format!("--rules {args}"));
        assert!(!text.contains(['(', '[']), "{text}");
    }
}

#[test]
fn mid_game_it_speaks_to_the_player_to_move() {
    for form in ["", "--rules"] {
        for (args, words) in [
            ("--moves '1 red on 1'", "It is your move, and you can win: play "),
            ("--moves '1 red on 1' --seat second", "It is your move, and you can win: play "),
            ("--board '1: red' --seat second", "It is your move, and you can win: play "),
            ("--board '5: 4 yellow'", "It is your move, and you lose unless they slip."),
            ("--moves '4 yellow on 5' --seat first", "It is their move, and you can win"),
            ("--moves '1 red on 1' --seat first", "It is their move. You can win from"),
        ] {
            let text = strategy(&format!("{form} {args}"));
            assert!(text.contains(words) && !text.contains("Go "), "{args}: {text}");
        }
    }
}

#[test]
fn it_names_the_colours_of_your_toy() {
    for args in ["", "--rules", "--seat second", "--rules --board '1: pink'"] {
        for format in ["text", "json", "html"] {
            let text = strategy(&format!("{TOY} {args} --format {format}"));
            assert!(!text.contains("yellow") && !text.contains("purple"), "{text}");
        }
    }
    assert!(strategy(&format!("{TOY} --rules")).contains("play 4 gold on 5"));
    let page = strategy(&format!("{TOY} --seat second --format html"));
    assert!(page.contains("4 mum&#x27;s on 4") && !page.contains("mum's"));
    let pegs: Vec<_> = page.split("<div><b>").skip(1).map(|rest| &rest[..1]).collect();
    assert_eq!(pegs, ["3", "1", "5", "2", "4"]);
}

#[test]
fn a_sheet_says_how_to_play_and_draws_each_rule_in_grey() {
    let page = strategy("--rules --format html");
    assert!(page.contains("Whoever makes the last move loses") && page.contains("4 yellow on 5"));
    let pictures = page.split_once("<main").unwrap().1;
    assert_eq!(pictures.matches("<svg").count(), 11);
    // Every colour of the toy is in the picture of the opening, and in no other.
    let paints: Vec<_> =
        page.split("style=\"background: ").skip(1).map(|rest| &rest[..7]).collect();
    assert_eq!(paints.len(), 15);
    assert!(paints.iter().all(|paint| !pictures.contains(paint)));
}

#[test]
fn colour_rules_get_a_move_and_an_answer_to_each_reply() {
    let replies = data("--pegs 3 --hanoi --seat second");
    assert_eq!((length(&replies["replies"]), &replies["wins"]), (32, &json!(false)));
    let text = strategy(&format!("{TOY} --not-on pink:gold --board '5: 4 gold; 4: 3 green'"));
    assert!(text.contains("It is your move") && text.contains("not-on pink:gold"), "{text}");
    pegnim("strategy --hanoi 3,1 2,2").refused(&["--board"]);
}

#[test]
fn trivial_games_have_no_empty_card() {
    for form in ["", "--rules", "--seat second", "--format html"] {
        let text = strategy(&format!("--pegs 1 {form}"));
        assert!(text.contains("whoever moves first loses") && text.contains("nothing to learn"));
        assert!(!text.contains("0 positions") && !text.contains("Positions to leave"), "{text}");
    }
    pegnim("strategy --pegs 1 --without red").refused(&["that game is over"]);
    pegnim("strategy --pegs 7 --rules").refused(&["6 pegs"]);
}

#[test]
fn under_a_colour_rule_the_second_player_is_told_how_many_openings_lose() {
    let text = pegnim("strategy --pegs 3 --hanoi --seat second").text();
    assert!(text.contains("Go second. You can win after 31 of their 32 moves."), "{text}");
}
