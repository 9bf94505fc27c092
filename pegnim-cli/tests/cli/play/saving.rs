//! `--save` and `--resume`.

use std::{
    fs,
    io::{BufRead, BufReader, Read, Write},
    process::{Command, Stdio},
};

use super::assert_says;
use crate::run::{BINARY, pegnim, pegnim_in};

#[test]
fn a_saved_game_goes_on_with_its_toy_and_rules() {
    let folder = tempfile::tempdir().unwrap();
    let play = |args, input: &str| pegnim_in(folder.path(), args, input.as_bytes()).text();
    let saved = || fs::read_to_string(folder.path().join("g")).unwrap();
    let head = "# A game of Peg Nim\nversion 1\npegs 3\nwithout blue\nnormal\n\n";

    play("play --pegs 3 --without b --normal --seat both --save g", "r on 1\ng on 2\nundo");
    assert_eq!(saved(), format!("{head}1 red on 1\n"));

    let text = play("play --resume g", "g on 2");
    assert_says(&text, &["last to move wins", "computer (perfect) against you", "You played"]);
    assert_eq!(saved(), format!("{head}1 red on 1\n"));

    play("play --resume g --save ./g --seat both", "undo\n2g on 3");
    assert_eq!(saved(), format!("{head}2 green on 3\n"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn another_file_is_replaced_only_by_force() {
    let folder = tempfile::tempdir().unwrap();
    let notes = folder.path().join("notes");
    fs::write(&notes, "precious").unwrap();
    fs::write(folder.path().join("g"), "red on 1").unwrap();
    for args in ["play --save notes", "play --resume g --save notes"] {
        pegnim_in(folder.path(), args, b"").refused(&["already exists", "--force"]);
    }
    pegnim_in(folder.path(), "play --resume notes --save notes", b"").refused(&["no moves"]);
    assert_eq!(fs::read_to_string(&notes).unwrap(), "precious");
    pegnim_in(folder.path(), "play --save notes --force", b"").text();
    assert!(fs::read_to_string(&notes).unwrap().contains("version 1"));
}

#[test]
fn a_place_that_cannot_be_written_is_refused_before_the_game() {
    pegnim("play --save nowhere/g").refused(&["no folder nowhere"]);
    pegnim("play --save .").refused(&["not a regular file"]);
    pegnim("play --save -").refused(&["needs a file"]);
}

#[test]
fn a_failed_save_loses_no_game() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(BINARY);
    command.args(["play", "--seat", "both", "--save"]).arg(folder.path().join("g"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let (mut out, mut text) = (BufReader::new(child.stdout.take().unwrap()), String::new());
    out.read_line(&mut text).unwrap();
    folder.close().unwrap();
    child.stdin.take().unwrap().write_all(b"red on 1\nblue on 2\n").unwrap();
    out.read_to_string(&mut text).unwrap();
    let ended = child.wait_with_output().unwrap();
    assert_eq!(ended.status.code(), Some(1));
    assert_says(&String::from_utf8_lossy(&ended.stderr), &["the game goes on", "printed above"]);
    assert!(text.ends_with("version 1\npegs 5\n\n1 red on 1\n1 blue on 2\n"), "{text}");
}
