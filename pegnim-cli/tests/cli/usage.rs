//! Help, completions, the manual page and exit statuses.

use std::fs;

use crate::run::{pegnim, shell};

#[cfg(target_os = "linux")]
#[test]
fn output_to_a_full_disk_is_a_failure() {
    let folder = tempfile::tempdir().unwrap();
    for args in [
        "",
        "--help",
        "-h",
        "--version",
        "help solve",
        "book info -h",
        "man",
        "completions zsh",
        "solve",
    ] {
        let run = shell(folder.path(), &format!("pegnim {args} > /dev/full"));
        assert_eq!(run.status, Some(1), "{args}");
        assert!(run.err.starts_with("error: No space left"), "{args}: {}", run.err);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_status_says_whose_fault_it_is() {
    let folder = tempfile::tempdir().unwrap();
    for (args, status) in [
        ("book", 2),
        ("solve --pegs 99", 2),
        ("solve --pegs 12 --memory 1M", 2),
        ("review missing.txt", 2),
        ("book info missing.book", 2),
        ("book build --output missing/a.book", 2),
        ("book build --output /proc/a.book", 2),
        ("plot --output missing/a.svg", 2),
        ("plot --output /proc/a.svg", 1),
        ("marbles trace 11 --output-dir /proc/trace", 1),
        ("marbles trace 9999", 2),
    ] {
        assert_eq!(shell(folder.path(), &format!("pegnim {args}")).status, Some(status), "{args}");
    }
    let closed = shell(folder.path(), "(pegnim table 20 --pegs 8; echo $? >&2) | true");
    assert_eq!(closed.err, "0\n");
}

#[cfg(unix)]
#[test]
fn a_terminal_gets_colours_unless_the_environment_says_no() {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    let is_coloured = |args: &str, (name, value)| {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(crate::run::BINARY);
        command.env_clear();
        command.args(args.split(' '));
        command.env("TERM", "xterm");
        command.env(name, value);
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut shown = String::new();
        pty.master.try_clone_reader().unwrap().read_to_string(&mut shown).unwrap();
        child.wait().unwrap();
        shown.contains('\x1b')
    };
    for args in ["--help", "solve", "solve x"] {
        let found = [("CLICOLOR", "1"), ("CLICOLOR", "0"), ("NO_COLOR", "1")]
            .map(|set| is_coloured(args, set));
        assert_eq!(found, [true, false, false], "{args}");
    }
}

#[cfg(unix)]
#[test]
fn drawings_are_in_ascii_where_the_locale_is_set_and_is_not_utf_8() {
    let folder = tempfile::tempdir().unwrap();
    for (locale, is_ascii) in [
        ("", false),
        ("LANG=en_GB.UTF-8", false),
        ("LANG=C LC_CTYPE=de_DE.utf8@euro LC_ALL=", false),
        ("LANG=C", true),
        ("LANG=C.UTF-8 LC_ALL=en_US.ISO-8859-1", true),
    ] {
        let line = format!("unset LANG LC_ALL LC_CTYPE; {locale} \"$0\" stats");
        assert_eq!(shell(folder.path(), &line).text().is_ascii(), is_ascii, "{locale}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn bash_completes_commands_options_values_and_files() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("my first.book"), "").unwrap();
    let offered = |words: &str, last: &str| {
        let script = format!(
            "eval \"$(cat)\"; COMP_WORDS=(pegnim {words} \"{last}\"); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1)); \
             _pegnim pegnim \"{last}\" \"${{COMP_WORDS[-2]}}\"; printf \"<%s>\" \"${{COMPREPLY[@]}}\""
        );
        shell(folder.path(), &format!("pegnim completions bash | bash -c '{script}'")).text()
    };
    assert_eq!(offered("marbles", "t"), "<table><trace>");
    assert_eq!(offered("solve --book", "my"), "<my first.book>");
    assert_eq!(offered("book info", "--f"), "<--format>");
    assert_eq!(offered("book info --format", ""), "<text><json>");
}

#[test]
fn the_manual_has_commands_variables_and_statuses() {
    let page = pegnim("man").text().replace("\\-", "-");
    let parts =
        [".SH PEGNIM BOOK BUILD", "--output-dir", "EXIT STATUS", "PEGNIM_COLOURS\\fR", "NO_COLOR"];
    for part in parts.into_iter().chain(["Yehuda", "Charlie"]) {
        assert!(page.contains(part), "{part}");
    }
}

#[test]
fn a_level_is_drawn_with_its_shapes_where_they_fit() {
    let folder = tempfile::tempdir().unwrap();
    let labels = |args: &str| {
        crate::run::pegnim_in(folder.path(), &format!("plot {args} -o a.svg"), b"").text();
        let svg = fs::read_to_string(folder.path().join("a.svg")).unwrap();
        assert!(svg.contains("font-family=\"DejaVu Sans,"));
        let is_shape = |line: &&str| line.starts_with(['(', '[']) && !line.contains(' ');
        svg.lines().filter(is_shape).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(labels("--level 3"), "(3) (2,1) (1,1,1) [3] [2,1] [1,1,1]");
    assert_eq!(labels("4,1 2,2 --uneven --level 3"), "(3) (2,1) [2] [1,1]");
    assert_eq!(labels("--pegs 8 --level 21"), "");
}
