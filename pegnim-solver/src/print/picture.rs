//! Drawing positions in SVG: stacks of balls, then pegs with a ring for each free space.
//!
//! A position does not say which colour is which, so its balls are grey. Each side stands on a
//! tint, which goes with it when the sides are swapped.

use std::fmt;

use pegnim_core::{Position, Shape};

use crate::strategy::clause::{Clause, Measure};

/// The distance between neighbouring balls.
const PITCH: usize = 14;
/// The room around a side's balls, and between the two sides.
pub(super) const PAD: usize = 4;
/// The room for the words beneath a side.
const CAPTION: usize = 17;
/// The room for the "or" between a position and its mirror.
const OR: usize = 26;
const TINTS: [&str; 2] = ["#dcebfa", "#fdeecb"];
pub(super) const FONT: &str = r##"font-family="Helvetica,Arial,sans-serif" fill="#222""##;

/// A position with the test that each side passes, and perhaps its mirror beside it.
pub(super) struct Picture {
    sides: [Side; 2],
    pub(super) has_mirror: bool,
}

struct Side {
    shape: Shape,
    clause: Clause,
}

impl Picture {
    /// A mirror that would say nothing new is left out.
    pub(super) fn new(position: Position, [one, other]: [Clause; 2], with_mirror: bool) -> Self {
        let has_mirror = with_mirror && one != other;
        let Position { balls, frame } = position;
        let sides = [Side { shape: balls, clause: one }, Side { shape: frame, clause: other }];
        Self { sides, has_mirror }
    }

    fn half(&self) -> usize {
        self.sides[0].width() + PAD + self.sides[1].width()
    }

    pub(super) fn width(&self) -> usize {
        if self.has_mirror { 2 * self.half() + OR } else { self.half() }
    }

    pub(super) fn height(&self) -> usize {
        let tallest = self.sides.iter().map(|side| side.shape.largest()).max().unwrap_or(0);
        usize::from(tallest) * PITCH + 2 * PAD + CAPTION
    }

    pub(super) fn draw(&self, f: &mut fmt::Formatter<'_>, left: usize, top: usize) -> fmt::Result {
        let height = self.height();
        writeln!(
            f,
            r#"<g transform="translate({left} {top})" {FONT} font-size="12" text-anchor="middle">"#
        )?;
        let mut x = 0;
        for order in [[0, 1], [1, 0]].into_iter().take(1 + usize::from(self.has_mirror)) {
            if x > 0 {
                writeln!(f, r#"<text x="{}" y="{}">or</text>"#, x - PAD + OR / 2, height / 2 + 4)?;
                x += OR - PAD;
            }
            for (at, is_frame) in order.into_iter().zip([false, true]) {
                let (side, tint) = (&self.sides[at], TINTS[at]);
                let width = side.width();
                writeln!(
                    f,
                    r#"<rect x="{x}" width="{width}" height="{height}" rx="5" fill="{tint}"/>"#
                )?;
                side.draw(f, x, height - CAPTION - 1, is_frame)?;
                x += width + PAD;
            }
        }
        writeln!(f, "</g>")
    }
}

impl Side {
    /// The words beneath it. An exact shape has a number under each of its parts instead.
    fn caption(&self) -> Option<String> {
        match &self.clause {
            _ if self.shape.parts().is_empty() => Some("none".into()),
            Clause::Exactly(_) => None,
            Clause::Any => (self.shape.total() > 1).then(|| "any".into()),
            Clause::AtMost(Measure::Largest, most) => Some(format!("up to {most}")),
            Clause::AtLeast(Measure::Largest, least) => Some(format!("{least} or more")),
            Clause::AtMost(Measure::Ones, 0) => Some("no singles".into()),
            Clause::AtMost(measure, most) => Some(format!("0–{most} {}", noun(*measure))),
            Clause::AtLeast(measure, least) => Some(format!("{least}+ {}", noun(*measure))),
        }
    }

    fn width(&self) -> usize {
        let words = self.caption().map_or(0, |words| words.chars().count() * 11 / 2 + 2);
        (self.shape.parts().len() * PITCH).max(words) + 2 * PAD
    }

    fn draw(
        &self,
        f: &mut fmt::Formatter<'_>,
        left: usize,
        floor: usize,
        is_frame: bool,
    ) -> fmt::Result {
        let (parts, width, caption) = (self.shape.parts(), self.width(), self.caption());
        let (first, baseline) = (left + (width + PITCH - parts.len() * PITCH) / 2, floor + 14);
        let ink = match is_frame {
            true => r##"fill="#fff" fill-opacity=".7" stroke="#8a5a28""##,
            false => r##"fill="#8c8c8c" stroke="#333""##,
        };
        for (x, &size) in (first..).step_by(PITCH).zip(parts) {
            if is_frame {
                let length = usize::from(size) * PITCH;
                let peg = format!("M{x} {floor}v-{length}M{} {floor}h{PITCH}", x - PITCH / 2);
                writeln!(f, r##"<path d="{peg}" stroke="#8a5a28" stroke-width="2.5"/>"##)?;
            }
            write!(f, "<g {ink}>")?;
            for y in (0..usize::from(size)).map(|at| floor - 1 - PITCH / 2 - at * PITCH) {
                write!(f, r#"<circle cx="{x}" cy="{y}" r="6"/>"#)?;
            }
            writeln!(f, "</g>")?;
            if caption.is_none() {
                writeln!(f, r#"<text x="{x}" y="{baseline}">{size}</text>"#)?;
            }
        }
        if let Clause::AtMost(Measure::Largest, most) = self.clause {
            let ceiling = floor.saturating_sub(usize::from(most) * PITCH + 3);
            let line = format!("M{} {ceiling}h{}", left + 2, width - 4);
            writeln!(f, r##"<path d="{line}" stroke="#222" stroke-dasharray="3 2"/>"##)?;
        }
        caption.map_or(Ok(()), |words| {
            writeln!(f, r#"<text x="{}" y="{baseline}">{words}</text>"#, left + width / 2)
        })
    }
}

fn noun(measure: Measure) -> &'static str {
    if measure == Measure::Ones { "singles" } else { "groups" }
}
