//! Running the binary.

use std::{
    io::{Seek, Write},
    path::Path,
    process::Command,
};

use serde_json::Value;

pub(crate) const BINARY: &str = env!("CARGO_BIN_EXE_pegnim");

/// What a finished run gave.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Run {
    pub(crate) status: Option<i32>,
    pub(crate) out: String,
    pub(crate) err: String,
}

/// Runs `pegnim` with arguments written as for a shell, in an empty folder, with no input.
pub(crate) fn pegnim(args: &str) -> Run {
    pegnim_in(tempfile::tempdir().unwrap().path(), args, b"")
}

pub(crate) fn pegnim_in(folder: &Path, args: &str, input: &[u8]) -> Run {
    finish(Command::new(BINARY).args(shlex::split(args).unwrap()), folder, input)
}

/// Runs a line of shell, in which `pegnim` is the binary.
pub(crate) fn shell(folder: &Path, line: &str) -> Run {
    let script = format!("pegnim() {{ \"$0\" \"$@\"; }}; {line}");
    finish(Command::new("sh").args(["-c", &script, BINARY]), folder, b"")
}

fn finish(command: &mut Command, folder: &Path, input: &[u8]) -> Run {
    let mut stdin = tempfile::tempfile().unwrap();
    stdin.write_all(input).unwrap();
    stdin.rewind().unwrap();
    command.env_remove("PEGNIM_COLOURS").env_remove("PEGNIM_PEG_ORDER").env("LC_ALL", "C.UTF-8");
    let output = command.current_dir(folder).stdin(stdin).env("NO_COLOR", "1").output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
}

impl Run {
    /// The stdout of a run that must have succeeded.
    #[track_caller]
    pub(crate) fn text(self) -> String {
        assert_eq!(self.status, Some(0), "{}", self.err);
        self.out
    }

    #[track_caller]
    pub(crate) fn json(self) -> Value {
        serde_json::from_str(&self.text()).unwrap()
    }

    /// Checks that the run was refused as bad input, with a message that says each of these.
    #[track_caller]
    pub(crate) fn refused(self, phrases: &[&str]) {
        assert_eq!((self.status, self.out.as_str()), (Some(2), ""), "{}", self.err);
        for phrase in phrases {
            assert!(self.err.contains(phrase), "`{phrase}` is not in: {}", self.err);
        }
    }
}

/// What a game prints when these lines are piped in.
#[track_caller]
pub(crate) fn transcript(args: &str, input: &str) -> String {
    pegnim_in(tempfile::tempdir().unwrap().path(), args, input.as_bytes()).text()
}
