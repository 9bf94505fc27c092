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
