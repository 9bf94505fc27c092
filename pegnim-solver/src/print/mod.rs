//! Strategies as text, as web pages to print, and as SVG.
//!
//! Each of `card`, `rules` and `replies` fills in a `sheet`, with `advice` on how to begin.

mod advice;
mod card;
mod picture;
mod replies;
mod rules;
mod sheet;
mod tiles;
mod toy;
