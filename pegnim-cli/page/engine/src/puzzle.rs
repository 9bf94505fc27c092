//! The puzzles of a lesson.

use pegnim_core::Board;
use pegnim_solver::{RulesOfThumb, Solver};

use crate::{
    exercises::{Exercise, Shown, TRIES, board_with, played_out, spares, won_positions},
    lesson::Course,
    random::Random,
    sentence::Result,
    session::Session,
};

/// The puzzle with this number and one answer, unless the game is too small to have any.
pub(crate) fn puzzle(session: &mut Session, course: &Course, number: u32) -> Result<Option<Shown>> {
    let (start, rules) = course.toy.start()?;
    let ((solver, coach), random) = (session.under(&rules), &mut Random::new(number));
    let turn = number.saturating_sub(1) as usize;
    if let Some(thumb) = course.rules_of_thumb(solver, coach, &start)?
        && let Some(drill) = drill(solver, &start, &thumb, turn, random)?
    {
        return Ok(Some(drill));
    }
    for _ in 0..TRIES {
        // They grow longer, and then begin again.
        let exercise = Exercise::new(solver, played_out(&start, &rules, 3 + turn % 6, random))?;
        if exercise.is_fair() {
            return Ok(Some(exercise.shown(0, &exercise.wins[..1])));
        }
    }
    Ok(spares(solver, &start, 0, random)?.first().map(|it| it.shown(0, &it.wins[..1])))
}

/// Drills go round the rules, from the one with the fewest balls. The ideal one is won by its rule,
/// can be got wrong, and has no win outside the rules.
fn drill(
    solver: &mut Solver,
    start: &Board,
    thumb: &RulesOfThumb,
    turn: usize,
    random: &mut Random,
) -> Result<Option<Shown>> {
    let Some(rule) = thumb.rules.iter().rev().cycle().nth(turn) else { return Ok(None) };
    let mut near = won_positions(solver, start)?;
    near.retain(|(it, _)| {
        (rule.balls + 1..=rule.balls + start.toy().tallest()).contains(&it.balls.total())
    });
    let mut best = None;
    for (position, _) in random.shuffled(near).iter().take(TRIES) {
        let exercise = Exercise::new(solver, board_with(solver, start, position, random))?;
        let followed: Vec<_> =
            exercise.wins.iter().map(|win| thumb.rule_for(&win.leaves)).collect();
        let own = followed.iter().position(|&it| it == Some(rule));
        let flaws = [own.is_none(), !exercise.can_go_wrong, followed.contains(&None)];
        if let Some(at) = own.or(followed.iter().position(Option::is_some))
            && best.as_ref().is_none_or(|(fewest, _)| flaws < *fewest)
        {
            let mut shown = exercise.shown(0, &exercise.wins[at..=at]);
            let numbered = (1..).zip(&thumb.rules).find(|it| Some(it.1) == followed[at]);
            shown.rule = numbered.map(|it| (it.0, it.1.text_for(&exercise.wins[at].leaves)));
            best = Some((flaws, shown));
        }
        if flaws == [false; 3] {
            break;
        }
    }
    Ok(best.map(|(_, shown)| shown))
}
