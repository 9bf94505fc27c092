//! The whole strategy as a few lines for a person.

use std::{fmt, iter};

use serde::Serialize;

use crate::{Outcome, Parity, Position, Rules, Solution, markdown};

/// What to take at any total, by the remainder of the pile and the parity of your hand.
///
/// It displays as text and as [Markdown](Self::markdown), each ending in a new line. It serialises
/// with these fields:
///
/// | Field | Holds |
/// |---|---|
/// | `takes`, `wins` | The [`Rules`]. |
/// | `period`, `lead_in` | Those of the [`Solution`]. |
/// | `odd_total`, `even_total` | Each has `always_drawn`, `remainders` and `exceptions`. |
/// | `remainders` | A case for each remainder of the pile, from 0. |
/// | `exceptions` | A case for each unfinished pile where its remainder's case would mislead. |
///
/// A case has `left` (the remainder or the pile), `holding_even` and `holding_odd`. Each holding
/// has an `outcome` and the smallest `take` that keeps it, which is null for a loss.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct PeriodicRule {
    #[serde(flatten)]
    rules: Rules,
    period: u64,
    lead_in: u64,
    odd_total: Section,
    even_total: Section,
}

/// The rule for one parity of the total, which no take changes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct Section {
    always_drawn: bool,
    remainders: Vec<Case>,
    exceptions: Vec<Case>,
}

/// What to do with one pile, or with every pile of one remainder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
struct Case {
    left: u64,
    holding_even: Advice,
    holding_odd: Advice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
struct Advice {
    outcome: Outcome,
    take: Option<u64>,
}

/// A case's text, or the headings above it.
type Cells = [String; 3];

impl PeriodicRule {
    /// The rule that a solution proves.
    pub fn new(solution: &Solution) -> Self {
        Self {
            rules: solution.rules().clone(),
            period: solution.period(),
            lead_in: solution.lead_in(),
            odd_total: Section::new(solution, Parity::Odd),
            even_total: Section::new(solution, Parity::Even),
        }
    }

    /// The rule as Markdown paragraphs and tables, with no title.
    pub fn markdown(&self) -> impl fmt::Display {
        fmt::from_fn(|f| self.write(f, markdown::table))
    }

    /// The names of the columns of [`records`](Self::records).
    pub const HEADINGS: [&'static str; 7] =
        ["total", "applies_to", "left", "even_outcome", "even_take", "odd_outcome", "odd_take"];

    /// The cases made flat for CSV. Each is for an `odd` or `even` total, and applies to a
    /// `remainder` or, as an exception, to one `pile`.
    pub fn records(&self) -> Vec<[String; 7]> {
        let mut records = Vec::new();
        for (total, section) in [("odd", &self.odd_total), ("even", &self.even_total)] {
            for (scope, cases) in
                [("remainder", &section.remainders), ("pile", &section.exceptions)]
            {
                records.extend(cases.iter().map(|case| {
                    let [[a, b], [c, d]] = [case.holding_even, case.holding_odd].map(Advice::cells);
                    [total.into(), scope.into(), case.left.to_string(), a, b, c, d]
                }));
            }
        }
        records
    }

    fn write(
        &self,
        f: &mut fmt::Formatter<'_>,
        table: impl Fn(&mut fmt::Formatter<'_>, Cells, Vec<Cells>) -> fmt::Result,
    ) -> fmt::Result {
        let headings = |key| [key, "Holding even", "Holding odd"].map(str::to_owned);
        let numbered = |cases: &[Case]| cases.iter().map(|case| case.cells(case.left)).collect();

        writeln!(f, "Rules: {}. Holding no marbles counts as even.", self.rules)?;
        for (total, section) in [(Parity::Odd, &self.odd_total), (Parity::Even, &self.even_total)] {
            write!(f, "\nWith an {total} total, ")?;
            if section.always_drawn {
                writeln!(f, "every game is a draw.")?;
            } else if let [only] = &section.remainders[..] {
                writeln!(f, "all large piles are alike:\n")?;
                table(f, headings("Left"), vec![only.cells("any")])?;
            } else {
                writeln!(f, "divide the marbles left by {}:\n", self.period)?;
                table(f, headings("Remainder"), numbered(&section.remainders))?;
            }
            if !section.exceptions.is_empty() {
                writeln!(f, "\nExcept near the end:\n")?;
                table(f, headings("Left"), numbered(&section.exceptions))?;
            }
        }
        Ok(())
    }
}

impl fmt::Display for PeriodicRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, |f, headings, rows| {
            let rows = || [&headings].into_iter().chain(&rows);
            let width = rows().map(|[_, even, _]| even.len()).max().unwrap_or(0);
            rows().try_for_each(|[key, even, odd]| writeln!(f, "{key:>11}   {even:width$}   {odd}"))
        })
    }
}

impl Section {
    fn new(solution: &Solution, total: Parity) -> Self {
        let (period, takes) = (solution.period(), &solution.rules().takes);
        // From this pile on, every take is legal and lands past the lead-in, so the best takes
        // repeat too. An odd period flips the opponent's hand, but arises only where the hands have
        // ceased to matter.
        let settled = solution.lead_in() + takes.largest();
        let case = |left| Case::new(solution, left, total);

        let base = settled.next_multiple_of(period);
        let remainders: Vec<Case> =
            (0..period).map(|left| Case { left, ..case(base + left) }).collect();
        let exceptions = (takes.smallest()..settled)
            .filter(|&left| !remainders[(left % period) as usize].holds(solution, left, total))
            .map(case)
            .collect();
        // If every ending is a draw then so is every game, however badly it is played.
        let always_drawn = (0..takes.smallest())
            .flat_map(|left| Position::holding_each(left, total))
            .all(|end| solution.outcome(end) == Outcome::Draw);
        Self { always_drawn, remainders, exceptions }
    }
}

impl Case {
    fn new(solution: &Solution, left: u64, total: Parity) -> Self {
        let [holding_even, holding_odd] = Position::holding_each(left, total).map(|position| {
            let take = solution.best_takes(position).next();
            Advice { outcome: solution.outcome(position), take }
        });
        Self { left, holding_even, holding_odd }
    }

    /// Whether this case's advice is right for another pile.
    fn holds(&self, solution: &Solution, left: u64, total: Parity) -> bool {
        let holdings = [self.holding_even, self.holding_odd];
        iter::zip(holdings, Position::holding_each(left, total)).all(|(advice, position)| {
            advice.outcome == solution.outcome(position)
                && advice.take.is_none_or(|take| solution.best_takes(position).any(|it| it == take))
        })
    }

    fn cells(&self, key: impl ToString) -> Cells {
        [key.to_string(), self.holding_even.to_string(), self.holding_odd.to_string()]
    }
}

impl Advice {
    fn cells(self) -> [String; 2] {
        [self.outcome.to_string(), self.take.map(|take| take.to_string()).unwrap_or_default()]
    }
}

impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.take {
            Some(take) => write!(f, "take {take} to {}", self.outcome),
            None => f.write_str("you lose"),
        }
    }
}
