//! The toy: the frame with its pegs, and beside it the balls still to be placed.
//!
//! ```text
//!      ▼   ┃     red
//!      ┃  ▐G▌◂ ▸ blue   ▐B▌▐B▌
//!  ▐R▌ ┃  ▐G▌◂   green  ▐G▌
//! ▗▄1▄▄2▄▄▄3▄▖
//! ```

use pegnim_core::{Board, Colour, Peg, Placement};
use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Rect, Size},
    style::{Color, Stylize},
    text::{Line, Text},
    widgets::Widget,
};

use super::{
    Action, App, Targets,
    ball::{Ball, paint},
};

const WOOD: Color = Color::Indexed(137);
const BURN: Color = Color::Indexed(16);

/// The rows besides the pegs: the cursor above them, and the base and the position below.
const TRIM: u16 = 3;

/// The sizes of the balls on the frame and off it. Without a size, those off it are counted.
#[derive(Clone, Copy, Debug)]
pub(super) struct Scale(Ball, Option<Ball>);

impl Scale {
    pub(super) const LEAST: Self = Self(Ball::Small, None);

    /// The largest scale at which the toy fits.
    pub(super) fn fit(board: &Board, room: Size) -> Option<Self> {
        use Ball::{Large, Medium, Small};
        let drawn = [(Large, Large), (Large, Medium), (Medium, Medium), (Medium, Small)];
        let scales = drawn.map(|(on, off)| Self(on, Some(off))).into_iter();
        scales.chain([Self(Medium, None), Self::LEAST]).find(|scale| {
            let size = scale.size(board);
            size.width <= room.width && size.height <= room.height
        })
    }

    pub(super) fn size(self, board: &Board) -> Size {
        let most = u16::from(board.toy().counts().iter().copied().fold(0, u8::max));
        let counted = "B ×21".chars().count() as u16 + u16::from(most > 99);
        let stock = self.1.map_or(counted, |ball| most * (ball.width() + 1));
        Size::new(
            self.frame_width(board) + label_width(board) + stock,
            rows(board) * self.0.height() + TRIM,
        )
    }

    /// From one peg to the next, with room for a mark beside a ball and for a number of two digits.
    fn pitch(self) -> u16 {
        self.0.width().max(2) + 1
    }

    fn frame_width(self, board: &Board) -> u16 {
        board.toy().pegs().len() as u16 * self.pitch() + 1
    }
}

/// The height of the picture in balls: that of the tallest peg, or one for each colour.
pub(super) fn rows(board: &Board) -> u16 {
    u16::from(board.toy().tallest()).max(board.toy().counts().len() as u16)
}

/// A colour's name, with the cursor before it and a gap after.
fn label_width(board: &Board) -> u16 {
    let width = |colour| Line::from(board.toy().name(colour)).width() as u16;
    board.colours().map(width).max().unwrap_or(0) + 5
}

/// Draws the toy in the middle of `room`, where it must fit.
pub(super) fn draw(app: &App, room: Rect, buffer: &mut Buffer) -> Targets {
    let board = app.session.board();
    let scale = Scale::fit(board, room.as_size()).unwrap_or(Scale::LEAST);
    let size = scale.size(board);
    let area = room.centered(Constraint::Length(size.width), Constraint::Length(size.height));
    let mut picture = Picture {
        board,
        scale,
        area,
        buffer,
        cursor: app.session.expect_person().is_ok().then_some(app.cursor),
        draft: app.draft(),
        last: app.session.moves().last().copied(),
    };
    let mut targets: Targets = board.pegs().map(|peg| picture.peg(peg)).collect();
    targets.extend(board.colours().map(|colour| picture.stock(colour)));
    picture.base();
    if !app.session.is_over() {
        let caption = Line::from(board.position().to_string()).dim().centered();
        caption.render(Rect { y: area.bottom() - 1, height: 1, ..room }, buffer);
    }
    targets
}

struct Picture<'a> {
    board: &'a Board,
    scale: Scale,
    area: Rect,
    buffer: &'a mut Buffer,
    cursor: Option<(Colour, Peg)>,
    draft: Option<Placement>,
    last: Option<Placement>,
}

impl Picture<'_> {
    fn peg(&mut self, peg: Peg) -> (Rect, Action) {
        let (ball, toy) = (self.scale.0, self.board.toy());
        let (left, middle) = (self.left_of(peg), self.left_of(peg) + ball.width() / 2);
        let top = self.row_of(toy.height(peg).into());
        (top..self.row_of(0)).for_each(|y| self.put(middle, y, "┃".fg(WOOD)));
        if let Some((colour, _)) = self.cursor.filter(|cursor| cursor.1 == peg) {
            self.put(middle, top - 1, "▼".fg(paint(toy, colour)));
        }
        let stack = self.board.stack(peg);
        let older = stack.len() - balls(self.last).filter(|ball| ball.1 == peg).count();
        let drafted =
            balls(self.draft).filter(|ball| ball.1 == peg).map(|(c, _)| ball.outline(toy, c));
        for (below, text) in stack.iter().map(|&c| ball.solid(toy, c)).chain(drafted).enumerate() {
            let y = self.row_of(below as u16 + 1);
            self.put(left, y, text);
            if (older..stack.len()).contains(&below) {
                self.put(left + ball.width(), y, "◂".bold());
            }
        }
        let column = Rect::new(left, 0, self.scale.pitch(), self.row_of(0) + 1);
        (self.on_screen(column), Action::Drop(peg))
    }

    fn base(&mut self) {
        let y = self.row_of(0);
        let plank = "█".repeat(usize::from(self.scale.frame_width(self.board)) - 2);
        self.put(0, y, format!("▟{plank}▙").fg(WOOD));
        for peg in self.board.pegs() {
            let x = self.left_of(peg) + self.scale.0.width() / 2;
            self.put(x, y, peg.to_string().fg(BURN).bg(WOOD).bold());
        }
    }

    fn stock(&mut self, colour: Colour) -> (Rect, Action) {
        let x = self.scale.frame_width(self.board) + 1;
        let y = self.row_of(rows(self.board) + 1 - u16::from(colour.number()));
        let drafted = balls(self.draft).filter(|ball| ball.0 == colour).count();
        let left = u16::from(self.board.left(colour)) - drafted as u16;
        let (toy, name) = (self.board.toy(), self.board.toy().name(colour));
        let label = match self.cursor {
            Some((picked, _)) if picked == colour => format!("▶ {name}").bold(),
            _ if left == 0 => format!("  {name}").dim(),
            _ => format!("  {name}").into(),
        };
        self.put(x, y, label);
        let first = x + label_width(self.board) - 1;
        match self.scale.1 {
            Some(ball) => (0..left).for_each(|at| {
                self.put(first + at * (ball.width() + 1), y, ball.solid(toy, colour))
            }),
            None if left == 0 => {}
            None => {
                self.put(first, y, Ball::Small.solid(toy, colour));
                self.put(first + 2, y, format!("×{left}"));
            }
        }
        let row = Rect::new(x, y, self.area.width - x, self.scale.0.height());
        (self.on_screen(row), Action::Pick(colour))
    }

    fn left_of(&self, peg: Peg) -> u16 {
        let before = self.board.toy().pegs().iter().take_while(|&&other| other != peg).count();
        1 + before as u16 * self.scale.pitch()
    }

    /// The top row of the ball at this height. The base is at height 0.
    fn row_of(&self, height: u16) -> u16 {
        1 + (rows(self.board) - height) * self.scale.0.height()
    }

    fn on_screen(&self, part: Rect) -> Rect {
        Rect { x: self.area.x + part.x, y: self.area.y + part.y, ..part }
    }

    fn put<'t>(&mut self, x: u16, y: u16, text: impl Into<Text<'t>>) {
        let text = text.into();
        let area = self.on_screen(Rect::new(x, y, text.width() as u16, text.height() as u16));
        text.render(area, self.buffer);
    }
}

fn balls(placement: Option<Placement>) -> impl Iterator<Item = (Colour, Peg)> {
    placement.into_iter().flat_map(Placement::balls)
}
