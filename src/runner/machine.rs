//! Sharing the machine between runs, so that one can have it to itself.
//!
//! A run that times out beside others may only have been slowed by them. It is repeated alone, and
//! the others are stopped and start over afterwards.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, RwLock};

use super::os::NO_PANIC;

#[derive(Default)]
pub struct Machine {
    in_use: RwLock<()>,
    /// Held by whoever wants to be alone, or the runs that give way would come straight back.
    queue: Mutex<()>,
    must_give_way: AtomicBool,
}

impl Machine {
    /// Beside other runs. Once the function that `run` is given returns true, it should stop and
    /// return `None`, and it will be called again.
    pub fn shared<T>(&self, run: impl Fn(&dyn Fn() -> bool) -> Option<T>) -> T {
        loop {
            drop(self.queue.lock());
            let _shared = self.in_use.read().expect(NO_PANIC);
            if let Some(result) = run(&|| self.must_give_way.load(Relaxed)) {
                return result;
            }
        }
    }

    /// With no run of any program going on.
    pub fn alone<T>(&self, run: impl FnOnce() -> T) -> T {
        let _first_in_line = self.queue.lock();
        self.must_give_way.store(true, Relaxed);
        let _alone = self.in_use.write().expect(NO_PANIC);
        self.must_give_way.store(false, Relaxed);
        run()
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicU32;
    use std::thread;

    use super::*;

    #[test]
    fn a_shared_run_gives_way_and_starts_over_afterwards() {
        let (machine, starts) = (Machine::default(), AtomicU32::new(0));
        let had_it_alone = AtomicBool::new(false);
        thread::scope(|scope| {
            let shared = scope.spawn(|| {
                machine.shared(|must_give_way| {
                    if starts.fetch_add(1, Relaxed) > 0 {
                        return Some(had_it_alone.load(Relaxed));
                    }
                    while !must_give_way() {
                        thread::yield_now();
                    }
                    None
                })
            });
            while starts.load(Relaxed) == 0 {
                thread::yield_now();
            }
            machine.alone(|| had_it_alone.store(starts.load(Relaxed) == 1, Relaxed));
            assert!(shared.join().unwrap());
        });
    }
}
