//! Servers that wait for work, so that each is started once.

use std::env;
use std::ffi::OsString;
use std::path::Path;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::build::Built;
use super::server::{Launch, Server};
use super::{NO_PANIC, spawner};
use crate::harness::Result;

const FIRST_LIFETIME: u32 = 8;
const MAX_LIFETIME: u32 = 512;

/// Idle servers of one kind. There are never more than jobs.
pub struct Pool<'a> {
    launch: Launch<'a>,
    idle: Mutex<Vec<Server>>,
    /// The runs after which a server is replaced. It doubles each time, up to `MAX_LIFETIME`.
    lifetime: Option<AtomicU32>,
}

impl<'a> Pool<'a> {
    fn new(command: Vec<OsString>, built: &Built, scratch: &'a Path) -> Self {
        let (environment, own_folder) = (built.language.environment, built.source.is_some());
        Self {
            launch: Launch { command, environment, scratch, own_folder },
            idle: Mutex::default(),
            lifetime: None,
        }
    }

    pub fn warm(command: Vec<OsString>, built: &Built, scratch: &'a Path) -> Self {
        let lifetime = built.language.random_hashes.then(|| FIRST_LIFETIME.into());
        Self { lifetime, ..Self::new(command, built, scratch) }
    }

    pub fn cold(command: &[OsString], built: &Built, scratch: &'a Path) -> Result<Self> {
        let spawner = [env::current_exe()?.into(), spawner::FLAG.into()];
        Ok(Self::new([&spawner, command].concat(), built, scratch))
    }

    pub fn with_environment(mut self, environment: &'a [(&str, &str)]) -> Self {
        self.launch.environment = environment;
        self
    }

    pub fn with<T>(&self, work: impl FnOnce(&mut Server) -> Result<T>) -> Result<T> {
        let idle = self.idle.lock().expect(NO_PANIC).pop();
        let mut server = idle.map_or_else(|| Server::start(&self.launch), Ok)?;
        let result = work(&mut server)?;
        if let Some(lifetime) =
            self.lifetime.as_ref().filter(|runs| server.runs >= runs.load(Relaxed))
        {
            lifetime.store(MAX_LIFETIME.min(2 * server.runs), Relaxed);
        } else if server.is_alive() {
            self.idle.lock().expect(NO_PANIC).push(server);
        }
        Ok(result)
    }
}
