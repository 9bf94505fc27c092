//! What a rule of thumb may ask of one side of a position, and how to say it.

use std::{collections::BTreeSet, fmt};

use pegnim_core::Shape;

use crate::base::words::count;

/// A test of one side. It displays in words that suit either side, as `nothing over 2`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Clause {
    Any,
    Exactly(Shape),
    AtMost(Measure, u8),
    AtLeast(Measure, u8),
}

/// Something to count in a shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Measure {
    Largest,
    Parts,
    Ones,
}

/// The words for one side.
#[derive(Clone, Copy)]
pub(super) struct Nouns {
    unit: &'static str,
    part: &'static str,
    /// What ties units to their part.
    link: &'static str,
}

pub(super) const BALLS: Nouns = Nouns { unit: "ball", part: "colour", link: "of" };
pub(super) const SPACES: Nouns = Nouns { unit: "space", part: "peg", link: "on" };

impl Measure {
    fn of(self, shape: &Shape) -> u8 {
        match self {
            Self::Largest => shape.largest(),
            Self::Parts => shape.parts().len() as u8,
            Self::Ones => shape.parts().iter().filter(|&&part| part == 1).count() as u8,
        }
    }
}

impl Clause {
    /// Every test that tells something about these shapes, of which there must be some.
    pub(super) fn all(shapes: &[Shape]) -> Vec<Self> {
        let mut tests: Vec<_> = shapes.iter().cloned().map(Self::Exactly).collect();
        for measure in [Measure::Largest, Measure::Parts, Measure::Ones] {
            let values: BTreeSet<_> = shapes.iter().map(|shape| measure.of(shape)).collect();
            tests.extend(
                values.iter().take(values.len() - 1).map(|&most| Self::AtMost(measure, most)),
            );
            tests.extend(values.iter().skip(1).map(|&least| Self::AtLeast(measure, least)));
        }
        tests.push(Self::Any);
        tests
    }

    pub(super) fn passes(&self, shape: &Shape) -> bool {
        match self {
            Self::Any => true,
            Self::Exactly(wanted) => shape == wanted,
            Self::AtMost(measure, most) => measure.of(shape) <= *most,
            Self::AtLeast(measure, least) => measure.of(shape) >= *least,
        }
    }

    /// How much there is to learn and to check: a little for each number of an exact shape, and
    /// more for a bound that cannot be seen at a glance.
    pub(super) fn effort(&self) -> u32 {
        match self {
            Self::Any => 0,
            Self::Exactly(shape) => 1 + shape.parts().len() as u32,
            Self::AtMost(Measure::Largest, _) => 4,
            Self::AtLeast(Measure::Largest, _) => 5,
            Self::AtMost(..) | Self::AtLeast(..) => 6,
        }
    }

    /// The test in the words of one side, as `at most 2 balls of any colour`.
    pub(super) fn about(&self, Nouns { unit, part, link }: Nouns) -> String {
        let used = if unit == SPACES.unit { " not yet full" } else { "" };
        match self {
            Self::Any => format!("any {unit}s"),
            Self::Exactly(shape) if shape.parts().len() == 1 => {
                format!("all the {unit}s {link} one {part}")
            }
            Self::Exactly(shape) => format!("the {unit}s split {}", sum(shape)),
            Self::AtMost(Measure::Largest, most) => {
                format!("at most {} {link} any {part}", count(*most, unit))
            }
            Self::AtLeast(Measure::Largest, least) => {
                format!("at least {} {link} one {part}", count(*least, unit))
            }
            Self::AtMost(Measure::Parts, most) => format!("at most {}{used}", count(*most, part)),
            Self::AtLeast(Measure::Parts, least) => {
                format!("at least {}{used}", count(*least, part))
            }
            Self::AtMost(Measure::Ones, 0) => format!("no {part} down to its last {unit}"),
            Self::AtMost(Measure::Ones, most) => {
                format!("at most {} down to one {unit}", count(*most, part))
            }
            Self::AtLeast(Measure::Ones, least) => {
                format!("at least {} down to one {unit}", count(*least, part))
            }
        }
    }
}

impl fmt::Display for Clause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Any => f.write_str("anything"),
            Self::Exactly(shape) => match shape.parts() {
                [2] => f.write_str("2 together"),
                [whole] => write!(f, "all {whole} together"),
                _ => f.write_str(&sum(shape)),
            },
            Self::AtMost(Measure::Largest, most) => write!(f, "nothing over {most}"),
            Self::AtLeast(Measure::Largest, least) => write!(f, "a group of {least} or more"),
            Self::AtMost(Measure::Parts, most) => write!(f, "at most {}", count(*most, "group")),
            Self::AtLeast(Measure::Parts, least) => write!(f, "at least {least} groups"),
            Self::AtMost(Measure::Ones, 0) => f.write_str("no singles"),
            Self::AtMost(Measure::Ones, most) => write!(f, "at most {}", count(*most, "single")),
            Self::AtLeast(Measure::Ones, least) => {
                write!(f, "at least {}", count(*least, "single"))
            }
        }
    }
}

/// A shape with no brackets: `3+3+1`.
pub(crate) fn sum(shape: &Shape) -> String {
    shape.to_string().replace(',', "+")
}
