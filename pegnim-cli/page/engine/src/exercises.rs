//! Boards to puzzle over, drawn by a seed.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
    iter,
};

use pegnim_core::{Board, Placement, Position, Shape};
use pegnim_solver::{Choice, Plies, RulesOfThumb, Solver};
use serde::Serialize;

use crate::{
    game::{Ball, Play, balls_on},
    lesson::Course,
    random::Random,
    sentence::Result,
    session::Session,
};

/// An answer key lists every winning move, so an exercise has few.
const MOST_ANSWERS: usize = 4;
/// How many boards are looked through for an ideal puzzle, or played out for a worksheet.
const TRIES: usize = 300;
/// How many positions a worksheet chooses each grade from.
const GRADE_TRIES: usize = 40;
/// Up to this many pegs and under no colour rule, exercises are drawn from all the won positions.
const MOST_LISTED_PEGS: u8 = 6;

/// A board with its winning moves, quickest first.
struct Exercise {
    board: Board,
    wins: Vec<Choice<Placement>>,
    can_go_wrong: bool,
}

impl Exercise {
    fn new(solver: &mut Solver, board: Board) -> Result<Self> {
        let analysis = solver.analyse_board(&board)?;
        let wins = analysis.winning().to_vec();
        Ok(Self { board, can_go_wrong: wins.len() < analysis.choices.len(), wins })
    }

    /// The end of a game of single balls at random, with the last few taken back.
    fn played_out(
        solver: &mut Solver,
        start: &Board,
        back: usize,
        random: &mut Random,
    ) -> Result<Self> {
        let next = |board: &Board| {
            let spots =
                board.colours().flat_map(|colour| board.pegs().map(move |peg| (colour, peg)));
            let drop =
                |(colour, peg)| board.play(Placement::stack(1, colour, peg), solver.rules()).ok();
            random.shuffled(spots).into_iter().find_map(drop)
        };
        let mut boards: Vec<_> = iter::successors(Some(start.clone()), next).collect();
        let board = boards.swap_remove(boards.len().saturating_sub(1 + back));
        Self::new(solver, board)
    }

    fn is_fair(&self) -> bool {
        self.can_go_wrong && (1..=MOST_ANSWERS).contains(&self.wins.len())
    }

    /// As the page shows it, with these of its wins.
    fn shown(&self, stars: usize, wins: &[Choice<Placement>]) -> Shown {
        let wins = wins.iter().map(|win| Play::new(self.board.toy(), win.play)).collect();
        Shown { board: balls_on(&self.board), wins, stars, rule: None }
    }
}

#[derive(Serialize)]
pub(crate) struct Shown {
    board: Vec<Ball>,
    wins: Vec<Play>,
    stars: usize,
    /// For a drill, the number of the rule of thumb that its answer follows.
    rule: Option<usize>,
}

/// Every position of the game that the player to move wins, in order, with its plies.
fn won_positions(solver: &mut Solver, start: &Board) -> Result<Vec<(Position, Option<Plies>)>> {
    let (start, mut won) = (start.position(), Vec::new());
    solver.prepare(&start)?;
    let frames = shapes_within(&start.frame);
    for balls in shapes_within(&start.balls).iter().filter(|balls| balls.total() > 0) {
        let spaces = start.frame.total() - (start.balls.total() - balls.total());
        for frame in frames.iter().filter(|frame| frame.total() == spaces) {
            let position = Position { balls: balls.clone(), frame: frame.clone() };
            let verdict = solver.verdict(&position)?;
            won.extend(verdict.wins().then_some((position, verdict.plies)));
        }
    }
    Ok(won)
}

fn shapes_within(whole: &Shape) -> BTreeSet<Shape> {
    let mut shapes = BTreeSet::new();
    shapes.insert(Shape::default());
    for &most in whole.parts() {
        for shape in shapes.clone() {
            shapes
                .extend((1..=most).flat_map(|part| Shape::new([shape.parts(), &[part]].concat())));
        }
    }
    shapes
}

/// Some board that has this position, in a game with no colour rule.
fn board_with(solver: &Solver, start: &Board, position: &Position, random: &mut Random) -> Board {
    let colours = placed(&position.balls, random.shuffled(start.colours()), |it| start.left(it));
    let pegs = placed(&position.frame, random.shuffled(start.pegs()), |it| start.free(it));
    let drop =
        |board: Board, (colour, peg)| board.play(Placement::stack(1, colour, peg), solver.rules());
    iter::zip(random.shuffled(colours), pegs)
        .try_fold(start.clone(), drop)
        .expect("the game has the position")
}

/// Gives each part of a shape to the first colour or peg that can hold it, and lists each of those
/// once for every ball that it then has on the frame.
fn placed<T: Copy>(shape: &Shape, mut waiting: Vec<T>, size: impl Fn(T) -> u8) -> Vec<T> {
    let mut balls = Vec::new();
    for &part in shape.parts().iter().chain(iter::repeat(&0)) {
        let Some(at) = waiting.iter().position(|&each| size(each) >= part) else { break };
        let each = waiting.remove(at);
        balls.extend(vec![each; (size(each) - part).into()]);
    }
    balls
}

/// The puzzle with this number and one answer, unless the game is too small to have any.
pub(crate) fn puzzle(session: &mut Session, course: &Course, number: u32) -> Result<Option<Shown>> {
    let (start, rules) = course.toy.start()?;
    let ((solver, coach), random) = (session.under(&rules), &mut Random::new(number));
    let turn = number.saturating_sub(1) as usize;
    if let Some(thumb) = course.rules_of_thumb(solver, coach, &start)? {
        return drill(solver, &start, &thumb, turn, random);
    }
    for _ in 0..TRIES {
        // They grow longer, and then begin again.
        let exercise = Exercise::played_out(solver, &start, 3 + turn % 6, random)?;
        if exercise.is_fair() {
            return Ok(Some(exercise.shown(0, &exercise.wins[..1])));
        }
    }
    Ok(None)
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
            let rule = thumb.rules.iter().position(|it| Some(it) == followed[at]).map(|at| at + 1);
            best = Some((flaws, Shown { rule, ..exercise.shown(0, &exercise.wins[at..=at]) }));
        }
        if flaws == [false; 3] {
            break;
        }
    }
    Ok(best.map(|(_, shown)| shown))
}

/// Up to three exercises of each of three grades: the harder the grade, the longer the win.
pub(crate) fn sheet(session: &mut Session, course: &Course, seed: u32) -> Result<Vec<Shown>> {
    let (start, rules) = course.toy.start()?;
    let (solver, random) = (session.under(&rules).0, &mut Random::new(seed));
    let is_listed = rules.position_decides() && start.toy().tallest() <= MOST_LISTED_PEGS;
    let grades = match (course.seat, is_listed) {
        (0, true) => listed_grades(solver, &start, random),
        (0, false) => played_grades(solver, &start, random),
        _ => opening_grades(solver, &start, random),
    }?;
    let shown = |(grade, stars): (Vec<Exercise>, usize)| {
        varied(grade).into_iter().map(move |each| each.shown(stars, &each.wins))
    };
    Ok(grades.into_iter().zip(1..=3).flat_map(shown).collect())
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
        let exercise = Exercise::played_out(solver, start, back, random)?;
        if exercise.is_fair() {
            let grade = by_plies.entry(exercise.wins[0].verdict.plies).or_default();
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
    let mut openings = random.shuffled(start.placements(solver.rules()));
    openings.retain(|(_, board)| seen.insert(board.position()));
    for (_, board) in openings.into_iter().take(TRIES) {
        if fair.len() < 9 {
            fair.extend(Some(Exercise::new(solver, board)?).filter(Exercise::is_fair));
        }
    }
    fair.sort_by_key(|it| it.wins[0].verdict.plies);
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
