//! The marble game's tables.

use anyhow::Result;
use marbles::{PeriodicRule, Rules, Solution, Table, TakeSet};

use super::{Page, markdown};

pub(super) fn pages() -> Result<Vec<Page>> {
    let solution = Solution::new(Rules::default())?;
    let mut pages = Vec::new();
    for total in [11, 13, 15] {
        let body = format!(
            "Every winning take from every position that play can reach. A later position is \
             written as the marbles\nleft, those of the player then to move, and the other's.\n\n{}",
            Table::new(&solution, total)?.markdown()
        );
        pages.push(markdown(total, format!("{total} marbles: {}", solution.rules()), body));
    }
    let rule = |most| {
        let solution = Solution::new(Rules { takes: TakeSet::new(1..=most)?, ..Rules::default() })?;
        Ok(format!("## Takes of up to {most}\n\n{}", PeriodicRule::new(&solution).markdown()))
    };
    let rules = (1..=6).map(rule).collect::<Result<Vec<_>>>()?;
    pages.push(markdown("rules", "Rules for every total", rules.join("\n")));
    Ok(pages)
}
