//! When the last to move wins, how large do the Grundy values of each game get, and where first?

use std::{
    error::Error,
    io::{Write, stdout},
};

use pegnim_core::{Board, Ending};
use pegnim_solver::{Listing, Selection, Settings, Solver};

fn main() -> Result<(), Box<dyn Error>> {
    let solver = Solver::new(Ending::Normal.into(), Settings::default().always_plies());
    for pegs in 1..=7 {
        let (mut largest, mut first) = (0, Default::default());
        for entry in Listing::new(&solver, &Selection::game(Board::new(pegs)?.position()))? {
            let entry = entry?;
            if let Some(value) = entry.grundy.filter(|&value| value > largest) {
                (largest, first) = (value, entry.position);
            }
        }
        writeln!(stdout(), "The {pegs}-peg game reaches {largest}, first at {first}.")?;
    }
    Ok(())
}
