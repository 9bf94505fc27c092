//! The full-screen game. An [`App`] holds the state, [`Action`]s change it, and `view` draws it.

mod action;
mod app;
mod ball;
mod help;
mod panel;
mod picture;
mod terminal;
#[cfg(test)]
mod tests;
mod view;

use std::{
    env,
    io::{self, IsTerminal},
    time::{Duration, Instant},
};

use anyhow::Result;
use ratatui::crossterm::{event, terminal::size};

use self::{
    action::{Action, Targets},
    app::App,
    terminal::Screen,
};
use super::{PegNim, Session, plain};
use crate::output;

/// How long a move stays in view before the computer makes the next.
const PAUSE: Duration = Duration::from_millis(700);

/// Whether there is a terminal that can show this game.
pub(crate) fn suits(session: &Session<PegNim>) -> bool {
    let is_dumb = env::var_os("TERM").is_some_and(|name| name == "dumb");
    if is_dumb || !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        return false;
    }
    let least = view::least_size(session.state());
    let fits = size().is_ok_and(|(width, height)| width >= least.width && height >= least.height);
    if !fits {
        output::note(format_args!("playing line by line; the full screen needs {least}"));
    }
    fits
}

/// Plays until someone quits, and then prints the game.
pub(crate) fn run(session: &mut Session<PegNim>) -> Result<()> {
    let played = play(&mut App::new(session));
    if !session.moves().is_empty() {
        output::print(|out| Ok(session.story().try_for_each(|line| writeln!(out, "{line}"))?))?;
        plain::show(session)?;
    }
    played
}

fn play(app: &mut App) -> Result<()> {
    let mut screen = Screen::enter()?;
    let mut targets = Targets::default();
    let mut due = None;
    while !app.has_quit {
        screen.draw(|frame| targets = view::draw(frame, app))?;
        due = app.awaits_computer().then(|| due.unwrap_or_else(|| Instant::now() + PAUSE));
        let action = match due {
            Some(time) if !event::poll(time.saturating_duration_since(Instant::now()))? => {
                due = None;
                Some(Action::ComputerMove)
            }
            _ => Action::of(&event::read()?, &targets),
        };
        let began = Instant::now();
        action.map_or(Ok(()), |action| app.act(action))?;
        // Slow work may have drawn a progress bar over the picture.
        if action == Some(Action::Redraw) || began.elapsed() > Duration::from_millis(250) {
            screen.clear()?;
        }
    }
    Ok(())
}
