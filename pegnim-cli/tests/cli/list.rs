//! Listing positions.
