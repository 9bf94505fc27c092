//! Cards and rules of thumb.
