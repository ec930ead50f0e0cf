//! Servers that wait for work, so that few have to be started.

use std::io;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::launch::{Launch, Start};
use super::server::{Feed, Run, Server};
use crate::runner::limits::RunLimits;
use crate::runner::os::NO_PANIC;

const FIRST_LIFETIME: u32 = 8;
const MAX_LIFETIME: u32 = 512;

/// Idle servers of one kind. There are never more than jobs.
pub struct Pool {
    launch: Launch,
    idle: Mutex<Vec<Server>>,
    /// The runs after which a server is replaced. It doubles each time, up to `MAX_LIFETIME`.
    lifetime: Option<AtomicU32>,
}

impl Pool {
    pub fn new(launch: Launch) -> Self {
        let is_renewed = launch.start == Start::Warm && launch.language.random_hashes;
        Self { launch, idle: Mutex::default(), lifetime: is_renewed.then(|| FIRST_LIFETIME.into()) }
    }

    pub fn run(
        &self,
        feed: Feed,
        limits: RunLimits,
        cancelled: &dyn Fn() -> bool,
    ) -> io::Result<Run> {
        let idle = self.idle.lock().expect(NO_PANIC).pop();
        let mut server = idle.map_or_else(|| Server::start(&self.launch), Ok)?;
        let run = server.run(feed, limits, cancelled)?;
        if let Some(lifetime) = &self.lifetime
            && server.runs >= lifetime.load(Relaxed)
        {
            lifetime.store(MAX_LIFETIME.min(2 * server.runs), Relaxed);
        } else if server.busy < self.launch.max_busy_time() && server.is_alive() {
            self.idle.lock().expect(NO_PANIC).push(server);
        }
        Ok(run)
    }
}
