//! A ball has rolled under the sofa. Does the first player still win, and with which move?

use std::{
    error::Error,
    io::{Write, stdout},
};

use pegnim_core::{Board, Rules};
use pegnim_solver::{Settings, Solver};

fn main() -> Result<(), Box<dyn Error>> {
    let mut solver = Solver::new(Rules::default(), Settings::default());
    for colour in Board::default().colours() {
        let board = Board::default().without(colour)?;
        let analysis = solver.analyse_board(&board)?.merged(&board, solver.rules());
        let (verdict, winning) = (analysis.verdict, analysis.winning());
        write!(stdout(), "With a {colour} ball lost: {verdict}")?;
        match winning.first() {
            Some(best) => {
                writeln!(stdout(), ", by {}. Winning moves: {}.", best.play, winning.len())?
            }
            None => writeln!(stdout(), ", so go second.")?,
        }
    }
    Ok(())
}
