//! The options that set the rules: `--normal`, and one for each row of the core's table.

use clap::{Arg, ArgAction, ArgMatches, Command, FromArgMatches};
use pegnim_core::{Ending, RuleForm, Setup};

const NORMAL: &str = "normal";

/// A variant.
#[derive(Clone, Debug)]
pub(crate) struct RuleArgs(pub(super) Setup);

/// Leaves colour rules out of the help of a command that refuses them.
pub(crate) fn hide_colour_rules(arg: Arg) -> Arg {
    let mut colour_rules = RuleForm::ALL.iter().filter(|form| form.is_about_colours());
    if colour_rules.any(|form| arg.get_id() == form.keyword()) { arg.hide(true) } else { arg }
}

impl clap::Args for RuleArgs {
    fn augment_args(command: Command) -> Command {
        let option = |form: &RuleForm| {
            let arg = Arg::new(form.keyword()).long(form.keyword()).help(form.help());
            match form.value_name() {
                None => arg.action(ArgAction::SetTrue),
                Some(name) if form.is_about_colours() => arg
                    .value_name(name)
                    .action(ArgAction::Append)
                    .help(form.help() + " (repeatable)"),
                Some(name) => arg.value_name(name).allow_negative_numbers(true),
            }
        };
        let normal = Arg::new(NORMAL).long(NORMAL).action(ArgAction::SetTrue);
        (command.next_help_heading("Rules").arg(normal.help("The last to move wins")))
            .args(RuleForm::ALL.iter().map(option))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for RuleArgs {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut setup = Setup::default();
        setup.ending = matches.get_flag(NORMAL).then_some(Ending::Normal);
        for form in RuleForm::ALL {
            let keyword = form.keyword();
            let rules = if form.is_about_colours() {
                &mut setup.colour_rules
            } else {
                &mut setup.move_rules
            };
            if form.value_name().is_some() {
                let values = matches.get_many::<String>(keyword).into_iter().flatten();
                rules.extend(values.map(|value| format!("{keyword} {value}")));
            } else if matches.get_flag(keyword) {
                rules.push(keyword.into());
            }
        }
        Ok(Self(setup))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|new| *self = new)
    }
}
