//! Servers that wait for work, so that each is started once.

use std::env;
use std::io;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::server::{Launch, Run, Server};
use super::spawner;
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
    /// For a command that is a server itself. With `renew`, each is replaced after a while.
    pub fn warm(launch: Launch, renew: bool) -> Self {
        Self { launch, idle: Mutex::default(), lifetime: renew.then(|| FIRST_LIFETIME.into()) }
    }

    /// For a command that is started afresh for each input.
    pub fn cold(mut launch: Launch) -> io::Result<Self> {
        launch.command.splice(..0, [env::current_exe()?.into(), spawner::FLAG.into()]);
        Ok(Self { launch, idle: Mutex::default(), lifetime: None })
    }

    pub fn run(
        &self,
        input: &str,
        limits: RunLimits,
        cancelled: &dyn Fn() -> bool,
    ) -> io::Result<Run> {
        let idle = self.idle.lock().expect(NO_PANIC).pop();
        let mut server = idle.map_or_else(|| Server::start(&self.launch), Ok)?;
        let run = server.run(input, limits, cancelled)?;
        if let Some(lifetime) = &self.lifetime
            && server.runs >= lifetime.load(Relaxed)
        {
            lifetime.store(MAX_LIFETIME.min(2 * server.runs), Relaxed);
        } else if server.is_alive() {
            self.idle.lock().expect(NO_PANIC).push(server);
        }
        Ok(run)
    }
}
