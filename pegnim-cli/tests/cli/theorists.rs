//! `family`, `list --max-parts`, `solve --genus` and `sum`.

use serde_json::json;

use crate::run::{pegnim, transcript};

#[test]
fn a_familys_rows_are_those_of_list() {
    let family = pegnim("family '(k,k) [k,k]' --for k=2-60 --normal --format json").json();
    let mut row = pegnim("list --balls 3,3 --frame 3,3 --normal").json();
    row["at"] = json!({"k": 3});
    assert_eq!(family["rows"][1], row);
    assert_eq!(family["period"], json!({"length": 3, "from": 15}));
    assert_eq!(family["grundy_period"], json!({"length": 3, "from": 24}));
    let fields = |args: &str| {
        let answer = pegnim(&format!("family {args} --format json")).json();
        Vec::from_iter(answer.as_object().unwrap().iter().map(|it| (it.0.clone(), it.1.is_null())))
    };
    assert_eq!(fields("k,k k,k --for k=1-8"), [("period".into(), true), ("rows".into(), false)]);
    assert_eq!(fields("a,b a,b --for a=1-9 --for b=1 --normal"), [("rows".into(), false)]);
    assert_eq!(
        pegnim("family 'a+b a,b' --for b=2 --for a=1-2 --max-stack 1 --format csv").text(),
        "b,a,level,balls,frame,outcome,plies\n2,1,3,3,2 1,loss,3\n2,2,4,4,2 2,win,4\n"
    );
}

#[test]
fn a_bad_family_is_refused_by_name() {
    for (args, phrase) in [
        ("'(k,k) [k,k]' --for k=1-300", "at k = 126, `126,126` is over the limit"),
        ("'(k-2,2) [k]' --for k=1-9", "at k = 1, `k-2` is negative"),
        ("'(k,j) [k+j]' --for k=1-9", "letter j has no range"),
        ("'(k) [k]' --for k=9-1", "range of k is empty"),
        ("'(k) [k]' --for k", "like k=1-20"),
        ("'(k) [k]' --for k=-1-3", "like k=1-20"),
        ("'(k) [k]'", "--for"),
        ("'(k) [3]' --for k=3-4", "at k = 4: (4) [3] has 4 balls but 3 spaces"),
        ("'(k^k) [k^k]' --for k=1-15 --memory 1G", "k = 15: this game needs"),
        ("'(16-k^16-k) [16-k^16-k]' --for k=1-15 --memory 1G", "k = 1: this game needs"),
        ("'(k) [k]' --for k=1-9 --hanoi", "colour rules"),
    ] {
        pegnim(&format!("family {args}")).refused(&[phrase]);
    }
    assert!(pegnim("family k 3 --for k=3-4 --uneven").text().contains("k = 4  (4) [3]  win in 2"));
}

#[test]
fn max_parts_is_a_number_from_1_up() {
    assert_eq!(
        pegnim("list --any-toy --level 100 --max-parts 3 --count").json()["count"],
        884 * 884
    );
    for bad in ["0", "-1", "three"] {
        pegnim(&format!("list --max-parts {bad}")).refused(&["from 1 up"]);
    }
}

#[test]
fn every_form_of_solve_gives_the_genus() {
    for options in ["", "--brief", "--normal"] {
        let answer = pegnim(&format!("solve 3,2 2,2,1 --genus --format json {options}")).json();
        assert_eq!(answer["genus"], json!({"grundy": 2, "misere": [1, 4, 2, 0]}));
    }
    for options in ["", "--brief", "--all", "--all --normal"] {
        let text = transcript(&format!("solve --file - --genus {options}"), "3,2 2,2,1\n4 2,2\n");
        assert!(text.contains("2^1420, which no sum of Nim heaps has") && text.contains("0^02"));
        assert_eq!(text.matches("no sum").count(), 1);
    }
    assert_eq!(
        pegnim("solve --genus --format csv").text(),
        "level,balls,frame,outcome,plies,genus\n15,5 4 3 2 1,5 4 3 2 1,win,10,5^(14 17 19 2 0)\n"
    );
    pegnim("solve --pegs 14 --genus").refused(&["7 pegs"]);
    pegnim("solve --genus --extra-turn").refused(&["house rules"]);
}

#[test]
fn solve_says_which_of_its_options_a_colour_rule_cannot_go_with() {
    for (args, advice) in [
        ("--genus", "need; leave out --genus"),
        ("--format csv", "need; use --format json"),
        ("--file -", "need; give --moves or --board"),
        ("3,1 2,2", "need; give --moves or --board"),
    ] {
        pegnim(&format!("solve --hanoi {args}")).refused(&["colour rules", advice]);
    }
}

#[test]
fn a_sum_names_each_winning_moves_part() {
    // These are Nim heaps of 1, and of 2 and 2.
    let moves = json!([{"part": 1, "notation": "(1) from (1) on [1]", "balls": [], "frame": []}]);
    let sum = pegnim("sum 1.1 '4 2,2' --normal --format json").json();
    assert_eq!((&sum["outcome"], &sum["grundy"]), (&json!("win"), &json!(1)));
    assert_eq!(sum["moves"], moves);
    let lost = pegnim("sum '3,2,1 3,2,1' 6.1 --pegs 3 --format json").json();
    assert_eq!(
        (&lost["outcome"], &lost["moves"], lost.get("grundy")),
        (&json!("loss"), &json!([]), None)
    );
    pegnim("sum 1.1 3,1 2,2").refused(&["part 2", "quotes"]);
    pegnim("sum 1.1 4.99").refused(&["part 2", "no such state"]);
    pegnim("sum 1.1 '3 2'").refused(&["part 2", "--uneven"]);
    pegnim("sum 1.1 1.1 --most-pegs").refused(&["whose turn", "house rules"]);
}
