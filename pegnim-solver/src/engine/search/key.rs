//! Naming a board by what can still happen on it.
//!
//! A key holds no placed ball, only the colours that each free space still welcomes. So a ball is
//! forgotten once the spaces it touches are filled or the colours it bans have run out. Spaces
//! above one that welcomes nothing are left out, and so are balls that have nowhere to go. Pegs that
//! cannot interact are sorted, and so are colours that the rules treat alike.
//!
//! From the lowest bit of the first word, with zeros to the end:
//!
//! ```text
//!                              each peg      each of its free spaces   each colour
//! | zeros        | is sorted | free spaces | colours welcome         | balls left  |
//!   Bounds::BITS   1           size_bits     a bit for each colour     size_bits
//! ```
//!
//! Where the rules need the turn, each peg and each colour has a bit for whether it is barred now, and
//! the key ends with the mover, if the players differ, and the mover's lead in pegs.
//!
//! Sorting can set pegs side by side that were apart, so a key says whether their order is real.
//! It does not hold the pegs' heights, so keys of toys in different orders must be kept apart.

use pegnim_core::{Spots, Turn};

use super::{colours::MOST, score::Bounds, twins::Names, workboard::Workboard};

/// The bits for a lead, which is from -21 to 21.
const LEAD_BITS: u32 = 6;

/// The words that the keys of this board and all later ones need.
pub(super) fn width(board: &Workboard) -> usize {
    let spaces: usize = board.free().iter().map(|&free| usize::from(free)).sum();
    let (pegs, colours) = (board.places().len(), board.colours());
    let turn = board.turn().map_or(0, |_| pegs + colours + 1 + LEAD_BITS as usize);
    let sizes = (pegs + colours) * board.size_bits as usize;
    (Bounds::BITS as usize + 1 + sizes + spaces * colours + turn) / 64 + 1
}

/// Writes a board's key over `words`, which must have at least its [`width`].
#[inline(never)]
pub(super) fn write<const HAS_TURN: bool>(board: &Workboard, words: &mut [u64]) {
    let turn = board.turn().filter(|_| HAS_TURN);
    // Most boards need no renaming, and get a copy of the code that does none.
    match board.names() {
        Some(names) => write_in(&names, turn, board, words),
        None => write_in(&Names::OWN, turn, board, words),
    }
}

#[inline(always)]
fn write_in(names: &Names, turn: Option<(Turn, Spots)>, board: &Workboard, words: &mut [u64]) {
    let (size, size_bits) = (board.colours(), board.size_bits);
    let barred = turn.map_or(Spots::default(), |(_, barred)| barred);
    let mut out = Writer { words, done: 0, word: 0, used: Bounds::BITS };

    // Each peg as | colours it takes | is barred | free spaces: 5 bits | place: 5 bits |, to sort quickly.
    let mut pegs = [0; MOST];
    let pegs = &mut pegs[..board.places().len()];
    for ((peg, entry), &free) in (1..).zip(pegs.iter_mut()).zip(&board.free()[1..]) {
        let takes = names.of(board.takes(peg));
        let free = if takes == 0 { 0 } else { free };
        let is_barred = barred.pegs >> peg & u32::from(takes != 0);
        *entry = (takes | is_barred) << 10 | u32::from(free) << 5 | peg as u32;
    }
    let is_sorted = !board.pegs_interact();
    out.push(is_sorted.into(), 1);
    if is_sorted {
        pegs.sort_unstable();
    }
    let (mut wanted, mut spaces) = (0, 0);
    for &mut entry in pegs {
        let (free, mut below) = (entry >> 5 & 31, None);
        out.push(free, size_bits);
        turn.inspect(|_| out.push(entry >> 10 & 1, 1));
        for colours in board.welcomes(entry as usize & 31).take(free as usize) {
            let colours = below.map_or(colours, |below| colours & board.may_rest_on(below));
            out.push(names.of(colours) >> 1, size as u32);
            if colours == 0 {
                break;
            }
            (wanted, spaces, below) = (wanted | colours, spaces + 1, Some(colours));
        }
    }
    for colour in (1..size + 1).map(|name| names.bearer(name)) {
        out.push(u32::from(board.left()[colour]).min(spaces) * (wanted >> colour & 1), size_bits);
        turn.inspect(|_| out.push((barred.colours & wanted) >> colour & 1, 1));
    }
    if let Some((turn, _)) = turn {
        out.push(turn.mover as u32 & u32::from(board.rules.has_handicap()), 1);
        out.push((turn.lead() + MOST as i8) as u32, LEAD_BITS);
    }
    out.finish();
}

/// Packs fields into words.
struct Writer<'a> {
    words: &'a mut [u64],
    done: usize,
    /// The word being filled, and how many of its bits are taken.
    word: u64,
    used: u32,
}

impl Writer<'_> {
    fn push(&mut self, field: u32, bits: u32) {
        self.word |= u64::from(field) << self.used;
        self.used += bits;
        if self.used >= 64 {
            self.words[self.done] = self.word;
            self.done += 1;
            self.used -= 64;
            self.word = u64::from(field) >> (bits - self.used);
        }
    }

    fn finish(self) {
        self.words[self.done] = self.word;
        self.words[self.done + 1..].iter_mut().for_each(|word| *word = 0);
    }
}
