//! What a game would take to solve.

use bytesize::ByteSize;

/// The most that solving a game takes at once, for each way of keeping its finished levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Estimate {
    /// The memory for full speed.
    pub memory: ByteSize,
    /// The least memory without a scratch folder. Packed sizes are estimates with a margin.
    pub least_memory: ByteSize,
    /// The least memory with a scratch folder.
    pub scratch_memory: ByteSize,
    /// The free space that the scratch folder then needs.
    pub scratch_disk: ByteSize,
}

/// The next amount that displays with no rounding down, so that a need which is shown to a user is
/// enough when they type it back. It stops at 16 EiB.
pub(crate) fn need(bytes: u128) -> ByteSize {
    let unit = 1024_u128.pow(bytes.max(1).ilog(1024));
    ByteSize(((bytes * 10).div_ceil(unit) * unit / 10).try_into().unwrap_or(u64::MAX))
}
