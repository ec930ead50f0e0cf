//! Working on several threads with the result that one thread would get.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

/// Enough for somebody's recursive function, and only address space until it is used.
const STACK_BYTES: usize = 64 << 20;

/// Which other work a result makes pointless.
#[derive(Clone, Copy, PartialEq)]
pub enum Halt {
    Nothing,
    /// Earlier items still finish, so the first failure is the same at any number of jobs.
    Later,
    Everything,
}

/// Calls `work(item, cancelled)` on `jobs` threads, and `merge` on the results in the items' order,
/// up to the first that halts.
pub fn in_order<T, R: Send>(
    jobs: usize,
    items: impl Iterator<Item = T> + Send,
    work: impl Fn(T, &dyn Fn() -> bool) -> (R, Halt) + Sync,
    merge: impl FnMut(R) + Send,
) {
    let items = Mutex::new(items.enumerate());
    let wanted = AtomicUsize::new(usize::MAX);
    // The next index to merge (`None` after a halt), and the results that are waiting for it.
    let merging = Mutex::new((Some(0), BTreeMap::new(), merge));

    let worker = || {
        while wanted.load(Relaxed) == usize::MAX {
            let Some((index, item)) = items.lock().expect("no worker panics").next() else { break };
            let (result, halt) = work(item, &|| index >= wanted.load(Relaxed));
            match halt {
                Halt::Nothing => {}
                Halt::Later => drop(wanted.fetch_min(index, Relaxed)),
                Halt::Everything => wanted.store(0, Relaxed),
            }
            let (next, waiting, merge) = &mut *merging.lock().expect("no worker panics");
            waiting.insert(index, (result, halt));
            while let Some((index, (result, halt))) = next.and_then(|at| waiting.remove_entry(&at))
            {
                merge(result);
                *next = (halt == Halt::Nothing).then_some(index + 1);
            }
        }
    };
    thread::scope(|scope| {
        for _ in 0..jobs {
            let thread = thread::Builder::new().stack_size(STACK_BYTES);
            thread.spawn_scoped(scope, worker).expect("a thread can be started");
        }
    });
}
