//! Systems with harder rules than the one that runs the tests, and systems that fail.
#![cfg(all(target_os = "linux", target_env = "gnu"))]

use std::fs;

use tempfile::TempDir;

use crate::run::{Run, shell};

/// A folder in which commands run under `system.c`.
struct Mock(TempDir);

impl Mock {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("system.c"), include_str!("system.c")).unwrap();
        shell(folder.path(), "cc -shared -fPIC -o system.so system.c -ldl").text();
        Self(folder)
    }

    fn run(&self, line: &str) -> Run {
        shell(self.0.path(), &format!("export LD_PRELOAD=./system.so; {line}"))
    }

    /// Damages the scratch file with this number, from 1, and gives what was printed all the same.
    #[track_caller]
    fn damage(&self, file: u8, command: &str) -> String {
        let run = self.run(&format!("export DAMAGE={file}; pegnim {command} --scratch ."));
        assert!(run.err.contains("scratch folder was damaged"), "{file}, {command}: {}", run.err);
        assert_ne!(run.status, Some(0));
        run.out
    }

    /// The command with the least memory in which it runs, given a scratch folder.
    fn tight(&self, command: &str) -> String {
        let refusal = self.run(&format!("pegnim {command} --scratch . --memory 1K")).err;
        let figure = refusal.split_once("needs ").unwrap().1.split_once(" of").unwrap().0;
        format!("{command} --memory '{figure}'")
    }

    /// The number of scratch files that a command makes, and what it prints.
    fn sound(&self, command: &str) -> (u8, String) {
        let run = self.run(&format!("export DAMAGE=255; pegnim {command} --scratch ."));
        (run.err.matches("mapped").count() as u8, run.text())
    }
}

#[test]
fn mandatory_locks_do_not_shut_a_command_out_of_its_own_file() {
    let mock = Mock::new();
    mock.run("pegnim book build --pegs 2 --output a.book").text();
    let held = fs::File::open(mock.0.path().join("a.book")).unwrap();
    held.lock().unwrap();
    assert!(mock.run("pegnim book info a.book").err.contains("denied"), "the mock must bite");
    held.unlock().unwrap();
    for pegs in [3, 4] {
        mock.run(&format!("pegnim book build --pegs {pegs} --output a.book")).text();
    }
    let play = "pegnim play --seat both --plain --save g";
    mock.run(&format!("echo red on 1 | {play}; echo blue on 2 | {play} --resume g")).text();
    assert!(mock.run("cat g").text().ends_with("1 red on 1\n1 blue on 2\n"));
}

#[test]
fn a_build_leaves_alone_a_partial_file_that_another_has_just_made_the_book() {
    let (mock, build) = (Mock::new(), "book build --pegs 3 --output a.book");
    let run = mock.run(&format!("export MEANWHILE=\"'$0' {build} > log\"; pegnim {build}"));
    mock.run("pegnim book verify a.book").text();
    run.refused(&["another pegnim"]);
}

#[test]
fn a_share_that_refuses_a_full_sync_takes_books_and_saves() {
    let mock = Mock::new();
    for command in ["book build --pegs 3 --output a.book", "play --seat both --plain --save g"] {
        let run = mock.run(&format!("export SHARE=1; pegnim {command}"));
        assert!(run.status == Some(0) && run.err.contains("sync refused"), "{run:?}");
    }
    mock.run("pegnim book verify a.book && grep version g").text();
}

/// To read a hole takes room on a tmpfs, and kills the reader if another program has filled it.
#[test]
fn scratch_files_have_no_holes() {
    let run = Mock::new().run("export DAMAGE=255; pegnim stats --pegs 10 --memory 6M --scratch .");
    assert!(run.err.contains("mapped") && !run.err.contains("hole"), "{}", run.err);
}

#[test]
fn no_result_rests_on_a_damaged_scratch_file() {
    let mock = Mock::new();
    for command in [
        "stats --pegs 9",
        "solve --pegs 8 --plies --normal",
        "list --pegs 9 --outcome loss --format csv",
        "list --pegs 9 --outcome loss --count",
        "plot --pegs 9 --level 27 --output a.svg",
    ] {
        let command = mock.tight(command);
        let (files, right) = mock.sound(&command);
        mock.run("rm -f a.svg").text();
        // The first is dropped along the way, and the last is still held at the end.
        for file in [1, files] {
            assert!(right.starts_with(&mock.damage(file, &command)), "{file}, {command}");
            mock.run("test ! -e a.svg").text();
        }
    }
}

#[test]
fn a_solution_that_is_damaged_after_its_sweep_gives_no_more_answers() {
    let mock = Mock::new();
    let start = "(8,7,6,5,4,3,2,1) [8,7,6,5,4,3,2,1]";
    fs::write(mock.0.path().join("rows"), format!("{start}\nzz 9\n{start}\n")).unwrap();
    let command = mock.tight("solve --pegs 8 --plies").replace("--pegs 8", "--file rows");
    assert_eq!(mock.damage(0, &command).lines().count(), 1);
}

#[test]
fn a_build_resumes_from_before_the_damage() {
    let mock = Mock::new();
    let command = mock.tight("book build --pegs 8 --plies --output a.book");
    let (files, _) = mock.sound(&command);
    for file in [1, files / 2, files] {
        mock.run("mv a.book right").text();
        mock.damage(file, &command);
        let resumed = mock.run(&format!("pegnim {command} --scratch . && cmp a.book right"));
        assert!(resumed.status == Some(0) && resumed.err.contains("resum"), "{resumed:?}");
    }
}

#[test]
fn a_full_check_uses_a_scratch_folder_and_does_not_blame_the_book_for_it() {
    let mock = Mock::new();
    mock.run("pegnim book build --pegs 8 --plies --output a.book").text();
    let command = mock.tight("book verify a.book --all");
    mock.run(&format!("pegnim {command}")).refused(&["with --scratch DIR"]);
    let (files, verdict) = mock.sound(&command);
    assert!(verdict.contains("all 1,183,568 positions"));
    for file in [1, files / 2, files] {
        assert_eq!(mock.damage(file, &command), "");
    }
}

#[test]
fn a_result_outlasts_the_reader_of_the_messages() {
    let folder = tempfile::tempdir().unwrap();
    // The messages are more than a pipe holds.
    fs::write(folder.path().join("rows"), "zz 9\n".repeat(5000) + "3,1 2,2\n").unwrap();
    shell(folder.path(), "pegnim solve --file rows 2>&1 > out | head -1").text();
    assert!(fs::read_to_string(folder.path().join("out")).unwrap().contains("(3,1) [2,2]"));
}
