//! `pegnim completions` and `pegnim man`

use clap::{Command, CommandFactory};
use clap_complete::Shell;
use clap_mangen::Man;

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
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "pegnim", &mut script);
        output::print(|out| Ok(out.write_all(&script)?))
    }
}

/// Print the manual page, with every command in it
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  pegnim man > pegnim.1")]
pub(crate) struct Manual {}

impl Manual {
    pub(crate) fn run(&self) -> Result<()> {
        let mut root = Cli::command().disable_help_subcommand(true);
        root.build();
        let mut page = Vec::new();
        let man = Man::new(root.clone());
        man.render_title(&mut page)?;
        man.render_name_section(&mut page)?;
        man.render_synopsis_section(&mut page)?;
        man.render_options_section(&mut page)?;
        let page = String::from_utf8(page)? + &sections(&root)?;
        output::print(|out| Ok(write!(out, "{page}")?))
    }
}

/// A section for each command below this one, with that command's own sections inside it.
fn sections(parent: &Command) -> Result<String> {
    let mut page = String::new();
    for command in parent.get_subcommands() {
        if command.has_subcommands() {
            page += &sections(command)?;
            continue;
        }
        let (man, mut text) = (Man::new(command.clone()), Vec::new());
        man.render_synopsis_section(&mut text)?;
        man.render_description_section(&mut text)?;
        man.render_options_section(&mut text)?;
        let name = command.get_bin_name().unwrap_or_default().to_uppercase();
        let examples = command.get_after_help().map(ToString::to_string).unwrap_or_default();
        let text = String::from_utf8_lossy(&text).replace("\n.SH ", "\n.SS ");
        page += &format!(".SH {name}\n{text}.PP\n.nf\n{}\n.fi\n", examples.replace('-', "\\-"));
    }
    Ok(page)
}
