//! Peg Nim, as a session plays it.

use anyhow::{Result, anyhow};
use marbles::Outcome;
use pegnim_core::{Board, Placement, Player, Rules, SavedGame, Seat, Toy};
use pegnim_solver::{Coach, Error, Opponent, Skill, Solver, Verdict};

use super::{
    Session,
    file::SaveFile,
    playable::{Playable, Value},
};

pub(crate) struct PegNim {
    /// The game as it was taken up, whose titles and remarks every save keeps.
    pub(crate) record: SavedGame,
    solver: Solver,
    skill: Skill,
    opponent: Opponent,
    coach: Coach,
    pub(crate) save_to: Option<SaveFile>,
}

/// Finds who wins, so that a game too large is refused now. Where the position decides, that is all the
/// long work for every board that can follow.
pub(crate) fn prepare(solver: &mut Solver, start: &Board) -> Result<()> {
    solver.can_list(start)?;
    if solver.rules().position_decides() {
        solver.prepare(&start.position())?;
    }
    solver.outcome(start)?;
    Ok(())
}

impl PegNim {
    pub(crate) fn new(record: SavedGame, solver: Solver, skill: Skill, seed: u64) -> Self {
        let (opponent, coach) = (Opponent::new(skill, seed), Coach::default());
        Self { record, solver, skill, opponent, coach, save_to: None }
    }

    /// Takes up the game. One that is too large for the computer to play is refused here, and not
    /// in the middle.
    pub(crate) fn session(mut self, seat: Seat) -> Result<Session<Self>> {
        if seat != Seat::Both && self.skill.solves() {
            prepare(&mut self.solver, self.record.board())?;
        } else if seat != Seat::Both {
            self.solver.can_list(self.record.board())?;
        }
        self.record.set_seat(seat);
        self.record.set_level(&self.skill.to_string());
        let (start, moves) = (self.record.start().clone(), self.record.moves().to_vec());
        Session::new(self, seat, start, &moves)
    }

    pub(super) fn rules(&self) -> &Rules {
        self.record.rules()
    }

    pub(super) fn toy(&self) -> &Toy {
        self.record.toy()
    }

    /// Solves the rest of the game once, if there is room to keep it, and not again at each turn.
    fn look_ahead(&mut self, board: &Board) -> Result<()> {
        self.solver.can_list(board)?;
        match self.rules().position_decides().then(|| self.solver.prepare(&board.position())) {
            None | Some(Err(Error::TooBig { .. })) => Ok(()),
            Some(prepared) => Ok(prepared?),
        }
    }
}

impl Playable for PegNim {
    type Board = Board;
    type Move = Placement;

    const VERB: [&str; 2] = ["play", "played"];

    fn title(&self) -> String {
        format!("Peg Nim: {}.", self.toy().show(self.rules()))
    }

    fn rule_sentences(&self) -> Vec<String> {
        self.rules().iter().map(|rule| rule.sentence(self.toy())).collect()
    }

    fn skill(&self) -> String {
        self.skill.to_string()
    }

    fn how_to_move(&self, player: Player) -> String {
        let (stacks, spreads) = self.rules().kinds_of(player).in_words();
        let (stack, pair) = self.toy().examples(self.rules(), player);
        let (stacks, stack) = (format!("Put {stacks}:"), self.write(stack));
        let Some((spreads, pair)) = spreads.zip(pair) else { return format!("{stacks} {stack}") };
        let spreads = format!("or {spreads}:");
        let width = stacks.len().max(spreads.len());
        format!("{stacks:width$} {stack}\n{spreads:width$} {}", self.write(pair))
    }

    fn picture(&self, board: &Board, _: [&str; 2]) -> String {
        board.to_string()
    }

    fn read(&self, text: &str) -> Result<Placement> {
        Ok(self.toy().placement(text)?)
    }

    fn write(&self, placement: Placement) -> String {
        self.toy().show(&placement)
    }

    fn play(&self, board: &Board, placement: Placement) -> Result<Board> {
        board.play(placement, self.rules()).map_err(|why| anyhow!("{}", self.toy().show(&why)))
    }

    fn end(&self, board: &Board) -> Option<Outcome> {
        let winner = board.winner(self.rules())?;
        Some(if winner == board.mover() { Outcome::Win } else { Outcome::Loss })
    }

    fn mover(&self, board: &Board, _: usize) -> Player {
        board.mover()
    }

    fn standing(&self, board: &Board, names: [&str; 2]) -> Option<String> {
        board.standing(self.rules(), names)
    }

    fn analyse(&mut self, board: &Board) -> Result<Vec<(Placement, Value)>> {
        self.look_ahead(board)?;
        let choices = self.solver.analyse_board(board)?.choices;
        let value = |it: Verdict| Value { wins: it.wins(), words: it.to_string() };
        Ok(choices.into_iter().map(|choice| (choice.play, value(choice.verdict))).collect())
    }

    fn advise(&mut self, board: &Board) -> Result<Option<(Placement, String, String)>> {
        self.look_ahead(board)?;
        let hint = self.coach.hint(&mut self.solver, board)?;
        Ok(hint.map(|hint| (hint.choice.play, hint.choice.verdict.to_string(), hint.why)))
    }

    fn choose(&mut self, board: &Board) -> Result<Option<Placement>> {
        if self.skill.solves() {
            self.look_ahead(board)?;
        }
        Ok(self.opponent.choose(&mut self.solver, board)?)
    }

    fn save(&mut self, moves: &[Placement]) -> Result<()> {
        let Some(file) = &mut self.save_to else { return Ok(()) };
        file.save(&self.record.with_moves(moves)?, moves != self.record.moves())
    }
}
