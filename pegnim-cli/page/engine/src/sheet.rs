//! The exercises of a worksheet.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use pegnim_core::Board;
use pegnim_solver::Solver;

use crate::{
    exercises::{Exercise, Shown, TRIES, board_with, openings, played_out, spares, won_positions},
    game::balls_on,
    lesson::Course,
    random::Random,
    sentence::Result,
    session::Session,
};

const EXERCISES: usize = 9;
/// How many positions each grade is chosen from.
const GRADE_TRIES: usize = 40;
/// Up to this many balls and spaces, where the position decides, exercises are drawn from all the won ones.
const MOST_LISTED: u8 = 21;

/// Three exercises of each of three grades, or all that the game has: the harder the grade, the
/// longer the win.
pub(crate) fn sheet(session: &mut Session, course: &Course, seed: u32) -> Result<Vec<Shown>> {
    let (start, rules) = course.toy.start()?;
    let (solver, random) = (session.under(&rules).0, &mut Random::new(seed));
    let is_small = |sizes: &[u8]| sizes.iter().sum::<u8>() <= MOST_LISTED;
    let is_listed = is_small(start.toy().counts()) && is_small(start.toy().heights());
    let grades = match (course.seat, is_listed && rules.position_decides()) {
        (0, true) => listed_grades(solver, &start, random),
        (0, false) => played_grades(solver, &start, random),
        _ => opening_grades(solver, &start, random),
    }?;
    let starred = |(grade, stars)| varied(grade).into_iter().map(move |each| (stars, each));
    let mut sheet: Vec<(usize, _)> = grades.into_iter().zip(1..=3).flat_map(starred).collect();
    if sheet.len() < EXERCISES {
        fill(&mut sheet, spares(solver, &start, course.seat, random)?);
    }
    Ok(sheet.iter().map(|(stars, each)| each.shown(*stars, &each.wins)).collect())
}

/// Adds the spares with the fewest answers, and none easier than the last if it can. They go at the
/// end, since sheets are in print without them.
fn fill(sheet: &mut Vec<(usize, Exercise)>, mut spares: Vec<Exercise>) {
    let (stars, plies) = sheet.last().map_or((1, None), |(stars, last)| (*stars, last.plies()));
    spares.retain(|spare| {
        sheet.iter().all(|it| it.1.board.stacks_text() != spare.board.stacks_text())
    });
    spares.sort_by_key(|spare| (spare.plies() < plies, spare.wins.len()));
    spares.truncate(EXERCISES - sheet.len());
    spares.sort_by_key(Exercise::plies);
    for spare in spares {
        sheet.push((stars.max(1 + sheet.len() / 3), spare));
    }
}

fn listed_grades(
    solver: &mut Solver,
    start: &Board,
    random: &mut Random,
) -> Result<Vec<Vec<Exercise>>> {
    let mut by_plies = BTreeMap::<_, Vec<_>>::new();
    for (position, plies) in random.shuffled(won_positions(solver, start)?) {
        by_plies.entry(plies).or_default().push(position);
    }
    let mut exercise =
        |position| Exercise::new(solver, board_with(solver, start, position, random));
    by_plies
        .values()
        .take(3)
        .map(|grade| grade.iter().take(GRADE_TRIES).map(&mut exercise).collect())
        .collect()
}

fn played_grades(
    solver: &mut Solver,
    start: &Board,
    random: &mut Random,
) -> Result<Vec<Vec<Exercise>>> {
    let mut by_plies = BTreeMap::<_, Vec<Exercise>>::new();
    for back in (2..10).cycle().take(TRIES) {
        let board = played_out(start, solver.rules(), back, random);
        let exercise = Exercise::new(solver, board)?;
        if exercise.is_fair() {
            let grade = by_plies.entry(exercise.plies()).or_default();
            grade.extend(grade.iter().all(|it| it.board != exercise.board).then_some(exercise));
        }
    }
    Ok(by_plies.into_values().collect())
}

/// For the second player: boards after a first move that loses, each with another position.
fn opening_grades(
    solver: &mut Solver,
    start: &Board,
    random: &mut Random,
) -> Result<Vec<Vec<Exercise>>> {
    let (mut fair, mut seen) = (Vec::new(), BTreeSet::new());
    let mut openings = openings(start, solver.rules(), random);
    openings.retain(|(_, board)| seen.insert(board.position()));
    for opening in openings.into_iter().take(TRIES) {
        if fair.len() < EXERCISES {
            fair.extend(Some(Exercise::after(solver, opening)?).filter(Exercise::is_fair));
        }
    }
    fair.sort_by_key(Exercise::plies);
    let mut sorted = fair.into_iter();
    Ok((0..3).map(|_| sorted.by_ref().take(3).collect()).collect())
}

/// Three fair exercises, with one of each kind of answer before a second of any, fullest first.
fn varied(mut grade: Vec<Exercise>) -> Vec<Exercise> {
    grade.retain(Exercise::is_fair);
    let kinds: Vec<_> = grade.iter().map(|each| each.wins[0].play.move_kind()).collect();
    let rank = |at: usize| {
        let mut alike = (0..=at).filter(|&earlier| kinds[earlier] == kinds[at]);
        (alike.clone().count(), alike.next())
    };
    let mut ranked: Vec<_> = (0..kinds.len()).map(rank).zip(grade).collect();
    ranked.sort_by_key(|(rank, _)| *rank);
    let mut chosen: Vec<_> = ranked.into_iter().take(3).map(|(_, each)| each).collect();
    chosen.sort_by_key(|each| Reverse(balls_on(&each.board).len()));
    chosen
}
