//! Text as people type it.

use pegnim_core::{Colour, ColourRule, Ending, Move, Peg, Placement, Position, Rules, Shape};
use proptest::{prelude::*, test_runner::RngSeed};

fn read(text: &str) -> String {
    text.parse::<Position>().map_or_else(|error| error.to_string(), |position| position.to_string())
}

#[test]
fn every_spelling_is_the_same_position() {
    for text in [
        "(3,1) [2,2]",
        "(3,1)[2,2]",
        "(3^1,1) [2^2]",
        "3,1 2^2",
        "(3¹,1) [2²]",
        "(3,1,5^0) [2^{2}]",
        "3,1 2,2",
        "3, 1  2, 2",
        "3;1 2;2",
        "3,1;2,2",
        "3,1; 2,2",
        "3 1 / 2 2",
        "3,1\t2,2",
        "\"3,1\",\"2,2\"",
        "(3, 1) / [2, 2]",
        "(1,3,0) [2,2]",
        "(3 1) [2 2]",
        "(3;1) [2;2]",
        "(3,1,), [2,2,]",
        "[2,2] (3,1)",
        "[2,2] 3,1",
        "3,1 [2,2]",
        "(3,1) (2,2)",
        "（３，１）［２，２］",
        "`(3,1) [2,2]`",
        "(3,1) [2,2]  loss in 3",
        "|\u{a0}4.8\u{a0}|\u{a0}(3,1)\u{a0}| [2,2] | Loss | If you place (2) or (1,1), ... |",
        "4.8\t(3,1)\t[2,2]\tLOSS\tPlace (1) on [2].",
        "4.8,\"(3,1)\",\"[2,2]\",loss,\"Place (1), then (2).\"",
        "4,8;(3,1);[2,2];loss;Place (1)",
    ] {
        assert_eq!(read(text), "(3,1) [2,2]", "{text}");
    }
    assert_eq!(read("() []"), "() []");
}

#[test]
fn doubtful_text_is_refused_with_its_cause() {
    for (text, cause) in [
        ("", "is not a position"),
        ("3,1", "is not a position"),
        ("(3,1)", "is not a position"),
        ("3 1 2 2", "is not a position"),
        ("(3,1 [2,2]", "is not a position"),
        ("(3,1) [2,2", "is not a position"),
        ("(3,1) [2,2] [1]", "is not a position"),
        ("(3,1) [2,2] 4", "is not a position"),
        ("7 (3,1) [2,2]", "is not a position"),
        ("(3,x) [2,2]", "`x` is not a count"),
        ("(3,-1) [2]", "`-1` is not a count"),
        ("-4 [2,2]", "`-4` is not a count"),
        ("(3,1) [2^]", "`2^` is not a count"),
        ("(3,1) [2^2^1]", "`2^2^1` is not a count"),
        ("(3,1) [²]", "`²` is not a count"),
        ("(5^51) [1]", "over the limit of 250"),
        ("(1^999) [1]", "over the limit of 250"),
        ("1.5 2", "`1.5` is not a count"),
        ("54321 54321", "check its commas"),
        ("(200,100) [1]", "over the limit of 250"),
        ("99999999999999999999999 1", "over the limit of 250"),
        ("\u{1b}[2J", "`\\u{1b}[2J`"),
    ] {
        assert!(read(text).contains(cause), "{text}: {}", read(text));
    }
}

#[test]
fn placements_are_read_as_people_say_them() {
    let read = |text: &str| text.parse::<Placement>().map(|each| each.to_string()).ok();
    for text in
        ["3 GREEN ON 4", "3g on 4", "3 3 on 4", "Put 3 green balls on peg 4.", "3 greens on 4"]
    {
        assert_eq!(read(text).as_deref(), Some("3 green on 4"), "{text}");
    }
    for text in
        ["blue on 5,red on 1", "a red on 1 and a blue on 5", "1 on 1, 2 on 5", "1 r on 1 b on 5"]
    {
        assert_eq!(read(text).as_deref(), Some("red on 1, blue on 5"), "{text}");
    }
    for text in [
        "",
        "2 on 4",
        "-1 red on 1",
        "1.5 red on 2",
        "pink on 1",
        "2 blue on 2, red on 1",
        "red on",
    ] {
        assert_eq!(read(text), None, "{text}");
    }
}

#[test]
fn a_move_parses_shows_its_sizes_and_can_be_played() {
    let start: Position = "(5,3,3,1) [4,4,2,2]".parse().unwrap();
    for (play, _) in start.moves_under(&Default::default()) {
        assert_eq!(play.to_string().parse(), Ok(play));
    }
    let pair: Move = "(1, 1) FROM (3,5) on [2 4]".parse().unwrap();
    assert_eq!((pair.colours(), pair.pegs()), (&[5, 3][..], &[4, 2][..]));
    let moves = start.moves_under(&Rules::default());
    let left_by = |play| moves.iter().find(|it| it.0 == play).map(|it| &it.1);
    assert_eq!(left_by(pair).unwrap().to_string(), "(4,3,2,1) [4,3,2,1]");
    for absent in ["(1) from (2) on [4]", "(1,1) from (5,5) on [4,4]"] {
        assert_eq!(left_by(absent.parse().unwrap()), None, "{absent}");
    }
    for text in ["(3) from (2) on [4]", "(0) from (2) on [4]", "(1,1) from (2) on [4]", "red on 1"]
    {
        assert!(text.parse::<Move>().is_err(), "{text}");
    }
}

fn colours() -> impl Strategy<Value = Colour> {
    (1..=21u8).prop_map(|number| Colour::new(number).unwrap())
}

fn shapes() -> impl Strategy<Value = Shape> {
    prop::collection::vec(0..20u8, 0..12).prop_map(|parts| Shape::new(parts).unwrap())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn no_text_panics_or_puts_control_characters_in_an_error(
        text in r#"([]\[(),;/| \t"0-9.:é\x00\x1b-]|on|red|not|win|\PC){0,24}"#
    ) {
        let errors = [
            text.parse::<Position>().err(),
            text.parse::<Placement>().err(),
            text.parse::<ColourRule>().err(),
            text.parse::<Colour>().err(),
            text.parse::<Move>().err(),
            text.parse::<Rules>().err(),
        ];
        prop_assert!(errors.iter().flatten().all(|e| !e.to_string().contains(char::is_control)));
    }

    #[test]
    fn what_is_printed_parses_back(
        balls in shapes(), frame in shapes(), a in colours(), b in colours(), [count, x, y] in any::<[u8; 3]>()
    ) {
        let position = Position { balls, frame };
        prop_assert_eq!(position.to_string().parse(), Ok(position));
        for each in [Placement::stack(count, a, Peg(x)), Placement::pair((a, Peg(x)), (b, Peg(y)))] {
            prop_assert_eq!(each.to_string().parse(), Ok(each));
        }
        for rule in [ColourRule::Hanoi, ColourRule::NotOn(a, b), ColourRule::NotBeside(a, b)] {
            prop_assert_eq!(rule.to_string().parse(), Ok(rule));
            for rules in [Rules::new(Ending::Normal, [rule, ColourRule::Hanoi]), Rules::default()] {
                prop_assert_eq!(rules.to_string().parse(), Ok(rules));
            }
        }
        prop_assert_eq!(a.letter().to_string().parse(), Ok(a));
    }
}
