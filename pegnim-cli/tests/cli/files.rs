//! Files of positions, as people type and save them.

use std::process::{Command, Stdio};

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
        utf16("", u16::to_le_bytes),
        b"Caf\xe9 games\n(3,1)\xa0[2,2]\n4 3,1".to_vec(),
        "# mine\nMy positions\n\nBALLS,FRAME\n,,,\n\"3,1\",\"2,2\" # hard\n;;\n[3,1] (4)\n".into(),
        "State;Balls;Frame;Outcome\r\n4,8;(3,1);[2,2];LOSS\r\n4,2;-4;[3,1];WIN\r\n".into(),
    ];
    for file in files {
        assert_eq!(solve(&file).text(), expected, "{}", String::from_utf8_lossy(&file));
    }
    assert!(solve(format!("Title\n{CLEAN}")).err.contains("line 1: skipped"));
}

#[test]
fn what_we_print_reads_back() {
    let expected = solve(pegnim("table 4").text()).text();
    assert_eq!((expected.lines().count(), expected.matches("loss in").count()), (25, 13));
    for format in ["csv", "markdown"] {
        assert_eq!(solve(pegnim(&format!("table 4 --format {format}")).text()).text(), expected);
    }
    assert_eq!(solve(&expected).text(), expected);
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
