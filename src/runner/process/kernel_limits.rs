//! Limits that the kernel enforces. They hold while dpcheck is suspended and cannot watch.
//!
//! All but the stack's are looser than the judge's, which dpcheck measures itself.

use std::ffi::OsString;
use std::io;
use std::time::Duration;

use nix::sys::resource::{Resource, getrlimit, setrlimit};

use crate::runner::limits::{MIB, RunLimits};

/// Runtimes and programs map much that they never touch.
const UNTOUCHED_BYTES: u64 = 3 << 30;
/// Each thread maps a whole stack too.
const THREADS: u64 = 8;

const RESOURCES: [Resource; 5] = [
    Resource::RLIMIT_CPU,
    Resource::RLIMIT_FSIZE,
    Resource::RLIMIT_DATA,
    Resource::RLIMIT_STACK,
    Resource::RLIMIT_CORE,
];

/// One value for each of [`RESOURCES`].
#[derive(Clone, Copy)]
pub struct KernelLimits([u64; RESOURCES.len()]);

impl KernelLimits {
    /// The CPU limit also counts what the process that starts the program uses: `server_cpu`.
    pub fn new(limits: RunLimits, server_cpu: Duration, caps_memory: bool) -> Self {
        let seconds = (limits.longest_run() + server_cpu).as_secs() + 1;
        let mapped = 4 * limits.memory + THREADS * limits.stack + UNTOUCHED_BYTES;
        let data = if caps_memory { mapped } else { u64::MAX };
        Self([seconds, limits.output + MIB, data, limits.stack, 0])
    }

    pub fn to_argument(self) -> OsString {
        self.0.map(|value| value.to_string()).join(",").into()
    }

    pub fn from_argument(argument: &OsString) -> Option<Self> {
        let values: Vec<_> = argument.to_str()?.split(',').flat_map(str::parse).collect();
        values.try_into().ok().map(Self)
    }

    /// For this process and all that it starts. Programs may raise them: many do for the stack.
    pub fn apply(self) -> io::Result<()> {
        for (resource, wanted) in RESOURCES.into_iter().zip(self.0) {
            let (_, ceiling) = getrlimit(resource)?;
            let result = setrlimit(resource, wanted.min(ceiling), ceiling);
            // macOS refuses a data limit below what is mapped already, which there is hundreds of
            // gigabytes. dpcheck measures memory itself, so it can do without.
            if resource != Resource::RLIMIT_DATA {
                result?;
            }
        }
        Ok(())
    }
}
