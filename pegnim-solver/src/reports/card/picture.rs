//! Drawing positions in SVG: stacks of balls, then pegs with a ring for each free space.

use std::fmt;

use pegnim_core::Position;

/// The distance between neighbouring balls.
const PITCH: usize = 14;
const MARGIN: usize = 10;
const CAPTION: usize = 22;
const PER_ROW: usize = 5;
/// A position does not say which colour is which, so these only tell the stacks apart.
const COLOURS: [&str; 5] = ["#8e5bc9", "#f2c230", "#3aa655", "#3b7ddd", "#e0413a"];

/// A size that suits every one of some positions.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub(super) width: usize,
    pub(super) height: usize,
}

impl Frame {
    pub(super) fn around(positions: &[Position]) -> Self {
        let most = |of: fn(&Position) -> usize| positions.iter().map(of).max().unwrap_or(0);
        let tallest =
            most(|position| position.balls.largest().max(position.frame.largest()).into());
        let width =
            most(|position| (columns(position) * PITCH).max(position.to_string().len() * 7));
        Self { width: width + 2 * MARGIN, height: tallest * PITCH + 2 * CAPTION + MARGIN }
    }

    /// Draws a position, with its number of balls in the corner and its notation beneath.
    pub(super) fn draw(self, f: &mut fmt::Formatter<'_>, position: &Position) -> fmt::Result {
        let Self { width, height } = self;
        let floor = height - CAPTION - MARGIN / 2;
        let x = |column: usize| (width - columns(position) * PITCH + PITCH) / 2 + column * PITCH;
        let heights =
            |count: u8| (0..usize::from(count)).map(|at| floor - 1 - PITCH / 2 - at * PITCH);
        writeln!(
            f,
            r##"<rect x="3" y="3" width="{}" height="{}" rx="8" fill="#fff" stroke="#bbb"/>"##,
            width - 6,
            height - 6
        )?;
        let (balls, pegs) = (position.balls.parts(), position.frame.parts());
        for ((column, &count), colour) in balls.iter().enumerate().zip(COLOURS.iter().cycle()) {
            for y in heights(count) {
                writeln!(
                    f,
                    r##"<circle cx="{}" cy="{y}" r="6" fill="{colour}" stroke="#333"/>"##,
                    x(column)
                )?;
            }
        }
        for (column, &count) in (balls.len() + 1..).zip(pegs) {
            let (x, length, half) = (x(column), usize::from(count) * PITCH + 2, PITCH / 2);
            writeln!(
                f,
                r##"<path d="M{x} {floor}v-{length}m-{half} {}h{PITCH}" stroke="#9a6a35" stroke-width="3"/>"##,
                length + 1
            )?;
            for y in heights(count) {
                writeln!(
                    f,
                    r##"<circle cx="{x}" cy="{y}" r="6" fill="#fff" fill-opacity=".6" stroke="#666"/>"##
                )?;
            }
        }
        let font = r#"font-family="sans-serif" font-size="12""#;
        let total = position.balls.total();
        let noun = if total == 1 { "ball" } else { "balls" };
        writeln!(
            f,
            r#"<text x="{MARGIN}" y="18" {font} font-weight="bold">{total} {noun}</text>"#
        )?;
        writeln!(
            f,
            r#"<text x="{}" y="{}" {font} text-anchor="middle">{position}</text>"#,
            width / 2,
            height - MARGIN
        )
    }
}

/// The stacks, a gap and the pegs.
fn columns(position: &Position) -> usize {
    position.balls.parts().len() + 1 + position.frame.parts().len()
}

/// One picture of all the positions, in rows.
pub(super) fn write_all(f: &mut fmt::Formatter<'_>, positions: &[Position]) -> fmt::Result {
    let frame = Frame::around(positions);
    let (width, height) = (frame.width * PER_ROW, frame.height * positions.len().div_ceil(PER_ROW));
    writeln!(
        f,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}">"#
    )?;
    for (at, position) in positions.iter().enumerate() {
        let (x, y) = (at % PER_ROW * frame.width, at / PER_ROW * frame.height);
        writeln!(f, r#"<g transform="translate({x} {y})">"#)?;
        frame.draw(f, position)?;
        writeln!(f, "</g>")?;
    }
    writeln!(f, "</svg>")
}
