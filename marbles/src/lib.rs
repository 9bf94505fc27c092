//! The marble game.
