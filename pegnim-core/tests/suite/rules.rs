//! Moves, placements and colour rules.

use std::collections::HashSet;

use pegnim_core::{Board, Colour, ColourRule, Ending, Peg, Placement, Rules, Shape};
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};

fn rules(texts: &[&str]) -> Rules {
    Rules::new(Ending::Misere, texts.iter().map(|text| text.parse().unwrap()))
}

/// Why the last placement of a game is refused.
fn refusal(rules: &Rules, game: &str) -> String {
    let mut placements = game.split(';').map(|text| text.parse().unwrap());
    let played = placements.try_fold(Board::default(), |board, each| board.play(each, rules));
    played.unwrap_err().to_string()
}

#[test]
fn the_start_has_the_published_counts() {
    let start = Board::default().position();
    let moves = start.moves_under(&Rules::default());
    let count = |kind| moves.iter().filter(|(each, _)| each.move_kind() == kind).count();
    let kinds =
        Vec::from_iter(Rules::default().kinds().iter().map(count).filter(|&moves| moves > 0));
    assert_eq!(kinds, [25, 16, 9, 4, 1, 100]);
    assert_eq!(moves.into_iter().map(|(_, left)| left).collect::<HashSet<_>>().len(), 139);
}

#[test]
fn colour_rules_leave_the_known_first_placements() {
    let count = |pegs, rule: &[&str]| Board::new(pegs).unwrap().placements(&rules(rule)).len();
    assert_eq!(count(5, &[]), 255);
    assert_eq!(count(3, &["hanoi"]), 32);
    assert_eq!(count(5, &["hanoi"]), 255);
    assert_eq!(count(5, &["not-on 5:5"]), 245);
    assert_eq!(count(5, &["not-beside 4:5"]), 247);
}

#[test]
fn a_refusal_names_what_is_in_the_way() {
    let rules = rules(&["not-on red:green", "not-beside purple:yellow"]);
    for (game, reason) in [
        ("0 red on 1", "a move must place at least one ball"),
        ("blue on 1, blue on 2", "balls that go on two pegs must have different colours"),
        ("red on 3, blue on 3", "balls of two colours must go on two different pegs"),
        ("orange on 1", "this toy has no orange balls"),
        ("red on 6", "there is no peg 6: the pegs are 1 to 5"),
        ("3 blue on 5", "only 2 blue balls are left"),
        ("red on 1; red on 2", "no red ball is left"),
        ("red on 1; blue on 1", "peg 1 is full"),
        ("3 green on 2", "peg 2 has room for only 2"),
        ("green on 2; red on 2", "the rule not-on red:green keeps red off the green ball on peg 2"),
        (
            "yellow on 2, purple on 3",
            "the rule not-beside yellow:purple keeps purple from sitting beside the yellow ball \
             on peg 2",
        ),
    ] {
        assert_eq!(refusal(&rules, game), reason);
    }
}

#[test]
fn setups_past_the_limits_are_refused() {
    let red = Colour::new(1).unwrap();
    assert!(Board::new(0).is_err() && Board::new(22).is_err());
    assert_eq!(Board::new(21).unwrap().position().balls.total(), 231);
    assert!(Shape::new([250]).is_ok() && Shape::new([250, 1]).is_err());
    let lost = Board::default().without(red).unwrap();
    assert_eq!(lost.position().to_string(), "(5,4,3,2) [5,4,3,2,1]");
    assert!(lost.without(red).is_err());
    assert!(Board::default().suits(&rules(&["not-on 1:6"])).is_err());
}

/// A game in progress under random rules.
fn games() -> impl Strategy<Value = (Rules, Board)> {
    let colour = || (1..=5u8).prop_map(|number| Colour::new(number).unwrap());
    let rule = prop_oneof![
        Just(ColourRule::Hanoi),
        (colour(), colour()).prop_map(|(a, b)| ColourRule::NotOn(a, b)),
        (colour(), colour()).prop_map(|(a, b)| ColourRule::NotBeside(a, b)),
    ];
    let picks = prop::collection::vec(any::<Index>(), 0..8);
    (prop::collection::vec(rule, 0..5), picks, 1..=5, 1..=3).prop_map(
        |(colour_rules, picks, stack, spread)| {
            let move_rules = [format!("max-stack {stack}"), format!("max-spread {spread}")]
                .map(|it| it.parse().unwrap());
            let rules =
                move_rules.into_iter().fold(Rules::new(Ending::Misere, colour_rules), Rules::with);
            let step = |board: Board, pick: Index| match &board.placements(&rules)[..] {
                [] => board,
                placements => pick.get(placements).1.clone(),
            };
            let board = picks.into_iter().fold(Board::default(), step);
            (rules, board)
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn the_check_agrees_with_the_generator((rules, board) in games()) {
        let spots = || (1..).map_while(Colour::new).take(7).flat_map(|c| (0..8).map(move |p| (c, Peg(p))));
        let stacks = spots().flat_map(|(c, p)| (0..8).map(move |count| Placement::stack(count, c, p)));
        let pairs = spots().flat_map(|one| spots().map(move |other| Placement::pair(one, other)));
        let own = || spots().filter(|(c, p)| c.number() <= 5 && (1..=5).contains(&p.0));
        let triples = own().flat_map(|a| own().flat_map(move |b| own().filter_map(move |c| Placement::of(&[a, b, c]))));
        let accepted: HashSet<_> = (stacks.chain(pairs).chain(triples))
            .filter_map(|each| Some((each, board.play(each, &rules).ok()?)))
            .collect();
        prop_assert_eq!(accepted, board.placements(&rules).into_iter().collect());
    }

    #[test]
    fn placements_make_exactly_the_moves((all, board) in games()) {
        let rules = all.iter().filter(|rule| rule.form().decider() == pegnim_core::Decider::Position).fold(Rules::default(), Rules::with);
        let made: HashSet<_> = (board.placements(&rules).into_iter())
            .map(|(each, left)| (board.move_of(each), left.position()))
            .collect();
        let moves = board.position().moves_under(&rules);
        prop_assert_eq!(made.len(), moves.len());
        prop_assert_eq!(made, moves.into_iter().collect());
        prop_assert_eq!(board.count_placements(&rules), board.placements(&rules).len() as u64);
    }
}
