//! `pegnim review`

mod report;

use std::{
    fmt::{self, Formatter},
    path::PathBuf,
};

use anyhow::Result;
use pegnim_core::{Player, SavedGame};
use pegnim_solver::{Choice, Grid, Review, ReviewedMove, Verdict};

use self::report::Report;
use super::Query;
use crate::{
    game::SetupArgs,
    output::{self, Format, count},
    play,
};

/// Go through a saved or typed game, and find the moves that threw the win away
///
/// A typed file can name its game in lines like `pegs 4` and `hanoi`, or leave that to the options.
/// It may have a title, move numbers, names and remarks, or be saved from a spreadsheet.
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  pegnim review game.txt
  pegnim review game.txt --format json")]
pub(crate) struct Args {
    /// A file from `play --save`, or moves like `3 green on 4`, one a line; - is stdin
    file: PathBuf,
    #[command(flatten)]
    query: Query<Format, SetupArgs>,
}

impl Args {
    pub(crate) fn run(&self) -> Result<()> {
        let game = self.query.game.load(&self.file)?;
        let mut solver = self.query.solving.solver(game.rules().clone())?;
        play::prepare(&mut solver, game.start())?;
        let review = Review::new(&mut solver, &game)?;
        let text = fmt::from_fn(|f| write(f, &game, &review));
        self.query.output.format.print(&Report::new(&game, &review), text)
    }
}

fn write(f: &mut Formatter, game: &SavedGame, review: &Review) -> fmt::Result {
    let Review { start, moves, end, winners, .. } = review;
    let name = |player| game.name(player).map(output::printable);
    let word = |player: Player| name(player).unwrap_or_else(|| player.to_string());
    let subject = |the: &str, player| name(player).unwrap_or(format!("{the} {player} player"));
    let prospect = |made: usize, verdict: &Verdict| {
        let soon = verdict.plies.map(|plies| format!(" in {}", count(plies.0, "ply", "plies")));
        format!("{} can win{}", subject("the", winners[made]), soon.unwrap_or_default())
    };
    writeln!(f, "Peg Nim from {}: {}.", game.start().position(), game.toy().show(game.rules()))?;
    for rule in game.rules().iter() {
        writeln!(f, "{}", rule.sentence(game.toy()))?;
    }
    if game.start().is_begun() {
        let first = subject("the", Player::First);
        writeln!(f, "\n{}\n\nOn this board, {first} is to move.", game.start())?;
    }
    writeln!(f, "At the start, {}.", prospect(0, start))?;
    if moves.is_empty() {
        return writeln!(f, "No move has been made.");
    }
    let row = |(ReviewedMove { made, better, .. }, number): (&ReviewedMove, usize)| {
        let plies = made.verdict.plies.map(|plies| plies.0 - 1).filter(|&left| left > 0);
        let soon = plies.map(|left| format!(" in {left}")).unwrap_or_default();
        [
            number.to_string(),
            word(game.turn_after(number - 1)),
            game.toy().show(&made.play),
            word(winners[number]) + &soon,
            if better.is_some() { "mistake" } else { "" }.into(),
        ]
    };
    let headings = ["No.", "Player", "Move", "Then winning", "Note"];
    writeln!(f, "\n{}", Grid::new(headings, moves.iter().zip(1..).map(row)))?;
    for (each, number) in moves.iter().zip(1..) {
        if let Some(Choice { play, verdict, .. }) = &each.better {
            let better = game.toy().show(play);
            writeln!(f, "Move {number} threw the win away. Better: {better} ({verdict}).")?;
            each.lesson(game.toy()).iter().try_for_each(|lesson| writeln!(f, "{lesson}"))?;
        }
    }
    if moves.iter().all(|each| each.better.is_none()) {
        writeln!(f, "No move threw a win away.")?;
    }
    let [first, second] = Player::BOTH.map(|player| subject("The", player));
    if let Some(standing) = game.board().standing(game.rules(), [&first, &second]) {
        writeln!(f, "{standing}")?;
    }
    match end.choices.is_empty() {
        true => writeln!(f, "{} won.", subject("The", winners[moves.len()])),
        false => writeln!(f, "The game is not over: {}.", prospect(moves.len(), &end.verdict)),
    }
}
