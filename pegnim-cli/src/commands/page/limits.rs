//! The games that the page plays. Its engine compiles this file too.

use pegnim_core::SavedGame;

/// The first limit that a game is past, if any. A larger one would keep a family waiting, or could
/// not be seen on a phone.
pub(crate) fn exceeded(game: &SavedGame) -> Option<String> {
    let (counts, heights) = (game.toy().counts(), game.toy().heights());
    let total = |sizes: &[u8]| sizes.iter().copied().map(usize::from).sum::<usize>();
    let largest = |sizes: &[u8]| sizes.iter().copied().max().map_or(0, usize::from);
    let searched = if game.rules().position_decides() { 0 } else { total(counts) };
    let limits = [
        (heights.len(), 8, "pegs"),
        (counts.len(), 8, "colours"),
        (searched, 16, "balls under colour rules or house rules"),
        (largest(counts), 16, "balls of one colour"),
        (largest(heights), 16, "balls on one peg"),
        (total(counts), 64, "balls"),
        (total(heights), 64, "spaces"),
    ];
    let (size, most, what) = limits.into_iter().find(|(size, most, _)| size > most)?;
    Some(format!("the page plays up to {most} {what}, not {size}"))
}
