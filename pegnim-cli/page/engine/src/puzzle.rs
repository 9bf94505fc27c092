//! The puzzles of a lesson.

use pegnim_solver::RulesOfThumb;

use crate::{
    exercises::{Dealer, Shown, TRIES},
    lesson::{Course, rule_followed},
    random::Random,
    sentence::Result,
    session::Session,
};

/// Where there are no rules of thumb to go through, puzzles grow for this many, and begin again.
pub(crate) const PLAIN_ROUND: usize = 6;

/// The puzzle with this number and one answer, unless the game is too small to have any.
pub(crate) fn puzzle(session: &mut Session, course: &Course, number: u32) -> Result<Option<Shown>> {
    let (start, rules) = course.toy.start()?;
    let (solver, coach) = session.under(&rules);
    let thumbs = coach.rules_of_thumb(solver, &start)?;
    let dealer = &mut Dealer { solver, start: &start, random: Random::new(number) };
    let turn = number.saturating_sub(1) as usize;
    if let Some(thumb) = thumbs.get(course.seat)
        && let Some(drill) = drill(dealer, thumb, turn)?
    {
        return Ok(Some(drill));
    }
    for _ in 0..TRIES {
        let board = dealer.played_out(3 + turn % PLAIN_ROUND);
        let exercise = dealer.solve(None, board)?;
        if exercise.is_fair() {
            return Ok(Some(exercise.shown(0, &exercise.wins[..1])));
        }
    }
    Ok(dealer.spares(0)?.first().map(|it| it.shown(0, &it.wins[..1])))
}

/// Drills go round the rules, from the one with the fewest balls. The ideal one is won by its rule,
/// can be got wrong, and has no win outside the rules.
fn drill(dealer: &mut Dealer, thumb: &RulesOfThumb, turn: usize) -> Result<Option<Shown>> {
    let Some(rule) = thumb.rules.iter().rev().cycle().nth(turn) else { return Ok(None) };
    let mut near = dealer.won_positions()?;
    let balls = rule.balls + 1..=rule.balls + dealer.start.toy().tallest();
    near.retain(|(it, _)| balls.contains(&it.balls.total()));
    let mut best = None;
    for (position, _) in dealer.random.shuffled(near).iter().take(TRIES) {
        let exercise = dealer.exercise_at(position)?;
        let followed: Vec<_> =
            exercise.wins.iter().map(|win| thumb.rule_for(&win.leaves)).collect();
        let own = followed.iter().position(|&it| it == Some(rule));
        let flaws = [own.is_none(), !exercise.can_go_wrong, followed.contains(&None)];
        if let Some(at) = own.or(followed.iter().position(Option::is_some))
            && best.as_ref().is_none_or(|(fewest, _)| flaws < *fewest)
        {
            let mut shown = exercise.shown(0, &exercise.wins[at..=at]);
            shown.rule = rule_followed(thumb, &exercise.wins[at].leaves);
            best = Some((flaws, shown));
        }
        if flaws == [false; 3] {
            break;
        }
    }
    Ok(best.map(|(_, shown)| shown))
}
