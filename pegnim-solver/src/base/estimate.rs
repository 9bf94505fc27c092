//! What a game would take to solve.

use super::bytes::Bytes;

/// The most that solving a game takes at once, for each way of keeping its finished levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Estimate {
    /// The memory for full speed.
    pub memory: Bytes,
    /// The least memory without a scratch folder. Packed sizes are estimates with a margin.
    pub least_memory: Bytes,
    /// The least memory with a scratch folder.
    pub scratch_memory: Bytes,
    /// The free space that the scratch folder then needs.
    pub scratch_disk: Bytes,
}
