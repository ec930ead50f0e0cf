//! Work that only later runs gain from. Nobody waits for it: it is dropped when the command ends.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};

use super::os::NO_PANIC;

#[derive(Default)]
pub struct Background {
    must_stop: Arc<AtomicBool>,
    /// Each job's thread first waits for the one before, so that they take one core together.
    latest: Mutex<Option<JoinHandle<()>>>,
}

impl Background {
    /// `job` should return soon after the function that it is given returns true.
    pub fn queue(&self, job: impl FnOnce(&dyn Fn() -> bool) + Send + 'static) {
        let mut latest = self.latest.lock().expect(NO_PANIC);
        let (earlier, must_stop) = (latest.take(), self.must_stop.clone());
        *latest = Some(thread::spawn(move || {
            earlier.map(JoinHandle::join);
            if !must_stop.load(Relaxed) {
                job(&|| must_stop.load(Relaxed));
            }
        }));
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        self.must_stop.store(true, Relaxed);
        self.latest.get_mut().expect(NO_PANIC).take().map(JoinHandle::join);
    }
}
