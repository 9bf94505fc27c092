//! What is accepted, what is refused, and what the refusals say.

use std::io;

use marbles::Parity::{Even, Odd};
use marbles::{
    IllegalTake, Outcome, Parity, Position, Solution, Table, TableError, TakeSet, TakeSetError,
    Trace, TraceError,
};

use crate::{at, files, original, rules, solve};

#[test]
fn takes_are_read_as_people_type_them() {
    for text in ["1-3,7", " 7 , 1 - 3 ", "1–3,\u{a0}7", "3-1;7,", "1 2 3 7", "1-2 2-3 7 07"] {
        assert_eq!(text.parse(), TakeSet::new([1, 2, 3, 7]), "{text}");
    }
}

#[test]
fn takes_are_written_with_ranges_of_three_or_more() {
    for text in ["1", "1,2", "1-4", "1,3,4", "1-3,7", "1-1000"] {
        assert_eq!(text.parse::<TakeSet>().unwrap().to_string(), text);
    }
}

#[test]
fn bad_takes_are_refused_with_their_cause() {
    use TakeSetError::*;
    for (error, texts) in [
        (Empty, &["", " , "][..]),
        (Zero, &["0", "0-3", "1,0"]),
        (Negative, &["-1", "1,-2", "−3", "1--2", "-1-4"]),
        (TooLarge, &["1001", "1-99999999999", "1-99999999999999999999999"]),
        (BadRange, &["-", "1-", "1-,3", "1-2-3"]),
        (NotANumber("1.5".into()), &["1.5", "1-1.5"]),
    ] {
        for text in texts {
            assert_eq!(text.parse::<TakeSet>(), Err(error.clone()), "{text}");
        }
    }
    assert_eq!(TakeSet::new(1..), Err(TooLarge));
}

#[test]
fn parities_are_read_in_any_case() {
    assert_eq!(" ODD ".parse(), Ok(Odd));
    assert_eq!(Even.to_string().parse(), Ok(Even));
}

#[test]
fn a_total_must_fit_in_64_bits() {
    assert_eq!(at(u64::MAX - 2, 1, 1).total(), u64::MAX);
    assert!(Position::new(u64::MAX, 1, 0).is_err());
    assert!(Position::new(1, 1, u64::MAX - 1).is_err());
}

#[test]
fn an_illegal_take_names_the_rule_that_it_breaks() {
    let rules = rules("2,3,5", Odd);
    let play = |left, take| rules.play(Position::start(left), take);
    let allowed = TakeSet::new([2, 3]).unwrap();
    for take in [0, 1, 4, u64::MAX] {
        assert_eq!(play(4, take), Err(IllegalTake::NotAllowed { take, allowed: allowed.clone() }));
    }
    assert_eq!(play(4, 5), Err(IllegalTake::MoreThanLeft { take: 5, left: 4 }));
    assert_eq!(play(1, 2), Err(IllegalTake::GameOver));
}

#[test]
fn a_game_ends_when_no_take_is_possible() {
    let rules = rules("2,3", Even);
    assert_eq!(rules.result(at(2, 2, 3)), None);
    assert_eq!(rules.result(at(1, 2, 3)), Some(Outcome::Win));
    assert_eq!(rules.result(at(0, 3, 2)), Some(Outcome::Loss));
    assert_eq!(rules.result(at(1, 2, 2)), Some(Outcome::Draw));
    assert_eq!(rules.result(at(0, 3, 3)), Some(Outcome::Draw));
}

#[test]
fn a_table_stops_at_its_limits() {
    let solution = solve("1", Odd);
    assert!(Table::new(&solution, Table::MAX_TOTAL).is_ok());
    for total in [Table::MAX_TOTAL + 1, u64::MAX] {
        assert_eq!(Table::new(&solution, total).err(), Some(TableError::TotalTooLarge(total)));
    }
    assert_eq!(Table::new(&solve("1-200", Odd), 501).err(), Some(TableError::TooManyMoves(501)));
}

#[test]
fn a_trace_says_how_far_it_can_go() {
    let solution = original();
    let Err(TraceError::TooManyLines { fits, .. }) = Trace::new(&solution, 2_999) else {
        panic!("the count of lines should saturate and be refused");
    };
    assert!(Trace::new(&solution, fits).is_ok());
    assert!(Trace::new(&solution, fits + 1).is_err());
}

#[test]
fn the_smallest_games_have_traces() {
    assert_eq!(files(&original(), 0), ["", ""]);
    assert_eq!(files(&original(), 1), ["1\n", "  1  0  0  1       0  0  1\n"]);
}

#[test]
fn a_trace_does_not_walk_a_drawn_tree() {
    assert_eq!(files(&original(), Trace::MAX_TOTAL), ["", ""]);
}

#[test]
fn a_trace_reports_a_full_writer() {
    let solution = original();
    let trace = Trace::new(&solution, 3).unwrap();
    assert!(trace.write(&mut [0; 1][..], io::sink()).is_err());
    assert!(trace.write(io::sink(), &mut [0; 1][..]).is_err());
}

#[test]
fn messages_give_the_cause_and_the_fix() {
    let takes = |text: &str| text.parse::<TakeSet>().unwrap_err().to_string();
    let play = |left, take| rules("1-3,5", Odd).play(at(left, 0, 0), take).unwrap_err().to_string();
    let mut messages = Vec::from(["", "0", "-1", "1001", "1-", "\u{1b}[2J"].map(takes));
    messages.extend([play(0, 1), play(9, 4), play(2, 3)]);
    messages.extend([
        "both".parse::<Parity>().unwrap_err().to_string(),
        Position::new(u64::MAX, 1, 0).unwrap_err().to_string(),
        Table::new(&original(), 5_001).unwrap_err().to_string(),
        TableError::TooManyMoves(501).to_string(),
        Trace::new(&original(), 99).unwrap_err().to_string(),
        Trace::new(&original(), u64::MAX).unwrap_err().to_string(),
    ]);
    insta::assert_snapshot!(messages.join("\n"));
}

#[test]
fn a_period_over_the_limit_is_refused() {
    let error = Solution::new(rules("1,383,767", Odd)).unwrap_err();
    assert!(error.to_string().contains("takes 1,383,767 do not repeat within 100000 marbles"));
}
