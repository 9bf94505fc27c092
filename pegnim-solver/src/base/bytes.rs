//! Amounts of memory and disk.

use std::fmt;

const UNITS: [&str; 7] = ["B", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"];

/// An amount of memory or disk. It displays in binary units, as `7.4 GiB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bytes(pub u128);

impl Bytes {
    /// The power of 1024 in which it displays.
    fn power(self) -> usize {
        (self.0.checked_ilog(1024).unwrap_or(0) as usize).min(UNITS.len() - 1)
    }

    /// The next amount that displays with no rounding down, so that a need which is shown to a user
    /// is enough when they type it back.
    pub(crate) fn rounded_up(self) -> Self {
        let unit = 1 << (10 * self.power());
        Self((self.0 * 10).div_ceil(unit) * unit / 10)
    }
}

impl fmt::Display for Bytes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.power() {
            0 => write!(f, "{} B", self.0),
            power => {
                write!(f, "{:.1} {}", self.0 as f64 / 1024_f64.powi(power as i32), UNITS[power])
            }
        }
    }
}
