//! Getting memory in a way that can be refused.

use memmap2::MmapMut;

use crate::base::error::Error;

/// A large block of zeros. Mapped pages are aligned, can be refused, and go back to the system when
/// dropped.
pub(crate) fn zeros(bytes: usize) -> Result<MmapMut, Error> {
    let map = MmapMut::map_anon(bytes).map_err(Error::OutOfMemory)?;
    // Only a hint: nothing depends on huge pages but speed.
    #[cfg(target_os = "linux")]
    let _ = map.advise(memmap2::Advice::HugePage);
    Ok(map)
}
