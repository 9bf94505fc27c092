//! Naming a board by what can still happen on it.
//!
//! A key holds no placed ball, only the colours left that are banned from free spaces. So a ball is
//! forgotten once the spaces it touches are filled or the colours it bans have run out. A peg that
//! takes nothing counts as full, and balls that have nowhere to go are left out. Pegs that cannot
//! interact are sorted, and so are colours that the rules treat alike.
//!
//! From the lowest bit of the first word, with zeros to the end:
//!
//! ```text
//!                                          each peg      each of its free spaces   each colour
//! | zeros        | has sides | is sorted | free spaces | colours banned          | balls left  |
//!   Bounds::BITS   1           1           size_bits     a bit for each colour     size_bits
//! ```
//!
//! Unless some ball left minds its sides, only a peg's lowest free space has bans, so the rest are left out.
//! Where the rules need the turn, each peg and each colour has a bit for whether it is barred now, and
//! the key ends with the mover, if the players differ, and the mover's lead in pegs.
//!
//! Sorting can set pegs side by side that were apart, so a key says whether their order is real.
//! It does not hold the pegs' heights, so keys of toys in different orders must be kept apart.

use pegnim_core::Spots;

use super::{
    colours::{Colours, MOST, ROOM, each},
    score::Bounds,
    workboard::Workboard,
};

/// The bits for a lead, which is from -21 to 21.
const LEAD_BITS: u32 = 6;

/// The words that the keys of this board and all later ones need.
pub(super) fn width(board: &Workboard) -> usize {
    let (pegs, colours) = (board.places().len(), board.colours());
    let shown = |peg: usize| if board.has_sides() { board.free[peg].max(1).into() } else { 1 };
    let spaces: usize = board.places().map(shown).sum();
    let turn = board.turn().map_or(0, |_| pegs + colours + 1 + LEAD_BITS as usize);
    let sizes = (pegs + colours) * board.size_bits as usize;
    (Bounds::BITS as usize + 2 + sizes + spaces * colours + turn) / 64 + 1
}

/// Writes a board's key over `words`, which must have at least its [`width`].
#[inline(never)]
pub(super) fn write<const HAS_TURN: bool>(board: &Workboard, words: &mut [u64]) {
    // Games without twins get a copy of the code that renames nothing.
    match board.twins.bearers(&board.left) {
        Some(bearers) => write_in::<HAS_TURN>(Some(&bearers[1..=board.colours()]), board, words),
        None => write_in::<HAS_TURN>(None, board, words),
    }
}

#[inline(always)]
fn write_in<const HAS_TURN: bool>(bearers: Option<&[u8]>, board: &Workboard, words: &mut [u64]) {
    let turn = board.turn().filter(|_| HAS_TURN);
    let (barred, turn_bits) = turn.map_or((Spots::default(), 0), |(_, barred)| (barred, 1));
    let (colours, size_bits, mut names) = (board.colours() as u32, board.size_bits, [0; ROOM]);
    for (&colour, name) in bearers.unwrap_or_default().iter().zip(0..) {
        names[usize::from(colour) % ROOM] = 1 << name;
    }
    let banned = |welcome: Colours| match bearers {
        Some(_) => each(board.stocked & !welcome).fold(0, |set, colour| set | names[colour]),
        None => (board.stocked & !welcome) >> 1,
    };
    let mut out = Writer { words, done: 0, word: 0, used: Bounds::BITS };
    let (is_sorted, has_sides) = (!board.pegs_interact(), board.has_sides());
    out.push(u32::from(is_sorted) << 1 | u32::from(has_sides), 2);

    // Each peg's first fields, above 8 bits for its place. The full ones stay zero.
    let mut pegs = [0; ROOM];
    // The colours that can go next on any peg, and on one with room for more.
    let (mut wanted, mut piled, mut spaces) = (0, 0, 0);
    for peg in board.places() {
        let (takes, free) = (board.takes(peg), u32::from(board.free[peg % ROOM]));
        if takes != 0 {
            let fields = (banned(takes) << turn_bits | barred.pegs >> peg & 1) << size_bits | free;
            let entry = u64::from(fields) << 8 | peg as u64;
            let mut at = peg % ROOM;
            while is_sorted && at > 1 && pegs[at - 1] < entry {
                pegs[at] = pegs[at - 1];
                at -= 1;
            }
            pegs[at] = entry;
            (wanted, piled) = (wanted | takes, piled | (takes * u32::from(free > 1)));
            spaces += free;
        }
    }
    // The colours that are welcome higher up.
    let mut higher = if has_sides { 0 } else { board.stocked };
    for &entry in &pegs[board.places()] {
        let (mut space, fields) = (board.landing(entry as usize), (entry >> 8) as u32);
        out.push(fields, colours + turn_bits + size_bits);
        for _ in 1..fields % (1 << size_bits) * u32::from(has_sides) {
            space += ROOM;
            out.push(banned(board.welcome(space)), colours);
            higher |= board.welcome(space);
        }
    }
    if board.may_rest_on(piled) & higher & !piled != 0 {
        wanted |= higher;
    }
    for name in 0..colours as usize {
        let colour = bearers.map_or(name + 1, |all| all[name].into());
        let left = u32::from(board.left[colour % ROOM]).min(spaces);
        let fields = left << turn_bits | barred.colours >> colour & 1;
        out.push(fields * (wanted >> colour & 1), size_bits + turn_bits);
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
    #[inline(always)]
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
