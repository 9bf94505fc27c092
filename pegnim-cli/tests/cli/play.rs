//! `pegnim play` and `pegnim marbles play`.

mod marbles;
mod plain;
mod saving;
#[cfg(unix)]
mod terminal;

use crate::run::transcript;

/// Checks that the text says each of these, in this order.
#[track_caller]
fn assert_says(text: &str, phrases: &[&str]) {
    let mut rest = text;
    for phrase in phrases {
        let found = rest.split_once(phrase);
        rest = found.unwrap_or_else(|| panic!("`{phrase}` is not in its place in:\n{text}")).1;
    }
}
