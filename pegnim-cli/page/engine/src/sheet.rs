//! The exercises of a worksheet.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use crate::{
    exercises::{Dealer, Exercise, Shown, TRIES},
    game::balls_on,
    lesson::Course,
    random::Random,
    sentence::Result,
    session::Session,
};

pub(crate) const EXERCISES: usize = 9;
/// How many positions each grade is chosen from.
const GRADE_TRIES: usize = 40;
/// Up to this many balls and spaces, where the position decides, exercises are drawn from all the won ones.
const MOST_LISTED: u8 = 21;

/// Three exercises of each of three grades, or all that the game has: the harder the grade, the
/// longer the win.
pub(crate) fn sheet(session: &mut Session, course: &Course, seed: u32) -> Result<Vec<Shown>> {
    let (start, rules) = course.toy.start()?;
    let solver = session.under(&rules).0;
    let dealer = &mut Dealer { solver, start: &start, random: Random::new(seed) };
    let is_small = |sizes: &[u8]| sizes.iter().sum::<u8>() <= MOST_LISTED;
    let is_listed = is_small(start.toy().counts()) && is_small(start.toy().heights());
    let grades = match (course.seat, is_listed && rules.position_decides()) {
        (0, true) => listed_grades(dealer),
        (0, false) => played_grades(dealer),
        _ => opening_grades(dealer),
    }?;
    let starred = |(grade, stars)| varied(grade).into_iter().map(move |each| (stars, each));
    let mut sheet: Vec<(usize, _)> = grades.into_iter().zip(1..=3).flat_map(starred).collect();
    if sheet.len() < EXERCISES {
        fill(&mut sheet, dealer.spares(course.seat)?);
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

fn listed_grades(dealer: &mut Dealer) -> Result<Vec<Vec<Exercise>>> {
    let mut by_plies = BTreeMap::<_, Vec<_>>::new();
    let won = dealer.won_positions()?;
    for (position, plies) in dealer.random.shuffled(won) {
        by_plies.entry(plies).or_default().push(position);
    }
    let grades = by_plies.values().take(3).map(|grade| grade.iter().take(GRADE_TRIES));
    grades.map(|grade| grade.map(|position| dealer.exercise_at(position)).collect()).collect()
}

fn played_grades(dealer: &mut Dealer) -> Result<Vec<Vec<Exercise>>> {
    let mut by_plies = BTreeMap::<_, Vec<Exercise>>::new();
    for back in (2..10).cycle().take(TRIES) {
        let board = dealer.played_out(back);
        let exercise = dealer.solve(None, board)?;
        if exercise.is_fair() {
            let grade = by_plies.entry(exercise.plies()).or_default();
            grade.extend(grade.iter().all(|it| it.board != exercise.board).then_some(exercise));
        }
    }
    Ok(by_plies.into_values().collect())
}

/// For the second player: boards after a first move that loses, each with another position.
fn opening_grades(dealer: &mut Dealer) -> Result<Vec<Vec<Exercise>>> {
    let (mut fair, mut seen) = (Vec::new(), BTreeSet::new());
    let openings = dealer.openings().into_iter().filter(|(_, board)| seen.insert(board.position()));
    for (play, board) in openings.take(TRIES) {
        if fair.len() < EXERCISES {
            fair.extend(Some(dealer.solve(Some(play), board)?).filter(Exercise::is_fair));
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
