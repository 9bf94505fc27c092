//! The state of the full screen, with no drawing and no terminal.

use std::mem;

use anyhow::{Context, Result};
use pegnim_core::{Colour, ParseError, Peg, Placement};

use super::Action;
use crate::play::{
    PegNim, Seats, Session,
    command::{Command, sentence},
    playable::Playable,
};

/// Well over the longest move, and still within one line.
const MOST_TYPED: usize = 50;

pub(super) struct App<'a> {
    pub(super) session: &'a mut Session<PegNim>,
    pub(super) entry: Entry,
    /// The colour that the next ball is taken from, and the peg that it goes on.
    pub(super) cursor: (Colour, Peg),
    pub(super) message: Option<Message>,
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

/// The answer to the last action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Message {
    Advice(String),
    Refusal(String),
}

impl<'a> App<'a> {
    pub(super) fn new(session: &'a mut Session<PegNim>) -> Self {
        let red = Colour::new(1).expect("every toy has a first colour");
        let mut app = Self {
            session,
            entry: Entry::Empty,
            cursor: (red, Peg(1)),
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

    /// Fails only if the solver does. A person's mistake becomes a [`Message`].
    pub(super) fn act(&mut self, action: Action) -> Result<()> {
        let was_carrying = mem::take(&mut self.is_carrying);
        match action {
            Action::Release(peg) if was_carrying => return self.act(Action::Drop(peg)),
            Action::Release(_) | Action::Redraw => return Ok(()),
            Action::Command(Command::Quit) => {}
            _ if mem::take(&mut self.shows_help) => return Ok(()),
            _ => self.message = None,
        }
        match action {
            Action::Command(command) => self.obey(command)?,
            Action::Type(typed) => self.type_in(typed),
            Action::Back => self.take_back(),
            Action::Cancel => self.entry = Entry::Empty,
            Action::Enter => self.enter()?,
            Action::StepColour(step) => self.step_colour(step),
            Action::StepPeg(step) => self.step_peg(step),
            Action::Pick(colour) => (self.cursor.0, self.is_carrying) = (colour, true),
            Action::Drop(peg) => self.drop_ball(peg),
            Action::Propose(placement) => self.lay(Ok(placement)),
            Action::Scroll(rows) => {
                let last = self.session.choices().len().saturating_sub(1);
                self.panel = self.panel.map(|top| top.saturating_add_signed(rows).min(last));
            }
            Action::ComputerMove => {
                self.session.play_computer()?;
                self.start_turn();
            }
            Action::Release(_) | Action::Redraw => {}
        }
        Ok(())
    }

    fn obey(&mut self, command: Command) -> Result<()> {
        match command {
            Command::Quit => self.has_quit = true,
            Command::Help => self.shows_help = true,
            Command::Moves => self.panel = self.panel.xor(Some(0)),
            Command::Hint => {
                if let Some((placement, hint)) = self.session.hint()? {
                    self.lay(Ok(placement));
                    self.message = Some(Message::Advice(hint));
                }
            }
            Command::Undo if self.session.undo()? => self.revisit(),
            Command::Undo => self.refuse("There is nothing to undo."),
            Command::Redo if self.session.redo()? => self.revisit(),
            Command::Redo => self.refuse("There is nothing to redo."),
        }
        Ok(())
    }

    fn type_in(&mut self, typed: char) {
        match &mut self.entry {
            Entry::Typed(text) if text.chars().count() < MOST_TYPED => text.push(typed),
            Entry::Typed(_) => self.refuse("That is too long for a move. Esc clears it."),
            _ if typed != ' ' => self.entry = Entry::Typed(typed.into()),
            _ if self.session.seats == Seats::None => self.is_paused = !self.is_paused,
            _ => self.drop_ball(self.cursor.1),
        }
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
        let play = match mem::take(&mut self.entry) {
            Entry::Typed(text) => match Command::read(&text) {
                Some(command) => return self.obey(command),
                None => self.session.read(&text),
            },
            Entry::Laid(placement) => Ok(placement),
            Entry::Empty => (self.session.expect_person())
                .and(None.context("first drop a ball with Space or a click, or type a move")),
        };
        match play {
            Ok(placement) => {
                self.session.play(placement)?;
                self.start_turn();
            }
            Err(refusal) => self.refuse(sentence(&refusal)),
        }
        Ok(())
    }

    fn drop_ball(&mut self, peg: Peg) {
        self.cursor.1 = peg;
        let laid = self.draft().into_iter().flat_map(Placement::balls);
        let balls: Vec<_> = laid.chain([self.cursor]).collect();
        self.lay(Placement::of(&balls).ok_or(ParseError::MixedPlacement.into()));
    }

    /// Shows a move on the toy without playing it, if it is legal.
    fn lay(&mut self, placement: Result<Placement>) {
        let legal = self.session.expect_person().and(placement).and_then(|placement| {
            self.session.game.play(self.session.state(), placement).map(|_| placement)
        });
        match legal {
            Ok(placement) => self.entry = Entry::Laid(placement),
            Err(refusal) => self.refuse(sentence(&refusal)),
        }
    }

    fn refuse(&mut self, why: impl Into<String>) {
        self.message = Some(Message::Refusal(why.into()));
    }

    /// After an undo or a redo, the computer must not play on over the moves to be looked at.
    fn revisit(&mut self) {
        self.entry = Entry::Empty;
        self.is_paused = self.session.seats == Seats::None;
        self.start_turn();
    }

    fn start_turn(&mut self) {
        self.panel = self.panel.map(|_| 0);
        self.step_colour(0);
        self.step_peg(0);
    }

    fn step_colour(&mut self, step: i8) {
        let board = self.session.state();
        let colours = board.colours().filter(|&colour| board.left(colour) > 0);
        self.cursor.0 = next(colours.collect(), self.cursor.0, step);
    }

    fn step_peg(&mut self, step: i8) {
        let board = self.session.state();
        let pegs = board.pegs().filter(|&peg| board.free(peg) > 0);
        self.cursor.1 = next(pegs.collect(), self.cursor.1, step);
    }
}

/// The nearest of the ascending `options` in a step's direction, going round at the ends. A step
/// of 0 stays at `from` if it can.
fn next<T: Copy + Ord>(options: Vec<T>, from: T, step: i8) -> T {
    let found = match step {
        ..0 => options.iter().rfind(|&&option| option < from).or(options.last()),
        0 => options.iter().find(|&&option| option >= from).or(options.last()),
        1.. => options.iter().find(|&&option| option > from).or(options.first()),
    };
    found.copied().unwrap_or(from)
}
