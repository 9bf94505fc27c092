//! The line-by-line game.

use std::{
    fmt::Display,
    io::{self, IsTerminal},
    iter,
};

use anyhow::Result;
use pegnim_core::{Seat, line_content};

use super::{
    Session,
    command::{Command, sentence},
    playable::Playable,
};
use crate::{failure, input::Lines, output};

const WIDTH: usize = 80;

/// Plays until someone quits or the input ends. A `warning` follows the names of the players.
pub(crate) fn run<G: Playable>(session: &mut Session<G>, warning: Option<String>) -> Result<()> {
    say(format_args!("{}\n{}.", rules(&session.game), session.players()))?;
    warning.into_iter().try_for_each(say)?;
    if session.seat == Seat::None {
        return advance(session);
    }
    say(format_args!("{}\nOr type hint, undo, redo, moves, help or quit.", session.how_to_move()))?;
    advance(session)?;
    // Opening waits for the first line, so it must come after the first prompt.
    let mut lines = None;
    loop {
        let prompt = if session.is_over() { "Undo or quit".into() } else { session.status() };
        output::print_text(&format_args!("{prompt}> "))?;
        let lines = match &mut lines {
            Some(lines) => lines,
            None => lines.insert(Lines::open("-".as_ref(), u64::MAX)?),
        };
        let line = lines.next().transpose()?;
        // Only a terminal echoes the end of a line.
        if line.is_none() || !io::stdin().is_terminal() {
            say("")?;
        }
        let Some(line) = line else { return Ok(()) };
        let Some(text) = line_content(&line) else { continue };
        let text = text.trim_end_matches(';');
        match Command::read(text) {
            Some(Command::Quit) => return Ok(()),
            Some(Command::Help) => help(session)?,
            Some(Command::Hint | Command::Moves) if session.is_over() => say(session.status())?,
            Some(Command::Hint) => match session.hint() {
                Ok(hint) => hint.iter().try_for_each(|(_, words)| say(words))?,
                Err(failure) => say(sentence(&failure))?,
            },
            Some(Command::Moves) => match session.analyse() {
                Ok(()) => list_moves(session)?,
                Err(failure) => say(sentence(&failure))?,
            },
            Some(Command::Undo) if session.undo() => advance(session)?,
            Some(Command::Undo) => say("There is nothing to undo.")?,
            Some(Command::Redo) if session.redo() => advance(session)?,
            Some(Command::Redo) => say("There is nothing to redo.")?,
            None => match session.read(text) {
                Ok(play) => {
                    session.play(play)?;
                    tell_last_turn(session)?;
                    advance(session)?;
                }
                Err(refusal) => say(sentence(&refusal))?,
            },
        }
    }
}

/// Lets the computer make its moves, and shows where they lead.
fn advance<G: Playable>(session: &mut Session<G>) -> Result<()> {
    while session.is_computers_turn() {
        let player = session.player();
        session.play_computer()?;
        if session.is_over() || session.player() != player {
            tell_last_turn(session)?;
        }
    }
    if let Some(error) = session.save_error().map(failure::message) {
        output::error(format_args!("{error}; the game goes on, and the next move tries again"));
    }
    show(session)
}

/// Prints the board, and the result if there is one.
pub(super) fn show<G: Playable>(session: &Session<G>) -> Result<()> {
    say(format_args!("\n{}\n", session.picture()))?;
    session.standing().into_iter().try_for_each(say)?;
    if session.is_over() { say(session.status()) } else { Ok(()) }
}

fn tell_last_turn<G: Playable>(session: &Session<G>) -> Result<()> {
    session.story().pop().map_or(Ok(()), say)
}

fn rules(game: &impl Playable) -> String {
    [vec![game.title()], game.rule_sentences()].concat().join("\n")
}

fn help<G: Playable>(session: &Session<G>) -> Result<()> {
    say(format_args!(
        "{}\n{}\nOr type one of these, or its start:",
        rules(&session.game),
        session.how_to_move()
    ))?;
    let row = |(word, command): (&str, Command)| format!("  {word:<7}{}", command.effect());
    say(Command::WORDS.map(row).join("\n"))
}

/// Every move under its value, in columns. The best come last, next to the prompt.
fn list_moves<G: Playable>(session: &Session<G>) -> Result<()> {
    for group in session.choices().chunk_by(|a, b| a.1 == b.1).rev() {
        let names: Vec<_> = group.iter().map(|&(play, _)| session.game.write(play)).collect();
        let width = names.iter().map(|name| name.chars().count()).max().unwrap_or(0) + 2;
        let rows = names.chunks((WIDTH / width).max(1)).map(|row| {
            let cells: String = row.iter().map(|name| format!("  {name:0$}", width - 2)).collect();
            cells.trim_end().to_owned()
        });
        iter::once(format!("{}:", group[0].1)).chain(rows).try_for_each(say)?;
    }
    Ok(())
}

fn say(line: impl Display) -> Result<()> {
    output::print_text(&format_args!("{line}\n"))
}
