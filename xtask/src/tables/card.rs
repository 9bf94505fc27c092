//! A smallest strategy card, by integer programming.
//!
//! Each lost position gets a variable that says whether it is on the card. The start must have a
//! move to the card, and so must every position that is one move from a position on it.

use std::collections::{BTreeMap, BTreeSet, btree_map::Entry};

use anyhow::{Result, ensure};
use good_lp::{Expression, ProblemVariables, Solution, SolverModel, microlp, variable};
use pegnim_core::Position;
use pegnim_solver::Solver;

type Set = BTreeSet<Position>;

/// For a start that is won and is its own mirror. A position and its mirror count as one. Of the
/// smallest cards, it gives the one that does without the greatest positions it can.
pub(super) fn smallest(solver: &mut Solver, start: &Position) -> Result<Vec<Position>> {
    let first = answers(solver, start)?;
    ensure!(!first.is_empty() && start.mirror() == *start, "{start} is not that kind of start");
    // For each possible target, the sets from each of which the card then needs a member.
    let mut needs = BTreeMap::<Position, BTreeSet<Set>>::new();
    let mut waiting: Vec<_> = first.iter().cloned().collect();
    while let Some(target) = waiting.pop() {
        if let Entry::Vacant(entry) = needs.entry(target) {
            let duties = entry.key().moves().into_iter().filter(|(_, duty)| !duty.is_over());
            let sets: BTreeSet<_> =
                duties.map(|(_, duty)| answers(solver, &duty)).collect::<Result<_>>()?;
            waiting.extend(sets.iter().flatten().cloned());
            entry.insert(sets);
        }
    }

    let solve = |banned: &Set| {
        let mut variables = ProblemVariables::new();
        let on_card: BTreeMap<_, _> =
            needs.keys().map(|target| (target, variables.add(variable().binary()))).collect();
        let count = |set: &Set| set.iter().map(|target| on_card[target]).sum::<Expression>();
        let mut model = variables.minimise(on_card.values().sum::<Expression>()).using(microlp);
        model.add_constraint(count(&first).geq(1));
        model.add_constraint(count(banned).leq(0));
        for (target, sets) in &needs {
            for set in sets {
                model.add_constraint(count(set).geq(on_card[target]));
            }
        }
        let solution = model.solve()?;
        let chosen = on_card.iter().filter(|&(_, &variable)| solution.value(variable) > 0.5);
        Ok(chosen.map(|(&target, _)| target.clone()).collect::<Set>())
    };
    // Breaking ties here, not in the floating-point solver, gives one card on every machine.
    let mut banned = Set::new();
    let mut card = solve(&banned)?;
    for target in needs.keys().rev() {
        banned.insert(target.clone());
        if card.contains(target) {
            match solve(&banned) {
                Ok(other) if other.len() == card.len() => card = other,
                Ok(_) | Err(good_lp::ResolutionError::Infeasible) => _ = banned.remove(target),
                Err(error) => return Err(error.into()),
            }
        }
    }
    Ok(card.into_iter().collect())
}

/// The lost positions one move away, each as the greater of itself and its mirror.
fn answers(solver: &mut Solver, position: &Position) -> Result<Set> {
    let analysis = solver.analyse(position)?;
    Ok(analysis.winning().iter().map(|win| win.leaves.mirror().max(win.leaves.clone())).collect())
}

#[cfg(test)]
mod tests {
    use pegnim_core::{Board, Rules};
    use pegnim_solver::Settings;

    use super::*;

    #[test]
    fn cards_have_the_known_least_sizes() {
        let mut solver = Solver::new(Rules::default(), Settings::default());
        for (pegs, size) in [(3, 2), (4, 7), (5, 21)] {
            let start = Board::new(pegs).unwrap().position();
            assert_eq!(smallest(&mut solver, &start).unwrap().len(), size, "{pegs} pegs");
        }
    }
}
