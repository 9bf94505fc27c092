//! Files of positions, as people type and save them.

use std::process::{Command, Stdio};

use pegnim_core::line_content;

use crate::run::{BINARY, Run, pegnim, pegnim_in};

fn solve(input: impl AsRef<[u8]>) -> Run {
    pegnim_in(tempfile::tempdir().unwrap().path(), "solve --file -", input.as_ref())
}

const CLEAN: &str = "(3,1) [2,2]\n(4) [3,1]\n";

#[test]
fn untidy_files_give_the_same_answers() {
    let expected = solve(CLEAN).text();
    assert!(
        expected.starts_with("(3,1) [2,2]  loss in 3;")
            && expected.contains("\n(4) [3,1]  win in 2;")
    );
    let utf16 = |mark: &str, bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
        format!("{mark}{CLEAN}").replace('\n', "\r\n").encode_utf16().flat_map(bytes).collect()
    };
    let files = [
        format!("\u{feff}{CLEAN}").into(),
        CLEAN.replace('\n', "\r").into(),
        CLEAN.trim_end().into(),
        format!("```text\n{CLEAN}```").into(),
        utf16("\u{feff}", u16::to_le_bytes),
        utf16("\u{feff}", u16::to_be_bytes),
        b"\xa0\xa0(3,1)\xa0[2,2]\r\n4 3,1".to_vec(),
        b"Caf\xe9 games\n(3,1)\xa0[2,2]\n4 3,1".to_vec(),
        "# mine\nMy positions\n\nBALLS,FRAME\n,,,\n\"3,1\",\"2,2\" # hard\n;;\n[3,1] (4)\n".into(),
        "State;Balls;Frame;Outcome\r\n4,8;(3,1);[2,2];LOSS\r\n4,2;-4;[3,1];WIN\r\n".into(),
    ];
    for file in files {
        assert_eq!(solve(&file).text(), expected, "{}", String::from_utf8_lossy(&file));
    }
    solve(utf16("", u16::to_le_bytes)).refused(&["byte-order mark"]);
    assert!(solve(format!("Title\n{CLEAN}")).err.contains("line 1: skipped"));
}

#[test]
fn what_we_print_reads_back() {
    let expected = solve(pegnim("table 4").text()).text();
    assert_eq!((expected.lines().count(), expected.matches("loss in").count()), (25, 13));
    for format in ["csv", "markdown", "json"] {
        assert_eq!(solve(pegnim(&format!("table 4 --format {format}")).text()).text(), expected);
    }
    assert_eq!(solve(&expected).text(), expected);
    let long = pegnim("table 12 --pegs 6 --format json").text();
    let pretty = format!("{:#}", long.parse::<serde_json::Value>().unwrap());
    assert!(long.len() > 64 << 10);
    for json in [long, pretty] {
        assert_eq!(solve(json).text(), solve(pegnim("table 12 --pegs 6").text()).text());
    }
    solve(r#"[{"balls":[1]}]"#).refused(&["item 1", "`balls` is not read as a heading"]);
    solve(r#"[{"state":"4.8"}"#).refused(&["not one array of JSON"]);
}

#[test]
fn a_table_reads_back_after_a_spreadsheet_has_damaged_it() {
    let table = pegnim("table 6 --format csv").text();
    let damaged = table.replace("6.10,", "6.1,").replace("\"(5,1)\"", "-5.1");
    assert!(damaged != table);
    assert_eq!(solve(damaged).text(), solve(pegnim("table 6").text()).text());
}

#[test]
fn a_state_that_may_have_lost_a_zero_is_refused_in_a_table() {
    let run = solve("State\n6.9\n6.1\n6.11\n");
    assert_eq!((run.status, run.out), (Some(2), solve("6.9\n6.11").text()));
    assert!(run.err.contains("line 3: state 6.1 may be 6.10"), "{}", run.err);
    assert_eq!(solve("Level,Place\n6,1").text(), solve("6.1").text());
}

#[test]
fn each_line_is_answered_or_blank_or_a_comment_or_named() {
    let pieces =
        ["3,1", "2,2", "4", "(2)", "[1,1]", "A:", "Sunday", "x", "3 1", "{", "-", "4.8", "# no"];
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..40 {
        let mut line = || -> String {
            let piece = |_| [random.choice(pieces), random.choice([" ", " ", ",", "\t"])];
            (0..3).flat_map(piece).flatten().collect()
        };
        let lines: Vec<_> = ["1 1".into()].into_iter().chain((0..25).map(|_| line())).collect();
        let run = solve(lines.join("\n"));
        let is_unnamed = |number| !run.err.contains(&format!("line {number}:"));
        let silent =
            lines.iter().zip(1..).filter(|&(it, at)| line_content(it).is_some() && is_unnamed(at));
        assert_eq!(silent.count(), run.out.lines().count(), "{lines:#?}\n{run:?}");
    }
}

#[test]
fn columns_are_found_by_their_headings() {
    let expected = solve(CLEAN).text();
    for file in [
        "Outcome,Balls,Frame\nloss,\"(3,1)\",\"[2,2]\"\nwin,(4),[3,1]\n",
        "Frame;Note;Balls\n2,2;\"one; \"\"two\"\"\nthree\";3,1\n3,1;no. #2;4\n",
        "#\tframe\tballs\n1\t2 2\t3 1\n2\t3 1\t4.0\n",
        ",level,balls,frame\n0,4,3 1,2 2\n,level,balls,frame\n#N/A,4,4,3 1\n",
        "| # | Frame | Balls |\n|--|--|--|\n| #1 | 2,2 | 3,1 |\n| #2 | 3,1 | 4 |\n",
        "Name    Frame  Balls\nthe one  2 2    3 1\nother    3 1    4\n",
        "Name,Balls,Frame,Note\n(a,3 1,2 2,b)\n(c,4,3 1,d)\n",
        "Level,Place,State\n4,8,4.8\n4,2,4.2\n",
        "1. Balls,2. Frame,Note\n3 1,2 2,x (a\n4,3 1,b)\n",
        "Name,State\nA,4.8\nB,State 4.2\n",
        "Position,Result\n\"3,1 2,2\",loss\n(4) [3,1],win\n",
        "Frame Balls\n2,2 3,1\n3,1 4\n",
    ] {
        assert_eq!(solve(file).text(), expected, "{file}");
    }
    let folder = tempfile::tempdir().unwrap();
    let uneven = pegnim_in(folder.path(), "solve --file - --uneven", b"balls,frame\n3 1,2\n");
    assert!(uneven.text().starts_with("(3,1) [2]  "));
}

#[test]
fn a_position_may_have_a_label_and_a_remark_on_any_line() {
    let expected = solve("3,1 2,2").text();
    for line in [
        "A: 3,1 2,2",
        "Puzzle 12: (3,1) [2,2]",
        "Puzzle 12 (3,1) [2,2]",
        "A 3,1 2,2",
        "Puzzle #1: 3,1 2,2",
        "1. 3,1 2,2",
        "b) 3,1 / 2,2",
        "- 3,1 2,2",
        "loss,\"(3,1)\",\"[2,2]\"",
        "3,1 2,2 (a hard one)",
        "3,1 2,2 loss in 3",
        "Frame: 2,2 Balls: 3,1",
        r#"{"level":4,"balls":[3,1],"frame":[2,2],"outcome":"loss","plies":3}"#,
        r#"{"balls":"3 1","frame":"2 2","outcome":"loss","note":"no #1"}"#,
        r#"{"frame": [2.0, 2.0], "balls": [3.0, 1.0]}"#,
        "balls 3,1 spaces 2,2",
        "Balls: 3,1 Spaces: 2,2",
        "3+1 2+2",
        r#"{"Balls":[3,1],"Frame":[2,2]},"#,
        "4.8",
        "State 4.8",
        "A: 4.8",
    ] {
        assert_eq!(solve(format!("{line}\n{line}\n")).text(), expected.repeat(2), "{line}");
    }
}

#[test]
fn an_exponent_is_read_whole_or_refused() {
    let expected = solve("(2,2) [2,2]").text();
    for line in ["Try this 2^{2} 2^2", "Try this 2² 2²", "{balls: 2^{2}, frame: 2^{2}}"] {
        assert_eq!(solve(line).text(), expected, "{line}");
    }
    assert_eq!(solve("Balls,Frame\n(2²),[2^2,0]").text(), expected);
    for line in ["A: 1^(7) [7]", "A: 1 ^ 7 [4,3]", "A: 1^ 4 3,1"] {
        solve(line).refused(&["line 1"]);
    }
}

#[test]
fn titles_stay_titles() {
    let expected = solve(CLEAN).text();
    for title in [
        "Exercise 4.3",
        "Ann v Bob, May 3, 2026",
        "Sunday 3/5",
        "Holiday in Rome (2026)",
        "10 puzzles",
        "1. Easy ones",
    ] {
        let run = solve(format!("{title}\n{CLEAN}"));
        assert!(run.err.contains("line 1: skipped"), "{title}: {}", run.err);
        assert_eq!(run.text(), expected);
    }
}

#[test]
fn no_row_is_skipped_or_guessed_at() {
    for (file, line) in [
        ("A: 3,x 2,2\n", 1),
        ("l,2 2,1\n", 1),
        ("3 green on 4\n", 1),
        ("4.26\n", 1),
        ("Balls: 3,1\n", 1),
        ("hard, state, 4.3 x, 4.3\n", 1),
        ("3,1 2,2; 4 4\n", 1),
        ("{\"balls\":\"3 1\",\"outcome\":\"loss\"}\n", 1),
        ("A: 3 3 B: 4 4\n", 1),
        ("A\t3\t2\t2\n", 1),
        ("4,3 1,2 2,loss,3\n", 1),
        ("Q1\t3 1\t2 2\n", 1),
        ("2\t2 1\t3\n", 1),
        ("hard\t3 1\t2 2\n", 1),
        ("Puzzle 1: 4.3 (3 moves)\n", 1),
        ("4.3 from page 2\n", 1),
        ("Position\n3,3\n", 2),
        ("Level,Place,State\n6,1,6.10\n", 2),
        ("Balls left,Free spaces,Position\n4,4,\"3,1 2,2\"\n", 2),
        ("Balls,,Frame,\n2,2,2,2\n", 2),
        ("Name,Balls,Frame\nnone yet,,\n", 2),
        ("Balls,Frame\n#REF!,2 2\n", 2),
        ("Balls,Frame\n2,2,2,2\n", 2),
    ] {
        solve(file).refused(&[&format!("line {line}:"), "went unanswered"]);
    }
    solve("Balls,Frame\n\"3 1,2 2\n").refused(&["line 2", "no closing one"]);
    solve("Dear diary\nNothing happened\n").refused(&["has no positions"]);
    solve("Balls,Frame\n").refused(&["has no positions"]);
    assert_eq!(solve("# none yet\n").text(), "");
}

#[test]
fn a_file_is_never_judged_under_other_rules_than_it_names() {
    let folder = tempfile::tempdir().unwrap();
    let run = |args, file: &str| {
        pegnim_in(folder.path(), &format!("solve --file - {args}"), file.as_bytes())
    };
    run("", "Rules: normal\n1 1\n").refused(&["line 1", "--normal"]);
    assert!(run("--normal", "Rules: normal\n1 1\n").text().starts_with("(1) [1]  win in 1"));
    let titled = "Puzzles where the last to move wins\n1 1\n";
    run("", titled).refused(&["line 1", "--normal"]);
    assert!(run("--normal", titled).text().starts_with("(1) [1]  win in 1"));
    run("--normal", "Sunday (last to move loses)\n1 1\n").refused(&["line 1"]);
    for file in [
        "Normal play puzzles\n1 1",
        "Normal play puzzle: 1 1",
        "1 1 win (normal)",
        r#"{"balls":[1],"frame":[1],"ending":"normal"}"#,
    ] {
        run("", file).refused(&["line 1", "--normal"]);
        assert!(run("--normal", file).text().starts_with("(1) [1]  win in 1"), "{file}");
    }
    for file in ["Puzzles for 8 pegs\n10.5", "Pegs,State\n8,10.5"] {
        run("", file).refused(&["`pegs`", "--pegs"]);
    }
    assert!(run("--pegs 8", "Puzzles for 8 pegs\n10.5").text().starts_with("(8,2) [7,1,1,1]"));
    assert!(run("--pegs 8", "Pegs,Level,Place\n8,10,5").text().starts_with("(8,2) [7,1,1,1]"));
    run("", "pegs 4\n10.1\n").refused(&["line 1", "--pegs"]);
    assert!(run("--pegs 4", "pegs 4\n10.1\n").text().starts_with("(4,3,2,1) [4,3,2,1]  win in 8"));
}

#[test]
fn a_brief_answer_is_the_full_one_without_its_moves() {
    let folder = tempfile::tempdir().unwrap();
    let table = pegnim("table 5").text() + "() []\n";
    for rules in ["", "--normal"] {
        let run = |more: &str, file: &str| {
            let args = format!("solve --file - {rules} {more}");
            pegnim_in(folder.path(), &args, file.as_bytes()).text()
        };
        let (full, brief) = (run("--format json", &table), run("--format json --brief", &table));
        assert_eq!([full.lines().count(), brief.lines().count()], [49 + 1; 2]);
        for (full, brief) in full.lines().zip(brief.lines()) {
            assert_eq!(full.split(",\"moves\"").next(), brief.strip_suffix('}'));
        }
        let csv = run("--brief --format csv", &table);
        assert!(csv.starts_with(&pegnim(&format!("list --level 5 --format csv {rules}")).text()));
        for printed in [&csv, &brief, &full] {
            assert_eq!(run("--format json --brief", printed), brief);
        }
    }
    pegnim("solve --all --format csv").refused(&["--all"]);
}

#[test]
fn a_bad_line_is_named_and_the_rest_are_answered() {
    let run = solve("(3,1) [2,2]\noops \x1b[2J\n(3) [2]\n(4) [3,1]\n");
    assert_eq!((run.status, run.out), (Some(2), solve(CLEAN).text()));
    assert!(
        run.err.contains("line 2") && run.err.contains("line 3") && !run.err.contains('\x1b'),
        "{}",
        run.err
    );
}

#[test]
fn input_past_a_limit_is_refused() {
    solve("1,".repeat(40_000)).refused(&["line 1", "64.0 KiB"]);
    pegnim("solve --file missing.txt").refused(&["missing.txt"]);
    let folder = tempfile::tempdir().unwrap();
    std::fs::File::create(folder.path().join("huge")).unwrap().set_len(2 << 30).unwrap();
    pegnim_in(folder.path(), "solve --file huge", b"").refused(&["1.0 GiB"]);
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for args in [
        "solve --format json",
        "table 11 --format csv",
        "list --pegs 7",
        "marbles table 99",
        "completions zsh",
        "man",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let run = Command::new(BINARY)
            .args(args.split(' '))
            .stdin(Stdio::null())
            .stdout(writer)
            .output()
            .unwrap();
        assert_eq!((run.status.code(), run.stderr), (Some(0), Vec::new()), "{args}");
    }
}

#[test]
fn a_column_of_rules_must_agree_with_the_options() {
    let run = solve("Balls,Frame,Rules\n1,1,misere\n1,1,normal\n");
    assert!(
        run.status == Some(2) && run.err.contains("line 3: `normal` speaks of a rule"),
        "{run:?}"
    );
    assert!(run.out.starts_with("(1) [1]  loss in 1") && run.out.lines().count() == 1);
}

#[test]
fn the_list_of_a_toy_with_a_lost_ball_reads_back() {
    let list = pegnim("list --without red --level 1 --format csv").text();
    let folder = tempfile::tempdir().unwrap();
    let run = pegnim_in(
        folder.path(),
        "solve --file - --brief --without red --format csv",
        list.as_bytes(),
    );
    assert_eq!(run.text(), list);
}
