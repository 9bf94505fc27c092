//! Taking over the terminal, and giving it back however the program ends.

use std::{
    io::{self, IsTerminal},
    mem::ManuallyDrop,
    sync::atomic::Ordering::Relaxed,
    thread,
    time::Duration,
};

use crossterm::{
    cursor::{Hide, MoveTo, Show},
    event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture},
    execute, terminal,
};
use ratatui::{DefaultTerminal, Frame};

use super::fallback;
use crate::{
    meter::HAS_ONE_ROW,
    terminal::{has_colour, is_ascii},
};

/// How often to look for what sends no signal: the terminal coming back, or going away.
pub(super) const TICK: Duration = Duration::from_millis(50);

/// The terminal, in raw mode and on its alternate screen until this is dropped.
pub(super) struct Screen {
    /// Dropping it would panic, in complaining to a terminal that has gone away.
    terminal: ManuallyDrop<DefaultTerminal>,
    has_colour: bool,
    is_ascii: bool,
}

impl Screen {
    pub(super) fn enter() -> io::Result<Self> {
        let terminal = ManuallyDrop::new(take()?);
        HAS_ONE_ROW.store(true, Relaxed);
        Ok(Self { terminal, has_colour: has_colour(), is_ascii: is_ascii() })
    }

    pub(super) fn draw(&mut self, draw: impl FnOnce(&mut Frame)) -> io::Result<()> {
        // A signal must not restore the terminal in the middle of a frame.
        let _whole = io::stdout().lock();
        if is_held() {
            self.terminal.draw(|frame| {
                draw(frame);
                if !self.has_colour {
                    fallback::drain_colour(frame.buffer_mut());
                }
                if self.is_ascii {
                    fallback::keep_to_ascii(frame.buffer_mut());
                }
            })?;
        }
        Ok(())
    }

    /// Moves the cursor below the toy, where the solver's progress bar may appear.
    pub(super) fn make_way(&mut self) -> io::Result<()> {
        let mut out = io::stdout().lock();
        let row = self.terminal.get_frame().area().height.saturating_sub(2);
        if is_held() { execute!(out, Hide, MoveTo(0, row)) } else { Ok(()) }
    }

    /// Makes the next frame start from a blank screen.
    pub(super) fn clear(&mut self) -> io::Result<()> {
        let _whole = io::stdout().lock();
        let area = self.terminal.size()?.into();
        if is_held() { self.terminal.resize(area) } else { Ok(()) }
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        HAS_ONE_ROW.store(false, Relaxed);
        restore();
    }
}

/// A terminal that has hung up no longer passes for one.
pub(super) fn is_there() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Whether the game has the terminal, and has not lent it to the shell.
pub(super) fn is_held() -> bool {
    is_in_foreground() && terminal::is_raw_mode_enabled().unwrap_or(true)
}

/// A terminal that does not control this process has no background.
fn is_in_foreground() -> bool {
    #[cfg(unix)]
    if let Ok(group) = rustix::termios::tcgetpgrp(io::stdin()) {
        return group == rustix::process::getpgrp();
    }
    true
}

/// Sets the terminal up, whatever a shell has done to it since the last time.
pub(super) fn take() -> io::Result<DefaultTerminal> {
    // A shell sends no signal when it brings a running job to the foreground.
    while !is_in_foreground() {
        thread::sleep(TICK);
    }
    let mut out = io::stdout().lock();
    // Raw mode is not set again while crossterm believes that it holds.
    terminal::disable_raw_mode()?;
    let terminal = ratatui::try_init()?;
    execute!(out, EnableMouseCapture)?;
    // crossterm tells a paste from typing only on Unix.
    if cfg!(unix) {
        execute!(out, EnableBracketedPaste)?;
    }
    Ok(terminal)
}

/// Safe to call twice, as after a panic, when ratatui has done its own part. It ignores errors,
/// because the terminal may be gone.
pub(super) fn restore() {
    let mut out = io::stdout().lock();
    if is_in_foreground() {
        let _ = execute!(out, Show, DisableMouseCapture, DisableBracketedPaste);
    }
    if is_held() {
        let _ = ratatui::try_restore();
    }
}
