//! Hints, each with its reason.

use pegnim_core::{Board, Placement};

use super::{
    early,
    opponent::{Opponent, ReplyCount},
    skill::Skill,
    thumb::{Coach, RuleFit},
};
use crate::{
    base::{Analysis, Choice, Error, Outcome, Verdict},
    engine::sweep::level_of,
    solver::Solver,
};

/// A move to make, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// The move and its value. It wins if any move does.
    pub choice: Choice<Placement>,
    /// The reason, in one or two sentences.
    pub why: String,
}

impl Coach {
    /// A hint under the solver's rules, or `None` if the game is over.
    pub fn hint(&mut self, solver: &mut Solver, board: &Board) -> Result<Option<Hint>, Error> {
        match early::is_early(solver, board) {
            true => early_hint(solver, board),
            false => self.among(solver, board, Analysis::winning),
        }
    }

    /// The same, but always a quickest win or a longest defence, where plies are known. Under colour
    /// rules that can take much longer.
    pub fn best(&mut self, solver: &mut Solver, board: &Board) -> Result<Option<Hint>, Error> {
        self.among(solver, board, Analysis::best)
    }

    /// A hint that follows a rule of thumb if one of the `wanted` moves does.
    fn among(
        &mut self,
        solver: &mut Solver,
        board: &Board,
        wanted: fn(&Analysis<Placement>) -> &[Choice<Placement>],
    ) -> Result<Option<Hint>, Error> {
        let analysis = solver.analyse_board(board)?;
        if let Some(RuleFit { choice, text, .. }) = self.fit(solver, board, wanted(&analysis))? {
            let is_slow = choice.verdict != analysis.verdict;
            let why_not =
                if is_slow { " Another move wins sooner, but not by this rule." } else { "" };
            return Ok(Some(Hint { choice, why: format!("Rule of thumb: {text}{why_not}") }));
        }
        let best = match analysis.winning().first() {
            Some(quickest) => Some(quickest.play),
            None => Opponent::new(Skill::Perfect, 0).best(solver, board, &analysis)?,
        };
        let choice = analysis.choices.into_iter().find(|choice| Some(choice.play) == best);
        let hint = |choice: Choice<_>| {
            let replies = ReplyCount::to(solver, board, choice.play)?;
            Ok(Hint { why: reason(solver, &choice, replies), choice })
        };
        choice.map(hint).transpose()
    }
}

/// A hint that knows who wins, but not how soon.
fn early_hint(solver: &mut Solver, board: &Board) -> Result<Option<Hint>, Error> {
    let Some(play) = Opponent::new(Skill::Perfect, 0).choose(solver, board)? else {
        return Ok(None);
    };
    let after = board.play(play, solver.rules()).expect("an opponent's moves are legal");
    let verdict = Verdict::from(Outcome::win_if(solver.winner(&after)? == board.mover()));
    let choice = Choice::on(board, solver.rules(), (play, verdict));
    let replies = ReplyCount { winning: 0, all: after.placements(solver.rules()).len() as u64 };
    let why = match verdict.outcome {
        Outcome::Win => reason(solver, &choice, replies),
        Outcome::Loss => "No move forces a win, so play on and hope for a slip.".into(),
    };
    Ok(Some(Hint { choice, why }))
}

fn reason(solver: &Solver, choice: &Choice<Placement>, replies: ReplyCount) -> String {
    // The same position may be won on one board and lost on another.
    let (is_position, by_pegs) = (solver.rules().position_decides(), solver.rules().counts_pegs());
    let left = if is_position { format!("{},", choice.leaves) } else { "a board".into() };
    let Choice { leaves, verdict, .. } = choice;
    let is_trap = verdict.plies.map_or(level_of(leaves) == 1, |plies| plies.0 == 2);
    let longest = if verdict.plies.is_some() { "holds out longest, and " } else { "" };
    match (verdict.wins(), replies.all) {
        (true, 0) if by_pegs => "It ends the game, and you win.".into(),
        (false, 0) if by_pegs => "No move forces a win, and this one ends the game.".into(),
        (true, 0) => "It is the last move, and that wins.".into(),
        (true, _) if choice.moves_again => {
            "It fills a peg, so you move again, and can still win.".into()
        }
        (true, _) if is_trap && !by_pegs => "It leaves them the last move, which loses.".into(),
        (true, 1) => format!("It leaves {left} where their only reply loses."),
        (true, all) => format!("It leaves {left} where all their {all} replies lose."),
        (false, 0) => "No move forces a win: only the last move is left, and it loses.".into(),
        (false, _) if choice.moves_again => {
            "No move forces a win. This one gives you another move.".into()
        }
        (false, all) if replies.winning == all => {
            "No move forces a win, and whatever they reply to this one keeps theirs.".into()
        }
        (false, all) => format!(
            "No move forces a win. This one {longest}lets them slip with {} of their {all} replies.",
            all - replies.winning
        ),
    }
}
