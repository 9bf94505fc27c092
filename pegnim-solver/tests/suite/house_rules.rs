//! Any toy under house rules, against known answers and the search that keeps the whole board.

use pegnim_core::{Board, Ending, Player, Rule, RuleForm, Rules, SavedGame, Toy};
use pegnim_solver::{Coach, Error, Opponent, Replies, Review, Settings, Situation, Skill, Solver};
use proptest::{collection::vec, prelude::*, sample::Index};

use crate::{
    arbitrary::cases,
    colours::{check, game, summary},
};

fn board(toy: &str) -> Board {
    toy.parse().map_or_else(|_| toy.parse::<Toy>().unwrap(), |it| Toy::new(it).unwrap()).into()
}

fn solver(rules: &str) -> Solver {
    let rules = if rules.is_empty() { Rules::default() } else { rules.parse().unwrap() };
    Solver::new(rules, Settings::default())
}

#[test]
fn house_rules_and_other_toys_have_their_known_answers() {
    let (square, pairs) = ("(4,4,4,4) [4,4,4,4]", "for-first max-spread 1");
    for (toy, rules, value, placements, winning) in [
        ("4", "on-own-colour", (true, 4), 102, 13),
        ("5", "on-own-colour", (true, 6), 255, 9),
        ("4", "not-last-peg", (true, 6), 102, 22),
        ("4", "not-last-colour", (true, 6), 102, 22),
        ("5", "not-last-peg", (true, 10), 255, 80),
        ("5", "not-last-colour", (true, 10), 255, 80),
        ("4", "extra-turn", (true, 5), 102, 46),
        ("5", "extra-turn", (true, 6), 255, 95),
        ("4", "most-pegs", (true, 6), 102, 39),
        ("5", "most-pegs", (true, 9), 255, 85),
        ("4", "extra-turn, most-pegs", (true, 4), 102, 46),
        ("5", "extra-turn, most-pegs", (true, 5), 255, 95),
        ("4", pairs, (false, 7), 30, 0),
        ("5", pairs, (false, 9), 55, 0),
        ("4", "for-second max-spread 1", (true, 6), 102, 96),
        ("5", "for-second max-spread 1", (true, 8), 255, 255),
        ("4", "for-first only-colours 1+4, for-second only-colours 2+3", (true, 4), 26, 15),
        ("5", "for-first only-colours 1+2+5, for-second only-colours 1+3+4", (true, 6), 89, 23),
        (square, "", (false, 11), 136, 0),
        (square, "hanoi", (true, 10), 136, 8),
        (square, "on-own-colour", (false, 7), 136, 0),
        ("(3,3,3) [3,3,3]", "hanoi", (true, 6), 45, 9),
        ("(3,3,3) [3,3,3]", "on-own-colour", (true, 6), 45, 9),
        ("(6,6) [4,4,4]", "hanoi", (true, 8), 30, 6),
    ] {
        let found = summary(&solver(rules).analyse_board(&board(toy)).unwrap());
        assert_eq!(found, (value, placements, winning), "{toy}, {rules}");
    }
}

#[test]
fn the_search_takes_the_tallest_peg_and_the_largest_colour_and_refuses_more() {
    for toy in ["(31) [31]", "(29,2) [31]", "(250) [31,1]", "(21,1) [1,21]"] {
        for rules in ["hanoi", "extra-turn, max-stack 3", "not-last-colour, most-pegs"] {
            check(&rules.parse().unwrap(), &[board(toy)]);
        }
    }
    let refusal = solver("extra-turn").outcome(&board("(32) [32]"));
    assert!(matches!(refusal, Err(Error::TooTall(31))), "{refusal:?}");
    assert!(solver("").analyse_board(&board("(32) [32]")).unwrap().verdict.wins());
}

#[test]
fn a_first_player_who_cannot_move_is_answered() {
    let start = board("2").without("red".parse().unwrap()).unwrap();
    for (ending, wins) in [("the last to move loses", true), ("the last to move wins", false)] {
        let mut solver = solver(&format!("{ending}, for-first only-colours red"));
        assert_eq!(summary(&solver.analyse_board(&start).unwrap()), ((wins, 0), 0, 0));
        assert_eq!(Coach::default().hint(&mut solver, &start).unwrap(), None);
    }
}

/// The share of games that a child wins, who places one ball at a time at random.
fn childs_share(rules: &str, child: Player) -> f64 {
    let (mut solver, games) = (solver(rules), 8);
    let wins = (0..games).filter(|&seed| {
        let (mut random, mut gentle) =
            (fastrand::Rng::with_seed(seed), Opponent::new(Skill::Gentle, seed));
        let (mut now, rules) = (Board::default(), solver.rules().clone());
        while now.winner(&rules).is_none() {
            now = if now.mover() == child {
                let mut singles = now.placements(&rules);
                singles.retain(|(play, _)| play.move_kind().balls() == 1);
                random.choice(singles).unwrap().1
            } else {
                now.play(gentle.choose(&mut solver, &now).unwrap().unwrap(), &rules).unwrap()
            };
        }
        now.winner(&rules) == Some(child)
    });
    wins.count() as f64 / games as f64
}

#[test]
fn gentle_loses_to_a_small_child_under_each_house_rule() {
    for rules in [
        "on-own-colour",
        "not-last-peg",
        "not-last-colour",
        "extra-turn",
        "most-pegs",
        "for-first max-spread 1",
    ] {
        let shares = Player::BOTH.map(|child| childs_share(rules, child));
        assert!(shares.iter().all(|&share| share > 0.5), "{rules}: {shares:?}");
    }
}

/// A rule of any row of the table, with values that suit a toy of this many colours.
fn rule(form: &RuleForm, colours: u8, random: &mut fastrand::Rng) -> String {
    let mut colour = || random.u8(1..=colours);
    let value = match form.value_name() {
        None => String::new(),
        Some("A:B") => format!("{}:{}", colour(), colour()),
        Some("A+B") => format!("{}+{}", colour(), colour()),
        Some("N") => random.u8(1..=3).to_string(),
        _ => {
            let inner =
                RuleForm::ALL.iter().filter(|it| matches!(it.value_name(), Some("N" | "A+B")));
            rule(random.choice(Vec::from_iter(inner)).unwrap(), colours, random)
        }
    };
    format!("{} {value}", form.keyword())
}

prop_compose! {
    /// A small toy of any shape, its pegs in any order, under up to four rules.
    fn games()(
        sizes in prop_oneof![
            4 => [vec(1..=3_u8, 1..=3), vec(1..=3_u8, 1..=3)],
            1 => [vec(1..=2_u8, 4), vec(1..=2_u8, 4)],
            1 => [vec(1..=9_u8, 1..=2), vec(5..=9_u8, 1)],
        ],
        ending in prop_oneof![Just(Ending::Misere), Just(Ending::Normal)],
        forms in vec(any::<Index>(), 1..=4),
        seed in any::<u64>(),
    ) -> SavedGame {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut order = Vec::from_iter((1..=sizes[1].len()).map(|peg| peg.to_string()));
        random.shuffle(&mut order);
        let toy = Toy::of(&sizes[0], &sizes[1]).unwrap().with_peg_order(&order.join(",")).unwrap();
        let all = Vec::from_iter(RuleForm::ALL.iter().filter(|form| form.stands_alone()));
        let texts = forms.iter().map(|at| rule(all[at.index(all.len())], sizes[0].len() as u8, &mut random));
        let rules = texts.map(|text| text.parse::<Rule>().unwrap()).fold(ending.into(), Rules::with);
        SavedGame::new(toy.into(), rules).unwrap()
    }
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn any_toy_under_any_rules_matches_the_oracle(start in games(), picks in vec(any::<Index>(), 4)) {
        check(start.rules(), &game(start.start().clone(), start.rules(), &picks));
    }

    #[test]
    fn hints_and_perfect_play_keep_a_win_and_the_review_and_the_saved_game_agree(
        mut played in games(), seed in any::<u64>(), follows_hints in any::<bool>(),
    ) {
        let solver = &mut Solver::new(played.rules().clone(), Settings::default());
        let winner = solver.outcome(played.board()).unwrap().winner(Player::First);
        let [mut perfect, mut beginner] = [Skill::Perfect, Skill::Beginner].map(|it| Opponent::new(it, seed));
        while let Some(play) = match played.board() {
            now if now.mover() != winner => beginner.choose(solver, now).unwrap(),
            now if follows_hints => Coach::default().hint(solver, now).unwrap().map(|it| it.choice.play),
            now => perfect.choose(solver, now).unwrap(),
        } {
            played.play(play).unwrap();
        }
        prop_assert_eq!(played.board().winner(played.rules()), Some(winner));
        prop_assert!(Review::new(solver, &played).unwrap().winners.iter().all(|&it| it == winner));
        played.set_name(Player::First, "Mum").unwrap();
        prop_assert_eq!(played.to_string().parse(), Ok(played));
    }

    #[test]
    fn each_answer_of_a_strategy_wins_within_the_moves_that_it_promises(start in games(), is_second in any::<bool>()) {
        let solver = &mut Solver::new(start.rules().clone(), Settings::default());
        let situation = Situation::from(start.board());
        let sheet = Replies::new(solver, if is_second { situation.second() } else { situation }).unwrap();
        let holder = Player::BOTH[usize::from(is_second)];
        prop_assert_eq!(sheet.wins, solver.outcome(start.board()).unwrap().winner(Player::First) == holder);
        for reply in sheet.replies.iter().filter(|reply| reply.wins).step_by(7) {
            let mut played = start.clone();
            let moves = sheet.opening.iter().chain([&reply.play]).chain(&reply.answer);
            played.play_sheet(&Vec::from_iter(moves.cloned()).join("; ")).unwrap();
            let (told, mut perfect) = (played.moves().len(), Opponent::new(Skill::Perfect, 0));
            while let Some(play) = perfect.choose(solver, played.board()).unwrap() {
                played.play(play).unwrap();
            }
            let more = (told..played.moves().len()).filter(|&at| played.turn_after(at) == holder).count();
            prop_assert_eq!(played.board().winner(played.rules()), Some(holder));
            prop_assert!(more <= sheet.moves_left.into());
        }
    }
}
