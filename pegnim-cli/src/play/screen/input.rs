//! Keys, clicks and resizes, read by a thread that keeps listening while the solver works.

use std::{
    io,
    sync::{
        atomic::Ordering::Relaxed,
        mpsc::{self, Receiver, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use crossterm::event::{self, Event};

use super::{
    Action, Targets,
    terminal::{self, TICK},
};
use crate::{engine::CANCEL, play::command::Command};

pub(super) struct Inputs(Receiver<Event>);

impl Inputs {
    /// Starts to read the terminal.
    pub(super) fn listen() -> io::Result<Self> {
        let (sender, receiver) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            while let Some(event) = read() {
                #[cfg(unix)]
                if meaning(&event) == Some(Action::Suspend) && super::job::suspend() {
                    continue;
                }
                CANCEL.fetch_or(interrupts(&event), Relaxed);
                // Nobody listens once the game is over.
                let _ = sender.send(event);
            }
            CANCEL.store(true, Relaxed);
        })?;
        Ok(Self(receiver))
    }

    /// The next event, unless it takes longer than this.
    pub(super) fn next(&self, patience: Duration) -> io::Result<Option<Event>> {
        match self.0.recv_timeout(patience) {
            Ok(event) => {
                CANCEL.fetch_and(!interrupts(&event), Relaxed);
                Ok(Some(event))
            }
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(_) => Err(io::Error::other("the terminal has gone away")),
        }
    }
}

/// The next event, until the terminal goes away. crossterm would take that for a pause.
fn read() -> Option<Event> {
    while terminal::is_there() {
        if !terminal::is_held() {
            // What is typed now is for the shell.
            thread::sleep(TICK);
        } else if event::poll(TICK).ok()? {
            return event::read().ok();
        }
    }
    None
}

fn meaning(event: &Event) -> Option<Action> {
    Action::of(event, &Targets::new())
}

/// Whether it stops a solve that is under way.
fn interrupts(event: &Event) -> bool {
    matches!(meaning(event), Some(Action::Cancel | Action::Command(Command::Quit)))
}
