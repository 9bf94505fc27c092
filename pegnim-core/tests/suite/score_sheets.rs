//! Games as people write them down. None may be read as another game.

use pegnim_core::{Ending, Fault, Placement, Player, SavedGame, Setup, line_content};
use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};

const MOVES: &str = "4 yellow on 5\nred on 1";

#[track_caller]
fn game(text: &str) -> SavedGame {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

#[track_caller]
fn refusal(text: &str) -> String {
    SavedGame::read(text).map(|(game, _)| game.to_string()).expect_err(text).to_string()
}

fn moves(game: &SavedGame) -> String {
    game.moves().iter().map(ToString::to_string).collect::<Vec<_>>().join("; ")
}

#[test]
fn every_kind_of_sheet_is_the_same_game() {
    for text in [
        "1.4 yellow on 5\n2.red on 1",
        "1. 4 yellow on 5\n1... red on 1",
        "1. 4 yellow on 5 1… red on 1",
        "1: 4y on 5\n2: r on 1",
        "1. 4 yellow on 5 2. red on 1",
        "1) 4 yellow on 5! {good}, 2) red on 1\n3)",
        "Move 1: 4 yellow on 5\nMove 2: red on 1",
        "Moves: 4 yellow on 5; red on 1",
        "No,Move\n1,4 yellow on 5\n2,red on 1",
        "No\tMove\n1\t4 yellow on 5\n2\tred on 1",
        "No;Move\n1;4 yellow on 5\n2;red on 1\n3;",
        "No, Move\n1, 4 yellow on 5\n2, red on 1",
        "No.  Move\n1    4 yellow on 5\n2    red on 1",
        "#,Move\n1,4 yellow on 5\n2,red on 1",
        "Round,Player,Move\n1,Mum,4 yellow on 5\n1,Kid,red on 1",
        "Mum v Kid on 3 May,,\n,,\nTURN,PLAYER,MOVE\r\n1,Mum,4 yellow on 5\r\n2,Kid,red on 1",
        "sep=;\n\"No\";\"Move\"\n\"1\";\"4 yellow on 5\"\n\"2\";\"red on 1\"",
        "| No | Move |\n|---|---|\n| 1 | 4 yellow on 5 |\n| 2 | red on 1 |",
        "No,Player,Move,Notes\n1,Mum,4 yellow on 5,\"good, very\"\n2,Kid,red on 1,\n,,,",
        "No,Move,Notes\n1.0,4 yellow on 5,\"good,\nvery\"\n2.0,red on 1,",
        "Move,Notes\n4 yellow on 5,the best\nred on 1",
        "No,Mum,Kid\n1,4 yellow on 5,red on 1",
        "No,First move,Second move\n1,4 yellow on 5,red on 1",
        ",Mum v Kid,Sunday\nNo,Player,Move\n1,Mum,4 yellow on 5\n2,Kid,red on 1\n3,Mum,\n4,Kid,",
        "Move\tFirst\tSecond\n1\t4 yellow on 5\tred on 1",
        "- 4 yellow on 5\n- red on 1",
        "• 4 yellow on 5\n•red on 1",
        "* 4 yellow on 5\n– red on 1",
        "Mum: 4 yellow on 5\nKid: red on 1",
        "1. Player 1: 4 yellow on 5 2. Player 2: red on 1",
        "Norma: 4 yellow on 5; Red: red on 1",
        "4 yellow on 5!\nred on 1?",
        "4 yellow on 5 {best; #1}\nred on 1 (oops)",
        "4 yellow on 5\n(a long wait)\nred on 1 [blue on 2]",
        "4 yellow on 5\n# normal\n# blue on 2\nred on 1",
        "4x yellow on 5\nred on 1",
        "4× yellow on 5\n1 x red on 1",
        "Four yellows on peg five\none red on one",
        "2026-05-03\n4 yellow on 5\nred on 1",
        "[Event \"Sunday\"]\n[Site \"Home\"]\n[Result \"1-0\"]\n4 yellow on 5\nred on 1",
        "4 yellow on 5\nred on 1\n1-0",
        "4 yellow on 5; red on 1 1-0",
        "4 yellow on 5\nred on 1\nFirst player wins",
        "No,Move\n1,4 yellow on 5\n2,red on 1\nResult,Mum won 1-0",
    ] {
        let read = game(text);
        assert_eq!(moves(&read), "4 yellow on 5; 1 red on 1", "{text}");
        assert_eq!(read, game(MOVES), "{text}");
        let mut played = SavedGame::default();
        played.play_sheet(text).unwrap();
        assert_eq!(played, read, "{text}");
        assert_eq!(game(&read.to_string()).to_string(), read.to_string(), "{text}");
    }
}

#[test]
fn headings_alone_decide_what_the_cells_are() {
    for (text, expected) in [
        ("No,Move\n1,red on 1\n2,blue on 3", "1 red on 1; 1 blue on 3"),
        ("No,Move\n1,red on 1, blue on 3", "red on 1, blue on 3"),
        ("No,Move\n1,\"red on 1,blue on 3\"", "red on 1, blue on 3"),
        ("No,Mum,Kid\n1,red on 1,blue on 3", "1 red on 1; 1 blue on 3"),
        ("Mum v Kid, 4 pegs\nred on 1, blue on 3", "red on 1, blue on 3"),
        ("red  on  1  blue  on  3", "red on 1, blue on 3"),
        ("1.  red on 1,   blue on 3", "red on 1, blue on 3"),
        ("No,Player,Move,Balls left\n1,Ann,4 yellow on 5,11", "4 yellow on 5"),
        ("No,Mum,Kid\n#,,\n1,red on 1,blue on 3", "1 red on 1; 1 blue on 3"),
        ("No   Mum   Kid\n1   red on 1   blue on 3", "1 red on 1; 1 blue on 3"),
        ("#\t4 yellow on 5\t(too risky)\nred on 1  and  blue on 3", "red on 1, blue on 3"),
        ("version 2\n#,Mum,Kid\nred on 1,blue on 3", "red on 1, blue on 3"),
    ] {
        assert_eq!(moves(&game(text)), expected, "{text}");
    }
}

#[test]
fn cells_need_headings_that_are_known() {
    for (text, line, cause) in [
        ("Game,Player,Move\n1,Mum,4 yellow on 5\n1,Kid,red on 1\n2,Mum,2 blue on 3", 1, "`Game`"),
        (
            "Player,Move 1,Move 2\nMum,4 yellow on 5,2 purple on 4\nKid,red on 1,blue on 3",
            1,
            "`Move 1`",
        ),
        ("Tour;Joueur;Coup\n1;Mum;4 yellow on 5", 1, "`Tour` is not read as a heading; use `No`"),
        ("Player,Colour,How many,Peg\nMum,yellow,4,5", 1, "`Colour` is not read as a heading"),
        ("Mum,Kid\nred on 1,blue on 3", 1, "`Mum` is not read as a heading"),
        ("No,Mum,Kid,Winner\n1,red on 1,blue on 3", 1, "is not read as a heading"),
        ("Move,Better\nred on 1,blue on 2", 1, "`Better` is not read as a heading"),
        ("Player,Number,Move\nMum,4,yellow on 5", 2, "a move is missing"),
        ("No,Move\n1,red on 1,blue on 3", 2, "column with no heading"),
        ("No,Mum,Kid\ngreen on 3", 2, "where the move's number should"),
        ("1\tyellow on 5\n2\tblue on 3", 1, "`1` stands as a cell"),
        ("1,yellow on 5\n2,blue on 3", 1, "`1` stands as a cell"),
        ("1;yellow on 5", 1, "`1` stands as a cell"),
        ("Mum,Kid,Date\nyellow on 5,red on 1,", 1, "`Mum` is not read as a heading"),
        ("Mum,Kid\n,yellow on 5\nblue on 3,green on 4", 1, "`Mum` is not read as a heading"),
        ("Player,Move\nMum,4 yellow on 5\nKid: red on 1", 3, "no move in its column"),
        ("No,Player,Move\n1,Mum,4 yellow on 5\n2,red on 1", 3, "no move in its column"),
        ("Player,Move\nMum,4 yellow on 5\nWe played normal play", 3, "speaks of a rule"),
        (
            "Player,Move\nMum,4 yellow on 5\nKid,red on 1\nGame 2\nMum,2 blue on 3",
            5,
            "a move is missing",
        ),
        ("Player,Move,Note\nMum,yellow on 5, red on 1 (nice)", 2, "stands as a remark"),
        ("Mum - 4 yellow on 5", 1, "`1. Mum: 4 yellow on 5`"),
    ] {
        let message = refusal(text);
        assert!(
            message.starts_with(&format!("line {line}: ")) && message.contains(cause),
            "{text}: {message}"
        );
    }
}

#[test]
fn a_name_that_a_saved_game_cannot_hold_is_refused() {
    for (text, reason) in [
        (
            "No,Mum (Jo),Kid\n1,red on 1,blue on 3",
            "`Mum (Jo)` cannot be a player's name, as it has `(`",
        ),
        (
            "No,Mum,Kid #1\n1,red on 1,blue on 3",
            "`Kid #1` cannot be a player's name, as it has `#`",
        ),
        ("Player,Move\nAnn (6),red on 1", "as it has `(`"),
        ("Dad #1: red on 1\nKid: blue on 2", "as it has `#`"),
        ("No,Colours,Kid\n1,red on 1,blue on 3", "reads as a part of the game"),
        ("version 2\nAnn (6): red on 1", "as it has `(`"),
        ("A\u{202e}nn: red on 1", "cannot be shown"),
    ] {
        assert!(refusal(text).contains(reason), "{text}: {}", refusal(text));
    }
    assert_eq!(game("version 2\nA\u{202e}nn: red on 1").name(Player::First), Some("A\u{202e}nn"));
}

#[test]
fn skipped_text_cannot_hold_a_rule_that_is_not_in_force() {
    for (title, setting) in [
        ("Tonight we played normal play", "normal"),
        ("A normal Sunday", "normal"),
        ("Holiday in Hanoi", "hanoi"),
        ("Mum v Kid: 4 pegs", "pegs 4"),
        ("Club night not-on red:blue", "not-on red:blue"),
    ] {
        let message = refusal(&format!("{title}\nMum: green on 3"));
        assert!(message.starts_with("line 1: ") && message.contains("not in force"), "{message}");
        let [read, meant] = [title, ""].map(|it| game(&format!("{it}\n{setting}\ngreen on 3")));
        assert_eq!(read, meant, "{title}");
    }
    for line in ["Normal play,FALSE", "Hanoi (no)", "hanoi (off)", "[ ] normal"] {
        assert!(refusal(&format!("{line}\ngreen on 3")).contains("switches a rule off"), "{line}");
    }
    assert_eq!(game("# normal\ngreen on 3 {normal} # hanoi"), game("green on 3"));
}

#[test]
fn a_result_must_be_that_of_the_moves() {
    let finished = "pegs 2\nMum: 2 blue on 2\nKid: red on 1";
    for result in
        ["Mum wins", "Kid lost", "Mum wins. Kid lost", "Winner: Mum", "1-0", "First player wins"]
    {
        assert_eq!(game(&format!("{finished}\n{result}")), game(finished), "{result}");
    }
    for result in ["Kid wins", "Mum lost", "Kid won, Mum lost", "0-1"] {
        let message = refusal(&format!("{finished}\n{result}"));
        assert!(
            message.starts_with("line 4: ") && message.contains("missing move or rule"),
            "{message}"
        );
    }
}

#[test]
fn a_text_with_no_move_and_no_setting_is_no_game() {
    for text in ["", "Dear diary", "No,Move", "#1 4 yellow on 5\n#2 red on 1"] {
        assert!(refusal(text).contains("there is no move here"), "{text}");
    }
    assert!(game("pegs 4").moves().is_empty());
}

#[test]
fn numbered_rows_under_two_names_hold_two_moves() {
    for heading in ["#,Mum,Kid", "Move,Mum,Kid", ",Mum,Kid"] {
        let sheet = format!("{heading}\n1,yellow on 5,blue on 3\n2,red on 1,green on 2");
        for border in [",", "\t", ";"] {
            let read = moves(&game(&sheet.replace(',', border)));
            assert_eq!(read, "1 yellow on 5; 1 blue on 3; 1 red on 1; 1 green on 2", "{sheet}");
        }
    }
}

#[test]
fn two_readings_are_never_settled_in_silence() {
    for (text, line) in [
        ("1. yellow on 5   blue on 3\n2. red on 1   green on 2", 1),
        ("green on 4\nred on 1\tblue on 3", 2),
    ] {
        let message = format!("line {line}: this could be one move or two");
        assert!(refusal(text).starts_with(&message), "{text}: {}", refusal(text));
    }
    for text in ["yellows on 5", "yellow balls on 5", "reds on 1, blue on 2"] {
        assert!(refusal(text).contains("how many"), "{text}");
    }
}

/// Sheets are drawn from lines whose meaning is known, and from junk.
#[test]
fn each_line_is_read_or_blank_or_a_comment_or_named() {
    const PLAYS: [&str; 5] = ["red on 1", "b on 2", "2 green on 3", "yellow on 4", "3p on 5"];
    let line = prop_oneof![
        4 => Just(None),
        1 => select(&["", ",,,", "# blue on 5", "normal", "Sunday (normal)", "Ann,Bob"][..]).prop_map(|it| Some(it.into())),
        2 => "[A-Z][a-z]{2,6}([ ,:\t]{1,2}[a-z0-9]{1,5}){0,3}".prop_map(Some),
    ];
    let config = ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::with_cases(2000) };
    proptest!(config, |(drawn in vec(line, 1..6))| {
        let mut plays = PLAYS.iter().map(|it| it.to_string());
        let lines: Vec<String> = drawn.into_iter().flat_map(|it| it.or_else(|| plays.next())).collect();
        let is_empty = |line: &str| line_content(line).is_none();
        match SavedGame::read(&lines.join("\n")) {
            Err(error) => prop_assert!(
                !is_empty(&lines[error.line - 1]) || matches!(error.fault, Fault::NoMoves(_))
            ),
            Ok((game, titles)) => for (line, number) in lines.iter().zip(1..) {
                let is_read = match line.parse::<Placement>() {
                    Ok(play) => game.moves().contains(&play),
                    Err(_) if line.contains("normal") => game.rules().ending() == Ending::Normal,
                    Err(_) => titles.contains(&number) || game.to_string().contains(line.trim()),
                };
                prop_assert!(is_read || is_empty(line), "{line} in {lines:?}");
            },
        }
    });
}

#[test]
fn settings_are_understood_as_people_say_them() {
    for (lines, setting) in [
        ("Rules: normal|Ending: normal|Normal play|Last to move wins|A normal game", "normal"),
        ("Whoever takes the last ball wins.|- normal|Last to move wins\nnormal", "normal"),
        ("Rules: hanoi|Variant: hanoi|Towers of Hanoi|[Variant \"hanoi\"]", "hanoi"),
        ("Game: 4 pegs|Game with 4 pegs|Played on four pegs|4-peg game", "pegs 4"),
        (
            "Lost: red|Missing: one red ball|Played without red|Lost: red\nwithout red",
            "without red",
        ),
        ("Lost: 2 blue and a red", "without red; without blue; without blue"),
        ("4 pegs (normal play)|Rules: normal, 4 pegs\nAnn v Bob", "pegs 4; normal"),
        ("board 1: red; 2: blue (normal play)", "normal\nboard 1: red; 2: blue"),
        ("board 1: red (not on red blue)", "not-on red:blue\nboard 1: red"),
        ("Date: 3 May, Rules: normal|Sunday - Rules: normal|Sunday (Rules: normal)", "normal"),
        ("Date: 3 May\tPegs: 4|Date: 3 May, Pegs: 4\npegs 4", "pegs 4"),
        ("Mum vs Kid (last to move wins)|A game where the last to move wins", "normal"),
        ("Mum vs Kid, 4 pegs", "pegs 4"),
        ("Mum vs Kid (hanoi)|Mum vs Kid [hanoi]|Hanoi, 3 May", "hanoi"),
        ("Mum vs Kid, without green", "without green"),
        ("version 2\n# Mum vs Kid (last to move wins)", "misere"),
        ("Rule: not on red blue", "not-on red:blue"),
        ("The last to move loses|Misère play|Lost: none|Rules: standard", "misere"),
    ] {
        for line in lines.split('|') {
            let [read, meant] = [line, setting].map(|head| game(&format!("{head}\ngreen on 3")));
            assert_eq!(read, meant, "{line}");
        }
    }
}

#[test]
fn a_line_that_may_be_a_setting_a_move_or_a_position_is_never_skipped() {
    let lines = "G3-4|1 gren on 4|4 yelow on 5 good|Mum: 4 yelow at 5|yellow on the 5th peg|\
        Y5|r1 b5|yellow5|red on1|yelow on five|pink on five|Four yellow om five|\
        Mum played red on one|(red on 1)|(2) blue on 3|Rules: nromal|Variant: suicide|Red missing|\
        Not normal|Game without hanoi|Lost: pink|Taking the very last ball wins|(3,1) [2,2]|\
        Start: 3,1 2,2|Board: red on 1";
    for line in lines.split('|') {
        let message = refusal(&format!("{line}\ngreen on 3"));
        assert!(message.starts_with("line 1: "), "{line}: {message}");
        assert!(
            ["#", "like", "use one of", "put"].iter().any(|it| message.contains(it)),
            "{line}: {message}"
        );
    }
}

#[test]
fn titles_stay_titles() {
    let titles = "Sunday's game|Ann v Bob, 3 May|Mum v Kid on 3 May|Score: 3,2|\
        Ann Green v Bob White|Ann Green v Bob White 3 May|Mr Green|Fred and Ted|Amber and Jade|\
        Peg Nim|Peg Nim 2|Game 1|Game no 2|The last game|We lost|Lost in translation|\
        Board game: Sunday|Board 3|Colours of autumn|Level 3|Played on 3/5/2026|\
        Played on Sunday at 12:30|3 May 2026|2nd game|**Sunday**|== Final ==|Score: 3 2|Mum wins";
    for title in titles.split('|') {
        let read = SavedGame::read(&format!("{title}\n{MOVES}"));
        assert_eq!(read, Ok((game(MOVES), vec![1])), "{title}");
    }
}

#[test]
fn a_sheet_with_a_gap_or_a_stray_line_is_refused() {
    for (text, message) in [
        ("Mum: 4 yellow on 5\nmum: red on 1", "line 2: a move is missing before `1 red on 1`"),
        ("Mum: red on 1; blue on 2", "line 1: a move is missing"),
        ("Mum: pass\nKid: red on 1\nMum: blue on 2", "line 1: move 1: `pass` is not a move"),
        ("Second player: red on 1", "line 1: a move is missing"),
        ("1. red on 1\n3. blue on 2", "line 2: a move is missing"),
        ("2. red on 1", "line 1: a move is missing"),
        ("1... red on 1", "line 1: a move is missing"),
        ("No,Mum,Kid\n1,red on 1,\n2,blue on 2,green on 3", "line 3: a move is missing"),
        ("No,Move\n1,red on 1\n2,\n3,green on 3", "line 4: a move is missing"),
        ("No,Move\n1,?\n2,green on 3", "line 2: move 1: "),
        ("1. ???\nred on 1", "line 1: move 1: `???` is not a move"),
        ("No,Move\n1,red on 1\n3,green on 3", "line 3: a move is missing"),
        ("1. red on 1\n2. blue on 2\n1. green on 3", "line 3: the numbers go back to 1"),
        ("yellow on 5 (Mum), red on 1 (Kid)", "line 1: a remark ends a move"),
        ("A: red on 1\nB: blue on 2\nC: green on 3", "line 3: `C` is not one of the players"),
        ("red on 1\nBetter: blue on 2", "line 2: `Better` is not one of the players"),
        ("Move,Notes\nred on 1,blue on 2; green on 3", "line 2: `blue on 2; green on 3` is a move"),
        ("Zoë: red on 1\nZoe\u{308}: blue on 2", "line 2: a move is missing"),
        ("red on 1\n1-0\nblue on 2", "line 3: a move comes after the result"),
        ("red on 1\nLast to move wins", "line 2: a setting comes after a move"),
        ("red on 1\n(normal play)", "line 2: `normal` speaks of a rule"),
        ("Normal play\nLast to move loses", "line 2: `normal` and `misere` cannot both hold"),
    ] {
        assert!(refusal(text).starts_with(message), "{text}: {}", refusal(text));
    }
    for text in ["normal; red on 1", "hello"] {
        assert!(SavedGame::default().play_sheet(text).is_err(), "{text}");
    }
}

#[test]
fn a_remark_on_a_board_is_kept_whole_though_it_names_a_rule() {
    let saved = game("board 1: red (normal, at last)\n2 blue on 2").to_string();
    assert!(saved.contains("normal, at last"), "{saved}");
}

#[test]
fn titles_names_and_remarks_outlast_a_save_and_an_undo() {
    let mut read = game(
        "Sunday's game\n# at home\npegs 4 # small\nMum: 3g on 4! {best}\nKid: r on 1 # oops\n0-1",
    );
    assert_eq!([Player::First, Player::Second].map(|it| read.name(it)), [Some("Mum"), Some("Kid")]);
    let head = "# A game of Peg Nim\n# Sunday's game\n# at home\n# small\nversion 2\npegs 4\n\n\
        Mum: 3 green on 4  # ! best\n";
    assert_eq!(read.to_string(), format!("{head}Kid: 1 red on 1  # oops\n# 0-1\n"));
    read = read.with_moves(&read.moves()[..1]).unwrap();
    read.play_sheet("blue on 2").unwrap();
    let remarks = "# 1 red on 1, taken back: oops\n# 0-1\n";
    assert_eq!(read.to_string(), format!("{head}{remarks}Kid: 1 blue on 2\n"));
    let emptied = read.with_moves(&[]).unwrap().to_string();
    assert!(
        ["Sunday", "best", "oops", "Mum", "Kid"].iter().all(|it| emptied.contains(it)),
        "{emptied}"
    );
}

#[test]
fn a_setup_gives_what_a_text_leaves_open_and_may_contradict_nothing() {
    let mut setup = Setup::default();
    (setup.pegs, setup.ending) = (Some(5), Some(Ending::Normal));
    for text in ["version 1", "pegs 5", "Rules: normal", "version 1; pegs 5; normal"] {
        assert_eq!(setup.read(text).unwrap().0, game("normal"), "{text}");
    }
    for (text, line) in [
        ("Game with 4 pegs", 1),
        ("Rules: standard", 1),
        ("Sunday\nmisere", 2),
        ("hanoi", 1),
        ("\nversion 1\npegs 5", 2),
    ] {
        let error = setup.read(text).unwrap_err();
        assert!(
            error.line == line && error.fault.to_string().contains("contradict"),
            "{text}: {error}"
        );
    }
}
