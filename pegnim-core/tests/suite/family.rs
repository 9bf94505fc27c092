//! Positions with letters in them.

use pegnim_core::Family;
use proptest::{prelude::*, test_runner::RngSeed};

/// The only member with k = 3, or why there is none.
fn at_3(text: &str) -> String {
    Family::new(text, &[('k', 3..=3)])
        .map_or_else(|error| error.to_string(), |it| it.members()[0].position.to_string())
}

#[test]
fn parts_and_exponents_are_sums() {
    for text in [
        "(k+1,k+1) [2^k+1]",
        "(K + 1, 2k − 2) [2^{k+1}]",
        "((k+1)^2) [2^(k+1)]",
        "({7-k}^2) [(k-1)^(-k+7)]",
        "4^2,k-3 2^k,2",
    ] {
        assert_eq!(at_3(text), "(4,4) [2,2,2,2]", "{text}");
    }
    assert_eq!(at_3("(k²) [2k]"), "(3,3) [6]");
}

#[test]
fn the_last_letter_runs_fastest() {
    let family = Family::new("(a,b) [a+b]", &[('b', 1..=2), ('a', 0..=1)]).unwrap();
    let members = family.members().iter().map(|it| format!("{it}: {}", it.position));
    assert!(members.eq([
        "a = 0, b = 1: (1) [1]",
        "a = 1, b = 1: (1,1) [2]",
        "a = 0, b = 2: (2) [2]",
        "a = 1, b = 2: (2,1) [3]"
    ]));
}

#[test]
fn a_refusal_names_its_cause() {
    for (text, phrase) in [
        ("(k-4) [k]", "at k = 3, `k-4` is negative"),
        ("(k,j) [k]", "the letter j has no range"),
        ("(3) [3]", "no letter 'k'"),
        ("(k,2+1) [6]", "`2+1` is not a part"),
        ("(2*k) [6]", "`2*k` is not a part"),
        ("(kk) [9]", "`kk` is not a part"),
        ("(k+) [3]", "`k+` is not a part"),
        ("(+k) [3]", "`+k` is not a part"),
        ("(k--1) [4]", "`k--1` is not a part"),
        ("(84k) [3]", "at k = 3, `252` is over the limit of 250"),
        ("(k,1)^2 [8]", "is not a position"),
    ] {
        assert!(at_3(text).contains(phrase), "{text}: {}", at_3(text));
    }
    let refusal = |text, letters: &[_]| Family::new(text, letters).unwrap_err().to_string();
    assert!(refusal("k,k k,k", &[('k', 1..=u32::MAX)]).starts_with("at k = 126, "));
    assert!(refusal("k-k 0k", &[('k', 1..=u32::MAX)]).starts_with("at k = 251, "));
    assert!(refusal("k k", &[('k', std::ops::RangeInclusive::new(2, 1))]).contains("k is empty"));
    assert!(refusal("k k", &[('k', 1..=2), ('K', 1..=2)]).contains("two different"));
    assert!(refusal("a,b c", &['a', 'b', 'c'].map(|it| (it, 1..=2))).contains("one letter or two"));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_text_is_read_or_refused_in_safe_words(text in "k[-+^(){}\\[\\]kj019,² é\u{1b}]{0,16}") {
        prop_assert!(!at_3(&text).contains(pegnim_core::is_hidden));
    }
}
