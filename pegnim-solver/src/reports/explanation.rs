//! Why a position wins or loses: its moves, the replies to them, and a game with best play.

use pegnim_core::{Board, Move, Placement, Position};

use crate::{
    base::{Analysis, Choice, Error},
    solver::Solver,
};

/// The reasons for a verdict. `M` is a [`Move`] or a [`Placement`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation<M> {
    /// The value of the position and of each move.
    pub analysis: Analysis<M>,
    /// The best reply to each move that is explained, in the order of the analysis, or `None` where
    /// the move ends the game.
    pub replies: Vec<Option<Choice<M>>>,
    /// A game from here with best play by both.
    pub line: Vec<Choice<M>>,
}

/// How many moves an [`Explanation`] gives a reply to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Explained {
    /// As many as someone would read: the moves with the best outcome, but at least 20 and at most
    /// 200.
    Main,
    /// Every move.
    All,
}

impl Explanation<Move> {
    /// Explains a position. This keeps the whole game from there in memory.
    pub fn new(
        solver: &mut Solver,
        position: &Position,
        replies: Explained,
    ) -> Result<Self, Error> {
        Error::unless_position_decides(solver.rules())?;
        solver.prepare(position)?;
        let after = |_: &_, choice: &Choice<_>| choice.leaves.clone();
        let analysis = solver.analyse(position)?;
        let best = |now: &_| Ok(solver.values_around(now, 0)?.best_moves(now)?.into_iter().next());
        explain(position, analysis, replies, best, after)
    }
}

impl Explanation<Placement> {
    /// Explains a board, with its placements [merged](Analysis::merged) into moves.
    pub fn for_board(
        solver: &mut Solver,
        board: &Board,
        replies: Explained,
    ) -> Result<Self, Error> {
        if solver.rules().position_decides() {
            solver.prepare(&board.position())?;
        }
        let rules = solver.rules().clone();
        let after = |now: &Board, choice: &Choice<Placement>| {
            now.play(choice.play, &rules).expect("an analysis has only legal placements")
        };
        explain(board, solver.analyse_moves(board)?, replies, |now| solver.best(now), after)
    }
}

/// Explains a position or a board. `after` gives what follows one of its own choices.
fn explain<S: Clone, M>(
    subject: &S,
    analysis: Analysis<M>,
    replies: Explained,
    mut best: impl FnMut(&S) -> Result<Option<Choice<M>>, Error>,
    after: impl Fn(&S, &Choice<M>) -> S,
) -> Result<Explanation<M>, Error> {
    let choices = analysis.choices.iter();
    let alike = choices.clone().filter(|each| each.verdict.outcome == analysis.verdict.outcome);
    let explained = match replies {
        Explained::Main => alike.count().clamp(20, 200),
        Explained::All => usize::MAX,
    };
    let replies = choices.take(explained).map(|choice| best(&after(subject, choice)));
    let replies = replies.collect::<Result<_, Error>>()?;
    let (mut line, mut now) = (Vec::new(), subject.clone());
    while let Some(choice) = best(&now)? {
        now = after(&now, line.push_mut(choice));
    }
    Ok(Explanation { analysis, replies, line })
}
