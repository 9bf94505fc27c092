//! Rules that change the moves, and the table that words every rule.

use pegnim_core::{Board, Move, Placement, Rule, RuleForm, Rules, SavedGame, Setup, Toy};

fn refusal(text: &str) -> String {
    text.parse::<SavedGame>().unwrap_err().to_string()
}

#[test]
fn every_rule_of_the_table_is_read_written_and_worded() {
    for form in RuleForm::ALL {
        let value = form
            .value_name()
            .unwrap_or_default()
            .replace("RULE", "max-stack N")
            .replace('N', "1")
            .replace('A', "red")
            .replace('B', "blue");
        let whose = if form.stands_alone() { "" } else { "for-second " };
        let text = format!("{whose}{} {value}", form.keyword());
        let rule: Rule = text.parse().unwrap();
        assert_eq!(
            (rule.to_string().as_str(), rule.form().keyword()),
            (text.trim(), text.split(' ').next().unwrap())
        );
        let game: SavedGame = text.to_uppercase().replace(['-', ':', '+'], " ").parse().unwrap();
        assert_eq!(game.rules().iter().collect::<Vec<_>>(), [rule]);
        assert_eq!(game.to_string().parse(), Ok(game));
        assert!(
            format!("Sunday {} evening\nred on 1", form.keyword()).parse::<SavedGame>().is_err()
        );
        let sentence = rule.sentence(&Toy::default());
        assert!(sentence.starts_with(char::is_uppercase) && sentence.ends_with('.'), "{sentence}");
    }
}

#[test]
fn the_rules_decide_the_kinds_and_their_reach() {
    let kinds = |rules: &str| {
        let kinds = rules.parse::<Rules>().unwrap().kinds().within(&[3, 1, 1, 1], &[4, 2, 1, 1]);
        (kinds.iter().map(|kind| kind.to_string()).collect::<String>(), kinds.reach())
    };
    assert_eq!(kinds("the last to move loses"), ("(1)(2)(3)(1,1)".into(), 3));
    assert_eq!(kinds("max-stack 1, max-spread 1"), ("(1)".into(), 1));
    assert_eq!(kinds("max-stack 2, max-spread 5"), ("(1)(2)(1,1)(1,1,1)(1,1,1,1)".into(), 4));
    assert_eq!("max-spread 3, max-spread 2".parse(), Ok(Rules::default()));
}

#[test]
fn a_spread_of_three_is_written_in_both_notations() {
    let placement: Placement = "g on 3, red on 1 and blue on 2".parse().unwrap();
    assert_eq!(placement.to_string(), "red on 1, blue on 2, green on 3");
    let play: Move = "(1,1,1) from (1,2,3) on [3,1,2]".parse().unwrap();
    assert_eq!(
        (Board::default().move_of(placement), play.to_string()),
        (play, "(1,1,1) from (3,2,1) on [3,2,1]".into())
    );
    assert_eq!(
        play.in_words(),
        "1 ball each from colours with 3, 2 and 1 left, on pegs with 3, 2 and 1 free"
    );
}

#[test]
fn an_illegal_move_names_the_rule_that_forbids_it() {
    for (text, rule) in [
        (
            "max-stack 2\n3 green on 4",
            "max-stack 2, a move may place at most 2 balls of one colour",
        ),
        (
            "max-spread 1\nr on 1, b on 2",
            "max-spread 1, a move may use only one colour and one peg",
        ),
        (
            "r on 1, b on 2, g on 3",
            "max-spread 2, a move may place one ball each of up to 2 colours",
        ),
    ] {
        assert!(refusal(text).contains(rule), "{}", refusal(text));
    }
}

#[test]
fn a_rule_that_is_mistyped_out_of_range_or_undone_is_refused() {
    for (line, cause) in [
        ("max-stack 0", "from 1 to 250"),
        ("max-stack 251", "from 1 to 250"),
        ("max-stack -2", "from 1 to 250"),
        ("max-spread 6", "from 1 to 5"),
        ("max-spread", "from 1 to 5"),
        ("max-stack 2.5", "speaks of a rule"),
        ("max-stack .5", "from 1 to 250"),
        ("max-stack <3", "from 1 to 250"),
        ("Maximum stack 2", "speaks of a rule"),
        ("Sunday's max-stack2", "speaks of a rule"),
        ("max-stack 2\nmax-stack 3", "`max-stack 2` and `max-stack 3` cannot both hold"),
        ("pegs 21\nhanoi\nmax-spread 5", "over a million"),
    ] {
        let text = format!("{line}\nred on 1");
        assert!(refusal(&text).contains(cause), "{}", refusal(&text));
    }
    let mut setup = Setup::default();
    setup.rules = vec!["max-spread 2".into()];
    assert!(setup.read("max-spread 3").unwrap_err().to_string().contains("contradict"));
}

#[test]
fn the_new_keywords_outlaw_no_name_of_a_colour_or_a_player() {
    let text = "pegs 3\ncolours max, max stack, spread\nmax-stack 1\nMax: max stack on 2\nAnn: spread on 3";
    let game: SavedGame = text.parse().unwrap();
    assert_eq!(game.board().stacks_text(), "2: max stack; 3: spread");
    assert_eq!((game.rules().move_rules().len(), game.to_string().parse()), (1, Ok(game)));
}

#[test]
fn a_title_that_starts_like_a_move_rule_is_still_a_title() {
    for title in ["Max Stark 3 May", "Max snack 3 pm"] {
        assert_eq!(SavedGame::read(&format!("{title}\n3 green on 4")).unwrap().1, [1], "{title}");
    }
}

#[test]
fn version_3_reads_whole_and_is_written_only_for_move_rules() {
    let text = include_str!("../fixtures/version-3.txt");
    let game: SavedGame = text.parse().unwrap();
    assert_eq!(game.rules().to_string(), "the last to move wins, max-stack 2, max-spread 3, hanoi");
    assert_eq!((game.moves().len(), game.to_string().as_str()), (2, text));
    assert!("max-spread 2".parse::<SavedGame>().unwrap().to_string().contains("version 1"));
}

#[test]
fn a_blocked_player_is_told_why() {
    let blockage = |text: &str| {
        let game: SavedGame = text.parse().unwrap();
        let standing = game.board().standing(game.rules(), ["Ann", "Bob"])?;
        let (_, said) = standing.split_once("Bob cannot move: ")?;
        said.split_inclusive('.').next().map(String::from)
    };
    let why = "1 ball is left, but no ball may rest on an earlier colour in the order red, blue.";
    assert_eq!(blockage("pegs 2\nhanoi\nred on 2, blue on 1").unwrap(), why);
    assert_eq!([blockage("pegs 1\nhanoi\nred on 1"), blockage("hanoi")], [None, None]);
}
