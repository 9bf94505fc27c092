//! What WebAssembly lacks: files, maps of memory, and zstd, which is written in C.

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

#[cfg(target_family = "wasm")]
mod web {
    use std::{
        io,
        ops::{Deref, DerefMut},
    };

    use bytemuck::{Pod, Zeroable};

    #[derive(Clone, Copy, Debug, Pod, Zeroable)]
    #[repr(C, align(64))]
    struct Line([u8; 64]);

    /// Stands in for a map of no file: zeros that are aligned, and that can be refused.
    #[derive(Debug)]
    pub(crate) struct MmapMut(Vec<Line>);

    impl MmapMut {
        pub(crate) fn map_anon(bytes: usize) -> io::Result<Self> {
            let (mut lines, count) = (Vec::new(), bytes.div_ceil(size_of::<Line>()));
            lines.try_reserve_exact(count)?;
            lines.resize(count, Line::zeroed());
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
