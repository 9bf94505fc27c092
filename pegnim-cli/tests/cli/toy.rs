//! A user's own toy, in every command.

use std::fs;

use crate::run::{Run, pegnim, pegnim_in, shell};

/// No name is a stock one, so a stock name in any output is a slip.
const TOY: &str = "--pegs 4 --colours 'pink,black,dark brown,grey' --peg-order 3,1,4,2";
const BOARD: &str = "--board '1: pink; 4: 2 grey'";
const USUAL: &str = "export PEGNIM_COLOURS=pink,black,brown PEGNIM_PEG_ORDER=3,1,2;";

fn run(args: &str, input: &str) -> Run {
    pegnim_in(tempfile::tempdir().unwrap().path(), args, input.as_bytes())
}

fn in_shell(line: &str) -> Run {
    shell(tempfile::tempdir().unwrap().path(), line)
}

#[test]
fn no_command_names_a_stock_colour() {
    let rule = "--not-on black:grey";
    for (args, input) in [
        ("solve --all".into(), ""),
        ("solve --format json".into(), ""),
        (format!("solve {BOARD} {rule}"), ""),
        (format!("solve {BOARD} {rule} --format json"), ""),
        (format!("explain {BOARD} {rule}"), ""),
        (format!("explain {BOARD} --format json"), ""),
        ("strategy --without black".into(), ""),
        ("strategy --rules".into(), ""),
        ("strategy --format json".into(), ""),
        ("strategy --format html".into(), ""),
        (format!("strategy {BOARD}"), ""),
        (format!("strategy {BOARD} {rule}"), ""),
        (format!("review - {rule}"), "pink on 1; 2 grey on 4"),
        (format!("review - {BOARD} --format json"), "dark brown on 2"),
        (
            format!("play --seed 1 {BOARD} {rule}"),
            "help\nblack on 4\n2 pink on 2\nwhat\nhint\nk on 2\n",
        ),
        ("play --seat none --seed 1".into(), ""),
        (format!("solve {rule} --moves 'grey on 4; black on 4'"), ""),
        ("moves --moves '2 pink on 2'".into(), ""),
        ("table 3 --without pink --without pink".into(), ""),
        ("stats --board 'grey'".into(), ""),
        ("list --moves 'grey 4'".into(), ""),
    ] {
        let Run { out, err, .. } = run(&format!("{args} {TOY}"), input);
        let said = (out + &err).to_lowercase();
        let has = |names: [&str; 4]| {
            said.split(|c: char| !c.is_alphabetic()).any(|it| names.contains(&it))
        };
        assert!(has(["pink", "black", "brown", "grey"]), "{args}: {said}");
        assert!(!has(["red", "blue", "green", "yellow"]), "{args}: {said}");
    }
}

#[test]
fn the_pegs_are_drawn_in_their_order() {
    for command in ["solve", "play", "review -"] {
        let text = run(&format!("{command} {TOY} {BOARD}"), "misere").text();
        assert!(text.contains("  |  P  G  |    grey       G G\n  3  1  4  2"), "{command}: {text}");
    }
}

#[test]
fn the_page_opens_on_the_toy() {
    let has_name = |args| pegnim(args).text().contains("moon dust");
    assert!(has_name("page --pegs 2 --colours 'pink,moon dust'") && !has_name("page --pegs 2"));
}

#[test]
fn a_board_is_worth_what_its_moves_are_for_the_player_to_move() {
    for rules in ["", "--hanoi", "--normal --not-beside grey:black"] {
        let solve =
            |game: &str| pegnim(&format!("solve {TOY} {rules} {game} --format json")).json();
        let played = solve("--moves 'pink on 1; 2 grey on 4; black on 3'");
        let found = solve(&format!("{BOARD} --moves 'black on 3'"));
        for field in ["outcome", "plies", "moves"] {
            assert!(!played[field].is_null() && played[field] == found[field], "{rules}: {field}");
        }
    }
    for command in ["solve", "explain"] {
        let text = pegnim(&format!("{command} {TOY} {BOARD} --moves 'black on 3'")).text();
        assert!(text.to_lowercase().contains("the player to move"), "{text}");
    }
}

#[test]
fn the_order_of_the_pegs_decides_who_is_a_neighbour() {
    let args = "moves --not-beside red:blue --moves 'red on 1; blue on 5'";
    assert_eq!(pegnim(args).status, Some(0));
    pegnim(&format!("{args} --peg-order 3,1,5,2,4")).refused(&["beside the red ball on peg 1"]);
}

#[test]
fn each_slip_gets_one_clear_line() {
    for (args, cause) in [
        ("--colours pink,black", "has 5 colours, but 2 are named"),
        ("--colours pink,black,Pink,green,blue", "`pink` is named twice"),
        ("--colours pink,2,black,green,blue", "`2` reads as a number"),
        ("--colours pink,two,black,green,blue", "`two` reads as a number"),
        ("--colours pink,on,black,green,blue", "`on` is a word of the notation"),
        ("--colours 'pink,<b>,black,green,blue'", "`<b>` cannot name a colour"),
        ("--peg-order 3,1,5,2", "each number from 1 to 5 once"),
        ("--peg-order 3,1,5,2,2", "each number from 1 to 5 once"),
        ("--board '2: 3 green'", "3 balls on peg 2, which holds only 2"),
        ("--board '1: red; 2: red'", "too many red balls: 2, where the toy has 1"),
        ("--board '1: red' --without red", "too many red balls: 1, where the toy has 0"),
        ("--board '4: green yellow' --hanoi", "breaks the rules: the rule hanoi keeps yellow off"),
        ("--board '1: red; 2: blue' --not-beside red:blue", "breaks the rules"),
        ("--board '6: red'", "the pegs are 1 to 5"),
        ("--board '2: red; 2: blue'", "peg 2 twice"),
        ("--board '2: pink'", "for a toy of your own, give --colours"),
        ("--board 'red on 1'", "like `1: red; 3: green green blue`"),
        ("--pegs 2 --colours pink,black --without red", "use one of pink, black"),
        ("--not-on red", "name two colours"),
    ] {
        for command in ["solve", "play"] {
            let run = pegnim(&format!("{command} {args}"));
            assert_eq!(run.err.lines().count(), 1, "{args}: {}", run.err);
            run.refused(&[cause]);
        }
    }
}

#[test]
fn the_environments_toy_serves_only_games_of_its_size() {
    let usual =
        |args: &str| in_shell(&format!("{USUAL} pegnim solve --moves '1 1 on 1' {args}")).text();
    let given = |args: &str| pegnim(&format!("solve --moves '1 1 on 1' {args}")).text();
    assert_eq!(usual("--pegs 3"), given("--pegs 3 --colours pink,black,brown --peg-order 3,1,2"));
    assert_eq!(usual("--pegs 3 --colours red,blue,green --peg-order 1,2,3"), given("--pegs 3"));
    assert_eq!(usual("--pegs 4"), given("--pegs 4"));
    in_shell("export PEGNIM_COLOURS=pink,pink; pegnim solve --pegs 2")
        .refused(&["PEGNIM_COLOURS", "twice"]);
    in_shell("export PEGNIM_PEG_ORDER=2,2; pegnim solve --pegs 2").refused(&["PEGNIM_PEG_ORDER"]);
}

#[test]
fn only_a_file_with_no_version_follows_the_toy_at_hand() {
    let review = |text: &str, args: &str| {
        in_shell(&format!("{USUAL} echo '{text}' | pegnim review - {args}"))
    };
    assert!(review("pegs 3; pink on 1", "").text().contains("1 pink on 1"));
    assert!(review("version 1; pegs 3; red on 1", "").text().contains("1 red on 1"));
    let old = review("version 1; pegs 3; red on 1", "--colours green,blue,red");
    assert!(old.err.contains("on the stock toy"), "{}", old.err);
    assert_eq!(old.text(), review("version 1; pegs 3; red on 1", "").text());
    review("version 2; pegs 2; colours tan, gold", "--colours gold,tan").refused(&["contradict"]);
}

#[test]
fn a_saved_game_holds_the_toy_and_the_board() {
    let folder = tempfile::tempdir().unwrap();
    let run = |args: &str, input: &str| pegnim_in(folder.path(), args, input.as_bytes()).text();
    run(&format!("play {TOY} {BOARD} --seat both --save game.txt"), "2 dark brown on 3\n");
    let saved = fs::read_to_string(folder.path().join("game.txt")).unwrap();
    let typed = run(&format!("review - {TOY} {BOARD}"), "2 dark brown on 3");
    assert!(saved.contains("version 2\n"), "{saved}");
    assert_eq!(run("review game.txt", ""), typed);
}

#[test]
fn a_state_belongs_to_the_game_named() {
    let start = pegnim("solve 10.1 --pegs 4 --format json").json();
    assert_eq!(start["balls"], serde_json::json!([4, 3, 2, 1]));
    assert_eq!(pegnim("solve 10.5 --pegs 8").status, Some(0));
    pegnim("solve 3,1 2,2 --pegs 8").refused(&["--pegs"]);
}

#[test]
fn help_leaves_out_the_colour_rules_that_a_command_refuses() {
    for command in ["table 4", "stats", "plot -o x.png", "book build -o x", "list"] {
        let help = pegnim(&format!("{command} --help")).text();
        assert!(help.contains("--colours") && !help.contains("--hanoi"), "{command}");
        pegnim(&format!("{command} --hanoi")).refused(&["colour rules"]);
    }
}
