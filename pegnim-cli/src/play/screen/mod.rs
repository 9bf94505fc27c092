//! The full-screen game. An [`App`] holds the state, [`Action`]s change it, and `view` draws it.

mod action;
mod app;
mod ball;
mod fallback;
mod help;
mod input;
#[cfg(unix)]
mod job;
mod panel;
mod picture;
mod terminal;
#[cfg(test)]
mod tests;
mod view;

use std::{
    env,
    sync::atomic::Ordering::Relaxed,
    time::{Duration, Instant},
};

use anyhow::Result;
use crossterm::terminal::size;

use self::{
    action::{Action, Targets},
    app::App,
    input::Inputs,
    terminal::Screen,
};
use super::{PegNim, Session, plain};
use crate::{engine::CANCEL, output};

/// How long a move stays in view before the computer makes the next.
const PAUSE: Duration = Duration::from_millis(700);

/// Work that takes this long may have left a progress bar or a note on the screen.
const SLOW: Duration = Duration::from_millis(100);

/// Whether there is a terminal that can show this game.
pub(crate) fn suits(session: &Session<PegNim>) -> bool {
    let is_dumb = env::var_os("TERM").is_some_and(|name| name == "dumb");
    if is_dumb || !terminal::is_there() {
        return false;
    }
    let least = view::least_size(session.board());
    let fits = size().is_ok_and(|(width, height)| width >= least.width && height >= least.height);
    if !fits {
        output::note(format_args!("playing line by line; the full screen needs {least}"));
    }
    fits
}

/// Plays until someone quits, and then prints the game.
pub(crate) fn run(session: &mut Session<PegNim>) -> Result<()> {
    let played = play(&mut App::new(session));
    if !session.moves().is_empty() && terminal::is_there() {
        output::print_text(&(session.story().join("\n") + "\n"))?;
        plain::show(session)?;
    }
    played
}

fn play(app: &mut App) -> Result<()> {
    #[cfg(unix)]
    job::watch_signals()?;
    let mut screen = Screen::enter()?;
    let inputs = Inputs::listen()?;
    let mut targets = Targets::default();
    let mut due = None;
    while !app.has_quit {
        // A flood of keys is not drawn key by key.
        let mut event = inputs.next(Duration::ZERO)?;
        if event.is_none() {
            screen.draw(|frame| targets = view::draw(frame, app))?;
            due = app.awaits_computer().then(|| due.unwrap_or_else(|| Instant::now() + PAUSE));
            event = inputs.next(due.map_or(Duration::MAX, |due| due - Instant::now()))?;
        }
        let action = match event {
            Some(event) => Action::of(&event, &targets),
            None => due.take().map(|_| Action::ComputerMove),
        };
        let Some(action) = action else { continue };
        if !matches!(action, Action::Type(_)) {
            screen.make_way()?;
        }
        let (is_redraw, began) = (action == Action::Redraw, Instant::now());
        // A computer that was interrupted tries again, once the key that did it has been obeyed.
        app.act(action).or_else(|why| if CANCEL.load(Relaxed) { Ok(()) } else { Err(why) })?;
        if is_redraw || began.elapsed() > SLOW {
            screen.clear()?;
        }
    }
    Ok(())
}
