//! What keys and clicks mean.

use pegnim_core::{Colour, Peg, Placement};
use ratatui::{
    crossterm::event::{
        Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
    },
    layout::Rect,
};

use crate::play::command::Command;

/// Something done to the [`App`](super::App).
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Command(Command),
    /// A sign that stands for a command, unless it is part of what is being typed.
    Shortcut(char, Command),
    /// Text that is only ever text: nothing in it is a key.
    Paste(String),
    /// A letter, a digit or a space, which drops a ball if nothing has been typed.
    Type(char),
    /// Takes back a letter or a ball.
    Back,
    /// Takes back the whole move that is being made.
    Cancel,
    Enter,
    StepColour(i8),
    StepPeg(i8),
    Pick(Colour),
    /// Drops a ball of the picked colour.
    Drop(Peg),
    /// Ends a drag from the balls that are off the frame.
    Release(Peg),
    /// Lays out a whole move, ready to be played.
    Propose(Placement),
    Scroll(isize),
    ComputerMove,
    Redraw,
    /// Ctrl-Z, which gets this far only where there is no shell to go back to.
    Suspend,
}

/// What a click does in each part of the last frame. Later parts lie on top.
pub(super) type Targets = Vec<(Rect, Action)>;

impl Action {
    pub(super) fn of(event: &Event, targets: &Targets) -> Option<Self> {
        match *event {
            Event::Key(key) if !key.is_release() => Self::of_key(key, page(targets)),
            Event::Paste(ref text) => Some(Self::Paste(text.clone())),
            Event::Mouse(mouse) => Self::of_mouse(mouse, targets),
            Event::Resize(..) => Some(Self::Redraw),
            _ => None,
        }
    }

    /// Every letter may start a typed move, so no letter is a command by itself.
    fn of_key(key: KeyEvent, page: isize) -> Option<Self> {
        Some(match (key.modifiers == KeyModifiers::CONTROL, key.code) {
            (true, KeyCode::Char('c' | 'd' | 'q')) => Self::Command(Command::Quit),
            (true, KeyCode::Char('z')) => Self::Suspend,
            (true, KeyCode::Char('y')) => Self::Command(Command::Redo),
            (true, KeyCode::Char('l')) => Self::Redraw,
            (true, KeyCode::Char('u')) | (_, KeyCode::Esc) => Self::Cancel,
            (true, KeyCode::Char('h')) | (_, KeyCode::Backspace | KeyCode::Delete) => Self::Back,
            (true, KeyCode::Char('j')) | (_, KeyCode::Enter) => Self::Enter,
            (_, KeyCode::Char('!')) => Self::Shortcut('!', Command::Hint),
            (_, KeyCode::Char('<')) => Self::Shortcut('<', Command::Undo),
            (_, KeyCode::Char('>')) => Self::Shortcut('>', Command::Redo),
            (_, KeyCode::Char('?')) => Self::Shortcut('?', Command::Help),
            (_, KeyCode::F(1)) => Self::Command(Command::Help),
            (_, KeyCode::Tab) => Self::Command(Command::Moves),
            (false, KeyCode::Char(typed)) if !typed.is_control() => Self::Type(typed),
            (_, KeyCode::Up) => Self::StepColour(-1),
            (_, KeyCode::Down) => Self::StepColour(1),
            (_, KeyCode::Left) => Self::StepPeg(-1),
            (_, KeyCode::Right) => Self::StepPeg(1),
            (_, KeyCode::PageUp) => Self::Scroll(-page),
            (_, KeyCode::PageDown) => Self::Scroll(page),
            _ => return None,
        })
    }

    fn of_mouse(mouse: MouseEvent, targets: &Targets) -> Option<Self> {
        let under =
            targets.iter().rfind(|(area, _)| area.contains((mouse.column, mouse.row).into()));
        match (mouse.kind, under) {
            (MouseEventKind::Down(MouseButton::Left), Some((_, action))) => Some(action.clone()),
            (MouseEventKind::Up(MouseButton::Left), Some(&(_, Self::Drop(peg)))) => {
                Some(Self::Release(peg))
            }
            (MouseEventKind::Down(MouseButton::Right), _) => Some(Self::Back),
            (MouseEventKind::ScrollUp, _) => Some(Self::Scroll(-page(targets).min(3))),
            (MouseEventKind::ScrollDown, _) => Some(Self::Scroll(page(targets).min(3))),
            _ => None,
        }
    }
}

/// How many moves the panel shows, which is as far as it can scroll without passing over one.
fn page(targets: &Targets) -> isize {
    let moves = targets.iter().filter(|(_, action)| matches!(action, Action::Propose(_)));
    moves.count().max(1) as isize
}
