//! Servers that wait for work, so that each is started once.

use std::env;
use std::ffi::OsString;
use std::path::Path;
use std::sync::Mutex;

use super::build::Built;
use super::server::{Launch, Server};
use super::{NO_PANIC, spawner};
use crate::harness::Result;

/// Idle servers of one kind. There are never more than jobs.
pub struct Pool<'a> {
    launch: Launch<'a>,
    idle: Mutex<Vec<Server>>,
}

impl<'a> Pool<'a> {
    pub fn new(command: Vec<OsString>, built: &Built, scratch: &'a Path) -> Self {
        let (environment, own_folder) = (built.language.environment, built.source.is_some());
        Self {
            launch: Launch { command, environment, scratch, own_folder },
            idle: Mutex::default(),
        }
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
        if server.is_alive() {
            self.idle.lock().expect(NO_PANIC).push(server);
        }
        Ok(result)
    }
}
