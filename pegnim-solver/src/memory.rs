//! Memory: amounts of it, how much this process may use, and getting it.

use std::fmt;

use memmap2::MmapMut;
use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

use crate::Error;

/// An amount of memory or disk. It displays in binary units, as `7.4 GiB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bytes(pub u128);

impl fmt::Display for Bytes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let units = ["KiB", "MiB", "GiB", "TiB", "PiB", "EiB"].into_iter().zip(1..);
        match units.take_while(|&(_, power)| self.0 >> (10 * power) > 0).last() {
            Some((unit, power)) => write!(f, "{:.1} {unit}", self.0 as f64 / 1024_f64.powi(power)),
            None => write!(f, "{} B", self.0),
        }
    }
}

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
