//! Solving under colour rules.
