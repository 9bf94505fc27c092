//! The progress bar, and notes on how a solve is going.

use std::{
    collections::HashSet,
    mem::{self, Discriminant},
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::{Duration, Instant},
};

use indicatif::{ProgressBar, ProgressStyle};
use pegnim_solver::{Outcome, Progress};

use crate::{output, terminal};

const PATIENCE: Duration = Duration::from_millis(300);

/// Set while a game has the whole screen, which leaves one row for the bar and none for notes.
pub(crate) static HAS_ONE_ROW: AtomicBool = AtomicBool::new(false);

/// A bar on stderr, if that is a terminal, once work has gone on long enough to notice.
#[derive(Default)]
pub(crate) struct Meter {
    /// When the work was first reported.
    began: Option<Instant>,
    bar: Option<ProgressBar>,
    /// The states that a search has visited, and the moves that it has valued out of all.
    search: (u64, Option<(u32, u32)>),
    /// A search's verdict, until the bar is there to show it.
    decided: Option<Outcome>,
    is_daunting: bool,
    /// The kinds of note that have been given, each of which is given once.
    told: HashSet<Discriminant<Progress>>,
}

impl Meter {
    pub(crate) fn show(&mut self, progress: Progress) {
        match progress {
            Progress::Part { done, total } => return self.show_part(done, total),
            Progress::States(states) => self.search.0 = states.max(self.search.0),
            Progress::Moves { done, total } => {
                self.search.1 = self.search.1.max(Some((done, total)))
            }
            Progress::Decided(outcome) => self.decided = Some(outcome),
            Progress::Done => {
                // A search sweeps the plain game between its warning and its first move.
                let is_daunting = self.is_daunting && self.search.1.is_none();
                let kept = Self { told: mem::take(&mut self.told), is_daunting, ..Self::default() };
                let bar = mem::replace(self, kept).bar;
                return bar.iter().for_each(ProgressBar::finish_and_clear);
            }
            _ => {
                let is_new =
                    self.told.insert(mem::discriminant(&progress)) && !HAS_ONE_ROW.load(Relaxed);
                self.is_daunting |= progress == Progress::Daunting;
                return note(progress).into_iter().filter(|_| is_new).for_each(output::note);
            }
        }
        self.show_search();
    }

    /// The bar, once it is due. It takes its pace only from what is done after that.
    fn bar(&mut self, done: u64, template: &str) -> Option<ProgressBar> {
        (self.began.get_or_insert_with(Instant::now).elapsed() >= PATIENCE).then_some(())?;
        let bar = self.bar.get_or_insert_with(|| {
            let mut style = ProgressStyle::with_template(template).expect("the template is sound");
            if terminal::is_ascii() {
                style = style.progress_chars("#>-").tick_chars("|/-\\ ");
            }
            let bar = ProgressBar::no_length().with_position(done);
            bar.reset_eta();
            bar.with_style(style)
        });
        if HAS_ONE_ROW.load(Relaxed) {
            bar.set_prefix(if self.is_daunting {
                " This may take hours; Esc stops it. "
            } else {
                " Esc stops the wait. "
            });
        }
        Some(bar.clone())
    }

    fn show_part(&mut self, done: u64, total: u64) {
        let Some(bar) = self.bar(done, "{prefix}{wide_bar} {percent:>3}%, {eta:>3} left") else {
            return;
        };
        bar.set_length(total);
        // Threads report out of order.
        bar.set_position(done.max(bar.position()));
    }

    fn show_search(&mut self) {
        let (states, moves) = self.search;
        let template = "{prefix}{spinner} {wide_msg}";
        let Some(bar) = self.bar(states, template) else { return };
        if let Some(outcome) =
            self.decided.take().filter(|_| !bar.is_hidden() && !HAS_ONE_ROW.load(Relaxed))
        {
            let result = output::wins_or_loses(outcome);
            bar.suspend(|| {
                output::note(format_args!("the player to move {result}; valuing every move"));
            });
        }
        let moves = moves.map(|(done, total)| format!("{done} of {total} first moves valued, "));
        bar.set_message(moves.unwrap_or_default() + &output::grouped(states) + " states searched");
        bar.set_position(states);
    }
}

fn note(progress: Progress) -> Option<String> {
    let left_out = |values, needed| {
        format!("{values} are left out, as they need {needed} of memory; --memory sets the limit")
    };
    Some(match progress {
        Progress::Resumed { done, total } => {
            format!("resuming, with {done} of {total} levels done")
        }
        Progress::Daunting => {
            "this search may take hours; a smaller toy or a later board is quicker".into()
        }
        Progress::NoPlies { needed } => left_out("plies", needed),
        Progress::NoGrundy { needed } => left_out("Grundy values", needed),
        _ => return None,
    })
}
