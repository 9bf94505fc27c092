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
//!                                          each peg                    each higher space   each colour
//! | zeros        | has sides | is sorted | free spaces, lowest's bans | bans              | balls left |
//!   Bounds::BITS   1           1           size_bits, a bit a colour    a bit a colour      size_bits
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
    colours::{Colours, MOST, ROOM},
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
    // Toys of the usual size get copies of the code whose loops are unrolled.
    match (board.places().len(), board.colours(), board.size_bits, board.twins.exist) {
        (5, 5, 3, true) => write_for::<HAS_TURN>((5, 5, 3, true), board, words),
        (5, 5, 3, false) => write_for::<HAS_TURN>((5, 5, 3, false), board, words),
        sizes => write_for::<HAS_TURN>(sizes, board, words),
    }
}

#[inline(always)]
fn write_for<const HAS_TURN: bool>(
    (places, colours, size_bits, has_twins): (usize, usize, u32, bool),
    board: &Workboard,
    words: &mut [u64],
) {
    // This changes nothing, but spares the bounds checks.
    let (places, colours) = (places.min(MOST), colours.min(MOST));
    let turn = board.turn().filter(|_| HAS_TURN);
    let (barred, turn_bits) = turn.map_or((Spots::default(), 0), |(_, barred)| (barred, 1));
    let names = has_twins.then(|| board.twins.names(&board.left, colours));
    let banned = |welcome: Colours| match &names {
        Some(names) => names.of_set(board.stocked & !welcome, colours),
        None => (board.stocked & !welcome) >> 1,
    };
    let mut out = Writer { words, done: 0, word: 0, used: Bounds::BITS };
    let (is_sorted, has_sides) = (!board.pegs_interact(), board.has_sides());
    out.push(u32::from(is_sorted) << 1 | u32::from(has_sides), 2);

    // Each peg's first fields, above 8 bits for its place. Those of full pegs are zero.
    let pegs = &mut [0; MOST][..places];
    // The colours that can go next on any peg, and on one with room for more.
    let (mut wanted, mut piled, mut spaces) = (0, 0, 0);
    for peg in 1..places + 1 {
        let takes = board.takes(peg);
        let free = u32::from(board.free[peg]) * u32::from(takes != 0);
        let fields = (banned(takes) << turn_bits | barred.pegs >> peg & 1) << size_bits | free;
        pegs[peg - 1] = u64::from(fields * u32::from(takes != 0)) << 8 | peg as u64;
        (wanted, piled) = (wanted | takes, piled | (takes * u32::from(free > 1)));
        spaces += free;
    }
    // A sort with no branch to mispredict.
    for one in 0..if is_sorted { places } else { 0 } {
        for other in one + 1..places {
            (pegs[one], pegs[other]) = (pegs[one].max(pegs[other]), pegs[one].min(pegs[other]));
        }
    }
    pegs.iter().for_each(|peg| out.push((peg >> 8) as u32, colours as u32 + turn_bits + size_bits));
    // The colours that are welcome higher up.
    let mut higher = if has_sides { 0 } else { board.stocked };
    for &peg in pegs.iter().filter(|_| has_sides) {
        for up in 1..(peg >> 8) as usize % (1 << size_bits) {
            let welcome = board.welcome(board.landing(peg as usize) + up * ROOM);
            out.push(banned(welcome), colours as u32);
            higher |= welcome;
        }
    }
    if board.may_rest_on(piled) & higher & !piled != 0 {
        wanted |= higher;
    }
    let mut stocks = [0_u16; ROOM];
    for colour in 1..colours + 1 {
        let left = u32::from(board.left[colour]).min(spaces);
        let fields = (left << turn_bits | barred.colours >> colour & 1) * (wanted >> colour & 1);
        stocks[names.as_ref().map_or(colour - 1, |names| names.of(colour))] = fields as u16;
    }
    stocks[..colours].iter().for_each(|&stock| out.push(stock.into(), size_bits + turn_bits));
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
