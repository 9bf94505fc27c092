//! The limits in force: what was asked for, cut down to what the system allows.

use std::time::Duration;

use bytesize::ByteSize;
use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

use super::{error::Error, estimate::Estimate};

/// The addresses that one thread may take: glibc reserves 64 MiB for its heap, and twice that
/// while it aligns them, beside a stack of 2 MiB.
const THREAD_ADDRESSES: u128 = 131 << 20;

/// Threads get at most one part in this many of the addresses, so that they cost no game its answer
/// unless it is within that much of the limit.
const THREADS_SHARE: u128 = 8;

/// Addresses kept back for the program's own small needs, where a refusal would be an abort.
const SPARE_ADDRESSES: u128 = 6 << 20;

/// Less work than this does not repay the start of a thread.
const WORK_FOR_A_THREAD: Duration = Duration::from_millis(2);

/// What a solve may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Budget {
    pub(crate) memory: u128,
    /// The limit on memory and mapped files together.
    pub(crate) addresses: u128,
    pub(crate) threads: usize,
    /// The free space in the scratch folder, if one was given.
    pub(crate) disk: Option<u128>,
}

impl Budget {
    /// What the machine and the container have free, and what `ulimit -v` leaves, for one thread.
    pub(super) fn of_system() -> Self {
        let (free, mapped) = read_memory().unwrap_or((u64::MAX, 0));
        let addresses = address_limit().unwrap_or(u64::MAX).saturating_sub(mapped).into();
        Self { memory: free.into(), addresses, threads: 1, disk: None }
    }

    /// A memory limit that was asked for stands, unless the addresses for it are lacking.
    pub(super) fn asking(self, memory: Option<ByteSize>, threads: usize) -> Self {
        let affordable = self.addresses / THREADS_SHARE / THREAD_ADDRESSES;
        let threads = (threads as u128).min(affordable).max(1);
        let for_threads = if threads > 1 { threads * THREAD_ADDRESSES } else { 0 };
        let addresses = self.addresses.saturating_sub(for_threads + SPARE_ADDRESSES);
        let memory = memory.map_or(self.memory, |asked| asked.0.into()).min(addresses);
        Self { memory, addresses, threads: threads as usize, ..self }
    }

    /// The error for a game that fits in no way.
    pub(crate) fn refusal(&self, estimate: Estimate) -> Error {
        let Estimate { least_memory, scratch_memory, .. } = estimate;
        let is_disk_of_use =
            self.disk.is_some() && self.memory < self.addresses.min(scratch_memory.0.into());
        let needed = if is_disk_of_use { scratch_memory } else { least_memory };
        let lacks_disk = self.disk.is_none() && scratch_memory < least_memory;
        let estimate = lacks_disk.then(|| estimate.into());
        Error::TooBig { needed, limit: ByteSize(self.memory as u64), estimate }
    }

    /// The threads to use for work that would take one thread about this long.
    pub(crate) fn threads_for(&self, work: Duration) -> usize {
        (work.as_nanos() / WORK_FOR_A_THREAD.as_nanos()).clamp(1, self.threads as u128) as usize
    }
}

fn address_limit() -> Option<u64> {
    cfg_select! {
        unix => rustix::process::getrlimit(rustix::process::Resource::As).current,
        _ => None,
    }
}

/// The memory that this process may still take, and the addresses that it has taken, if known.
fn read_memory() -> Option<(u64, u64)> {
    let (mut system, pid) = (System::new().ok()?, sysinfo::get_current_pid().ok()?);
    let memory = ProcessRefreshKind::nothing().with_memory().without_tasks();
    system.refresh_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[pid]), false, memory);
    let process = system.process(pid).filter(|_| system.total_memory() > 0)?;
    // File cache gives way, but sysinfo's `free_memory` would count it as used.
    let machine = system.total_memory().saturating_sub(system.used_memory());
    let container = process.cgroup_limits().map(|it| it.total_memory.saturating_sub(it.rss));
    Some((machine.min(container.unwrap_or(u64::MAX)), process.virtual_memory()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn threads_give_way_to_an_address_limit() {
        let budget = |addresses: Option<u128>, asked: Option<u64>| {
            let addresses = addresses.map_or(u64::MAX.into(), |limit| limit << 20);
            let system = Budget { memory: 9000 << 20, addresses, threads: 1, disk: None };
            let budget = system.asking(asked.map(ByteSize::mib), 8);
            (budget.memory >> 20, budget.threads)
        };
        assert_eq!(budget(None, None), (9000, 8));
        assert_eq!(budget(None, Some(20_000)), (20_000, 8));
        assert_eq!(budget(Some(400), None), (394, 1));
        assert_eq!(budget(Some(400), Some(20_000)), (394, 1));
        assert_eq!(budget(Some(4000), None), (4000 - 3 * 131 - 6, 3));
        assert_eq!(budget(Some(3), None), (0, 1));
    }
}
