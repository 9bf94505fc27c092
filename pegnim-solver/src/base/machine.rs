//! What the system has to give: memory, addresses and disk.

use std::{fs, path::Path};

use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

/// The bytes that this process may still take, where they are known.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Machine {
    /// The least of the machine's available memory and the container's.
    pub(super) memory: Option<u64>,
    /// What is left under `ulimit -v`.
    pub(super) addresses: Option<u64>,
}

impl Machine {
    /// Where two readings differ, the smaller counts.
    pub(super) fn read() -> Self {
        let Ok(mut system) = System::new() else {
            return Self { memory: None, addresses: address_limit() };
        };
        system.refresh_memory();
        // On macOS, "available" includes the pages that other programs are using.
        let unused = system.total_memory().saturating_sub(system.used_memory());
        let machine = Some(system.available_memory().min(unused)).filter(|&known| known > 0);
        let process = sysinfo::get_current_pid().ok().and_then(|pid| {
            let memory = ProcessRefreshKind::nothing().with_memory().without_tasks();
            system.refresh_processes_specifics(ProcessesToUpdate::Some(&[pid]), false, memory);
            system.process(pid)
        });
        // sysinfo finds a cgroup wherever it is mounted, but knows the use of only our own.
        let own_group = (process.and_then(|process| process.cgroup_limits()))
            .map(|limits| limits.total_memory.saturating_sub(limits.rss));
        let groups = fs::read_to_string("/proc/self/cgroup").unwrap_or_default();
        let any_group = room_in_groups("/sys/fs/cgroup".as_ref(), &groups);
        let mapped = process.map_or(0, |process| process.virtual_memory());
        Self {
            memory: [machine, own_group, any_group].into_iter().flatten().min(),
            addresses: address_limit().map(|limit| limit.saturating_sub(mapped)),
        }
    }
}

/// The least that a listed cgroup, or an ancestor of one, has left under its own limit. Idle file
/// cache gives way, so it is not counted as used.
fn room_in_groups(mount: &Path, groups: &str) -> Option<u64> {
    let room = |line: &str| {
        let (controllers, group) = line.split_once(':')?.1.split_once(":/")?;
        let (mount, [limit, used, idle]) = match controllers {
            "" => (mount.into(), ["memory.max", "memory.current", "inactive_file "]),
            "memory" => (
                mount.join("memory"),
                ["memory.limit_in_bytes", "memory.usage_in_bytes", "total_inactive_file "],
            ),
            _ => return None,
        };
        let room_in = |group: &Path| {
            let read = |name| fs::read_to_string(mount.join(group).join(name)).ok();
            let number = |text: &str| text.trim().parse::<u64>().ok();
            let stat = read("memory.stat").unwrap_or_default();
            let idle = stat.lines().find_map(|line| number(line.strip_prefix(idle)?));
            let used = number(&read(used)?)?.saturating_sub(idle.unwrap_or(0));
            Some(number(&read(limit)?)?.saturating_sub(used))
        };
        Path::new(group).ancestors().filter_map(room_in).min()
    };
    groups.lines().filter_map(room).min()
}

fn address_limit() -> Option<u64> {
    #[cfg(unix)]
    return rustix::process::getrlimit(rustix::process::Resource::As).current;
    #[cfg(not(unix))]
    None
}

/// The free space of the disk that holds a folder, where it is known.
pub(super) fn free_disk(folder: &Path) -> Option<u128> {
    #[cfg(unix)]
    return (rustix::fs::statvfs(folder).ok())
        .map(|disk| u128::from(disk.f_bavail) * u128::from(disk.f_frsize));
    #[cfg(not(unix))]
    folder.exists().then_some(u128::MAX)
}

#[test]
fn a_parent_group_counts_what_its_other_children_use() {
    let mount = tempfile::tempdir().unwrap();
    for (path, text) in [
        ("pod/memory.max", "1000\n"),
        ("pod/memory.current", "900\n"),
        ("pod/memory.stat", "anon 700\ninactive_file 150\n"),
        ("pod/ours/memory.max", "max\n"),
        ("pod/ours/memory.current", "10\n"),
        ("memory/memory.limit_in_bytes", "500\n"),
        ("memory/memory.usage_in_bytes", "420\n"),
    ] {
        let path = mount.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    assert_eq!(room_in_groups(mount.path(), "0::/pod/ours\n"), Some(250));
    assert_eq!(room_in_groups(mount.path(), "3:cpu:/\n4:memory:/not/mounted\n"), Some(80));
    assert_eq!(room_in_groups(mount.path(), "0::/\n"), None);
}
