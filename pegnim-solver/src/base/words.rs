//! Wording that messages and reports share.

/// A number with its noun: `1 ball`, `2 balls`.
pub(crate) fn count(number: impl Into<usize>, noun: &str) -> String {
    match number.into() {
        1 => format!("1 {noun}"),
        number => format!("{number} {noun}s"),
    }
}
