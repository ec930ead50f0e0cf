//! Working on several threads, with the results in the order that one thread would get them.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::Mutex;
use std::thread;

/// Enough for somebody's recursive function, and only address space until it is used.
const STACK_BYTES: usize = 64 << 20;
const NO_PANIC: &str = "no worker panics";

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Calls `work(index, item)` on `jobs` threads, and `merge` on the results in the items' order.
/// Once `merge` breaks, it gets no further result and no further item is started.
pub fn in_order<T, R: Send>(
    jobs: usize,
    items: impl Iterator<Item = T> + Send,
    work: impl Fn(usize, T) -> R + Sync,
    merge: impl FnMut(R) -> ControlFlow<()> + Send,
) {
    let items = Mutex::new(items.enumerate());
    let queue = Mutex::new(Queue { merge, next: Some(0), waiting: BTreeMap::new() });
    let worker = || {
        loop {
            let Some((index, item)) = items.lock().expect(NO_PANIC).next() else { break };
            let result = work(index, item);
            if queue.lock().expect(NO_PANIC).deliver(index, result).is_break() {
                break;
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

/// The result of `work` for each item.
pub fn map_in_parallel<T, R: Send>(
    jobs: usize,
    items: impl IntoIterator<Item = T, IntoIter: Send>,
    work: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    let mut results = Vec::new();
    let merge = |result| {
        results.push(result);
        ControlFlow::Continue(())
    };
    in_order(jobs, items.into_iter(), |_, item| work(item), merge);
    results
}

/// Holds each result back until all earlier ones have been merged.
struct Queue<R, M> {
    merge: M,
    /// The index whose turn it is, or `None` once `merge` has broken off.
    next: Option<usize>,
    waiting: BTreeMap<usize, R>,
}

impl<R, M: FnMut(R) -> ControlFlow<()>> Queue<R, M> {
    fn deliver(&mut self, index: usize, result: R) -> ControlFlow<()> {
        self.waiting.insert(index, result);
        while let Some(next) = self.next {
            let Some(result) = self.waiting.remove(&next) else { return ControlFlow::Continue(()) };
            self.next = (self.merge)(result).is_continue().then_some(next + 1);
        }
        ControlFlow::Break(())
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;

    use super::*;

    #[test]
    fn a_result_waits_for_an_earlier_one_that_finishes_later() {
        // Item 0 cannot finish until the other thread has delivered item 1 and started item 2.
        let meeting = Barrier::new(2);
        let work = |index, item| {
            if index == 0 || index == 2 {
                meeting.wait();
            }
            item
        };
        let mut merged = String::new();
        in_order(2, "abcde".chars(), work, |item| {
            merged.push(item);
            ControlFlow::Continue(())
        });
        assert_eq!(merged, "abcde");
    }

    #[test]
    fn nothing_is_merged_after_a_break_and_an_endless_stream_ends() {
        for jobs in [1, 2, 7] {
            let mut merged = Vec::new();
            let merge = |item| {
                merged.push(item);
                if item == 500 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            };
            in_order(jobs, 0.., |_, item| item, merge);
            assert_eq!(merged, Vec::from_iter(0..=500));
        }
    }
}
