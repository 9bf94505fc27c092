//! Opponents and reviews of games.
