//! The frame [2,2] loses whatever the balls are. Does any other frame of up to 16 spaces?

use std::{
    error::Error,
    io::{Write, stdout},
};

use pegnim_core::{Position, Rules, Shape};
use pegnim_solver::{Counts, Listing, Outcome, Selection, Settings, Solver};

fn main() -> Result<(), Box<dyn Error>> {
    let solver = Solver::new(Rules::default(), Settings::default());
    let mut out = stdout();
    for spaces in 1..=16 {
        // Such a frame loses with balls of one colour, which leaves only a few to try.
        let suspects = Selection::balls(Shape::new([spaces])?).with_outcome(Outcome::Loss);
        for entry in Listing::new(&solver, &suspects)? {
            let Position { frame, .. } = entry?.position;
            let wins = Selection::frame(frame.clone()).with_outcome(Outcome::Win);
            if Counts::new(&solver, &wins)?.count == 0 {
                writeln!(out, "[{frame}] always loses.")?;
            }
        }
    }
    Ok(())
}
