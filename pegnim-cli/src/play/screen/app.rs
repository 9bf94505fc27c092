//! The state of the full screen, with no drawing and no terminal.

use std::mem;

use anyhow::{Result, bail, ensure};
use pegnim_core::{Colour, ParseError, Peg, Placement, Seat};

use super::Action;
use crate::play::{PegNim, Session, command::Command};

/// Well over the longest move, in the longest names.
const MOST_TYPED: usize = 100;

const TOO_LONG: &str = "that is too long for a move";

pub(super) struct App<'a> {
    pub(super) session: &'a mut Session<PegNim>,
    pub(super) entry: Entry,
    /// The colour that the next ball is taken from, and the peg that it goes on.
    pub(super) cursor: (Colour, Peg),
    /// The answer to the last action: a hint, or why it was refused.
    pub(super) message: Option<Result<String>>,
    /// The first row of the panel of moves, if it is open.
    pub(super) panel: Option<usize>,
    pub(super) shows_help: bool,
    /// Whether the computer's game against itself is held.
    pub(super) is_paused: bool,
    pub(super) has_quit: bool,
    /// Whether the last action picked a colour with the mouse, so that a drag may be under way.
    is_carrying: bool,
}

/// The move that a person is making.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) enum Entry {
    #[default]
    Empty,
    /// Never an empty text.
    Typed(String),
    /// Always a legal move.
    Laid(Placement),
}

impl<'a> App<'a> {
    pub(super) fn new(session: &'a mut Session<PegNim>) -> Self {
        let leftmost = session.game.toy().pegs()[0];
        let mut app = Self {
            session,
            entry: Entry::Empty,
            cursor: (Colour::FIRST, leftmost),
            message: None,
            panel: None,
            shows_help: false,
            is_paused: false,
            has_quit: false,
            is_carrying: false,
        };
        app.start_turn();
        app
    }

    pub(super) fn awaits_computer(&self) -> bool {
        self.session.is_computers_turn() && !self.is_paused && !self.shows_help
    }

    /// The legal move that Enter would play.
    pub(super) fn draft(&self) -> Option<Placement> {
        match &self.entry {
            Entry::Empty => None,
            Entry::Typed(text) => self.session.read(text).ok(),
            Entry::Laid(placement) => Some(*placement),
        }
    }

    /// Fails only if the computer cannot make its move. Any other trouble becomes the `message`.
    pub(super) fn act(&mut self, action: Action) -> Result<()> {
        let was_carrying = mem::take(&mut self.is_carrying);
        match action {
            Action::Release(_) if !was_carrying => return Ok(()),
            Action::Redraw => return Ok(()),
            Action::Command(Command::Quit) => {}
            Action::Paste(_) => (self.shows_help, self.message) = (false, None),
            _ if mem::take(&mut self.shows_help) => return Ok(()),
            _ => self.message = None,
        }
        if action == Action::ComputerMove {
            self.session.play_computer()?;
        }
        if let Err(refusal) = self.answer(action) {
            self.message = Some(Err(refusal));
        }
        if self.panel.is_some()
            && !self.has_quit
            && let Err(failure) = self.session.analyse()
        {
            (self.panel, self.message) = (None, Some(Err(failure)));
        }
        Ok(())
    }

    fn answer(&mut self, action: Action) -> Result<()> {
        match action {
            Action::Command(command) => self.obey(command)?,
            Action::Shortcut(sign, _) if self.is_typing() => self.type_in(sign)?,
            Action::Shortcut(_, command) => self.obey(command)?,
            Action::Paste(text) => self.paste(&text)?,
            Action::Type(typed) => self.type_in(typed)?,
            Action::Back => self.take_back(),
            Action::Cancel => self.entry = Entry::Empty,
            Action::Enter => self.enter()?,
            Action::StepColour(step) => self.step_colour(step),
            Action::StepPeg(step) => self.step_peg(step),
            Action::Pick(colour) => (self.cursor.0, self.is_carrying) = (colour, true),
            Action::Drop(peg) | Action::Release(peg) => self.drop_ball(peg)?,
            Action::Propose(placement) => self.lay(Ok(placement))?,
            Action::Scroll(rows) => {
                let last = self.session.choices.len().saturating_sub(1);
                self.panel = self.panel.map(|top| top.saturating_add_signed(rows).min(last));
            }
            Action::ComputerMove => self.start_turn(),
            Action::Suspend => bail!("there is no shell to go back to. Ctrl-C quits"),
            Action::Redraw => {}
        }
        Ok(())
    }

    /// No command discards what has been typed.
    fn obey(&mut self, command: Command) -> Result<()> {
        match command {
            Command::Quit => self.has_quit = true,
            Command::Help => self.shows_help = true,
            Command::Moves => self.panel = self.panel.xor(Some(0)),
            Command::Hint => {
                let Some((placement, words)) = self.session.hint()? else { return Ok(()) };
                if !self.is_typing() && !self.session.is_computers_turn() {
                    self.entry = Entry::Laid(placement);
                }
                self.message = Some(Ok(words));
            }
            Command::Undo => self.session.undo().map(|()| self.revisit())?,
            Command::Redo => self.session.redo().map(|()| self.revisit())?,
        }
        Ok(())
    }

    fn is_typing(&self) -> bool {
        matches!(self.entry, Entry::Typed(_))
    }

    /// Adds all of a text to what is typed, or none of it: a part might be another move.
    fn paste(&mut self, text: &str) -> Result<()> {
        let typed = if let Entry::Typed(typed) = &self.entry { typed } else { "" };
        let whole = format!("{typed}{}", text.trim_matches(['\r', '\n'])).replace('\t', " ");
        let whole = whole.trim_start();
        ensure!(
            !whole.trim_end().contains(['\r', '\n']),
            "paste one move at a time. For a whole game, use --resume or --moves"
        );
        ensure!(whole.chars().count() <= MOST_TYPED, "{TOO_LONG}");
        if !whole.is_empty() {
            self.entry = Entry::Typed(whole.replace(['\r', '\n'], ""));
        }
        Ok(())
    }

    fn type_in(&mut self, typed: char) -> Result<()> {
        match &mut self.entry {
            Entry::Typed(text) if text.chars().count() < MOST_TYPED => text.push(typed),
            Entry::Typed(_) => bail!("{TOO_LONG}. Esc clears it"),
            _ if typed != ' ' => self.entry = Entry::Typed(typed.into()),
            _ if self.session.seat == Seat::None => self.is_paused = !self.is_paused,
            _ => self.drop_ball(self.cursor.1)?,
        }
        Ok(())
    }

    fn take_back(&mut self) {
        self.entry = match mem::take(&mut self.entry) {
            Entry::Typed(mut text) => {
                text.pop();
                if text.is_empty() { Entry::Empty } else { Entry::Typed(text) }
            }
            Entry::Laid(placement) => {
                let mut balls: Vec<_> = placement.balls().collect();
                // A pair does not remember its order, but the cursor is still on the later ball.
                let last = balls.iter().rposition(|ball| ball.0 == self.cursor.0);
                balls.remove(last.unwrap_or(balls.len() - 1));
                Placement::of(&balls).map_or(Entry::Empty, Entry::Laid)
            }
            Entry::Empty => Entry::Empty,
        }
    }

    fn enter(&mut self) -> Result<()> {
        let placement = match mem::take(&mut self.entry) {
            Entry::Typed(text) if let Some(command) = Command::read(&text) => {
                return self.obey(command);
            }
            Entry::Typed(text) => self.session.read(&text)?,
            Entry::Laid(placement) => placement,
            Entry::Empty => {
                self.session.expect_person()?;
                bail!("first drop a ball with Space or a click, or type a move")
            }
        };
        self.session.play(placement).map(|()| self.start_turn())
    }

    fn drop_ball(&mut self, peg: Peg) -> Result<()> {
        self.cursor.1 = peg;
        let laid = self.draft().into_iter().flat_map(Placement::balls);
        let balls: Vec<_> = laid.chain([self.cursor]).collect();
        self.lay(Placement::of(&balls).ok_or(ParseError::MixedPlacement.into()))
    }

    /// Shows a move on the toy without playing it, if it is legal.
    fn lay(&mut self, placement: Result<Placement>) -> Result<()> {
        self.session.allow(placement).map(|placement| self.entry = Entry::Laid(placement))
    }

    /// After an undo or a redo, the computer must not play on over the moves to be looked at.
    fn revisit(&mut self) {
        if !self.is_typing() {
            self.entry = Entry::Empty;
        }
        self.is_paused = self.session.seat == Seat::None;
        self.start_turn();
    }

    fn start_turn(&mut self) {
        self.panel = self.panel.map(|_| 0);
        self.step_colour(0);
        self.step_peg(0);
    }

    fn step_colour(&mut self, step: i8) {
        let board = self.session.board();
        let colours: Vec<_> = board.colours().collect();
        self.cursor.0 = next(&colours, self.cursor.0, step, |colour| board.left(colour) > 0);
    }

    fn step_peg(&mut self, step: i8) {
        let board = self.session.board();
        self.cursor.1 = next(board.toy().pegs(), self.cursor.1, step, |peg| board.free(peg) > 0);
    }
}

/// The nearest open one of a `row` in a step's direction, going round at the ends. A step of 0
/// stays at `from` if it can.
fn next<T: Copy + Eq>(row: &[T], from: T, step: i8, is_open: impl Fn(T) -> bool) -> T {
    let at = row.iter().position(|&each| each == from).unwrap_or(0);
    let open = || (0..row.len()).filter(|&place| is_open(row[place]));
    let found = match step {
        ..0 => open().rfind(|&place| place < at).or(open().next_back()),
        0 => open().find(|&place| place >= at).or(open().next_back()),
        1.. => open().find(|&place| place > at).or(open().next()),
    };
    found.map_or(from, |place| row[place])
}
