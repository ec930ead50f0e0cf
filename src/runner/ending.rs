//! What a judge would say of the way that a cold run ended.

use super::build::Built;
use super::crash;
use super::limits::{MIB, RunLimits};
use super::process::{Breach, End, Run};
use crate::task::{Ending, Verdict};

pub fn ending(run: &Run, limits: RunLimits, built: &Built) -> Ending {
    let out_of_memory = built.language.out_of_memory;
    let RunLimits { cpu, passing_cpu, memory, output, .. } = limits;
    let (verdict, reason) = match run.end {
        End::Cancelled | End::ServerDied => return Ending::Cancelled,
        End::Breached(Breach::Cpu) => {
            (Verdict::TimeLimit, format!("it used more than {cpu:?} of CPU time"))
        }
        End::Breached(Breach::Waiting) => (
            Verdict::TimeLimit,
            format!("it was still waiting after {:.1?}, with a limit of {cpu:?}", run.usage.wall),
        ),
        End::Breached(Breach::Memory) => {
            (Verdict::MemoryLimit, format!("it used more than {} MiB", memory / MIB))
        }
        End::Breached(Breach::Output) => {
            (Verdict::OutputLimit, format!("it wrote more than {} MiB", output / MIB))
        }
        // It was let run on past the limit, to see how close it would come.
        End::Exited(_) if run.usage.cpu > passing_cpu => {
            let reason = format!("it took {:.2?}, with a limit of {cpu:.2?}", run.usage.cpu);
            return Ending::Failed { verdict: Verdict::TimeLimit, reason, borderline: true };
        }
        End::Exited(status) if status.success() => return Ending::Finished { warm: false },
        End::Exited(_) if out_of_memory.is_some_and(|words| run.stderr.contains(words)) => {
            (Verdict::MemoryLimit, "it ran out of memory".into())
        }
        End::Exited(status) => {
            let file = built.source.as_ref().and_then(|source| source.copy.file_name()?.to_str());
            (Verdict::RuntimeError, crash::describe(status, &run.stderr, file))
        }
    };
    Ending::failed(verdict, reason)
}
