//! Hints, and the reasons given for a loss.

use marbles::{Outcome, Parity};

use crate::{at, naive::Naive, original, solve};

#[test]
fn exactly_the_losses_have_a_reason_and_each_pattern_holds() {
    let mut patterns = 0;
    for takes in ["1", "1-3", "2,3", "1,3,4", "2,7,8"] {
        let solution = solve(takes, Parity::Odd);
        let (mut naive, period) = (Naive::new(solution.rules()), solution.period());
        for (left, mine, theirs) in (0..240).map(|n| (n / 4, n / 2 % 2, n % 2)) {
            let reason = solution.why_lost(at(left, mine, theirs));
            assert_eq!(reason.is_some(), naive.outcome([left, mine, theirs]) == Outcome::Loss);
            if reason.is_some_and(|reason| reason.contains("whoever")) {
                let same_total = (theirs + period) % 2;
                assert_eq!(naive.outcome([left + period, mine, same_total]), Outcome::Loss);
                patterns += 1;
            }
        }
    }
    assert!(patterns > 0);
}

#[test]
fn a_hint_names_the_take_and_keeps_the_pattern_for_its_reason() {
    for (total, advice, why) in [
        (13, "Take 1 to win.", "It leaves them lost: 12 divided by 4 leaves 0"),
        (12, "Take 1 to draw.", "No take forces a win, but this one keeps the draw."),
        (11, "No take is sure to win. Take 1, and hope for a slip.", "No take forces a win: 11"),
    ] {
        let hint = original().hint(at(total, 0, 0)).expect("a take");
        assert_eq!(hint.to_string(), advice);
        assert!(hint.why.starts_with(why), "{}", hint.why);
    }
    assert_eq!(original().hint(at(0, 6, 5)), None);
}

#[test]
fn a_finished_game_is_lost_by_its_counts() {
    let reason = original().why_lost(at(0, 6, 5));
    assert_eq!(reason.as_deref(), Some("the game ends with 6 against 5, and odd wins"));
}
