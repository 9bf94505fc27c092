//! The forms that tables, rules and traces are shown in.

use marbles::Parity::Odd;
use marbles::{PeriodicRule, Table};

use crate::{files, original, solve};

#[test]
fn rule_as_text() {
    insta::assert_snapshot!(PeriodicRule::new(&original()));
}

#[test]
fn the_readme_shows_the_derived_rule() {
    let rule = PeriodicRule::new(&original()).markdown().to_string();
    let table = rule.split("\n\n").find(|paragraph| paragraph.starts_with('|')).unwrap();
    assert!(include_str!("../../README.md").contains(table));
}

#[test]
fn rule_with_a_lead_in_as_markdown() {
    insta::assert_snapshot!(PeriodicRule::new(&solve("2,3", Odd)).markdown());
}

#[test]
fn rule_as_data() {
    insta::assert_json_snapshot!(PeriodicRule::new(&solve("2", Odd)));
}

#[test]
fn table_as_markdown() {
    insta::assert_snapshot!(Table::new(&original(), 5).unwrap().markdown());
}

#[test]
fn table_as_data() {
    insta::assert_json_snapshot!(Table::new(&solve("1", Odd), 3).unwrap());
}

#[test]
fn records_fill_their_headings() {
    let solution = original();
    let table = Table::new(&solution, 11).unwrap();
    assert_eq!(
        table.headings().join(","),
        "left,mine,theirs,take,after_left,after_mine,after_theirs,\
         reply_1_left,reply_1_mine,reply_1_theirs,reply_2_left,reply_2_mine,reply_2_theirs"
    );
    let published = table.to_string();
    let padded = published.lines().map(|line| {
        let mut cells: Vec<_> = line.split_whitespace().map(|cell| cell.parse().ok()).collect();
        cells.resize(13, None);
        cells
    });
    assert!(table.records().eq(padded));
}

#[test]
fn fields_widen_when_numbers_would_touch() {
    let last_line = |total| {
        let text = Table::new(&original(), total).unwrap().to_string();
        text.lines().last().unwrap().to_owned()
    };
    assert!(last_line(99).starts_with(" 98  0  1  1      97  1  1"));
    assert!(last_line(101).starts_with(" 101   0   0   2       99   0   2"));
}

#[test]
fn takes_of_two_digits_are_kept_apart() {
    let [plays, _] = files(&solve("11", Odd), 33);
    assert_eq!(plays, "11 11\n");
}
