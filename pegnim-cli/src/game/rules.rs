//! The options that set the rules: `--normal`, and one for each row of the core's table.

use clap::{Arg, ArgAction, ArgMatches, Command, FromArgMatches};
use pegnim_core::{Decider, Ending, RuleForm, Setup};

const NORMAL: &str = "normal";

/// A variant.
#[derive(Clone, Debug)]
pub(crate) struct RuleArgs(pub(super) Setup);

/// Whether an option's name, or a rule as an option gives it, is that of a rule that needs a board.
pub(super) fn needs_board(rule: &str) -> bool {
    let form = options().find(|form| rule.split(' ').next() == Some(form.keyword()));
    form.is_some_and(|form| form.decider() > Decider::Position)
}

/// Leaves the rules that need a board out of the help of a command that refuses them.
pub(crate) fn hide_board_rules(arg: Arg) -> Arg {
    if needs_board(arg.get_id().as_str()) { arg.hide(true) } else { arg }
}

fn options() -> impl Iterator<Item = &'static RuleForm> {
    RuleForm::ALL.iter().filter(|form| form.stands_alone())
}

impl clap::Args for RuleArgs {
    fn augment_args(command: Command) -> Command {
        let option = |form: &RuleForm| {
            let arg = Arg::new(form.keyword()).long(form.keyword()).help(form.help());
            match form.value_name() {
                None => arg.action(ArgAction::SetTrue),
                Some(name) if needs_board(form.keyword()) => arg
                    .value_name(name)
                    .action(ArgAction::Append)
                    .help(form.help() + " (repeatable)"),
                Some(name) => arg.value_name(name).allow_negative_numbers(true),
            }
        };
        let normal = Arg::new(NORMAL).long(NORMAL).action(ArgAction::SetTrue);
        (command.next_help_heading("Rules").arg(normal.help("The last to move wins")))
            .args(options().map(option))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for RuleArgs {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut setup = Setup::default();
        setup.ending = matches.get_flag(NORMAL).then_some(Ending::Normal);
        for form in options() {
            let keyword = form.keyword();
            if form.value_name().is_some() {
                let values = matches.get_many::<String>(keyword).into_iter().flatten();
                setup.rules.extend(values.map(|value| format!("{keyword} {value}")));
            } else if matches.get_flag(keyword) {
                setup.rules.push(keyword.into());
            }
        }
        Ok(Self(setup))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|new| *self = new)
    }
}
