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
pub enum Scale {
    /// Each size is within a few of its least.
    Small,
    /// Within a few dozen, and now and then at its greatest.
    Medium,
    /// Anywhere in its range.
    Large,
    /// At its greatest.
    Maximum,
}

/// Of every [`Mix::OUT_OF`] cases, how many have each scale. The rest are small.
struct Mix {
    maximum: usize,
    large: usize,
    medium: usize,
}

impl Mix {
    const OUT_OF: usize = 2048;
    /// In process, a large case costs as much as a thousand small ones.
    const FOR_SOLVERS: Self = Self { maximum: 3, large: 2, medium: 59 };
    /// Starting a program costs more than either, so it gets many more large ones.
    const FOR_PROGRAMS: Self = Self { maximum: 24, large: 48, medium: 568 };
}

impl Scale {
    /// `up_to(n)` must return a number in `0..=n`. The lowest give small cases.
    pub(crate) fn draw(up_to: &mut dyn FnMut(usize) -> usize, limits: Limits) -> Self {
        let Mix { maximum, large, medium } = match limits {
            Limits::Solver => Mix::FOR_SOLVERS,
            Limits::Judge => Mix::FOR_PROGRAMS,
        };
        match Mix::OUT_OF - up_to(Mix::OUT_OF - 1) {
            rank if rank <= maximum => Self::Maximum,
            rank if rank <= maximum + large => Self::Large,
            rank if rank <= maximum + large + medium => Self::Medium,
            _ => Self::Small,
        }
    }
}

/// How far past its least a size may go, each entry as likely as the next.
const SMALL_SPANS: [usize; 5] = [1, 2, 2, 3, 6];
/// Likewise. `None` puts the size at its greatest.
const MEDIUM_SPANS: [Option<usize>; 8] =
    [Some(3), Some(3), Some(9), Some(9), Some(9), Some(24), Some(24), None];
/// One large size in this many is at its greatest, or one short of that.
const LARGE_NEAR_LIMIT: usize = 3;
/// One medium case in this many goes past the judge's limits, where that is allowed.
const MEDIUM_BEYOND_JUDGE: usize = 24;
/// Three bytes of a fuzzer's input.
const MAX_BULK_SEED: usize = 0xFF_FFFF;

/// A source of choices for [`Problem::generate`](crate::Problem::generate).
pub struct Draw<'a> {
    up_to: &'a mut dyn FnMut(usize) -> usize,
    /// Makes the costly choices, for an engine that favours extremes. A fuzzer makes its own.
    unsteered: Option<Rng>,
    scale: Scale,
    limits: Limits,
}

impl<'a> Draw<'a> {
    /// `up_to(n)` must return a number in `0..=n`.
    pub(crate) fn new(
        up_to: &'a mut dyn FnMut(usize) -> usize,
        unsteered_seed: Option<u64>,
        limits: Limits,
    ) -> Self {
        let mut unsteered = unsteered_seed.map(Rng::with_seed);
        let scale = match &mut unsteered {
            Some(rng) => Scale::draw(&mut |max| rng.usize(..=max), limits),
            None => Scale::draw(up_to, limits),
        };
        Self { up_to, unsteered, scale, limits }
    }

    /// Any number in the range.
    pub fn pick(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + (self.up_to)(range.end() - range.start())
    }

    /// A value that may be negative: often near zero, often at an end of the range, or else any.
    pub fn signed(&mut self, range: RangeInclusive<i64>) -> i64 {
        const NEAR_ZERO: i64 = 4;
        let (min, max) = range.into_inner();
        let nearest = 0.clamp(min, max);
        let (low, high) = match self.pick(0..=7) {
            0..=3 => (nearest.saturating_sub(NEAR_ZERO), nearest.saturating_add(NEAR_ZERO)),
            4 => return self.choose(&[min, max]),
            _ => (min, max),
        };
        let (low, high) = (low.max(min), high.min(max));
        let span = usize::try_from(high.abs_diff(low)).unwrap_or(usize::MAX);
        low.wrapping_add_unsigned(self.pick(0..=span) as u64)
    }

    /// A size in the range: usually near its start, sometimes exactly at its end.
    pub fn size(&mut self, range: RangeInclusive<usize>) -> usize {
        let (min, max) = range.into_inner();
        let span = match self.scale() {
            Scale::Small => SMALL_SPANS[self.costly_choice(SMALL_SPANS.len())],
            Scale::Medium => match MEDIUM_SPANS[self.costly_choice(MEDIUM_SPANS.len())] {
                Some(span) => span,
                None => return max,
            },
            Scale::Large if self.one_in(LARGE_NEAR_LIMIT) => {
                return max.saturating_sub(self.pick(0..=1)).max(min);
            }
            Scale::Large => max,
            Scale::Maximum => return max,
        };
        self.pick(min..=max.min(min.saturating_add(span)))
    }

    /// True once in `n` times.
    pub fn one_in(&mut self, n: usize) -> bool {
        self.pick(1..=n) == n
    }

    /// Like [`one_in`](Self::one_in), for a costly choice that no engine should favour.
    pub fn rarely(&mut self, n: usize) -> bool {
        self.costly_choice(n) == n - 1
    }

    /// One of the options.
    pub fn choose<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.pick(0..=options.len() - 1)]
    }

    /// True for the occasional case that should go past the judge's limits.
    pub fn beyond_judge(&mut self) -> bool {
        self.limits == Limits::Solver
            && self.scale == Scale::Medium
            && self.rarely(MEDIUM_BEYOND_JUDGE)
    }

    /// Spends one choice on a generator for bulk data, so that a few bytes can fill a large case.
    pub fn rng(&mut self) -> Rng {
        Rng::with_seed(self.pick(0..=MAX_BULK_SEED) as u64)
    }

    /// How large [`size`](Self::size) makes this case's sizes.
    pub fn scale(&self) -> Scale {
        self.scale
    }

    /// Whether the choices are a fuzzer's bytes. It learns only if a small change of bytes is a small
    /// change of case, so a small case should then spend a choice on each part, and not use
    /// [`rng`](Self::rng).
    pub fn is_from_bytes(&self) -> bool {
        self.unsteered.is_none()
    }

    pub(crate) fn limits(&self) -> Limits {
        self.limits
    }

    fn costly_choice(&mut self, options: usize) -> usize {
        match &mut self.unsteered {
            Some(rng) => rng.usize(..options),
            None => (self.up_to)(options - 1),
        }
    }
}
