//! The line-by-line game.

use std::{
    fmt::Display,
    io::{self, IsTerminal},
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
        let made = session.moves().len();
        let reply = match Command::read(text) {
            Some(Command::Quit) => return Ok(()),
            Some(Command::Help) => Ok(Some(help(session))),
            Some(Command::Hint | Command::Moves) if session.is_over() => Ok(Some(session.status())),
            Some(Command::Hint) => session.hint().map(|hint| hint.map(|(_, words)| words)),
            Some(Command::Moves) => session.analyse().map(|()| Some(list_moves(session))),
            Some(Command::Undo) => session.undo().map(|()| None),
            Some(Command::Redo) => session.redo().map(|()| None),
            None => {
                session.read(text).and_then(|it| session.play(it)).map(|()| session.story().pop())
            }
        };
        reply.unwrap_or_else(|refusal| Some(sentence(&refusal))).map_or(Ok(()), say)?;
        if session.moves().len() != made {
            advance(session)?;
        }
    }
}

/// Lets the computer make its moves, and shows where they lead.
fn advance<G: Playable>(session: &mut Session<G>) -> Result<()> {
    while session.is_computers_turn() {
        let player = session.player();
        session.play_computer()?;
        if session.is_over() || session.player() != player {
            session.story().pop().map_or(Ok(()), say)?;
        }
    }
    if let Some(error) = session.save_error.as_ref().map(failure::message) {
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

fn rules(game: &impl Playable) -> String {
    [vec![game.title()], game.rule_sentences()].concat().join("\n")
}

fn help<G: Playable>(session: &Session<G>) -> String {
    let row = |(_, name, _, effect)| format!("\n  {:<7}{effect}", str::to_lowercase(name));
    let (rules, how) = (rules(&session.game), session.how_to_move());
    format!("{rules}\n{how}\nOr type one of these, or its start:{}", Command::ALL.map(row).concat())
}

/// Every move under its value, in columns. The best come last, next to the prompt.
fn list_moves<G: Playable>(session: &Session<G>) -> String {
    let mut lines = Vec::new();
    for group in session.choices.chunk_by(|a, b| a.1 == b.1).rev() {
        let names: Vec<_> = group.iter().map(|&(play, _)| session.game.write(play)).collect();
        let width = names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
        lines.push(format!("{}:", group[0].1.words));
        for row in names.chunks((WIDTH / (width + 2)).max(1)) {
            let cells: String = row.iter().map(|name| format!("  {name:width$}")).collect();
            lines.push(cells.trim_end().into());
        }
    }
    lines.join("\n")
}

fn say(line: impl Display) -> Result<()> {
    output::print_text(&format_args!("{line}\n"))
}
