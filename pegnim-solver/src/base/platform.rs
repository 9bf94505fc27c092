//! What WebAssembly lacks: files, maps of memory, and zstd, which is written in C.

use std::path::Path;

cfg_select! {
    target_family = "wasm" => {
        pub(crate) use self::web::{MmapMut, compress, decompress};
    }
    _ => {
        pub(crate) use memmap2::MmapMut;
        pub(crate) use zstd::bulk::{compress, decompress};
    }
}

/// Whether there can be scratch files and books, the opening book among them. Code that asks this
/// first is left out where there cannot.
pub(crate) const HAS_FILES: bool = cfg!(not(target_family = "wasm"));

/// The free space of the disk that holds a folder, where it is known. A file system with no set
/// size, like `ramfs` and many over FUSE, reports none at all.
pub(super) fn free_disk(folder: &Path) -> Option<u64> {
    cfg_select! {
        target_family = "wasm" => folder.exists().then_some(0),
        _ => {
            let disk = fs4::statvfs(folder).ok()?;
            (disk.total_space() > 0).then(|| disk.available_space())
        }
    }
}

#[cfg(target_family = "wasm")]
mod web {
    use std::{
        io,
        ops::{Deref, DerefMut},
    };

    use bytemuck::{Pod, Zeroable};

    #[derive(Clone, Copy, Debug, Pod, Zeroable)]
    #[repr(C, align(64))]
    struct Aligned([u8; 64]);

    /// Stands in for a map of no file: zeros that are aligned, and that can be refused.
    #[derive(Debug)]
    pub(crate) struct MmapMut(Vec<Aligned>);

    impl MmapMut {
        pub(crate) fn map_anon(bytes: usize) -> io::Result<Self> {
            let (mut lines, count) = (Vec::new(), bytes.div_ceil(size_of::<Aligned>()));
            lines.try_reserve_exact(count)?;
            lines.resize(count, Aligned::zeroed());
            Ok(Self(lines))
        }
    }

    impl Deref for MmapMut {
        type Target = [u8];

        fn deref(&self) -> &[u8] {
            bytemuck::cast_slice(&self.0)
        }
    }

    impl DerefMut for MmapMut {
        fn deref_mut(&mut self) -> &mut [u8] {
            bytemuck::cast_slice_mut(&mut self.0)
        }
    }

    pub(crate) fn compress(_bytes: &[u8], _level: i32) -> io::Result<Vec<u8>> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub(crate) fn decompress(_bytes: &[u8], _size: usize) -> io::Result<Vec<u8>> {
        Err(io::ErrorKind::Unsupported.into())
    }
}

#[cfg(target_os = "linux")]
#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_system_with_no_size_is_not_taken_for_a_full_one() {
        assert_eq!(fs4::available_space("/proc").unwrap(), 0);
        assert_eq!(free_disk("/proc".as_ref()), None);
        assert!(free_disk(".".as_ref()).is_some_and(|free| free > 0));
    }
}
