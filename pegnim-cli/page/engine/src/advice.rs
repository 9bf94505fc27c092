//! Values, opponents, hints and reviews.

use pegnim_core::{Board, Placement};
use pegnim_solver::{Choice, Coach, Error, Hint, Opponent, Outcome, Review, Solver, Verdict};
use serde::Serialize;

use crate::{
    game::{Play, Scene},
    sentence::{Result, Sentence},
    session::Session,
};

/// The most moves of one value that are listed. The standard game has 255 in all.
const MOST_LISTED: usize = 300;

/// Outcomes come in this many answers, some of them empty where moves are few.
pub(crate) const BATCHES: u64 = 12;

const OVER: &str = "the game is over";

/// Whether the player to move can force a win.
pub(crate) fn wins(session: &mut Session, scene: &Scene) -> Result<bool> {
    let (board, rules) = scene.board()?;
    Ok(session.under(&rules).0.outcome(&board)? == Outcome::Win)
}

/// A batch of moves, numbered from 0, each with whether it wins. That is known far sooner than how fast.
pub(crate) fn outcomes(
    session: &mut Session,
    scene: &Scene,
    batch: u8,
) -> Result<Vec<(Play, Outcome)>> {
    let (board, rules) = scene.board()?;
    let size = board.count_placements(&rules).div_ceil(BATCHES) as usize;
    let from = size.saturating_mul(batch.into());
    let found = session.under(&rules).0.outcomes(&board, from..from.saturating_add(size))?;
    Ok(found.into_iter().map(|(play, outcome)| (Play::new(board.toy(), play), outcome)).collect())
}

/// The moves that have one value.
#[derive(Serialize)]
pub(crate) struct Group {
    verdict: Verdict,
    count: usize,
    moves: Vec<Play>,
}

/// Every move, best first.
pub(crate) fn values(session: &mut Session, scene: &Scene) -> Result<Vec<Group>> {
    let (board, rules) = scene.board()?;
    let analysis = session.under(&rules).0.analyse_board(&board)?;
    let group = |equal: &[Choice<Placement>]| Group {
        verdict: equal[0].verdict,
        count: equal.len(),
        moves: equal.iter().take(MOST_LISTED).map(|it| Play::new(board.toy(), it.play)).collect(),
    };
    Ok(analysis.choices.chunk_by(|a, b| a.verdict == b.verdict).map(group).collect())
}

#[derive(Serialize)]
pub(crate) struct Cues {
    hand: Option<Verdict>,
    /// By colour and then by peg, the value of the best move that has the hand and that ball in it.
    additions: Vec<Vec<Option<Verdict>>>,
}

pub(crate) fn cues(session: &mut Session, scene: &Scene) -> Result<Cues> {
    let (board, rules) = scene.board()?;
    let choices = session.under(&rules).0.analyse_board(&board)?.choices;
    let value =
        |play| choices.iter().find(|choice| choice.play == play).map(|choice| choice.verdict);
    let best_from = |begun: Placement| {
        let count = |play: Placement, ball| play.balls().filter(|&each| each == ball).count();
        let goes_on = |whole| begun.balls().all(|ball| count(begun, ball) <= count(whole, ball));
        choices.iter().find(|choice| goes_on(choice.play)).map(|choice| choice.verdict)
    };
    Ok(Cues {
        hand: scene.hand(&board, &rules)?.and_then(|(play, _)| value(play)),
        additions: scene.additions(&board, &rules, |play| best_from(play.ok()?)),
    })
}

/// The computer's move, which is that of `pegnim play --seed`.
pub(crate) fn opponent(
    session: &mut Session,
    scene: &Scene,
    level: &str,
    seed: u32,
) -> Result<Play> {
    let (board, rules) = scene.board()?;
    let skill = level.parse().map_err(Sentence::new)?;
    let play = Opponent::new(skill, seed.into()).choose(session.under(&rules).0, &board)?;
    Ok(Play::new(board.toy(), play.ok_or(Sentence::new(OVER))?))
}

#[derive(Serialize)]
pub(crate) struct Advice {
    play: Play,
    verdict: Verdict,
    why: String,
}

type Advise = fn(&mut Coach, &mut Solver, &Board) -> std::result::Result<Option<Hint>, Error>;

pub(crate) fn hint(session: &mut Session, scene: &Scene, advise: Advise) -> Result<Advice> {
    let (board, rules) = scene.board()?;
    let (solver, coach) = session.under(&rules);
    let Hint { choice, why, .. } = advise(coach, solver, &board)?.ok_or(Sentence::new(OVER))?;
    Ok(Advice { play: Play::new(board.toy(), choice.play), verdict: choice.verdict, why })
}

#[derive(Serialize)]
pub(crate) struct Story {
    /// For each move that threw a win away, a quickest win.
    better: Vec<Option<Play>>,
    /// For each of those, the rule of thumb that was missed.
    lessons: Vec<Option<String>>,
}

pub(crate) fn review(session: &mut Session, scene: &Scene) -> Result<Story> {
    let game = scene.saved()?;
    let review = Review::new(session.under(game.rules()).0, &game)?;
    let better =
        review.moves.iter().map(|each| Some(Play::new(game.toy(), each.better.as_ref()?.play)));
    Ok(Story {
        better: better.collect(),
        lessons: review.moves.iter().map(|each| each.lesson(game.toy())).collect(),
    })
}
