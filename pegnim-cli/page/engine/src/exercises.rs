//! Boards to puzzle over, drawn by a seed.

use std::{collections::BTreeSet, iter};

use pegnim_core::{Board, Placement, Position, Shape};
use pegnim_solver::{Choice, Plies, Solver};
use serde::Serialize;

use crate::{
    game::{Ball, Play, balls_of, balls_on, for_setting_up},
    random::Random,
    sentence::Result,
};

/// An answer key lists every winning move, so a fair exercise has few.
const MOST_ANSWERS: usize = 4;
/// How many boards are looked through for an ideal puzzle, or played out for a worksheet.
pub(crate) const TRIES: usize = 300;
/// How many more are looked through where too few of those were fair, and how many are enough.
const SPARE_TRIES: usize = 3000;
const ENOUGH_SPARES: usize = 40;

/// A board with its winning moves, quickest first.
pub(crate) struct Exercise {
    /// The one move that led to it, if it was not set up.
    opening: Option<Placement>,
    pub(crate) board: Board,
    pub(crate) wins: Vec<Choice<Placement>>,
    pub(crate) can_go_wrong: bool,
}

impl Exercise {
    pub(crate) fn plies(&self) -> Option<Plies> {
        self.wins.first()?.verdict.plies
    }

    pub(crate) fn is_fair(&self) -> bool {
        self.can_go_wrong && (1..=MOST_ANSWERS).contains(&self.wins.len())
    }

    /// As the page shows it, with these of its wins.
    pub(crate) fn shown(&self, stars: usize, wins: &[Choice<Placement>]) -> Shown {
        let wins = wins.iter().map(|win| Play::new(self.board.toy(), win.play)).collect();
        let moves = Vec::from_iter(self.opening.map(balls_of));
        let board = if moves.is_empty() { balls_on(&self.board) } else { Vec::new() };
        Shown { board, moves, wins, stars, rule: None }
    }
}

#[derive(Serialize)]
pub(crate) struct Shown {
    board: Vec<Ball>,
    moves: Vec<Vec<Ball>>,
    wins: Vec<Play>,
    stars: usize,
    /// For a drill, the rule of thumb that its answer follows: its number from 1, and its words.
    pub(crate) rule: Option<(usize, String)>,
}

/// Draws the boards of one game by a seed, and solves them.
pub(crate) struct Dealer<'a> {
    pub(crate) solver: &'a mut Solver,
    pub(crate) start: &'a Board,
    pub(crate) random: Random,
}

impl Dealer<'_> {
    pub(crate) fn solve(&mut self, opening: Option<Placement>, board: Board) -> Result<Exercise> {
        let analysis = self.solver.analyse_board(&board)?;
        let wins = analysis.winning().to_vec();
        Ok(Exercise { opening, board, can_go_wrong: wins.len() < analysis.choices.len(), wins })
    }

    /// The end of a game of single balls at random, with the last few taken back, as if it were set up.
    pub(crate) fn played_out(&mut self, back: usize) -> Board {
        let (start, free) = (self.start, for_setting_up(self.solver.rules()));
        let next = |board: &Board| {
            let spots = board.colours().flat_map(|it| board.pegs().map(move |peg| (it, peg)));
            let drop = |(colour, peg)| board.play(Placement::stack(1, colour, peg), &free).ok();
            self.random.shuffled(spots).into_iter().find_map(drop)
        };
        let boards: Vec<_> = iter::successors(Some(start.clone()), next).collect();
        let stacks = boards[boards.len().saturating_sub(1 + back)].stacks_text();
        start.with_stacks(&stacks, &free).expect("its balls were laid by these rules")
    }

    /// Each first move that passes the turn and the board after it, in any order.
    pub(crate) fn openings(&mut self) -> Vec<(Placement, Board)> {
        let mut all = self.random.shuffled(self.start.placements(self.solver.rules()));
        all.retain(|(_, board)| board.mover() != self.start.mover());
        all
    }

    /// For a game with too few fair exercises: others for this seat that can be won and can be got
    /// wrong, however many answers they have.
    pub(crate) fn spares(&mut self, seat: usize) -> Result<Vec<Exercise>> {
        let (mut seen, mut found) = (BTreeSet::new(), Vec::new());
        let mut openings = self.openings().into_iter().map(|(play, board)| (Some(play), board));
        for back in (2..=16).cycle().take(SPARE_TRIES) {
            if found.len() == ENOUGH_SPARES {
                break;
            }
            let next =
                if seat == 0 { Some((None, self.played_out(back))) } else { openings.next() };
            if let Some((opening, board)) = next.filter(|it| seen.insert(it.1.stacks_text())) {
                let exercise = self.solve(opening, board)?;
                found.extend(Some(exercise).filter(|it| it.can_go_wrong && !it.wins.is_empty()));
            }
        }
        Ok(found)
    }

    /// Every position of the game that the player to move wins, in order, with its plies.
    pub(crate) fn won_positions(&mut self) -> Result<Vec<(Position, Option<Plies>)>> {
        let (start, mut won) = (self.start.position(), Vec::new());
        self.solver.prepare(&start)?;
        let frames = shapes_within(&start.frame);
        for balls in shapes_within(&start.balls).iter().filter(|balls| balls.total() > 0) {
            let spaces = start.frame.total().checked_sub(start.balls.total() - balls.total());
            for frame in frames.iter().filter(|frame| Some(frame.total()) == spaces) {
                let position = Position { balls: balls.clone(), frame: frame.clone() };
                let verdict = self.solver.verdict(&position)?;
                won.extend(verdict.wins().then_some((position, verdict.plies)));
            }
        }
        Ok(won)
    }

    /// Some board that has this position, in a game with no colour rule.
    pub(crate) fn exercise_at(&mut self, position: &Position) -> Result<Exercise> {
        let (start, rules, random) = (self.start, self.solver.rules(), &mut self.random);
        let colours =
            placed(&position.balls, random.shuffled(start.colours()), |it| start.left(it));
        let pegs = placed(&position.frame, random.shuffled(start.pegs()), |it| start.free(it));
        let drop =
            |board: Board, (colour, peg)| board.play(Placement::stack(1, colour, peg), rules);
        let board = iter::zip(random.shuffled(colours), pegs).try_fold(start.clone(), drop);
        self.solve(None, board.expect("the game has the position"))
    }
}

fn shapes_within(whole: &Shape) -> BTreeSet<Shape> {
    let mut shapes = BTreeSet::from([Shape::default()]);
    for &most in whole.parts() {
        for shape in shapes.clone() {
            shapes
                .extend((1..=most).flat_map(|part| Shape::new([shape.parts(), &[part]].concat())));
        }
    }
    shapes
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
