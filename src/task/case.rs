//! One input of a problem. Only its own problem knows what is inside.

use std::any::Any;
use std::cmp::Ordering;
use std::fmt::{self, Debug, Display};
use std::hash::{Hash, Hasher};
use std::sync::Arc;

/// It displays in the judge's format. The lesser of two cases is the simpler: it has the smaller
/// size, or else the lesser value.
#[derive(Clone)]
pub struct Case {
    size: usize,
    value: Arc<dyn Value>,
    /// The file that it was read from, if a solution is to get that and not the tidy form.
    file: Option<Arc<[u8]>>,
}

impl Case {
    pub fn new<T: Ord + Hash + Display + Send + Sync + 'static>(value: T, size: usize) -> Self {
        Self { size, value: Arc::new(value), file: None }
    }

    pub fn with_file(self, bytes: Option<Arc<[u8]>>) -> Self {
        Self { file: bytes, ..self }
    }

    pub fn file(&self) -> Option<&[u8]> {
        self.file.as_deref()
    }

    /// How much there is to read.
    pub fn size(&self) -> usize {
        self.size
    }

    /// What was given to [`new`](Self::new).
    pub fn value<T: 'static>(&self) -> &T {
        let value: &dyn Any = &*self.value;
        value.downcast_ref().expect("a case stays with its own problem")
    }
}

/// [`Ord`] and [`Hash`], in a form that works behind a pointer.
trait Value: Any + Display + Send + Sync {
    fn compare(&self, other: &Case) -> Ordering;
    fn feed(&self, hasher: &mut dyn Hasher);
}

impl<T: Ord + Hash + Display + Send + Sync + 'static> Value for T {
    fn compare(&self, other: &Case) -> Ordering {
        self.cmp(other.value())
    }

    fn feed(&self, mut hasher: &mut dyn Hasher) {
        self.hash(&mut hasher);
    }
}

impl Ord for Case {
    fn cmp(&self, other: &Self) -> Ordering {
        self.size.cmp(&other.size).then_with(|| self.value.compare(other))
    }
}

impl PartialOrd for Case {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Case {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Case {}

impl Hash for Case {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.value.feed(hasher);
    }
}

impl Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.value.fmt(f)
    }
}

impl Debug for Case {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:?}", self.to_string())
    }
}
