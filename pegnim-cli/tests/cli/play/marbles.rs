//! `pegnim marbles play`.

use super::{assert_says, transcript};
use crate::run::pegnim;

#[test]
fn the_perfect_opponent_wins_where_it_can() {
    let ones = "1\n".repeat(13);
    for game in ["11", "13 --seat second", "15"] {
        assert_says(&transcript(&format!("marbles play {game}"), &ones), &["The computer wins."]);
    }
}

#[test]
fn the_result_is_named_from_every_seat() {
    for (args, input, result) in [
        ("1", "1", "You win!"),
        ("1 --seat second", "", "The computer wins."),
        ("3 --seat second", "1", "You win!"),
        ("3 --seat both", "2\n1", "The second player wins."),
        ("2 --seat both", "1\n1", "The game is a draw."),
        ("0", "", "The game is a draw."),
        ("11 --seat none", "", "The second player wins."),
    ] {
        assert_says(&transcript(&format!("marbles play {args}"), input), &[result]);
    }
}

#[test]
fn a_bad_take_asks_again_and_changes_nothing() {
    let text = transcript("marbles play 1", "0\n-1\n1.5\ntwo\n\n2\n99999999999999999999\n");
    assert_eq!(text.matches("Your move> ").count(), 8);
    assert_eq!(text.matches("That is not a take").count(), 4);
    assert_says(&text, &["A take of 0 is not allowed", "more than the 1 left"]);
    assert!(!text.contains("took"));
}

#[test]
fn hint_and_undo_in_kordemskys_game() {
    let input = "hint\nmoves\ntake 1\nundo\n";
    insta::assert_snapshot!(transcript("marbles play 27 --take 1-4 --wins even", input));
}

#[test]
fn a_huge_pile_can_be_played_but_not_watched() {
    let text = transcript("marbles play 18446744073709551615 --seat both", "2");
    assert_says(&text, &["18,446,744,073,709,551,613"]);
    pegnim("marbles play 1000000 --seat none").refused(&["at most 100000"]);
}

#[test]
fn only_a_lost_seat_is_warned_of() {
    for (args, is_lost) in [
        ("11", true),
        ("13 --seat second --level easy", true),
        ("11 --seat second", false),
        ("13", false),
        ("12", false),
        ("11 --seat both", false),
    ] {
        let text = transcript(&format!("marbles play {args}"), "");
        assert_eq!(text.contains("your seat loses"), is_lost, "{text}");
    }
}

#[test]
fn a_seed_repeats_a_game_at_any_level() {
    for level in ["gentle", "beginner", "easy", "hard"] {
        let args = format!("marbles play 99 --take 1-6 --seat none --level {level} --seed");
        let game = |seed| transcript(&format!("{args} {seed}"), "");
        assert_eq!(game(1), game(1));
        assert_ne!(game(1), game(2));
    }
}
