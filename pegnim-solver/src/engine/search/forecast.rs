//! Telling beforehand whether a search may take hours.

use super::workboard::Workboard;

/// Each ball that can still be placed about doubles the boards to visit, and 6 pegs take seconds or
/// minutes. So hours begin with the 28 balls of 7 pegs, or the 36 of 8 if the rules touch few or none.
pub(super) fn is_daunting(board: &Workboard) -> bool {
    let open = |peg| board.welcomes(peg).take_while(|&colours| colours != 0).count();
    let balls = board.places().map(open).sum::<usize>().min(board.balls.into());
    match board.clashing(|it| it.above | it.beside).map(|it| board.left[it]).sum::<u8>() {
        0 => board.turn().is_some() && balls >= 36 && board.colours() >= 6,
        touched if touched >= board.balls / 2 => balls >= 28,
        _ => balls >= 36,
    }
}

#[cfg(test)]
mod tests {
    use pegnim_core::Board;

    use super::*;

    #[test]
    fn only_large_toys_with_rules_that_can_apply_are_daunting() {
        let first = |rule: &str| {
            let start = |pegs| Workboard::new(&Board::new(pegs).unwrap(), &rule.parse().unwrap());
            (2..=Board::MAX_PEGS).find(|&pegs| is_daunting(&start(pegs)))
        };
        assert_eq!(first("hanoi"), Some(7));
        assert_eq!(first("not-beside 1:2"), Some(8));
        // There is only one red ball.
        assert_eq!(first("not-on 1:1"), None);
    }
}
