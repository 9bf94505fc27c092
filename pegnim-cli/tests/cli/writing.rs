//! The care that every command takes with the files that it writes.
#![cfg(unix)]

use std::{
    fs::{self, Permissions},
    os::unix::fs::{MetadataExt, PermissionsExt, symlink},
    path::Path,
};

use crate::run::{pegnim_in, shell};

/// Each command, and the file that it writes.
const WRITERS: [(&str, &str); 4] = [
    ("book build --pegs 3 --output a.book", "a.book"),
    ("plot --pegs 3 --output a.svg", "a.svg"),
    ("play --seat both --plain --force --save a.txt", "a.txt"),
    ("marbles trace 11 --force", "mkplay1.txt"),
];

fn mode(path: &Path) -> u32 {
    path.metadata().unwrap().permissions().mode() & 0o777
}

#[test]
fn a_link_is_followed_whether_or_not_its_target_exists_and_the_mode_is_kept() {
    for (command, name) in WRITERS {
        let folder = tempfile::tempdir().unwrap();
        let (link, target) = (folder.path().join(name), folder.path().join("big/target"));
        fs::create_dir(folder.path().join("big")).unwrap();
        symlink("target", folder.path().join("big/link")).unwrap();
        symlink("big/link", &link).unwrap();
        pegnim_in(folder.path(), command, b"").text();
        let written = fs::read(&target).unwrap();

        fs::write(&target, "").unwrap();
        fs::set_permissions(&target, Permissions::from_mode(0o600)).unwrap();
        // Only root can give the file away; for anyone else it stays theirs.
        let _ = std::os::unix::fs::chown(&target, Some(1234), Some(1234));
        let owner = || target.metadata().map(|it| (it.uid(), it.gid())).unwrap();
        let before = owner();
        pegnim_in(folder.path(), command, b"").text();
        assert_eq!(owner(), before, "{command}");
        assert!(link.is_symlink() && !written.is_empty(), "{command}");
        assert_eq!((fs::read(&target).unwrap(), mode(&target)), (written, 0o600), "{command}");
        assert_eq!(fs::read_dir(folder.path().join("big")).unwrap().count(), 2, "{command}");
    }
}

#[test]
fn a_new_file_has_the_mode_that_the_umask_gives() {
    for (command, name) in WRITERS {
        let folder = tempfile::tempdir().unwrap();
        shell(folder.path(), &format!("umask 027; pegnim {command}")).text();
        assert_eq!(mode(&folder.path().join(name)), 0o640, "{command}");
    }
}

#[test]
fn what_cannot_be_replaced_is_refused_and_left_as_it_is() {
    for (command, name) in WRITERS {
        for (setup, check, cause) in [
            ("touch $f; chmod 444 $f", "test -f $f -a ! -s $f", "read-only"),
            ("mkfifo $f", "test -p $f", "file"),
            ("mkdir $f", "test -d $f", "file"),
            ("ln -s $f $f", "test -L $f", "file"),
            ("ln -s nowhere/a $f", "test -L $f", "folder"),
        ] {
            let folder = tempfile::tempdir().unwrap();
            let run = |line: &str| shell(folder.path(), &format!("f={name}; {line}"));
            run(&format!("{setup}; pegnim {command}")).refused(&[cause]);
            run(check).text();
        }
    }
}

#[test]
fn a_build_is_refused_at_once_where_it_could_not_finish_or_would_destroy_a_file() {
    for (setup, output, cause) in [
        ("true", "new/", "name a file"),
        ("true", "new/.", "name a file"),
        ("mkfifo a.partial", "a", "in the way"),
        ("ln -s b a.partial", "a", "in the way"),
        ("echo notes > a", "a", "left alone"),
        ("printf PEG > a", "a", "left alone"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let before = shell(folder.path(), &format!("{setup}; ls -l")).text();
        pegnim_in(folder.path(), &format!("book build -o {output}"), b"").refused(&[cause]);
        assert_eq!(shell(folder.path(), "ls -l").text(), before);
    }
}

#[test]
fn a_write_that_fails_midway_says_why_and_leaves_the_old_file_and_no_other() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.svg"), "old").unwrap();
    let fails = |command| {
        let run = shell(folder.path(), &format!("ulimit -f 1; pegnim {command}"));
        assert!(run.status == Some(1) && run.err.contains("`ulimit -f`"), "{command}: {run:?}");
        assert!(!run.err.contains(".pegnim-"), "{command}: {run:?}");
    };
    fails("plot --force --output a.svg");
    fails("marbles trace 21");
    fails("stats --pegs 10 --memory 6M --scratch .");
    assert_eq!(shell(folder.path(), "ls -A; cat a.svg").text(), "a.svg\nold");
    fails("book build --output a.book");
    fails("page > a.html");
}

#[test]
fn a_log_behind_a_stream_keeps_what_it_has() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str| shell(folder.path(), &format!("echo old > log; {line}"));
    let log = || fs::read_to_string(folder.path().join("log")).unwrap();
    run("pegnim page --output /dev/stdout >> log").text();
    assert!(log() == format!("old\n{}", run("pegnim page").text()));
    for (command, name) in WRITERS {
        run(&format!("ln -s /dev/fd/3 {name}; pegnim {command} 3>> log")).refused(&["plain file"]);
        assert_eq!(log(), "old\n");
    }
}
