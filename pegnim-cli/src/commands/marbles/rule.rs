//! `pegnim marbles rule`

use std::iter;

use anyhow::Result;
use marbles::PeriodicRule;

use super::RuleArgs;
use crate::output::{Formatted, TableFormat};

/// Give a rule to remember, proved for every total
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  pegnim marbles rule
  pegnim marbles rule --take 1,3,4 --wins even")]
pub(crate) struct Args {
    #[command(flatten)]
    output: Formatted<TableFormat>,
    #[command(flatten)]
    rules: RuleArgs,
}

impl Args {
    pub(crate) fn run(&self) -> Result<()> {
        let rule = PeriodicRule::new(&self.rules.solve()?);
        let records = iter::once(PeriodicRule::HEADINGS.map(String::from)).chain(rule.records());
        self.output.format.print_forms(&rule, &rule, records, rule.markdown())
    }
}
