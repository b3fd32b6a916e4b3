//! What long work shows on standard error. Bars are drawn only at a terminal.

use crate::cli::output::note;
use indicatif::{HumanDuration, ProgressBar, ProgressDrawTarget, ProgressStyle};
use std::sync::Mutex;
use std::time::{Duration, Instant};

/// Work that ends sooner shows nothing.
const PATIENCE: Duration = Duration::from_secs(1);

/// A forecast from less work than this is too rough to warn about.
const SETTLED: Duration = Duration::from_secs(3);

const HOUR: Duration = Duration::from_secs(3600);

/// The steps of a bar.
const LENGTH: f64 = 1000.0;

/// A line that appears once the work has lasted a second, and vanishes with it.
pub struct Activity {
    bar: ProgressBar,
    start: Instant,
}

impl Activity {
    fn new(template: &str) -> Self {
        let style = ProgressStyle::with_template(template).expect("the template is valid");
        let bar = ProgressBar::hidden().with_style(style);
        bar.set_length(LENGTH as u64);
        Self { bar, start: Instant::now() }
    }

    pub fn spinner() -> Self {
        Self::new("{spinner} {elapsed_precise}  {wide_msg}")
    }

    pub fn show(&self, message: impl FnOnce() -> String) {
        if self.start.elapsed() < PATIENCE {
            return;
        }
        if self.bar.message().is_empty() {
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
            self.bar.enable_steady_tick(PATIENCE / 4);
        }
        self.bar.set_message(message());
    }
}

impl Drop for Activity {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}

/// A bar with the time left, and one warning if that is over an hour.
pub struct Forecast<'a> {
    activity: Activity,
    /// What the user can do about a count that takes so long.
    advice: &'a (dyn Fn(Duration) -> String + Sync),
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// When the first report came. The planning before it says nothing about the speed.
    since: Option<Instant>,
    done: f64,
    warned: bool,
}

impl<'a> Forecast<'a> {
    pub fn new(advice: &'a (dyn Fn(Duration) -> String + Sync)) -> Self {
        let activity = Activity::new("{wide_bar} {percent:>3}%  {elapsed_precise}  {msg:24}");
        Self { activity, advice, state: Mutex::default() }
    }

    /// Takes note that another `share` of the whole work is done.
    pub fn advance(&self, share: f64) {
        let mut state = self.state.lock().expect("no holder panics");
        state.done = f64::min(state.done + share, 1.0);
        let spent = state.since.get_or_insert_with(Instant::now).elapsed();
        // The mean speed so far: pieces of work differ too much for the recent speed to be of use.
        let seconds_left = spent.as_secs_f64() * (1.0 - state.done) / state.done;
        let Ok(left) = Duration::try_from_secs_f64(seconds_left) else { return };
        self.activity.bar.set_position((state.done * LENGTH) as u64);
        self.activity.show(|| format!("about {} left", HumanDuration(left)));

        if left > HOUR && spent > SETTLED && !state.warned {
            state.warned = true;
            let (time, advice) = (HumanDuration(left), (self.advice)(left));
            self.activity.bar.suspend(|| {
                note(format_args!(
                    "this count will take about {time}, and an interruption loses it{advice}"
                ));
            });
        }
    }
}
