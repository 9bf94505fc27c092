//! Every heading that is read. The manual prints these lists.

use crate::notation::{unmarked, words};

pub(super) const NUMBER: &[&str] =
    &["no", "turn", "round", "number", "ply", "n", "nr", "num", "move no", "move number"];
pub(super) const PLAYER: &[&str] = &["player", "name", "who"];
pub(super) const MOVE: &[&str] = &["move", "moves", "play", "reply"];
#[rustfmt::skip]
pub(super) const NOTE: &[&str] = &[
    "note", "notes", "remark", "remarks", "comment", "comments", "result", "outcome", "time", "balls left",
];

// In these lists the surest comes first, since a spreadsheet may have damaged the other columns.
pub(super) const BALLS: &[&str] =
    &["ball parts", "balls", "ball", "ball shape", "colours", "balls left"];
pub(super) const FRAME: &[&str] =
    &["frame parts", "frame", "frames", "frame shape", "spaces", "free spaces", "pegs"];
pub(super) const POSITION: &[&str] = &["position"];
pub(super) const LEVEL: &[&str] = &["level"];
pub(super) const PLACE: &[&str] = &["place"];
pub(super) const STATE: &[&str] = &["state", "state number"];

/// Whether a [`key`] is in any list.
pub(super) fn is_known(key: &str) -> bool {
    let lists = [NUMBER, PLAYER, MOVE, NOTE, BALLS, FRAME, POSITION, LEVEL, PLACE, STATE];
    lists.iter().any(|list| list.contains(&key))
}

/// A heading as the lists have it: `1. Ball_parts (left)` is `ball parts`, and `#` is `no`.
pub(super) fn key(heading: &str) -> String {
    let heading = heading.split('(').next().unwrap_or_default().replace('#', " no ");
    let start = heading.find(char::is_alphabetic).unwrap_or(0);
    unmarked(&words(&heading[start..])).join(" ")
}
