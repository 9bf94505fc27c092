//! Taking over the terminal, and giving it back however the program ends.

use std::{
    env,
    io::{self, Stdout},
    panic,
};

use ratatui::{
    Frame, Terminal,
    backend::CrosstermBackend,
    buffer::Buffer,
    crossterm::{
        cursor::Show,
        event::{DisableMouseCapture, EnableMouseCapture},
        execute,
        terminal::{self, EnterAlternateScreen, LeaveAlternateScreen},
    },
    style::{Color, Modifier},
};

/// The terminal, in raw mode and on its alternate screen until this is dropped.
pub(super) struct Screen {
    terminal: Terminal<CrosstermBackend<Stdout>>,
    has_colour: bool,
}

impl Screen {
    pub(super) fn enter() -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        #[cfg(unix)]
        restore_on_signal()?;
        let screen = Self {
            terminal: Terminal::new(CrosstermBackend::new(io::stdout()))?,
            has_colour: env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()),
        };
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)?;
        Ok(screen)
    }

    pub(super) fn draw(&mut self, draw: impl FnOnce(&mut Frame)) -> io::Result<()> {
        // A signal must not restore the terminal in the middle of a frame.
        let _whole = io::stdout().lock();
        self.terminal.draw(|frame| {
            draw(frame);
            if !self.has_colour {
                drain_colour(frame.buffer_mut());
            }
        })?;
        Ok(())
    }

    /// Makes the next frame start from a blank screen.
    pub(super) fn clear(&mut self) -> io::Result<()> {
        let area = self.terminal.size()?.into();
        self.terminal.resize(area)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        restore();
    }
}

/// What had a coloured background is shown in reverse, so that balls stay solid.
fn drain_colour(buffer: &mut Buffer) {
    for cell in &mut buffer.content {
        cell.modifier.set(Modifier::REVERSED, cell.bg != Color::Reset);
        cell.set_fg(Color::Reset).set_bg(Color::Reset);
    }
}

/// Safe to call twice. It ignores errors, because the terminal may be gone.
fn restore() {
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        let _ = execute!(io::stdout(), DisableMouseCapture, LeaveAlternateScreen, Show);
        let _ = terminal::disable_raw_mode();
    }
}

/// A thread of its own answers at once, even while the computer thinks.
#[cfg(unix)]
fn restore_on_signal() -> io::Result<()> {
    use signal_hook::{consts, iterator::Signals, low_level::emulate_default_handler};

    let mut signals = Signals::new(consts::TERM_SIGNALS.iter().chain(&[consts::SIGHUP]))?;
    std::thread::Builder::new().spawn(move || {
        for signal in &mut signals {
            let _no_more_frames = io::stdout().lock();
            restore();
            let _ = emulate_default_handler(signal);
        }
    })?;
    Ok(())
}
