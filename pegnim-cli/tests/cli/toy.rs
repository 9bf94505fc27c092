//! A toy with its own colours, order of pegs and board.
