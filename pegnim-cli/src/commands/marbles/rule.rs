//! `pegnim marbles rule`

use std::iter;

use anyhow::Result;
use marbles::{PeriodicRule, Solution};

use crate::output::{Formatted, TableFormat};

/// Give a rule to remember, proved for every total
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  pegnim marbles rule
  pegnim marbles rule --take 1,3,4 --wins even")]
pub(crate) struct Args {
    #[command(flatten)]
    output: Formatted<TableFormat>,
}

impl Args {
    pub(crate) fn run(&self, solution: &Solution) -> Result<()> {
        let rule = PeriodicRule::new(solution);
        let records = iter::once(PeriodicRule::HEADINGS.map(String::from)).chain(rule.records());
        self.output.format.print(&rule, &rule, records, rule.markdown())
    }
}
