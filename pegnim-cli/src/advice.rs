//! What to type next, for errors from libraries that know nothing of the command line.

use std::{io, path::Path};

use pegnim_core::{Board, Ending};
use pegnim_solver::{BookFault, Contents, Error};

/// The flags or the command that mend a solver's error, to follow its message.
pub(crate) fn remedy(error: &Error) -> String {
    let flags = if has_address_limit() { "--memory and `ulimit -v`" } else { "--memory" };
    let raise = format!("; use a smaller game, or raise {flags} if there is more to be had");
    match error {
        Error::TooBig { estimate: Some(estimate), .. } => format!(
            "{raise}; with --scratch DIR it needs {} of memory and {} of disk",
            estimate.scratch_memory, estimate.scratch_disk
        ),
        Error::TooBig { .. } | Error::SearchFull { .. } => raise,
        Error::SweepFull { .. } => "; raise --memory, or add --scratch DIR".into(),
        Error::Scratch(why) if why.kind() == io::ErrorKind::FileTooLarge => String::new(),
        Error::ScratchDamaged => "; run this again, and give --scratch another disk".into(),
        Error::DiskTooSmall { .. } | Error::Scratch(_) => {
            "; make room there, or give --scratch another disk".into()
        }
        Error::Book(error) => match *error.fault {
            BookFault::NoPlies => ", which `book build --plies` does".into(),
            BookFault::OtherBuild | BookFault::Unfinished => {
                command_for(&error.path).map(|command| format!(": `{command}`")).unwrap_or_default()
            }
            _ => String::new(),
        },
        Error::OutOfMemory(_) => "; use a smaller game".into(),
        _ => String::new(),
    }
}

pub(crate) fn has_address_limit() -> bool {
    #[cfg(unix)]
    return rustix::process::getrlimit(rustix::process::Resource::As).current.is_some();
    #[cfg(not(unix))]
    false
}

/// The build that left this partial file. Only the library builds a book with a card.
fn command_for(partial: &Path) -> Option<String> {
    let Contents { start, rules, has_plies, card, .. } = Contents::of_partial(partial)?;
    (partial.extension()? == "partial" && card.is_empty()).then_some(())?;
    let pegs = start.frame.largest();
    let game = match Board::new(pegs).is_ok_and(|toy| toy.position() == start) {
        true => format!("--pegs {pegs}"),
        false => format!("'{start}'"),
    };
    let flags = [
        (start.surplus() != 0, " --uneven"),
        (rules.ending() == Ending::Normal, " --normal"),
        (has_plies, " --plies"),
    ];
    let flags: String = flags.iter().filter(|(is_set, _)| *is_set).map(|(_, flag)| *flag).collect();
    let flags = rules.move_rules().iter().fold(flags, |flags, rule| format!("{flags} --{rule}"));
    let book = quoted(&partial.with_extension(""));
    Some(format!("pegnim book build {game}{flags} --output {book}"))
}

/// A file's name as one word of a shell's command, which is not taken for an option.
pub(crate) fn quoted(path: &Path) -> String {
    let bytes = path.as_os_str().as_encoded_bytes();
    let here = if bytes.starts_with(b"-") { "./" } else { "" };
    let word = match path.to_str().filter(|name| !name.contains(pegnim_core::is_hidden)) {
        Some(name) => shlex::try_quote(name).expect("only a NUL cannot be quoted").into_owned(),
        // A message cannot hold these bytes as they are.
        None => format!("$'{}'", bytes.escape_ascii()),
    };
    format!("{here}{word}")
}
