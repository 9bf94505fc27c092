//! What the user's terminal can show.

use std::env;

/// Whether colours are wanted on stdout, by `NO_COLOR`, `CLICOLOR` and `CLICOLOR_FORCE`.
pub(crate) fn has_colour() -> bool {
    anstream::AutoStream::choice(&std::io::stdout()) != anstream::ColorChoice::Never
}

/// Whether to keep to ASCII: the locale is set, and is not UTF-8.
pub(crate) fn is_ascii() -> bool {
    let set = |name| env::var_os(name).filter(|value| !value.is_empty());
    ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(set).is_some_and(|locale| {
        !locale.to_string_lossy().to_lowercase().replace('-', "").contains("utf8")
    })
}
