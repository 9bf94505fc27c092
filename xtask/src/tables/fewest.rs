//! A smallest strategy, by integer programming.
//!
//! A strategy is a choice of *entries*, each a set of lost positions: one for a card, and many for a
//! rule of thumb. Each entry gets a variable that says whether it is chosen. The holder's first
//! positions need a move into a chosen entry, and so does every position one move from one.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use good_lp::{
    Expression, ProblemVariables, ResolutionError, Solution, SolverModel, microlp, variable,
};
use pegnim_core::{Position, Rules};

/// Something that a strategy may hold.
pub(super) struct Entry {
    /// Its positions, mirrors included.
    pub(super) positions: Vec<Position>,
    /// Among strategies of one size, the least total effort is preferred.
    pub(super) effort: u32,
}

/// Entries, by their places in the list.
type Set = BTreeSet<usize>;

/// A set from which a strategy must hold an entry, if it holds one of `when`, or always.
struct Need {
    when: Option<Set>,
    one_of: Set,
}

/// The places of the fewest entries that win from every one of `duties`. Of those it gives the
/// least effort, and of those the one that does without the latest entries it can.
pub(super) fn fewest(entries: &[Entry], duties: &[Position]) -> Result<Set> {
    let needs = needs(entries, duties);
    let effort = |set: &Set| set.iter().map(|&at| entries[at].effort).sum::<u32>();
    let solve = |size: Option<usize>, banned: &Set| {
        let mut variables = ProblemVariables::new();
        let chosen = variables.add_vector(variable().binary(), entries.len());
        let count = |set: &Set| set.iter().map(|&at| chosen[at]).sum::<Expression>();
        let cost = |at: usize| size.map_or(1, |_| entries[at].effort);
        let total: Expression = (0..entries.len()).map(|at| chosen[at] * f64::from(cost(at))).sum();
        let mut constraints = vec![count(banned).leq(0)];
        constraints.extend(size.map(|size| count(&(0..entries.len()).collect()).leq(size as f64)));
        let mut is_held = BTreeMap::new();
        for Need { when, one_of } in &needs {
            let Some(when) = when else {
                constraints.push(count(one_of).geq(1));
                continue;
            };
            let held = *is_held.entry(when).or_insert_with(|| {
                let held = variables.add(variable().min(0).max(1));
                constraints.extend(when.iter().map(|&at| Expression::from(held).geq(chosen[at])));
                held
            });
            constraints.push(count(one_of).geq(held));
        }
        let solution = variables.minimise(total).using(microlp).with_all(constraints).solve()?;
        Ok((0..entries.len()).filter(|&at| solution.value(chosen[at]) > 0.5).collect::<Set>())
    };
    let mut banned = Set::new();
    let size = Some(solve(None, &banned)?.len());
    let mut best = solve(size, &banned)?;
    // Breaking ties here, not in the floating-point solver, gives one answer on every machine.
    for at in (0..entries.len()).rev() {
        banned.insert(at);
        if best.contains(&at) {
            match solve(size, &banned) {
                Ok(other) if effort(&other) == effort(&best) => best = other,
                Ok(_) | Err(ResolutionError::Infeasible) => _ = banned.remove(&at),
                Err(error) => return Err(error.into()),
            }
        }
    }
    Ok(best)
}

fn needs(entries: &[Entry], duties: &[Position]) -> Vec<Need> {
    let mut holders = BTreeMap::<&Position, Set>::new();
    for (at, entry) in entries.iter().enumerate() {
        entry.positions.iter().for_each(|target| _ = holders.entry(target).or_default().insert(at));
    }
    let rules = Rules::default();
    let after =
        |position: &Position| position.moves_under(&rules).into_iter().map(|(_, left)| left);
    let answers = |duty: &Position| -> Set {
        after(duty).filter_map(|left| holders.get(&left)).flatten().copied().collect()
    };
    let least = |duties: Vec<Position>| {
        let sets: BTreeSet<_> = duties.iter().filter(|duty| !duty.is_over()).map(answers).collect();
        // Whatever meets a set meets those that hold it.
        let is_least = |set: &&Set| sets.iter().all(|other| other == *set || !other.is_subset(set));
        sets.iter().filter(is_least).cloned().collect::<Vec<_>>()
    };
    let first = least(duties.to_vec());
    let mut needs: Vec<_> =
        first.iter().map(|set| Need { when: None, one_of: set.clone() }).collect();
    for (target, when) in holders.iter().filter(|(target, _)| target.balls >= target.frame) {
        for one_of in least(after(target).collect()) {
            if !first.iter().any(|always| always.is_subset(&one_of)) {
                needs.push(Need { when: Some(when.clone()), one_of });
            }
        }
    }
    needs
}
