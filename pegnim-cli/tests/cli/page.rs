//! `pegnim page`. What the page does in a browser is tested in `page/tests`.

use std::fs;

use serde_json::{Value, json};

use crate::run::{pegnim, pegnim_in};

fn data(options: &str) -> Value {
    let page = pegnim(&format!("page {options}")).text();
    let (_, rest) = page.split_once(r#"id="data">"#).unwrap();
    serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
}

#[test]
fn the_page_is_one_small_file_on_stdout_or_on_disk() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(pegnim_in(folder.path(), "page --output toy.html", b"").text(), "");
    let page = fs::read_to_string(folder.path().join("toy.html")).unwrap();
    assert_eq!(page, pegnim("page").text());
    assert!(page.starts_with("<!doctype html>") && page.len() < 300_000, "{}", page.len());
    for outside in ["\nimport ", " src=", "@import url", "https:"] {
        assert!(!page.contains(outside), "{outside}");
    }
}

#[test]
fn the_tables_hold_the_known_answers() {
    let data = data("");
    let totals: Vec<u64> = (data["shapes"].as_array().unwrap().iter())
        .map(|shape| shape.as_array().unwrap().iter().filter_map(Value::as_u64).sum())
        .collect();
    let misere = data["values"]["misere"].as_str().unwrap();
    assert_eq!(misere.len(), 17_424);
    let is_even = |place: usize| totals[place / totals.len()] == totals[place % totals.len()];
    let losses = misere.char_indices().filter(|&(at, value)| is_even(at) && value.is_uppercase());
    assert_eq!(losses.count(), 178);
    // The start is the last position: a win in 10, or in 11 when the last to move wins.
    assert!(misere.ends_with('k') && data["values"]["normal"].as_str().unwrap().ends_with('l'));
    let rules = |seat: usize| data["strategies"][0]["seats"][seat].as_array().unwrap().len();
    assert_eq!([rules(0), rules(1)], [11, 26]);
}

#[test]
fn the_options_name_the_game_that_it_opens_with() {
    let toy = "--pegs 3 --colours pink,black,green --peg-order 3,1,2 --without green --normal";
    assert_eq!(
        data(&format!("{toy} --board '3: black' --moves 'pink on 1'"))["game"],
        json!({
            "toy": {
                "colours": ["pink", "black", "green"],
                "order": [3, 1, 2],
                "lost": [0, 0, 1],
                "normal": true,
            },
            "start": [{"colour": 2, "peg": 3}],
            "moves": [[{"colour": 1, "peg": 1}]],
        })
    );
}

#[test]
fn colour_rules_and_larger_games_are_refused() {
    for rule in ["--hanoi", "--not-on red:blue", "--not-beside red:blue"] {
        pegnim(&format!("page {rule}")).refused(&["no colour rules", "pegnim play"]);
    }
    pegnim("page --pegs 7").refused(&["up to 6 pegs", "pegnim play --pegs 7"]);
}
