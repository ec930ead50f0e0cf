//! The naive solver's budget.

/// A budget of work. Unlike a clock, it runs out at the same point on every machine.
#[derive(Debug)]
pub struct Steps(u64);

/// The solver gave up. This is never evidence for or against an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("out of steps")]
pub struct OutOfSteps;

impl Steps {
    /// A budget of this many steps.
    pub fn new(steps: u64) -> Self {
        Self(steps)
    }

    /// Pays for one step.
    #[inline]
    pub fn take(&mut self) -> Result<(), OutOfSteps> {
        self.0 = self.0.checked_sub(1).ok_or(OutOfSteps)?;
        Ok(())
    }
}
