//! Finding one board's score, by asking whether it reaches one goal after another.

use std::mem;

use super::{
    agenda::Agenda,
    key,
    likeness::{FEWEST_BALLS, Likeness},
    lore::Lore,
    memo::{Crowded, Entries},
    play::Play,
    score::{Bounds, Score},
    workboard::Workboard,
};
use crate::{
    base::{Error, Verdict},
    engine::solution::Solution,
};

/// A prover checks in each time it has expanded this many more boards: some milliseconds' work.
const CHECK_IN_EVERY: u64 = 1 << 13;

/// Why a prover left a question open. All that it proved on the way is in the memo.
#[derive(Debug)]
pub(super) enum Stop {
    /// It can go on once the memo has grown, or more threads have started.
    Paused,
    Failed(Error),
}

/// What the provers of one round share.
#[derive(Clone, Copy)]
pub(super) struct Shared<'a> {
    pub(super) memo: Entries<'a>,
    /// The plain game's verdicts, if they fit in memory.
    pub(super) plain: Option<&'a Solution>,
    /// Told now and then how many more boards were expanded, and may stop the prover.
    pub(super) check_in: &'a (dyn Fn(u64) -> Result<(), Stop> + Sync),
}

/// One thread's search. It is of no further use after a [`Stop`].
pub(super) struct Prover<'a> {
    board: Workboard,
    shared: Shared<'a>,
    /// What is known of any board with a move left.
    unfinished: Bounds,
    agenda: Agenda,
    lore: &'a mut Lore,
    /// The key of each board on the line being searched, by the balls that it has left.
    keys: Vec<u64>,
    /// The number of times that a board's placements were listed, since it last checked in.
    pub(super) expanded: u64,
}

impl<'a> Prover<'a> {
    pub(super) fn new(
        board: &Workboard,
        lore: &'a mut Lore,
        shared: Shared<'a>,
    ) -> Result<Self, Error> {
        let keys = vec![0; shared.memo.width() * (usize::from(board.balls) + 1)];
        let (rules, agenda) = (&board.rules, Agenda::new(board)?);
        let end = Score::at_end(Verdict::at_end(rules.ending()).wins());
        let unfinished = Bounds::before(end, !rules.gives_extra_turns() && !rules.counts_pegs());
        Ok(Self { board: board.clone(), shared, unfinished, agenda, lore, keys, expanded: 0 })
    }

    /// A placement's exact score: first who wins, then better and better for the winner.
    pub(super) fn score(&mut self, play: Play) -> Result<Score, Stop> {
        let (mut bounds, mut goal) = (Bounds::ANY, Score::EVEN);
        while bounds.least < bounds.most {
            let bound = self.try_play(play, goal)?;
            bounds = bounds.narrow(goal, bound);
            goal = if bound >= goal { bound.next() } else { bound };
        }
        Ok(bounds.least)
    }

    /// A lower bound on a placement's score, if that score reaches `goal`.
    pub(super) fn reach(&mut self, play: Play, goal: Score) -> Result<Option<Score>, Stop> {
        Ok(Some(self.try_play(play, goal)?).filter(|&bound| bound >= goal))
    }

    /// As [`test`](Self::test), for a placement. Games that need no turn get a copy that spends nothing on one.
    fn try_play(&mut self, play: Play, goal: Score) -> Result<Score, Stop> {
        match self.board.turn() {
            Some(_) => self.test_play::<true>(play, goal),
            None => self.test_play::<false>(play, goal),
        }
    }

    #[inline(always)]
    fn test_play<const HAS_TURN: bool>(&mut self, play: Play, goal: Score) -> Result<Score, Stop> {
        let before = self.board.play::<HAS_TURN>(play);
        let bound = match HAS_TURN && self.board.turn.is_extra {
            true => self.test::<HAS_TURN>(goal.one_ply_shorter()).map(Score::one_ply_longer),
            false => self.test::<HAS_TURN>(goal.to_refute()).map(Score::for_mover),
        };
        self.board.take_back(play, before);
        bound
    }

    /// Alpha-beta with a null window. A result that reaches `goal` is a lower bound on the board's
    /// score, and any other is an upper bound.
    fn test<const HAS_TURN: bool>(&mut self, goal: Score) -> Result<Score, Stop> {
        if self.board.is_over() {
            return Ok(Score::at_end(self.board.has_won()));
        }
        if let Some(bound) = self.unfinished.settle(goal) {
            return Ok(bound);
        }
        // Where the last to move loses, this asks only for a move that is not the last.
        if !HAS_TURN && goal <= Score::LOSS_IN_3 && self.board.has_won() {
            return Ok(if self.board.can_go_on() {
                Score::LOSS_IN_3
            } else {
                self.unfinished.least
            });
        }
        let width = self.shared.memo.width();
        let key = width * usize::from(self.board.balls);
        let key = key..key + width;
        key::write::<HAS_TURN>(&self.board, &mut self.keys[key.clone()]);
        let known = self.shared.memo.get(&self.keys[key.clone()]).unwrap_or(self.unfinished);
        if let Some(bound) = known.settle(goal) {
            return Ok(bound);
        }
        let (bound, bounds) = match self.plain_score() {
            Some(score) => (score, Bounds::exactly(score)),
            None => {
                self.expand::<HAS_TURN>(goal).map(|bound| (bound, known.narrow(goal, bound)))?
            }
        };
        self.shared.memo.learn(&self.keys[key], bounds).map_err(|Crowded| Stop::Paused)?;
        Ok(bound)
    }

    /// Tries placements until one reaches `goal`.
    fn expand<const HAS_TURN: bool>(&mut self, goal: Score) -> Result<Score, Stop> {
        self.expanded += 1;
        if self.expanded == CHECK_IN_EVERY {
            (self.shared.check_in)(mem::take(&mut self.expanded))?;
        }
        let alike = (self.board.balls >= FEWEST_BALLS).then(|| Likeness::of(&self.board));
        let indices = self.agenda.open(&self.board, self.lore, alike.as_ref());
        let mut best = Score::WORST;
        for index in indices.clone() {
            let (play, sketch) = self.agenda.get(indices.start, index);
            best = best.max(self.test_play::<HAS_TURN>(play, goal)?);
            self.lore.note(sketch, best < goal);
            if best >= goal {
                break;
            }
        }
        self.agenda.close(indices);
        Ok(best)
    }

    /// The plain game's score, once no colour rule can apply.
    fn plain_score(&self) -> Option<Score> {
        let plain = self.shared.plain.filter(|_| self.board.is_free())?;
        // It is all in memory, so no look-up fails.
        Score::of(plain.verdict(&self.board.position()).ok()??)
    }
}
