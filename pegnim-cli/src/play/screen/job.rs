//! The game as a shell's job: being suspended, resumed and ended by signals.

use std::{io, thread};

use rustix::process::{self, Signal};
use signal_hook::{
    consts::{SIGCONT, SIGHUP, SIGTSTP, SIGWINCH, TERM_SIGNALS},
    iterator::Signals,
    low_level::{emulate_default_handler, raise},
};

use super::terminal;

/// A thread of its own answers at once, even while the computer thinks.
pub(super) fn watch_signals() -> io::Result<()> {
    let mut signals = Signals::new(TERM_SIGNALS.iter().chain(&[SIGHUP, SIGTSTP, SIGCONT]))?;
    thread::Builder::new().spawn(move || {
        for signal in &mut signals {
            if signal == SIGCONT {
                // This waits for the foreground, and then has the screen drawn as after a resize.
                thread::spawn(|| terminal::take().and_then(|_| raise(SIGWINCH)));
            } else if signal != SIGTSTP || has_shell() {
                let _no_more_frames = io::stdout().lock();
                terminal::restore();
                let _ = emulate_default_handler(signal);
            }
        }
    })?;
    Ok(())
}

/// Does what Ctrl-Z does outside raw mode, and says whether it could.
pub(super) fn suspend() -> bool {
    if !has_shell() {
        return false;
    }
    // A script that runs the game stops with it, and the shell then takes the terminal at once.
    terminal::restore();
    process::kill_current_process_group(Signal::TSTP).is_ok()
}

/// A shell gives each job a process group of its own. Without one, nothing would resume the game.
fn has_shell() -> bool {
    process::getsid(None).is_ok_and(|session| session != process::getpgrp())
}
