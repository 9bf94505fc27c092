//! Books with one value changed and every checksum good, made by following `docs/book-format.md`.

use std::{
    fs,
    sync::{Arc, Mutex, atomic::AtomicBool},
};

use pegnim_core::Position;
use pegnim_solver::{Book, BookFault, ByteSize, Error, Progress, Settings};

use super::{
    FIXTURE, Shelf, fault,
    released::{released, shapes},
};

const BLOCK: usize = 32 << 10;

/// A sound book, and the shapes of its rows and of its columns at each level.
struct Original {
    bytes: Vec<u8>,
    has_plies: bool,
    is_triangle: bool,
    levels: Vec<[Vec<pegnim_core::Shape>; 2]>,
}

impl Original {
    fn new(bytes: Vec<u8>) -> Self {
        let contents = Shelf::new().open(&bytes).unwrap().contents().clone();
        let Position { balls, frame } = &contents.start;
        let sides = shapes(balls).into_iter().rev().zip(shapes(frame).into_iter().rev());
        let levels = sides.rev().map(Into::into).collect();
        Self { bytes, has_plies: contents.has_plies, is_triangle: balls == frame, levels }
    }

    /// Changes one cell's bits, and gives the book with the position that it is wrong about.
    fn flip(&self, level: usize, row: usize, column: usize, bits: u8) -> (Book, Position) {
        let (side, cell_bits) = if self.has_plies { (64, 8) } else { (512, 1) };
        let tile_bytes = side * side * cell_bits / 8;
        let tiles_before = |strip: usize, columns: usize| match self.is_triangle {
            true => strip * (strip + 1) / 2,
            false => strip * columns.div_ceil(side),
        };
        let blocks = |[rows, columns]: &[Vec<_>; 2]| {
            (tiles_before(rows.len().div_ceil(side), columns.len()) * tile_bytes).div_ceil(BLOCK)
        };
        let is_left_out = self.is_triangle && column / side > row / side;
        let (row, column) = if is_left_out { (column, row) } else { (row, column) };
        let [rows, columns] = &self.levels[level];
        let tile = tiles_before(row / side, columns.len()) + column / side;
        let bit = 8 * tile * tile_bytes + (row % side * side + column % side) * cell_bits;
        let block = self.levels[..level].iter().map(blocks).sum::<usize>() + bit / 8 / BLOCK;
        let mask = if self.has_plies { bits } else { 1 << (bit % 8) };
        let bytes = repack(&self.bytes, block, |cells| cells[bit / 8 % BLOCK] ^= mask);
        let position = Position { balls: rows[row].clone(), frame: columns[column].clone() };
        (Shelf::new().open(&bytes).unwrap(), position)
    }
}

fn repack(book: &[u8], changed: usize, change: impl Fn(&mut [u8])) -> Vec<u8> {
    let number = |at: usize| u32::from_le_bytes(book[at..at + 4].try_into().unwrap()) as usize;
    let index = 20 + number(12);
    let mut forged = book[..number(index)].to_vec();
    for (block, entry) in (index..number(index)).step_by(16).enumerate() {
        let mut packed = book[number(entry)..][..number(entry + 8)].to_vec();
        if block == changed {
            let mut cells = zstd::bulk::decompress(&packed, BLOCK).unwrap();
            change(&mut cells);
            packed = zstd::bulk::compress(&cells, 1).unwrap();
        }
        let covered = [&book[20..index], &(block as u64).to_le_bytes(), &packed].concat();
        let fields = [forged.len() as u32, 0, packed.len() as u32, crc32fast::hash(&covered)];
        forged[entry..][..16].copy_from_slice(fields.map(u32::to_le_bytes).as_flattened());
        forged.extend(packed);
    }
    forged
}

#[track_caller]
fn assert_named((book, flipped): (Book, Position)) {
    match fault(book.verify_all(&Settings::default())) {
        BookFault::Wrong { position, .. } => assert_eq!(position, flipped),
        other => panic!("{flipped}: {other}"),
    }
}

#[test]
fn each_value_of_a_small_book_is_caught() {
    let (original, mut caught) = (Original::new(FIXTURE.into()), 0);
    for (level, [rows, columns]) in original.levels.iter().enumerate() {
        for cell in 0..rows.len() * columns.len() {
            // The plies alone, and then the outcome.
            for bits in [1, 0xff] {
                assert_named(original.flip(
                    level,
                    cell / columns.len(),
                    cell % columns.len(),
                    bits,
                ));
            }
            caught += 1;
        }
    }
    assert_eq!(caught, 216);
}

#[test]
fn values_anywhere_in_books_of_many_tiles_are_caught() {
    let mut random = fastrand::Rng::with_seed(1);
    for name in ["outcomes-9", "unlike", "plies-7", "normal-uneven-7"] {
        let path = format!("{}/tests/fixtures/v1-{name}.book", env!("CARGO_MANIFEST_DIR"));
        let original = Original::new(fs::read(path).unwrap());
        let size = |level: usize| original.levels[level].each_ref().map(Vec::len);
        let top = original.levels.len() - 1;
        let widest = (0..top).max_by_key(|&level| size(level)).unwrap();
        let [rows, columns] = size(widest);
        let mut cells =
            vec![(0, 0, 0), (top, 0, 0), (widest, rows - 1, 0), (widest, rows - 1, columns - 1)];
        for level in (0..3).map(|_| random.usize(..top)).collect::<Vec<_>>() {
            cells.push((level, random.usize(..size(level)[0]), random.usize(..size(level)[1])));
        }
        for (level, row, column) in cells {
            assert_named(original.flip(level, row, column, 1 << random.u8(..8)));
        }
    }
}

#[test]
fn a_full_check_keeps_to_its_settings() {
    let book = released("unlike");
    let within = |bytes| book.verify_all(&Settings::default().memory(bytes));
    let Err(Error::TooBig { needed, .. }) = within(ByteSize(100_000)) else {
        panic!("not refused")
    };
    within(needed).unwrap();

    let cancelled = Settings::default().cancel_on(Arc::new(AtomicBool::new(true)));
    assert!(matches!(book.verify_all(&cancelled), Err(Error::Cancelled)));

    let seen = Arc::new(Mutex::new(Vec::new()));
    let log = Arc::clone(&seen);
    book.verify_all(&Settings::default().on_progress(move |part| log.lock().unwrap().push(part)))
        .unwrap();
    let seen = seen.lock().unwrap();
    assert!(seen.contains(&Progress::Part { done: 0, total: 3_321_455 }));
    assert_eq!(seen.last(), Some(&Progress::Done));
}
