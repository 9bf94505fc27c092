//! `pegnim completions` and `pegnim man`

use clap::{Arg, Command, CommandFactory, ValueHint};
use clap_complete::Shell;
use clap_mangen::{
    Man,
    roff::{Roff, bold, roman},
};

use super::Cli;
use crate::{failure::Result, output};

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
        let (mut root, mut script) = (with_hints(Cli::command()), Vec::new());
        clap_complete::generate(self.shell, &mut root, "pegnim", &mut script);
        let mut script = String::from_utf8_lossy(&script).into_owned();
        if self.shell == Shell::Bash {
            script = script.replacen("_pegnim()", "_pegnim_options()", 1) + &bash_files(&root);
        }
        output::print_text(&script)
    }
}

/// Says of every value whether it is a file, a folder or neither, by its type and its name.
fn with_hints(command: Command) -> Command {
    let hinted = |arg: Arg| {
        let names = arg.get_value_names().unwrap_or_default();
        let is_folder = names.iter().any(|name| name == "DIR" || name == "FOLDER");
        match arg.get_value_hint() {
            ValueHint::AnyPath if is_folder => arg.value_hint(ValueHint::DirPath),
            ValueHint::AnyPath => arg.value_hint(ValueHint::FilePath),
            ValueHint::Unknown if is_free_text(&arg) => arg.value_hint(ValueHint::Other),
            _ => arg,
        }
    };
    command.mut_args(hinted).mut_subcommands(with_hints)
}

fn is_free_text(arg: &Arg) -> bool {
    arg.get_action().takes_values() && arg.get_possible_values().is_empty()
}

/// The generated script offers options where a command takes a bare file name. This offers files.
fn bash_files(root: &Command) -> String {
    let takes_file = |command: &&Command| {
        command.get_positionals().any(|arg| arg.get_value_hint() == ValueHint::FilePath)
    };
    let pattern = |command: &Command| {
        format!("'{} '*", command.get_bin_name().unwrap_or_default().trim_start_matches("pegnim "))
    };
    let patterns: Vec<_> = leaves(root).into_iter().filter(takes_file).map(pattern).collect();
    include_str!("files.bash").replace("COMMANDS", &patterns.join(" | "))
}

/// The commands that do something, in the order of the help.
fn leaves(command: &Command) -> Vec<&Command> {
    match command.has_subcommands() {
        true => command.get_subcommands().flat_map(leaves).collect(),
        false => vec![command],
    }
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
        let (man, mut page) = (Man::new(root.clone()), Vec::new());
        man.render_title(&mut page)?;
        man.render_name_section(&mut page)?;
        man.render_synopsis_section(&mut page)?;
        man.render_options_section(&mut page)?;
        let mut page = String::from_utf8_lossy(&page).into_owned();
        page += &leaves(&root).into_iter().map(section).collect::<Result<String>>()?;
        page += &(list("EXIT STATUS", &STATUSES) + &list("ENVIRONMENT", &VARIABLES));
        page += &list("CREDITS", &CREDITS);
        output::print_text(&page)
    }
}

/// A command's section, with its own sections inside it.
fn section(command: &Command) -> Result<String> {
    let name = command.get_bin_name().unwrap_or_default();
    let (man, mut text) = (Man::new(command.clone().override_usage(synopsis(command))), Vec::new());
    man.render_synopsis_section(&mut text)?;
    man.render_description_section(&mut text)?;
    man.render_options_section(&mut text)?;
    let examples = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    let examples = Roff::new().text([roman(examples)]).to_roff();
    let text = String::from_utf8_lossy(&text).replace("\n.SH ", "\n.SS ");
    Ok(format!(".SH {}\n{text}.PP\n.nf\n{examples}.fi\n", name.to_uppercase()))
}

/// A command with each option and its value, which the generated synopsis leaves out.
fn synopsis(command: &Command) -> String {
    let shown = |arg: &&Arg| !arg.is_hide_set() && arg.get_id() != "help";
    let options = command.get_arguments().filter(|arg| !arg.is_positional());
    let words = options.chain(command.get_positionals()).filter(shown).map(|arg| {
        if arg.is_required_set() || arg.is_positional() {
            format!(" {arg}")
        } else {
            format!(" [{arg}]")
        }
    });
    command.get_bin_name().unwrap_or_default().to_owned() + &words.collect::<String>()
}

fn list(title: &str, items: &[(&str, &str)]) -> String {
    let mut roff = Roff::new();
    roff.control("SH", [title]);
    for &(name, meaning) in items {
        roff.control("TP", []).text([bold(name)]).text([roman(meaning)]);
    }
    roff.to_roff()
}

#[test]
fn every_path_is_completed_as_one_and_nothing_else_is() {
    let (root, mut paths) = (with_hints(Cli::command()), 0);
    for arg in
        leaves(&root).into_iter().flat_map(Command::get_arguments).filter(|arg| is_free_text(arg))
    {
        let expected = match arg.get_value_names().and_then(<[_]>::first).map(AsRef::as_ref) {
            Some("FILE") => ValueHint::FilePath,
            Some("DIR" | "FOLDER") => ValueHint::DirPath,
            _ => ValueHint::Other,
        };
        assert_eq!(arg.get_value_hint(), expected, "{}", arg.get_id());
        paths += usize::from(expected != ValueHint::Other);
    }
    assert!(paths > 10);
}
