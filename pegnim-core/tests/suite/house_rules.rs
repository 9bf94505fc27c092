//! Any toy, and the rules that need a board's turn.

use pegnim_core::{Decider, Player, SavedGame, Setup, Toy};

#[track_caller]
fn game(text: &str) -> SavedGame {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

#[track_caller]
fn refusal(text: &str) -> String {
    text.parse::<SavedGame>().map(|game| game.to_string()).expect_err(text).to_string()
}

fn standing(text: &str) -> String {
    let game = game(text);
    game.board().standing(game.rules(), ["Mum", "Kid"]).unwrap_or_default()
}

#[test]
fn version_4_is_read_and_written_unchanged() {
    let text = include_str!("../fixtures/version-4.txt");
    let game = game(text);
    assert_eq!(
        format!("\n{}", game.board()),
        "
        |       pink       P
        |       extra turn -
  P     |       green      G
  P  E  |
  P  E  G  |
  4  1  2  3"
    );
    assert_eq!((game.turn(), game.board().turn().filled), (Player::Second, [1, 1]));
    assert_eq!(game.to_string(), text);
}

#[test]
fn the_inventors_toy_is_one_toy_by_either_name() {
    assert_eq!("(1,2,3) [1,2,3]".parse(), Toy::new(3).map_err(Into::into));
    assert_eq!(game("toy (1,2,3) [1,2,3]").to_string(), game("pegs 3").to_string());
    assert_eq!(game("pegs 3\ntoy 1,2,3 1,2,3").version(), 1);
    assert_eq!(game("toy (3,2,1) [1,2,3]").version(), 4);
    assert_eq!(game("Toy: [6^2] (4^3)").toy().sizes_text(), "(4,4,4) [6,6]");
    for sizes in ["(0,1) [1]", "() [1]", "(1^22) [1]", "(250,1) [1]", "4"] {
        assert!(sizes.parse::<Toy>().is_err(), "{sizes}");
    }
}

#[test]
fn the_rules_say_what_decides_a_game() {
    let deciders =
        ["max-stack 2", "on-own-colour", "most-pegs"].map(|it| game(it).rules().decider());
    assert_eq!(deciders, [Decider::Position, Decider::Board, Decider::Turn]);
}

#[test]
fn an_illegal_move_names_the_rule_that_forbids_it() {
    for (text, cause) in [
        (
            "on-own-colour\nred on 5; blue on 5",
            "the rule on-own-colour keeps blue off the red ball",
        ),
        ("not-last-peg\nred on 1, blue on 5; green on 5", "not-last-peg, a move may not use a peg"),
        ("not last color\nblue on 4; blue on 5", "not-last-colour, a move may not use a colour"),
        ("not-last-colour\nextra-turn\nblue on 1; blue on 5", "not-last-colour"),
        (
            "for-second max-stack 1\n2 blue on 2; 2 green on 3",
            "for the second player, a move may place only one",
        ),
        (
            "max-stack 1\nfor-first max-stack 2\n2 blue on 2; 2 green on 3",
            "under the rule max-stack 1,",
        ),
        ("for-first only-colours red+blue\ngreen on 3", "a move may use only red or blue"),
    ] {
        assert!(refusal(text).contains(cause), "{text}: {}", refusal(text));
    }
}

#[test]
fn a_sheet_names_a_player_twice_running_just_when_the_rules_give_them_the_move() {
    let expected = game("extra-turn\nred on 1; blue on 3; green on 3; yellow on 4");
    for sheet in [
        "Mum: red on 1\nMum: blue on 3\nKid: green on 3\nMum: yellow on 4",
        "Round,Mum,Kid\n1,red on 1; blue on 3,green on 3\n2,yellow on 4,",
        "Round,Player,Move\n1,Mum,red on 1\n1,Mum,blue on 3\n1,Kid,green on 3\n2,Mum,yellow on 4",
    ] {
        assert_eq!(game(&format!("extra-turn\n{sheet}")), expected, "{sheet}");
        assert!(refusal(sheet).contains("a move is missing"), "{sheet}");
    }
    assert!(refusal("extra-turn\nMum: red on 1\nKid: blue on 3").contains("a move is missing"));
}

#[test]
fn a_board_has_no_last_move_and_no_score_and_the_first_player_moves() {
    let rules = "extra-turn\nmost-pegs\nnot-last-peg\nfor-first only-colours green";
    let game = game(&format!("{rules}\nboard 1: red; 3: blue blue"));
    assert_eq!((game.to_move(), game.board().turn().filled), (Some(Player::First), [0, 0]));
    assert!(game.board().play("green on 3".parse().unwrap(), game.rules()).is_ok());
}

#[test]
fn the_standing_says_whose_turn_it_is_the_score_and_why_the_game_ended() {
    for (text, said) in [
        ("red on 1", ""),
        ("extra-turn\nred on 1", "Mum filled a peg, which gives another move."),
        ("most-pegs\nred on 1, blue on 2; blue on 2", "Mum filled 1 of the pegs. Kid filled 1."),
        ("not-last-peg\nnot-last-colour\nblue on 3", "This move may not use blue or peg 3."),
        ("pegs 1\nextra-turn\nred on 1", "Mum made the last move, and that loses."),
        ("pegs 1\nred on 1", "Mum made the last move, and that loses."),
        (
            "pegs 1\nmost-pegs\nred on 1",
            "Mum filled 1 of the pegs. Kid filled 0. Whoever filled more pegs wins.",
        ),
        (
            "toy (2) [3]\nnormal\nnot-last-peg\nred on 1",
            "Kid cannot move: 1 ball is left, but a move may not use a peg that the move before it \
             used. Mum made the last move, and that wins.",
        ),
    ] {
        assert_eq!(standing(text), said, "{text}");
    }
}

#[test]
fn options_that_clash_are_both_named() {
    let mut setup = Setup::default();
    (setup.pegs, setup.toy) = (Some(3), Some("(2,2) [4]".into()));
    assert!(
        setup
            .game()
            .unwrap_err()
            .fault
            .to_string()
            .starts_with("`pegs 3` and `toy (2,2) [4]` cannot")
    );
    for (text, cause) in [
        (
            "for-first max-stack 1\nfor-first max-stack 2",
            "`for-first max-stack 1` and `for-first max-stack 2`",
        ),
        (
            "toy (2,2) [4]\nfor-first only-colours green",
            "`for-first only-colours green` does not suit the toy (2,2) [4]",
        ),
        ("only-colours red", "write for-first or for-second"),
        ("for-first hanoi", "not a rule for one player"),
        ("Sunday's toy (2,2) [4], at home\nred on 1", "speaks of a rule"),
    ] {
        assert!(refusal(text).contains(cause), "{text}: {}", refusal(text));
    }
}
