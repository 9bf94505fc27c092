//! A scratch file, and the checksums that tell whether it still holds what was written.

use std::{
    io::{Seek, SeekFrom, Write},
    ops::Range,
    path::Path,
    sync::{
        Mutex,
        atomic::{AtomicU32, Ordering::Relaxed},
    },
};

use memmap2::Mmap;

use super::crew;
use crate::{base::Error, engine::memory};

/// The bytes under one checksum: few enough to be checked for a single look-up.
const BLOCK: usize = 8 << 10;

/// The bytes that a worker checks at a time.
const BATCH: usize = 128 * BLOCK;

/// Takes a run of bytes and its offset, from any thread. Runs do not overlap.
pub(crate) type Put<'a> = dyn Fn(usize, &[u8]) -> Result<(), Error> + Sync + 'a;

/// The file has no name, so the system frees it however the process ends.
#[derive(Debug)]
pub(crate) struct Scratch {
    pub(super) map: Mmap,
    /// The CRC-32 of each block, taken from the bytes on their way to the file.
    sums: Vec<u32>,
}

impl Scratch {
    /// A file of at least `length` bytes: all that `fill` puts, which must leave no gap, and then zeros.
    pub(super) fn new(
        folder: &Path,
        length: usize,
        fill: impl FnOnce(&Put<'_>) -> Result<(), Error>,
    ) -> Result<Self, Error> {
        let file = Mutex::new(tempfile::tempfile_in(folder).map_err(Error::Scratch)?);
        let blank = crc32fast::hash(&[0; BLOCK]);
        let sums: Vec<_> = (0..length.div_ceil(BLOCK)).map(|_| AtomicU32::new(blank)).collect();
        fill(&|at, bytes| {
            // A CRC is linear, so the runs that share a block can add their parts in any order.
            let (head, rest) = bytes.split_at(bytes.len().min(BLOCK - at % BLOCK));
            sums[at / BLOCK].fetch_xor(blank ^ sum_among_zeros(at % BLOCK, head), Relaxed);
            for (sum, part) in sums[at / BLOCK + 1..].iter().zip(rest.chunks(BLOCK)) {
                sum.fetch_xor(blank ^ sum_among_zeros(0, part), Relaxed);
            }
            let mut file = crew::lock(&file);
            file.seek(SeekFrom::Start(at as u64)).map_err(Error::Scratch)?;
            file.write_all(bytes).map_err(Error::Scratch)
        })?;
        // The zeros are written out: to read a hole takes room on a tmpfs, and is fatal if it is full.
        let mut file = crew::unlock(file);
        let end = file.seek(SeekFrom::End(0)).map_err(Error::Scratch)? as usize;
        file.write_all(&vec![0; sums.len() * BLOCK - end]).map_err(Error::Scratch)?;
        let map = memory::map(file).map_err(Error::Scratch)?;
        Ok(Self { map, sums: sums.into_iter().map(AtomicU32::into_inner).collect() })
    }

    /// Checks the blocks that hold these bytes.
    pub(super) fn check(&self, bytes: Range<usize>, threads: usize) -> Result<(), Error> {
        let blocks = bytes.start / BLOCK..bytes.end.div_ceil(BLOCK);
        let stored = self.map[blocks.start * BLOCK..].chunks(BATCH);
        let batches = stored.zip(self.sums[blocks].chunks(BATCH / BLOCK));
        crew::share(&mut vec![(); threads], batches, |(), (stored, sums)| {
            let holds = |(block, &sum)| crc32fast::hash(block) == sum;
            stored.chunks(BLOCK).zip(sums).all(holds).then_some(()).ok_or(Error::ScratchDamaged)
        })
    }
}

/// The checksum of a block that has only these bytes, from an offset on.
fn sum_among_zeros(at: usize, part: &[u8]) -> u32 {
    static ZEROS: [u8; BLOCK] = [0; BLOCK];
    let mut sum = crc32fast::Hasher::new();
    [&ZEROS[..at], part, &ZEROS[at + part.len()..]].iter().for_each(|bytes| sum.update(bytes));
    sum.finalize()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn runs_may_come_in_any_order_and_a_check_covers_just_its_blocks() {
        let bytes: Vec<_> = (0..BATCH + 3 * BLOCK).map(|at| (at % 251) as u8).collect();
        let fill = |put: &Put<'_>| {
            let runs = [BLOCK + 7..bytes.len() - 1, 5..9, 9..BLOCK + 7];
            runs.into_iter().try_for_each(|run| put(run.start, &bytes[run]))
        };
        let mut scratch = Scratch::new(&std::env::temp_dir(), bytes.len(), fill).unwrap();
        scratch.check(0..bytes.len(), 2).unwrap();
        scratch.sums[BATCH / BLOCK + 1] ^= 1;
        scratch.check(1..BATCH + BLOCK, 2).unwrap();
        scratch.check(BATCH + 2 * BLOCK..bytes.len(), 1).unwrap();
        for damaged in [0..bytes.len(), BATCH..BATCH + BLOCK + 1] {
            assert!(matches!(scratch.check(damaged, 2), Err(Error::ScratchDamaged)));
        }
    }
}
