//! Agreement with plain recursion over random rules.

use std::collections::BTreeSet;

use marbles::{Outcome, Parity, PeriodicRule, Position, Rules, Solution, Table, TakeSet, Trace};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::naive::Naive;
use crate::{at, best, files};

fn solutions() -> impl Strategy<Value = Solution> {
    let wins = prop_oneof![Just(Parity::Odd), Just(Parity::Even)];
    (vec(1..=9_u64, 1..=4), wins).prop_map(|(takes, wins)| {
        let takes = TakeSet::new(takes).expect("valid takes");
        Solution::new(Rules { takes, wins }).expect("a short period")
    })
}

/// The positions with this pile, for each parity of the total and then of the mover's hand.
fn classes(left: u64) -> [Position; 4] {
    [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(total, mine)| at(left, mine, (left + mine + total) % 2))
}

/// What a reader of the rule's Markdown finds for a position, or `None` if told that all is drawn.
fn look_up(rule: &str, period: u64, position: Position) -> Option<&str> {
    let section = rule.split("With an ").nth(2 - (position.total() % 2) as usize)?;
    let (remainders, exceptions) = section.split_once("Except").unwrap_or((section, ""));
    let cell = |table, key: String| {
        let row = str::lines(table).find_map(|line| line.strip_prefix(&format!("| {key} |")))?;
        row.split('|').nth((position.mine() % 2) as usize).map(str::trim)
    };
    cell(exceptions, position.left().to_string())
        .or_else(|| cell(remainders, (position.left() % period).to_string()))
        .or_else(|| cell(remainders, "any".to_owned()))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(11),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn outcomes_and_takes_match(solution in solutions(), mine in 0..9_u64, theirs in 0..9_u64) {
        let mut naive = Naive::new(solution.rules());
        for left in 0..60 {
            // Keeping the total still lets the oracle reuse its work.
            let counts = [left, mine, theirs + 60 - left];
            let position = at(left, counts[1], counts[2]);
            prop_assert_eq!(solution.outcome(position), naive.outcome(counts));
            prop_assert_eq!(best(&solution, position), naive.best_takes(counts));
            let mut winning = naive.best_takes(counts);
            winning.retain(|_| naive.outcome(counts) == Outcome::Win);
            prop_assert_eq!(Vec::from_iter(solution.winning_takes(position)), winning);
        }
    }

    #[test]
    fn period_and_lead_in_hold_and_are_least(solution in solutions()) {
        let (period, lead_in) = (solution.period() as usize, solution.lead_in() as usize);
        // The oracle's recursion with hands cut to their parity reaches several periods cheaply.
        let mut piles: Vec<[Outcome; 4]> = Vec::new();
        let mut naive = Naive::new(solution.rules());
        for left in 0..(lead_in + 3 * period + 20) as u64 {
            let pile = classes(left).map(|position| {
                let takes = solution.rules().takes.iter().filter(|&take| take <= left);
                let class = (2 * (position.total() % 2) + position.theirs()) as usize;
                let best = takes.map(|take| piles[(left - take) as usize][class].reverse()).max();
                best.unwrap_or_else(|| naive.outcome([left, position.mine(), position.theirs()]))
            });
            prop_assert_eq!(classes(left).map(|position| solution.outcome(position)), pile);
            piles.push(pile);
        }
        let repeats = |from: usize, step: usize| piles[from..].starts_with(&piles[from + step..]);
        prop_assert_eq!((1..=period).find(|&step| repeats(lead_in, step)), Some(period));
        prop_assert_eq!((0..=lead_in).find(|&from| repeats(from, period)), Some(lead_in));
    }

    #[test]
    fn following_the_printed_rule_is_perfect_play(solution in solutions()) {
        let rule = PeriodicRule::new(&solution).markdown().to_string();
        let smallest = solution.rules().takes.iter().next().unwrap();
        for position in (smallest..100).chain([10_u64.pow(18)]).flat_map(classes) {
            let (outcome, takes) = (solution.outcome(position), best(&solution, position));
            match look_up(&rule, solution.period(), position) {
                None => prop_assert!(takes.into_iter().eq(solution.rules().legal_takes(position))
                    && outcome == Outcome::Draw),
                Some("you lose") => prop_assert_eq!(outcome, Outcome::Loss),
                Some(advice) => {
                    let mut sound = takes.iter().map(|take| format!("take {take} to {outcome}"));
                    prop_assert!(sound.any(|sound| sound == advice));
                }
            }
        }
    }

    #[test]
    fn perfect_play_ends_as_promised(solution in solutions(), total in 0..200_u64) {
        let mut position = Position::start(total);
        let mut promised = solution.outcome(position);
        while let Some(take) = solution.perfect_take(position) {
            position = solution.rules().play(position, take).unwrap();
            promised = promised.reverse();
        }
        prop_assert_eq!(solution.rules().result(position), Some(promised));
    }

    #[test]
    fn trace_and_table_match_the_whole_tree(solution in solutions(), total in 0..16_u64) {
        let expected = Naive::new(solution.rules()).trace(&[], [total, 0, 0]);
        let [plays, rows] = files(&solution, total);
        prop_assert_eq!(Trace::new(&solution, total).unwrap().lines(), expected.len() as u64);
        prop_assert_eq!([&plays, &rows].map(|file| file.lines().count()), [expected.len(); 2]);
        for ((play, row), (takes, counts)) in plays.lines().zip(rows.lines()).zip(&expected) {
            prop_assert_eq!(play, takes.iter().map(u64::to_string).collect::<String>());
            let lead = counts.iter().chain(takes.last()).map(|number| format!("{number:3}"));
            prop_assert!(row.starts_with(&lead.collect::<String>()));
        }
        let table = Table::new(&solution, total).unwrap().to_string();
        prop_assert!(table.lines().eq(rows.lines().collect::<BTreeSet<_>>()));
    }

    #[test]
    fn takes_round_trip(takes in vec(prop_oneof![1..=12_u64, 1..=TakeSet::MAX_TAKE], 1..20)) {
        let takes = TakeSet::new(takes).unwrap();
        prop_assert_eq!(takes.to_string().parse(), Ok(takes));
    }

    #[test]
    fn no_text_panics_a_parser(texts in vec(prop_oneof![".*", "[-–0-9,; ]{0,12}"], 20)) {
        for text in texts {
            let _ = text.parse::<Parity>();
            if let Ok(takes) = text.parse::<TakeSet>() {
                prop_assert_eq!(takes.to_string().parse(), Ok(takes));
            }
        }
    }
}
