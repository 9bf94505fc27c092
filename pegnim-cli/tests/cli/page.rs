//! The web page as a file.
