//! Playing either game, on a full screen or line by line.
