//! Memory: amounts of it, how much this process may use, and getting it.

use memmap2::MmapMut;
use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

use crate::{Bytes, Error};

/// A large block of zeros. Mapped pages are aligned, can be refused, and go back to the system when
/// dropped.
pub(crate) fn zeros(bytes: usize) -> Result<MmapMut, Error> {
    let map = MmapMut::map_anon(bytes).map_err(Error::OutOfMemory)?;
    // Only a hint: nothing depends on huge pages but speed.
    #[cfg(target_os = "linux")]
    let _ = map.advise(memmap2::Advice::HugePage);
    Ok(map)
}

/// The least of the machine's available memory, the container's, and the address space left.
pub(crate) fn available() -> Bytes {
    let Ok(mut system) = System::new() else {
        return Bytes(address_space().unwrap_or(u64::MAX).into());
    };
    system.refresh_memory();
    let process = sysinfo::get_current_pid().ok().and_then(|pid| {
        let memory = ProcessRefreshKind::nothing().with_memory();
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&[pid]), false, memory);
        system.process(pid)
    });
    // A container's file cache counts as used but gives way, so only `rss` is taken off.
    let container = (process.and_then(|process| process.cgroup_limits()))
        .map(|limits| limits.total_memory.saturating_sub(limits.rss));
    let mapped = process.map_or(0, |process| process.virtual_memory());
    let addresses = address_space().map(|limit| limit.saturating_sub(mapped));
    let machine = Some(system.available_memory()).filter(|&known| known > 0);
    Bytes([machine, container, addresses].into_iter().flatten().min().unwrap_or(u64::MAX).into())
}

/// What `ulimit -v` allows.
fn address_space() -> Option<u64> {
    #[cfg(unix)]
    return rustix::process::getrlimit(rustix::process::Resource::As).current;
    #[cfg(not(unix))]
    None
}
