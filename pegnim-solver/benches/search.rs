//! The board search beside its baseline.

fn main() {}
