//! Saved games, as we write them and as people type them.

use pegnim_core::{Board, Colour, ColourRule, Ending, Placement, Player, Rules, SavedGame, Seat};
use proptest::{collection::vec, prelude::*, sample::Index, test_runner::RngSeed};

#[test]
fn version_1_is_read_and_written_unchanged() {
    let text = include_str!("../fixtures/version-1.txt");
    let game: SavedGame = text.parse().unwrap();
    assert_eq!(game.start().position().to_string(), "(3,3,1,1) [4,3,2,1]");
    assert_eq!(game.board().position().to_string(), "(2,1,1) [2,2,2]");
    assert_eq!(
        game.rules().to_string(),
        "the last to move wins, hanoi, not-on red:green, not-beside blue:yellow"
    );
    assert_eq!(game.to_string(), text);
}

#[test]
fn the_games_that_release_1_saved_open_whole() {
    let standard = include_str!("../fixtures/released-standard.txt");
    let rules = include_str!("../fixtures/released-rules.txt");
    let typed = include_str!("../fixtures/released-typed.txt");
    let variant = "the last to move wins, hanoi, not-on yellow:yellow, not-beside blue:green";
    for (text, start, rules, stacks, moves) in [
        (standard, "(5,4,3,2,1) [5,4,3,2,1]", "the last to move loses", "1: red; 5: 4 yellow", 2),
        (rules, "(4,3,2) [4,3,2,1]", variant, "3: green", 1),
        (typed, "(4,3,2,1) [4,3,2,1]", "the last to move loses", "1: red; 3: blue; 4: 3 green", 2),
    ] {
        let game: SavedGame = text.parse().unwrap();
        assert_eq!(game.start().position().to_string(), start);
        assert_eq!((game.rules().to_string().as_str(), game.moves().len()), (rules, moves));
        let board = game.start().with_stacks(stacks, game.rules()).unwrap();
        assert_eq!(board.to_string(), game.board().to_string());
    }
    for text in [standard, rules] {
        assert_eq!(text.parse::<SavedGame>().unwrap().to_string(), text);
    }
    assert_eq!(SavedGame::read(typed).unwrap().1, [1, 2]);
}

#[test]
fn the_games_that_later_releases_saved_open_unchanged() {
    for (text, position) in [
        (include_str!("../fixtures/released-commented.txt"), "(5,3,2,1) [4,4,2,1]"),
        (include_str!("../fixtures/released-titled.txt"), "(5,3,2) [4,3,2,1]"),
        (include_str!("../fixtures/released-own-toy-v2.txt"), "(3,2,2) [3,2,1,1]"),
        (include_str!("../fixtures/released-moves-v3.txt"), "(3,2,2,1) [3,2,2,1]"),
    ] {
        let game: SavedGame = text.parse().unwrap();
        assert_eq!(game.board().position().to_string(), position);
        assert_eq!(game.to_string(), text);
    }
}

#[test]
fn version_2_is_read_and_written_unchanged() {
    let text = include_str!("../fixtures/version-2.txt");
    let game: SavedGame = text.parse().unwrap();
    assert_eq!(game.start().position().to_string(), "(2,2,1,1) [2,2,2,1]");
    assert_eq!(
        format!("\n{}", game.board()),
        "
        |       pink       -
  |     |       black      -
  L     B  |    light blue L
  K  K  B  P    blue       B B
  3  1  4  2"
    );
    assert_eq!(game.toy().show(game.rules()), "the last to move wins, not-beside pink:light blue");
    assert_eq!((game.seat(), game.level()), (Some(Seat::Second), Some("gentle")));
    assert_eq!(game.name(Player::Second), Some("Kid"));
    assert_eq!(game.to_string(), text);
}

#[test]
fn every_spelling_is_the_same_game() {
    let mut expected = SavedGame::default();
    for placement in ["red on 1, blue on 5", "3 green on 4"] {
        expected.play(placement.parse().unwrap()).unwrap();
    }
    for (text, titles) in [
        ("red on 1, blue on 5; 3 green on 4", &[][..]),
        ("\u{feff}RED ON 1, BLUE ON 5\r\n\r\n;;;\r\n---\r\n3 Green on 4;\r\n", &[]),
        ("r on 1 b on 5\r3g on 4 # a; remark", &[]),
        ("1. red on 1, blue on 5\n2) 3 green on 4", &[]),
        ("\"red on 1, blue on 5\",,\n3 green on 4,,", &[]),
        ("Version: 1; 5 pegs; misere\nred on 1, blue on 5\n3 green on 4", &[]),
        ("Peg Nim\n--pegs=5\n\nMove;Notes\nred on 1, blue on 5;\n3 green on 4;", &[1]),
        ("Game 1 on 5 May\nRed against Blue\nred on 1, blue on 5\n3 green on 4", &[1, 2]),
    ] {
        assert_eq!(SavedGame::read(text), Ok((expected.clone(), titles.to_vec())), "{text}");
    }
}

#[test]
fn a_mistyped_first_move_is_not_taken_for_a_title() {
    for text in ["rde on 1", "red no 1", "red 1, blue 5", "three gren on 4"] {
        let error = SavedGame::read(text).unwrap_err().to_string();
        assert!(error.starts_with("line 1: move 1: "), "{text}: {error}");
    }
}

#[test]
fn errors_name_the_line_and_the_cause() {
    for (text, message) in [
        ("version 5\nboard round\npegs many", "line 1: this game is in version 5"),
        ("\npegs 22", "line 2: the number of pegs must be from 1 to 21"),
        ("pegs -4", "line 1: `pegs` speaks of a rule"),
        ("pegs many", "line 1: `pegs` speaks of a rule"),
        ("pegs 4\npegs 5", "line 2: `pegs 4` and `pegs 5` cannot both hold"),
        ("without pink", "line 1: `pink` is not a colour"),
        (
            "without red\nwithout red",
            "line 2: `without red` does not suit the toy (1,2,3,4,5) [1,2,3,4,5]: there is no red",
        ),
        (
            "pegs 3\nnot-on purple:red",
            "line 2: `not-on purple:red` does not suit the toy (1,2,3) [1,2,3]",
        ),
        ("not-on red", "line 1: `not-on red` is not a colour rule"),
        ("red on 1\nnormal", "line 2: a setting comes after a move"),
        ("red on 1\r\nThe end", "line 2: move 2: `The end` is not a move"),
        ("red on 1\n\nblue on 1", "line 3: move 2, 1 blue on 1, is illegal: peg 1 is full"),
    ] {
        let error = SavedGame::read(text).unwrap_err().to_string();
        assert!(error.starts_with(message), "{text}: {error}");
    }
}

#[test]
fn a_placement_is_known_by_its_balls() {
    for (placement, _) in Board::default().placements(&Rules::default()) {
        assert_eq!(Placement::of(&placement.balls().collect::<Vec<_>>()), Some(placement));
    }
    assert_eq!(Placement::of(&[]), None);
}

prop_compose! {
    pub(crate) fn games()(pegs in 1..=7_u8)(
        pegs in Just(pegs),
        lost in vec(1..=pegs, 0..3),
        ending in prop_oneof![Just(Ending::Misere), Just(Ending::Normal)],
        rules in vec((0..3_usize, 1..=pegs, 1..=pegs), 0..3),
        moves in vec(any::<Index>(), 0..12),
    ) -> SavedGame {
        let colour = |number| Colour::new(number).unwrap();
        let lose = |board: Board, lost| board.clone().without(colour(lost)).unwrap_or(board);
        let rule = |(kind, a, b): (usize, u8, u8)| {
            let (a, b) = (colour(a), colour(b));
            [ColourRule::Hanoi, ColourRule::NotOn(a, b), ColourRule::NotBeside(a, b)][kind]
        };
        let start = lost.into_iter().fold(Board::new(pegs).unwrap(), lose);
        let rules = Rules::new(ending, rules.into_iter().map(rule));
        let mut game = SavedGame::new(start, rules).unwrap();
        for index in moves {
            let placements = game.board().placements(game.rules());
            if !placements.is_empty() {
                game.play(index.get(&placements).0).unwrap();
            }
        }
        game
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn what_is_printed_parses_back(game in games()) {
        prop_assert_eq!(SavedGame::read(&game.to_string()), Ok((game, vec![])));
    }

    #[test]
    fn no_text_panics_or_reaches_a_message_raw(
        text in "((pegs|version|without|not-on|normal|last|board|colours|No|Move|red|g|on|[0-9]{1,3}|(?s:.))[- ,;:#.(){}|!\t\n\r]{0,2}){0,12}"
    ) {
        if let Err(error) = SavedGame::read(&text) {
            prop_assert!(!error.to_string().contains(char::is_control));
        }
    }
}

#[test]
fn a_name_is_written_and_read_back_or_else_refused() {
    let plain: SavedGame = "4 yellow on 5; 1 red on 1; 4 purple on 4".parse().unwrap();
    for (name, is_held) in [
        ("Kid", true),
        (" Zoë K ", true),
        ("Hanoi", true),
        ("Ann \"A\"", true),
        ("Ann*", true),
        ("Peg order", false),
        ("Johanna😀", true),
        ("mum", false),
        ("Second", false),
        ("a: b # c", false),
        ("a\npegs 3", false),
    ] {
        let mut game = plain.clone();
        game.set_name(Player::First, "Mum").unwrap();
        assert_eq!(game.set_name(Player::Second, name).is_ok(), is_held, "{name}");
        let read: SavedGame = game.to_string().parse().unwrap();
        assert_eq!((&read, read.name(Player::First)), (&plain, Some("Mum")));
        assert_eq!(read.name(Player::Second), is_held.then_some(name.trim()));
    }
}
