//! A board that is played on in place, with sets of colours as bits.

use std::ops::Range;

use pegnim_core::{
    Board, Colour, ColourRule, Decider, Kinds, Peg, Player, Position, Rules, Shape, Spots, Turn,
};

use super::{
    colours::{Bans, Colours, ROOM, TALLEST, each},
    lore::{Sketch, mark},
    play::{Play, Run},
    twins::Twins,
};

/// A space's number is [`ROOM`] for each free or filled space below it, plus its peg's place.
const SPACES: usize = ROOM * ROOM;

/// A board under some rules. Its arrays are indexed by a colour's number, and by a peg's place in
/// the row, from 1 on the left.
///
/// `spaces` has an empty border, so that every space has one below it and one on each side. A
/// space's number is the index of the one below it:
///
/// ```text
///  row 3   . o . . .
///      2   . o . o .      o  a space of the toy with pegs in the order 3, 1, 2
///      1   . o o o .      .  always empty
///      0   . . . . .
///  place   0 1 2 3 4
/// ```
#[derive(Clone, Debug)]
pub(super) struct Workboard {
    pub(super) rules: Rules,
    /// The peg at each place, from place 0, which has none.
    pub(super) pegs: Vec<Peg>,
    /// The balls that the toy has in each colour.
    counts: Vec<u8>,
    /// The bits that hold any count or height.
    pub(super) size_bits: u32,
    /// Each player's kinds of move that the board it was made from has room for.
    kinds: [Kinds; 2],
    /// No fewer than the placements there, or on any later board.
    pub(super) most_plays: usize,
    heights: [u8; ROOM],
    pub(super) bans: [Bans; ROOM],
    /// The colours on which any may rest, and those that keep some from their side.
    open_above: Colours,
    repelling: Colours,
    pub(super) twins: Twins,
    pub(super) left: [u8; ROOM],
    /// The balls left in all.
    pub(super) balls: u8,
    /// The colours with a ball left.
    pub(super) stocked: Colours,
    pub(super) free: [u8; ROOM],
    landings: [u16; ROOM],
    spaces: [Bans; SPACES + 2 * ROOM],
    /// Whether the rules need the `turn`. If not, it is never changed.
    has_turn: bool,
    /// Its pegs go by their places, as do those that the player to move is `barred` from.
    pub(super) turn: Turn,
    pub(super) barred: Spots,
}

impl Workboard {
    pub(super) fn new(board: &Board, rules: &Rules) -> Self {
        let Position { balls, frame } = board.position();
        let (toy, mut turn) = (board.toy(), board.turn());
        let was_used =
            toy.pegs().iter().zip(1..).map(|(peg, at)| (turn.last.pegs >> peg.0 & 1) << at);
        turn.last.pegs = was_used.sum();
        let mut this = Self {
            rules: rules.clone(),
            pegs: [&[Peg(0)], toy.pegs()].concat(),
            counts: toy.counts().into(),
            size_bits: toy.counts().iter().fold(toy.tallest(), |most, &it| most.max(it)).ilog2()
                + 1,
            kinds: Player::BOTH.map(|it| rules.kinds_of(it).within(balls.parts(), frame.parts())),
            most_plays: board.count_placements(rules) as usize,
            heights: Default::default(),
            bans: Default::default(),
            open_above: 0,
            repelling: 0,
            twins: Twins::default(),
            left: Default::default(),
            balls: balls.total(),
            stocked: 0,
            free: Default::default(),
            landings: [u16::MAX; _],
            spaces: [Bans::default(); _],
            has_turn: rules.decider() == Decider::Turn,
            turn,
            barred: rules.barred(turn.mover, turn.last),
        };
        let number = |colour: Colour| usize::from(colour.number());
        for colour in board.colours() {
            let banned = |forbids: fn(ColourRule, Colour, Colour) -> bool| {
                (board.colours())
                    .filter(|&ball| rules.colour_rules().any(|by| forbids(by, ball, colour)))
                    .fold(0, |set, ball| set | 1 << number(ball))
            };
            let (above, beside) =
                (banned(ColourRule::forbids_on), banned(ColourRule::forbids_beside));
            this.bans[number(colour)] = Bans { above, beside };
            this.open_above |= Colours::from(above == 0) << number(colour);
            this.repelling |= Colours::from(beside != 0) << number(colour);
            this.left[number(colour)] = board.left(colour);
            this.stocked |= Colours::from(board.left(colour) > 0) << number(colour);
        }
        let handicaps = Player::BOTH.map(|it| rules.barred(it, Spots::default()).colours);
        this.twins = Twins::new(&this.bans[..=this.colours()], handicaps);
        for (&peg, place) in toy.pegs().iter().zip(1..) {
            this.landings[place] = place as u16;
            (this.heights[place], this.free[place]) = (toy.height(peg), toy.height(peg));
            board.stack(peg).iter().for_each(|&ball| this.land(number(ball), place));
        }
        this
    }

    pub(super) fn colours(&self) -> usize {
        self.counts.len()
    }

    /// The places of the pegs.
    pub(super) fn places(&self) -> Range<usize> {
        1..self.pegs.len()
    }

    /// The heights of the toy's pegs by place, and the balls in each of its colours.
    pub(super) fn sizes(&self) -> [&[u8]; 2] {
        [&self.heights[self.places()], &self.counts]
    }

    /// The kinds of move of the player to move.
    pub(super) fn kinds(&self) -> &Kinds {
        &self.kinds[self.turn.mover as usize]
    }

    /// Its turn and what that bars, if the rules need them.
    #[inline(always)]
    pub(super) fn turn(&self) -> Option<(Turn, Spots)> {
        self.has_turn.then_some((self.turn, self.barred))
    }

    /// Whether the player to move has won, if they have no move.
    pub(super) fn has_won(&self) -> bool {
        self.rules.winner_at(self.turn) == self.turn.mover
    }

    /// Whether some ball left minds what is beside it.
    pub(super) fn has_sides(&self) -> bool {
        self.stocked & self.repelling != 0
    }

    pub(super) fn position(&self) -> Position {
        let shape = |parts: [u8; ROOM]| Shape::new(parts).expect("a toy's shape");
        Position { balls: shape(self.left), frame: shape(self.free) }
    }

    /// The space in which the next ball on a peg would land. A space's number will do for its peg's.
    #[inline(always)]
    pub(super) fn landing(&self, peg: usize) -> usize {
        // Here and below, the remainders change nothing, but spare the bounds checks.
        self.landings[peg % ROOM].into()
    }

    /// The rows of a peg's free spaces, from 0.
    #[inline(always)]
    fn free_rows(&self, peg: usize) -> Range<usize> {
        self.landing(peg) / ROOM..self.heights[peg % ROOM].into()
    }

    /// What each free space of a peg welcomes, from the lowest.
    pub(super) fn welcomes(&self, peg: usize) -> impl Iterator<Item = Colours> {
        self.free_rows(peg).map(move |row| self.welcome(row * ROOM + peg))
    }

    /// The colours left that no placed ball bans from a space.
    #[inline(always)]
    pub(super) fn welcome(&self, space: usize) -> Colours {
        let near = |step: usize| self.spaces[space % SPACES + step];
        self.stocked & !(near(0).above | near(ROOM - 1).beside | near(ROOM + 1).beside)
    }

    /// The colours that can go next on a peg, though perhaps not in this turn.
    #[inline(always)]
    pub(super) fn takes(&self, peg: usize) -> Colours {
        self.welcome(self.landing(peg))
    }

    /// The colours that can go on a peg in this turn.
    #[inline(always)]
    pub(super) fn allows(&self, peg: usize) -> Colours {
        if self.barred.pegs >> peg & 1 == 1 { 0 } else { self.takes(peg) & !self.barred.colours }
    }

    /// Whether no move is left. Where any move is legal, so is its first ball alone.
    pub(super) fn is_over(&self) -> bool {
        self.places().all(|peg| self.allows(peg) == 0)
    }

    /// Whether some move leaves another, where there is no turn. If any does, so does a single ball.
    pub(super) fn can_go_on(&mut self) -> bool {
        self.places().any(|peg| {
            each(self.takes(peg)).map(|colour| Run::new(1, colour, peg)).any(|run| {
                self.make(run);
                let goes_on = !self.is_over();
                self.unmake(run);
                goes_on
            })
        })
    }

    /// The colours left that would ban another ball left from this side of them.
    pub(super) fn clashing(&self, side: impl Fn(Bans) -> Colours) -> impl Iterator<Item = usize> {
        each(self.stocked).filter(move |&colour| {
            let others = self.stocked & !(Colours::from(self.left[colour] == 1) << colour);
            side(self.bans[colour]) & others != 0
        })
    }

    fn can_clash(&self, side: impl Fn(Bans) -> Colours) -> bool {
        self.clashing(side).next().is_some()
    }

    /// Whether it can still matter which pegs are neighbours.
    pub(super) fn pegs_interact(&self) -> bool {
        let share_a_row = |peg| {
            let (own, next) = (self.free_rows(peg), self.free_rows(peg + 1));
            own.start.max(next.start) < own.end.min(next.end)
        };
        self.has_sides()
            && self.can_clash(|bans| bans.beside)
            && (1..self.pegs.len() - 1).any(share_a_row)
    }

    /// Whether no colour rule can apply again.
    pub(super) fn is_free(&self) -> bool {
        let is_open = |peg| self.welcomes(peg).all(|colours| colours == self.stocked);
        let can_pile = self.places().any(|peg| self.free[peg] > 1);
        let can_clash = can_pile && self.can_clash(|bans| bans.above) || self.pegs_interact();
        !can_clash && self.places().all(is_open)
    }

    /// Calls `visit` with each run that is legal by itself, and with what it
    /// does to the board's sketch and its openings: the ways to place one ball. Gives the sketch.
    #[inline(always)]
    pub(super) fn for_each_run(&self, mut visit: impl FnMut(Run, i32, Sketch)) -> Sketch {
        let (mut takers, colour_mark) =
            ([0_u8; ROOM], |it: usize| mark(self.left[it], 0) - mark(0, 0));
        let mut sketch: Sketch = each(self.stocked).map(colour_mark).sum();
        for peg in self.places() {
            sketch += mark(0, self.free[peg % ROOM]);
            for colour in each(self.takes(peg)) {
                (takers[colour], sketch) = (takers[colour] + 1, sketch + 1);
            }
        }
        for peg in self.places().filter(|&peg| self.allows(peg) != 0) {
            let (free, own) = (self.free[peg % ROOM], self.takes(peg).count_ones());
            for colour in each(self.allows(peg)) {
                let (left, bans, mut space) =
                    (self.left[colour], self.bans[colour], self.landing(peg));
                // The openings that the run closes, and those of its colour that remain on other pegs.
                let (mut closed, mut others) = (own, u32::from(takers[colour]) - 1);
                for count in 1..TALLEST + 1 {
                    for side in [space - 1, space + 1] {
                        if bans.beside != 0 && self.landing(side) == side {
                            closed += (self.welcome(side) & bans.beside).count_ones();
                            others -= (self.welcome(side) & bans.beside) >> colour & 1;
                        }
                    }
                    space += ROOM;
                    let is_last = u32::from(count == left);
                    let next = self.welcome(space) & !(bans.above | is_last << colour);
                    let next = next * u32::from(count < free);
                    let openings = next.count_ones() as i32 - (closed + others * is_last) as i32;
                    let marks = mark(left - count, free - count) - mark(left, free);
                    visit(Run::new(count, colour, peg), openings, marks + openings);
                    if next >> colour & 1 == 0 {
                        break;
                    }
                }
            }
        }
        sketch
    }

    /// The colours that may rest on at least one of these.
    pub(super) fn may_rest_on(&self, colours: Colours) -> Colours {
        match colours & self.open_above {
            0 => each(colours).fold(0, |may, colour| may | !self.bans[colour].above),
            _ => Colours::MAX,
        }
    }

    /// Whether two runs, each legal by itself, would put balls side by side that may not be.
    pub(super) fn clash(&self, one: Run, other: Run) -> bool {
        let ((a, x), (b, y)) = (one.spot(), other.spot());
        let row = |peg| self.free_rows(peg).start;
        self.bans[a].beside & 1 << b != 0
            && x.abs_diff(y) == 1
            && row(x) < row(y) + usize::from(other.count())
            && row(y) < row(x) + usize::from(one.count())
    }

    /// Makes a legal placement, and gives the turn as it was, if it `MAY_HAVE_TURN` and has one.
    #[inline(always)]
    pub(super) fn play<const MAY_HAVE_TURN: bool>(&mut self, play: Play) -> Option<(Turn, Spots)> {
        play.runs().for_each(|run| self.make(run));
        let (turn, barred) = self.turn().filter(|_| MAY_HAVE_TURN)?;
        let spots = || play.runs().map(Run::spot);
        let used = spots().map(|(colour, peg)| Spots { colours: 1 << colour, pegs: 1 << peg });
        let filled = spots().filter(|&(_, peg)| self.free[peg] == 0).count() as u8;
        self.turn = self.rules.after(turn, used.fold(Spots::default(), Spots::union), filled);
        self.barred = self.rules.barred(self.turn.mover, self.turn.last);
        Some((turn, barred))
    }

    /// Takes back the last placement, given what [`play`](Self::play) gave for it.
    #[inline(always)]
    pub(super) fn take_back(&mut self, play: Play, before: Option<(Turn, Spots)>) {
        play.runs().for_each(|run| self.unmake(run));
        (self.turn, self.barred) = before.unwrap_or((self.turn, self.barred));
    }

    /// Makes a legal run.
    #[inline(always)]
    fn make(&mut self, run: Run) {
        let (colour, peg) = run.spot();
        (0..run.count()).for_each(|_| self.land(colour, peg));
        self.left[colour] -= run.count();
        self.balls -= run.count();
        self.stocked &= !(Colours::from(self.left[colour] == 0) << colour);
    }

    /// Puts one ball on a peg. If that fills it, the ball bans all colours from above it.
    #[inline(always)]
    fn land(&mut self, colour: usize, peg: usize) {
        self.free[peg] -= 1;
        let above = if self.free[peg] == 0 { Colours::MAX } else { self.bans[colour].above };
        self.spaces[self.landing(peg) % SPACES + ROOM] = Bans { above, ..self.bans[colour] };
        self.landings[peg] += ROOM as u16;
    }

    /// Takes a run back off the top of its peg.
    #[inline(always)]
    fn unmake(&mut self, run: Run) {
        let (colour, peg) = run.spot();
        for _ in 0..run.count() {
            self.landings[peg] -= ROOM as u16;
            self.spaces[self.landing(peg) % SPACES + ROOM] = Bans::default();
        }
        self.free[peg] += run.count();
        self.left[colour] += run.count();
        self.balls += run.count();
        self.stocked |= 1 << colour;
    }
}
