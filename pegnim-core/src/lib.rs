//! The rules of Peg Nim.
