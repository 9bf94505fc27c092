//! The progress bar.

use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar, ProgressStyle};
use pegnim_solver::Progress;

use crate::output;

const PATIENCE: Duration = Duration::from_millis(300);

/// A bar on stderr, if that is a terminal, once work has gone on long enough to notice.
#[derive(Default)]
pub(crate) struct Meter {
    /// When the work was first reported, and how much was done by then.
    began: Option<(Instant, u64)>,
    bar: Option<ProgressBar>,
}

impl Meter {
    pub(crate) fn show(&mut self, progress: Progress) {
        let (done, total, template) = match progress {
            Progress::Part { done, total } => (done, total, "{wide_bar} {percent:>3}%, {msg:<16}"),
            Progress::States(states) => (states, u64::MAX, "{spinner} {human_pos} states searched"),
            Progress::Resumed { done, total } => {
                return output::note(format_args!("resuming, with {done} of {total} levels done"));
            }
            _ => return std::mem::take(self).bar.iter().for_each(ProgressBar::finish_and_clear),
        };
        let (began, done_before) = *self.began.get_or_insert_with(|| (Instant::now(), done));
        if began.elapsed() < PATIENCE {
            return;
        }
        let bar = self.bar.get_or_insert_with(|| {
            let style = ProgressStyle::with_template(template);
            style.into_iter().fold(ProgressBar::new(total), ProgressBar::with_style)
        });
        // Threads report out of order.
        let done = done.max(bar.position());
        let left = time_left(
            began.elapsed(),
            done.saturating_sub(done_before),
            total.saturating_sub(done),
        );
        bar.set_position(done);
        bar.set_message(
            left.map(|left| format!("{} left", HumanDuration(left))).unwrap_or_default(),
        );
    }
}

/// The bar's own estimate would count the work of a resumed build as done in no time.
fn time_left(spent: Duration, done_since: u64, to_do: u64) -> Option<Duration> {
    Duration::try_from_secs_f64(spent.as_secs_f64() * to_do as f64 / done_since as f64).ok()
}

#[test]
fn time_left_follows_the_pace_so_far() {
    assert_eq!(time_left(Duration::from_secs(2), 10, 40), Some(Duration::from_secs(8)));
    assert_eq!(time_left(Duration::from_secs(2), 0, 40), None);
}
