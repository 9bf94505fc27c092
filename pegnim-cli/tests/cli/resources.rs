//! Limits on memory and threads.
