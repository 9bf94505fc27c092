//! How to win on the toy as it is set, and marking a pupil's move.

use std::collections::BTreeSet;

use pegnim_core::{Position, Rules};
use pegnim_solver::{Opening, Outcome, Replies, RuleOfThumb, RulesOfThumb, Situation};
use serde::{Deserialize, Serialize};

use crate::{
    game::{Play, Scene},
    sentence::{Result, Sentence},
    session::Session,
    toy::OwnToy,
};

/// A toy, and the seat that is wanted: 0 for the first player. If that one loses, it gets the
/// second's rules of thumb.
#[derive(Deserialize)]
pub(crate) struct Course {
    pub(crate) toy: OwnToy,
    pub(crate) seat: usize,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Lesson {
    first_wins: bool,
    /// The winner's first move, if they go first.
    opening: Option<String>,
    /// Under no colour rule, up to 6 pegs.
    thumb: Option<Thumb>,
    /// Under colour rules, where the winner needs at most three moves.
    sheet: Option<Replies>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Thumb {
    rules: Vec<Rule>,
    smallest: bool,
    /// How many positions the other player can leave to one who follows the rules.
    faced: usize,
    /// For the second player, the first moves that win.
    unpunished: Vec<Opening>,
}

#[derive(Serialize)]
struct Rule {
    balls: u8,
    /// One way round, and then the other if that differs.
    ways: Vec<Way>,
    /// How many of the positions `faced` it answers.
    answers: usize,
}

/// A rule in colours and pegs, and the positions that fit those words.
#[derive(Serialize)]
struct Way {
    text: String,
    positions: Vec<Position>,
}

impl Rule {
    /// `faced` has the positions that each one faced can be turned into.
    fn new(rule: &RuleOfThumb, faced: &[Vec<Position>]) -> Self {
        let others = rule.positions.iter().filter(|&position| Some(position) != rule.example());
        let mut ways = Vec::<Way>::new();
        for position in rule.example().into_iter().chain(others).cloned() {
            let text = rule.text_for(&position);
            match ways.iter_mut().find(|way| way.text == text) {
                Some(way) => way.positions.push(position),
                None => ways.push(Way { text, positions: vec![position] }),
            }
        }
        let answered = faced.iter().filter(|next| next.iter().any(|left| rule.matches(left)));
        Self { balls: rule.balls, ways, answers: answered.count() }
    }
}

impl Thumb {
    fn new(found: RulesOfThumb, start: Position, rules: &Rules) -> Self {
        let next = |from: &Position| from.moves_under(rules).into_iter().map(|(_, left)| left);
        let left = found.rules.iter().flat_map(|rule| &rule.positions);
        let mut faced: BTreeSet<_> =
            left.chain(found.opening.is_none().then_some(&start)).flat_map(next).collect();
        faced.retain(|it| !it.is_over() && found.unpunished.iter().all(|won| won.leaves != *it));
        let faced: Vec<_> = faced.iter().map(|position| next(position).collect()).collect();
        Self {
            rules: found.rules.iter().map(|rule| Rule::new(rule, &faced)).collect(),
            smallest: found.smallest,
            faced: faced.len(),
            unpunished: found.unpunished,
        }
    }
}

pub(crate) fn lesson(session: &mut Session, course: &Course) -> Result<Lesson> {
    let (start, rules) = course.toy.start()?;
    let (solver, coach) = session.under(&rules);
    let first_wins = solver.outcome(&start)? == Outcome::Win;
    if !rules.position_decides() {
        let situation = Situation::from(&start);
        let situation = if first_wins { situation } else { situation.second() };
        let replies = Replies::new(solver, situation)?;
        let opening = replies.opening.clone();
        let sheet = (replies.moves_left <= 1 && !replies.replies.is_empty()).then_some(replies);
        return Ok(Lesson { first_wins, opening, thumb: None, sheet });
    }
    let hint = first_wins.then(|| coach.hint(solver, &start)).transpose()?.flatten();
    let mut thumb = coach.rules_of_thumb(solver, &start)?.get(course.seat).cloned();
    if let Some(found) = thumb.as_mut().filter(|found| !found.unpunished.is_empty()) {
        // These have the openings in the toy's own words.
        *found = RulesOfThumb::new(solver, Situation::from(&start).second())?;
    }
    let thumb = thumb.map(|found| Thumb::new(found, start.position(), &rules));
    let opening = hint.map(|it| start.toy().show(&it.choice.play));
    Ok(Lesson { first_wins, opening, thumb, sheet: None })
}

/// The rule of thumb that is followed by leaving a position: its number from 1, and its words.
pub(crate) fn rule_followed(thumb: &RulesOfThumb, left: &Position) -> Option<(usize, String)> {
    let (number, rule) = (1..).zip(&thumb.rules).find(|(_, rule)| rule.matches(left))?;
    Some((number, rule.text_for(left)))
}

#[derive(Serialize)]
pub(crate) struct Mark {
    wins: bool,
    rule: Option<(usize, String)>,
    /// Their quickest win after a move that loses, if they move next.
    reply: Option<Play>,
}

pub(crate) fn mark(session: &mut Session, course: &Course, scene: &Scene) -> Result<Mark> {
    let (board, rules) = scene.board()?;
    let (_, after) = scene.hand(&board, &rules)?.ok_or(Sentence::new("no move is in hand"))?;
    let (solver, coach) = session.under(&rules);
    let analysis = solver.analyse_board(&after)?;
    let thumb = coach.rules_of_thumb(solver, &board.emptied())?.get(course.seat);
    let best = analysis.winning().first().filter(|_| after.mover() != board.mover());
    Ok(Mark {
        wins: analysis.verdict.outcome.winner(after.mover()) == board.mover(),
        rule: thumb.and_then(|thumb| rule_followed(thumb, &after.position())),
        reply: best.map(|best| Play::new(board.toy(), best.play)),
    })
}
