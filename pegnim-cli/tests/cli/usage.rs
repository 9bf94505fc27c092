//! Help, completions and the man page.
