//! When work has to stop: at a point in time, or as soon as the user interrupts the process.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

/// Set by a signal, which is sent to the whole process.
pub static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

pub fn is_interrupted() -> bool {
    INTERRUPTED.load(Relaxed)
}

/// A command has one, and each part of its work gets a share of what is left.
#[derive(Clone, Copy, Debug)]
pub struct Deadline(Option<Instant>);

impl Deadline {
    /// Only an interrupt ends the work.
    pub const NEVER: Self = Self(None);

    pub fn after(time: impl Into<Option<Duration>>) -> Self {
        Self(time.into().and_then(|time| Instant::now().checked_add(time)))
    }

    pub fn has_passed(self) -> bool {
        is_interrupted() || self.0.is_some_and(|at| Instant::now() >= at)
    }

    pub fn left(self) -> Option<Duration> {
        self.0.map(|at| at.saturating_duration_since(Instant::now()))
    }

    /// After this part of the time that is left.
    pub fn share(self, part: f64) -> Self {
        Self::after(self.left().map(|left| left.mul_f64(part.min(1.0))))
    }

    /// After this much time, unless it comes sooner itself.
    pub fn at_most(self, time: Duration) -> Self {
        Self::after(self.left().map_or(time, |left| left.min(time)))
    }

    pub fn extended(self, time: Duration) -> Self {
        Self(self.0.and_then(|at| at.checked_add(time)))
    }
}
