//! A pool of threads, and a progress bar for work that turns out to be long.

use anyhow::{Context, Result};
use indicatif::{HumanDuration, ProgressBar, ProgressDrawTarget, ProgressState, ProgressStyle};
use std::fmt::Write;
use std::sync::mpsc;
use std::time::Duration;

const PATIENCE: Duration = Duration::from_secs(1);

/// Runs `work` in a pool of `threads` threads, or of one for each core. It must set the length of
/// the bar and advance it, in any unit that is proportional to time.
pub fn run<T: Send>(
    threads: Option<usize>,
    work: impl FnOnce(&ProgressBar) -> T + Send,
) -> Result<T> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.unwrap_or_default()).build();
    let pool = pool.context("cannot start the threads")?;
    let style =
        ProgressStyle::with_template("{wide_bar} {percent:>3}%  {elapsed_precise}  {left:24}")?;
    let bar = ProgressBar::hidden().with_style(style.with_key("left", time_left));
    let (sender, result) = mpsc::channel();
    let count = pool.in_place_scope(|scope| {
        let bar = &bar;
        scope.spawn(move |_| _ = sender.send(work(bar)));
        result.recv_timeout(PATIENCE).or_else(|_| {
            bar.set_draw_target(ProgressDrawTarget::stderr());
            bar.enable_steady_tick(PATIENCE / 4);
            result.recv()
        })
    });
    bar.finish_and_clear();
    Ok(count?)
}

/// From the mean speed so far: a job can last too long for the recent speed to mean anything.
fn time_left(state: &ProgressState, out: &mut dyn Write) {
    let done = f64::from(state.fraction());
    if let Ok(left) =
        Duration::try_from_secs_f64(state.elapsed().as_secs_f64() * (1.0 - done) / done)
    {
        let _ = write!(out, "about {} left", HumanDuration(left));
    }
}
