//! The choices that a generator makes, independent of the engine that supplies them.

use std::ops::RangeInclusive;

use fastrand::Rng;

/// Which cases are wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limits {
    /// Only what the problem's statement allows. For other people's solutions.
    Judge,
    /// Anything that parses. For the problem's own three solvers.
    Solver,
}

/// How large the sizes of one case are. They grow together, since some bugs need all at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Scale {
    Small,
    Medium,
    Large,
    Maximum,
}

/// A source of choices for [`Problem::generate`](super::Problem::generate).
pub struct Draw<'a> {
    up_to: &'a mut dyn FnMut(usize) -> usize,
    /// Decides what is costly. A fuzzer would otherwise make every case large, since large cases
    /// reach more code, and slow down a hundredfold.
    unsteered: Rng,
    scale: Scale,
    limits: Limits,
}

impl<'a> Draw<'a> {
    /// `up_to(n)` must return a number in `0..=n`. `unsteered` is a seed that the engine cannot steer.
    pub(crate) fn new(
        up_to: &'a mut dyn FnMut(usize) -> usize,
        unsteered: u64,
        limits: Limits,
    ) -> Self {
        // A large case costs our solvers a thousand small ones. For a program, starting up costs
        // more than either, so it gets many more of them.
        let (maximum, large, medium) = match limits {
            Limits::Solver => (3, 5, 64),
            Limits::Judge => (24, 72, 640),
        };
        let mut unsteered = Rng::with_seed(unsteered);
        let scale = match unsteered.u32(..2048) {
            roll if roll < maximum => Scale::Maximum,
            roll if roll < large => Scale::Large,
            roll if roll < medium => Scale::Medium,
            _ => Scale::Small,
        };
        Self { up_to, unsteered, scale, limits }
    }

    /// Any number in the range.
    pub fn pick(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + (self.up_to)(range.end() - range.start())
    }

    /// A size in the range: usually near its start, sometimes exactly at its end.
    pub fn size(&mut self, range: RangeInclusive<usize>) -> usize {
        let (min, max) = range.into_inner();
        let scale = self.scale;
        let span = match scale {
            Scale::Small => [1, 2, 2, 3, 6][self.unsteered.usize(..5)],
            Scale::Medium => match self.unsteered.u8(..16) {
                0..=4 => 3,
                5..=10 => 9,
                11..=13 => 24,
                _ => return max,
            },
            Scale::Large if self.one_in(3) => return max.saturating_sub(self.pick(0..=1)).max(min),
            Scale::Large => max,
            Scale::Maximum => return max,
        };
        self.pick(min..=max.min(min.saturating_add(span)))
    }

    /// True once in `n` times.
    pub fn one_in(&mut self, n: usize) -> bool {
        self.pick(1..=n) == n
    }

    /// One of the options.
    pub fn choose<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.pick(0..=options.len() - 1)]
    }

    /// True for the occasional case that should go past the judge's limits.
    pub fn beyond_judge(&mut self) -> bool {
        self.limits == Limits::Solver && self.scale == Scale::Medium && self.rarely(24)
    }

    /// Like [`one_in`](Self::one_in), for a costly choice.
    pub(crate) fn rarely(&mut self, n: usize) -> bool {
        self.unsteered.usize(..n) == 0
    }

    /// Spends one choice on a generator for bulk data, so that a few bytes can fill a large case.
    pub(crate) fn rng(&mut self) -> Rng {
        Rng::with_seed(self.pick(0..=0xFF_FFFF) as u64)
    }

    pub(crate) fn scale(&self) -> Scale {
        self.scale
    }
}
