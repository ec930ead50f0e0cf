//! Watching a running program's process group.
//!
//! Memory is measured, as a judge does it: under a tight limit on address space, the JVM, Node.js
//! and the sanitizers do not even start.

use std::time::{Duration, Instant};
use std::{io, mem};

use nix::unistd::{Pid, getpgid};
use sysinfo::{ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System};

use crate::runner::limits::RunLimits;

/// Listing every process is slow, so new members of the group are looked for only this often.
const TICKS_PER_CENSUS: u32 = 8;
/// If more than this passes between two looks, dpcheck itself was held up and has seen nothing.
const MAX_CENSUS_GAP: Duration = Duration::from_millis(200);
/// A program may sleep this much longer than its time limit.
const EXTRA_SLEEP: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Breach {
    Cpu,
    /// It has been asleep for longer than the time limit. Waiting for a core does not count.
    Waiting,
    Memory,
    Output,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub cpu: Duration,
    pub wall: Duration,
    /// The peak resident bytes of the largest process.
    pub memory: u64,
}

impl Usage {
    pub fn breach(self, limits: RunLimits, output_bytes: u64) -> Option<Breach> {
        [
            (self.memory > limits.memory, Breach::Memory),
            (output_bytes > limits.output, Breach::Output),
            (self.cpu > limits.cpu, Breach::Cpu),
        ]
        .into_iter()
        .find_map(|(breached, breach)| breached.then_some(breach))
    }
}

pub struct Watchdog {
    group: Pid,
    limits: RunLimits,
    start: Instant,
    ticks: u32,
    /// Made on the first tick, which most runs never see.
    system: Option<System>,
    members: Vec<sysinfo::Pid>,
    /// CPU time that the group had used on the first tick, less the time since the start. A warm
    /// JVM has been running for long before this case.
    earlier_cpu: Option<Duration>,
    usage: Usage,
    last_census: Instant,
    asleep: Duration,
}

impl Watchdog {
    pub fn new(group: Pid, start: Instant, limits: RunLimits) -> Self {
        Self {
            group,
            limits,
            start,
            ticks: 0,
            system: None,
            members: Vec::new(),
            earlier_cpu: None,
            usage: Usage::default(),
            last_census: start,
            asleep: Duration::ZERO,
        }
    }

    pub fn tick(&mut self, output_bytes: u64) -> io::Result<Option<Breach>> {
        self.sample()?;
        let waiting = self.asleep > self.limits.cpu + EXTRA_SLEEP;
        Ok(self.usage.breach(self.limits, output_bytes).or(waiting.then_some(Breach::Waiting)))
    }

    /// What was sampled, together with what the kernel counted.
    pub fn finish(self, cpu: Duration, memory: u64) -> Usage {
        Usage {
            cpu: cpu.max(self.usage.cpu),
            wall: self.start.elapsed(),
            memory: memory.max(self.usage.memory),
        }
    }

    fn sample(&mut self) -> io::Result<()> {
        let system = self.system.take().map_or_else(System::new, Ok).map_err(io::Error::other)?;
        let system = self.system.insert(system);
        let nothing = ProcessRefreshKind::nothing().without_tasks();
        self.ticks += 1;
        if self.ticks == 1 {
            self.members.push(sysinfo::Pid::from_u32(self.group.as_raw() as u32));
        } else if self.ticks.is_multiple_of(TICKS_PER_CENSUS) {
            system.refresh_processes_specifics(ProcessesToUpdate::All, true, nothing);
            let is_member = |pid: &sysinfo::Pid| {
                getpgid(Some(Pid::from_raw(pid.as_u32() as i32))) == Ok(self.group)
            };
            self.members = system.processes().keys().copied().filter(is_member).collect();

            let gap = mem::replace(&mut self.last_census, Instant::now()).elapsed();
            if is_asleep(system, &self.members) {
                self.asleep += gap.min(MAX_CENSUS_GAP);
            }
        }
        system.refresh_processes_specifics(
            ProcessesToUpdate::Some(&self.members),
            true,
            nothing.with_cpu().with_memory(),
        );

        let members = || self.members.iter().filter_map(|&pid| system.process(pid));
        let cpu =
            Duration::from_millis(members().map(|member| member.accumulated_cpu_time()).sum());
        let wall = self.start.elapsed();
        let cpu = cpu.saturating_sub(*self.earlier_cpu.get_or_insert(cpu.saturating_sub(wall)));
        let memory = members().map(|member| member.memory()).fold(self.usage.memory, u64::max);
        self.usage = Usage { cpu: cpu.max(self.usage.cpu), wall, memory };
        Ok(())
    }
}

/// Whether no thread of these processes is running, ready to run, or waiting for a disk.
fn is_asleep(system: &mut System, processes: &[sysinfo::Pid]) -> bool {
    let with_threads = ProcessRefreshKind::nothing().with_tasks();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(processes), true, with_threads);
    let threads = processes.iter().filter_map(|&pid| system.process(pid)?.tasks()).flatten();
    let all: Vec<_> = threads.chain(processes).copied().collect();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&all), true, with_threads);
    all.iter().filter_map(|&pid| system.process(pid)).all(|thread| {
        !matches!(thread.status(), ProcessStatus::Run | ProcessStatus::UninterruptibleDiskSleep)
    })
}
