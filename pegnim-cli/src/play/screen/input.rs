//! All that the screen waits for, gathered by threads that keep listening while the solver works.

use std::{
    io,
    sync::{
        atomic::Ordering::Relaxed,
        mpsc::{self, Receiver, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use crossterm::event::{self, Event};

use super::{Action, Targets, terminal};
use crate::{engine::CANCEL, play::command::Command};

/// How often to look whether the terminal is still there.
const PULSE: Duration = Duration::from_millis(200);

pub(super) enum Input {
    Event(Event),
    /// The process was stopped, and goes on.
    #[cfg(unix)]
    Resumed,
    /// No more input can come.
    Lost(io::Error),
}

impl Input {
    /// Whether it stops a solve that is under way.
    fn interrupts(&self) -> bool {
        matches!(self, Self::Lost(_))
            || matches!(self.action(), Some(Action::Cancel | Action::Command(Command::Quit)))
    }

    fn action(&self) -> Option<Action> {
        match self {
            Self::Event(key @ Event::Key(_)) => Action::of(key, &Targets::new()),
            _ => None,
        }
    }
}

pub(super) struct Inputs(Sender<Input>, Receiver<Input>);

impl Inputs {
    pub(super) fn new() -> Self {
        let (sender, receiver) = mpsc::channel();
        Self(sender, receiver)
    }

    pub(super) fn sender(&self) -> Sender<Input> {
        self.0.clone()
    }

    /// Starts to read the terminal.
    pub(super) fn listen(&self) -> io::Result<()> {
        let (keys, pulse) = (self.sender(), self.sender());
        thread::Builder::new().spawn(move || {
            let why = loop {
                match event::read() {
                    Ok(event) => send(&keys, Input::Event(event)),
                    Err(why) => break why,
                }
            };
            send(&keys, Input::Lost(why));
        })?;
        // crossterm takes the end of input for a pause in it, and would ask again for ever.
        thread::Builder::new().spawn(move || {
            while terminal::is_there() {
                thread::sleep(PULSE);
            }
            send(&pulse, Input::Lost(io::Error::other("the terminal has gone away")));
        })?;
        Ok(())
    }

    /// The next input, unless the deadline comes first.
    pub(super) fn next(&self, deadline: Option<Instant>) -> Option<Input> {
        let input = match deadline {
            Some(time) => self.1.recv_timeout(time.saturating_duration_since(Instant::now())).ok(),
            None => self.1.recv().ok(),
        };
        input.inspect(|input| {
            if input.interrupts() {
                CANCEL.store(false, Relaxed);
            }
        })
    }
}

/// Whether an input that stops solves is waiting.
pub(super) fn has_interrupted() -> bool {
    CANCEL.load(Relaxed)
}

fn send(inputs: &Sender<Input>, input: Input) {
    #[cfg(unix)]
    if input.action() == Some(Action::Suspend) && super::job::suspend() {
        return;
    }
    if input.interrupts() {
        CANCEL.store(true, Relaxed);
    }
    // Nobody listens once the game is over.
    let _ = inputs.send(input);
}
