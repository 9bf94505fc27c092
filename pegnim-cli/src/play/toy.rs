//! Peg Nim, as a session plays it.

use std::path::PathBuf;

use anyhow::Result;
use pegnim_core::{Board, Placement, Rules, SavedGame};
use pegnim_solver::{Opponent, Skill, Solver};

use super::{
    Seats, Session,
    playable::{Playable, Standing, Value},
};
use crate::output::NewFile;

pub(crate) struct PegNim {
    start: Board,
    solver: Solver,
    skill: Skill,
    opponent: Opponent,
    save_to: Option<PathBuf>,
}

/// Does the long work for every board that can follow `start`, so that none of it comes later.
pub(crate) fn prepare(solver: &mut Solver, start: &Board) -> Result<()> {
    if solver.rules().is_plain() {
        solver.prepare(&start.position())?;
    }
    solver.analyse_board(start)?;
    Ok(())
}

impl PegNim {
    pub(crate) fn new(start: Board, mut solver: Solver, skill: Skill, seed: u64) -> Result<Self> {
        prepare(&mut solver, &start)?;
        Ok(Self { start, solver, skill, opponent: Opponent::new(skill, seed), save_to: None })
    }

    pub(crate) fn saving_to(self, save_to: Option<PathBuf>) -> Self {
        Self { save_to, ..self }
    }

    /// Takes up the game after these moves.
    pub(crate) fn session(self, seats: Seats, moves: &[Placement]) -> Result<Session<Self>> {
        let start = self.start.clone();
        Session::new(self, seats, start, moves)
    }

    pub(super) fn rules(&self) -> &Rules {
        self.solver.rules()
    }

    pub(crate) fn saved_game(&self, moves: &[Placement]) -> Result<SavedGame> {
        let mut game = SavedGame::new(self.start.clone(), self.rules().clone())?;
        moves.iter().try_for_each(|&placement| game.play(placement))?;
        Ok(game)
    }
}

impl Playable for PegNim {
    type State = Board;
    type Move = Placement;

    const VERB: [&str; 2] = ["play", "played"];

    fn title(&self) -> String {
        format!("Peg Nim: {}.", self.rules())
    }

    fn skill(&self) -> String {
        self.skill.to_string()
    }

    fn how_to_move(&self) -> String {
        "Put any number of balls of one colour on one peg: 3 green on 4\n\
         or two balls of different colours on two pegs:    red on 1, blue on 5"
            .into()
    }

    fn picture(&self, board: &Board, _: [&str; 2]) -> String {
        board.to_string()
    }

    fn read(&self, text: &str) -> Result<Placement> {
        Ok(text.parse()?)
    }

    fn play(&self, board: &Board, placement: Placement) -> Result<Board> {
        Ok(board.play(placement, self.rules())?)
    }

    fn analyse(&mut self, board: &Board) -> Result<Standing<Placement>> {
        let analysis = self.solver.analyse_board(board)?;
        let moves = analysis.choices.iter().map(|choice| (choice.play, choice.verdict.into()));
        Ok(Standing { outcome: Value::from(analysis.verdict).outcome, moves: moves.collect() })
    }

    /// A fresh adviser gives the same hint twice, and leaves the opponent's choices alone.
    fn advise(&mut self, board: &Board) -> Result<Option<Placement>> {
        Ok(Opponent::new(Skill::Perfect, 0).choose(&mut self.solver, board)?)
    }

    fn choose(&mut self, board: &Board) -> Result<Option<Placement>> {
        Ok(self.opponent.choose(&mut self.solver, board)?)
    }

    fn save(&self, moves: &[Placement]) -> Result<()> {
        let Some(path) = &self.save_to else { return Ok(()) };
        NewFile::create(path)?.finish(self.saved_game(moves)?.to_string().as_bytes())
    }
}
