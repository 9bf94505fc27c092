//! Amounts of memory and disk.

use std::fmt;

/// An amount of memory or disk. It displays in binary units, as `7.4 GiB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bytes(pub u128);

impl fmt::Display for Bytes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let units = ["KiB", "MiB", "GiB", "TiB", "PiB", "EiB"].into_iter().zip(1..);
        match units.take_while(|&(_, power)| self.0 >> (10 * power) > 0).last() {
            Some((unit, power)) => write!(f, "{:.1} {unit}", self.0 as f64 / 1024_f64.powi(power)),
            None => write!(f, "{} B", self.0),
        }
    }
}
