//! How all long work tells of itself. What becomes of the news is the caller's affair.

pub enum News<'a> {
    /// Another share of the work is done. The shares add up to about 1, and the first of them
    /// marks the end of the planning.
    Done(f64),
    /// Work whose length is not known goes on, with this.
    Doing(&'a str),
}

/// May be called from any thread.
pub type Progress<'a> = &'a (dyn Fn(News) + Sync);

pub const QUIET: Progress = &|_| ();
