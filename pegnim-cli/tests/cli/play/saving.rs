//! `--save` and `--resume`.

use std::{
    fs,
    io::{BufRead, BufReader, Read, Write},
    process::{Command, Stdio},
};

use super::assert_says;
use crate::run::{BINARY, pegnim, pegnim_in, shell};

#[test]
fn a_saved_game_goes_on_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let play = |args: &str, input: &str| pegnim_in(folder.path(), args, input.as_bytes()).text();
    let saved = || fs::read_to_string(folder.path().join("g")).unwrap();
    let toy = "--pegs 3 --colours pink,black,gold --peg-order 2,3,1 --without black --normal";

    let args = format!("play {toy} --board '3: gold' --seat both --level easy --save g");
    let before = play(&args, "pink on 1\ngold on 2\nundo");
    let first = saved();
    assert!(first.ends_with("\n\n1 pink on 1\n"), "{first}");
    let board = before.rsplit("\n\n").nth(1).unwrap();
    assert_says(&play("play --resume g", "gold on 2"), &["last to move wins", "Two people", board]);
    assert_eq!(saved(), first);

    play("play --resume g --save ./g --seat second", "gold on 2\nundo");
    assert_says(&play("play --resume g", ""), &["The computer (easy) against you", board]);
    play("play --resume g --save g --seat both --level hard", "undo\n2 gold on 2");
    assert_says(&saved(), &["version 2", "level hard", "\n\n2 gold on 2\n"]);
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
    pegnim_in(folder.path(), "play --resume notes --save notes", b"").refused(&["no move here"]);
    assert_eq!(fs::read_to_string(&notes).unwrap(), "precious");
    pegnim_in(folder.path(), "play --save notes --force", b"").text();
    assert!(fs::read_to_string(&notes).unwrap().contains("version 2"));
}

#[test]
fn a_place_that_cannot_be_written_is_refused_before_the_game() {
    pegnim("play --save nowhere/g").refused(&["no folder nowhere"]);
    pegnim("play --save .").refused(&["not a plain file"]);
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
    assert!(text.ends_with("\n\n1 red on 1\n1 blue on 2\n"), "{text}");
}

#[test]
fn saving_keeps_titles_names_and_remarks() {
    let folder = tempfile::tempdir().unwrap();
    let sheet = "Sunday's game\n# by the fire\nMum: 4 yellow on 5 {best}\nKid: red on 1 # oops\n";
    fs::write(folder.path().join("g"), sheet).unwrap();
    for input in ["", "blue on 2", "undo\nundo\nundo\nredo\nredo"] {
        pegnim_in(folder.path(), "play --resume g --save g --seat both", input.as_bytes()).text();
        let saved = fs::read_to_string(folder.path().join("g")).unwrap();
        for kept in ["Sunday's game", "by the fire", "Mum", "Kid", "best", "oops", "red on 1"] {
            assert!(saved.contains(kept), "`{kept}` is not in:\n{saved}");
        }
    }
}

#[test]
fn practice_is_saved_and_resumed_but_is_not_a_level() {
    let folder = tempfile::tempdir().unwrap();
    pegnim_in(folder.path(), "play --practice --save g", b"4 yellow on 5").text();
    let resumed = pegnim_in(folder.path(), "play --resume g", b"hint").text();
    assert!(resumed.contains("(practice)") && resumed.contains("Rule of thumb"), "{resumed}");
    pegnim_in(folder.path(), "play --practice --level easy", b"").refused(&["--practice"]);
}

#[test]
fn an_unknown_saved_level_is_refused_unless_one_is_given() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("g"), "version 2\nlevel wizard\nred on 1\n").unwrap();
    pegnim_in(folder.path(), "play --resume g", b"").refused(&["wizard", "--level"]);
    pegnim_in(folder.path(), "play --resume g --level easy", b"").text();
}

#[cfg(unix)]
#[test]
fn a_second_game_may_not_save_to_the_same_file() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(BINARY);
    command.args(["play", "--seat", "both", "--save", "g"]).current_dir(&folder);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut first = command.spawn().unwrap();
    first.stdin.as_mut().unwrap().write_all(b"red on 1\nblue on 2\nundo\nhelp\n").unwrap();
    let mut lines = BufReader::new(first.stdout.take().unwrap()).lines();
    lines.find(|line| line.as_ref().unwrap().contains("leave the game")).unwrap().unwrap();
    for args in ["play --resume g --save g", "play --save ./g --force"] {
        pegnim_in(folder.path(), args, b"").refused(&["another pegnim"]);
    }
    assert!(first.wait().unwrap().success());
    assert!(pegnim_in(folder.path(), "review g", b"").text().contains("1 red on 1"));
}

#[cfg(unix)]
#[test]
fn the_printed_commands_can_be_given_to_a_shell() {
    for name in ["Ann's game.txt", "$HOME; a*\"b\"", "-x"] {
        let folder = tempfile::tempdir().unwrap();
        let args = format!("play --seat both --save={}", shlex::try_quote(name).unwrap());
        let note = pegnim_in(folder.path(), &args, b"2 blue on 2").err;
        let commands: Vec<_> = note.split('`').skip(1).step_by(2).collect();
        assert_says(&shell(folder.path(), commands[0]).text(), &["The second player's move"]);
        assert_says(&shell(folder.path(), commands[1]).text(), &["2 blue on 2"]);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
