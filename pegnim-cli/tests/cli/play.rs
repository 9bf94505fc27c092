//! `pegnim play`, `pegnim review` and `pegnim marbles play`.
