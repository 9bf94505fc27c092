//! `pegnim completions` and `pegnim man`

use std::io::Write;

use anyhow::Result;
use clap::{Arg, Command, CommandFactory, ValueHint};
use clap_complete::Shell;
use clap_mangen::{
    Man,
    roff::{Roff, bold, roman},
};

use super::Cli;
use crate::output;

/// Print a script that completes commands and options in a shell
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  pegnim completions bash > pegnim.bash")]
pub(crate) struct Completions {
    /// The shell
    #[arg(ignore_case = true)]
    shell: Shell,
}

impl Completions {
    pub(crate) fn run(&self) -> Result<()> {
        // The generator panics if a write fails, so it gets a buffer.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut with_files(Cli::command()), "pegnim", &mut script);
        output::print_text(&String::from_utf8_lossy(&script))
    }
}

/// Marks each path as a file's, or bash would break a name at its spaces.
fn with_files(command: Command) -> Command {
    let mark = |arg: Arg| match arg.get_value_hint() {
        ValueHint::AnyPath => arg.value_hint(ValueHint::FilePath),
        _ => arg,
    };
    command.mut_args(mark).mut_subcommands(with_files)
}

/// Print the manual page, with every command in it
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  pegnim man > pegnim.1")]
pub(crate) struct Manual {}

const STATUSES: [(&str, &str); 3] = [
    ("0", "The work is done."),
    ("1", "The work could not be finished, as when a disk fills or memory runs out."),
    ("2", "An option or the input is at fault, or the game is too large for the limits."),
];

const VARIABLES: [(&str, &str); 6] = [
    ("PEGNIM_COLOURS", "The toy's colours, as for --colours."),
    ("PEGNIM_PEG_ORDER", "The toy's pegs, as for --peg-order."),
    ("CLICOLOR", "If it is 0, nothing is coloured."),
    ("CLICOLOR_FORCE", "If it is set, output is coloured even where it goes to no terminal."),
    ("LC_ALL, LC_CTYPE, LANG", "If the first that is set is not UTF-8, drawings are in ASCII."),
    ("NO_COLOR", "If it is set, nothing is coloured."),
];

const CREDITS: [(&str, &str); 2] = [
    ("Yehuda", "Invented Peg Nim, and analysed it up to 4 balls."),
    ("Charlie", "Solved the marble game for 11 marbles."),
];

impl Manual {
    pub(crate) fn run(&self) -> Result<()> {
        let mut root = Cli::command().disable_help_subcommand(true);
        root.build();
        output::print_plain(|out| {
            let man = Man::new(root.clone());
            man.render_title(out)?;
            man.render_name_section(out)?;
            man.render_synopsis_section(out)?;
            man.render_options_section(out)?;
            write_commands(&root, out)?;
            list("EXIT STATUS", &STATUSES).to_writer(out)?;
            list("ENVIRONMENT", &VARIABLES).to_writer(out)?;
            Ok(list("CREDITS", &CREDITS).to_writer(out)?)
        })
    }
}

/// Writes the page of each command that does something, as one section with its own inside it.
fn write_commands(command: &Command, out: &mut dyn Write) -> Result<()> {
    if command.has_subcommands() {
        return command.get_subcommands().try_for_each(|each| write_commands(each, out));
    }
    let (man, mut page) = (Man::new(command.clone()), Vec::new());
    man.render_synopsis_section(&mut page)?;
    man.render_description_section(&mut page)?;
    man.render_options_section(&mut page)?;
    man.render_extra_section(&mut page)?;
    writeln!(out, ".SH {}", command.get_bin_name().unwrap_or_default().to_uppercase())?;
    Ok(write!(out, "{}", String::from_utf8_lossy(&page).replace("\n.SH ", "\n.SS "))?)
}

fn list(title: &str, items: &[(&str, &str)]) -> Roff {
    let mut roff = Roff::new();
    roff.control("SH", [title]);
    for &(name, meaning) in items {
        roff.control("TP", []).text([bold(name)]).text([roman(meaning)]);
    }
    roff
}
