//! Opponents and reviews, against known answers and a naive solver.

use std::{cmp::Reverse, collections::HashSet};

use pegnim_core::{Board, Ending, Player, Position, Rules, SavedGame};
use pegnim_solver::{
    Book, Coach, Contents, Error, Opponent, Review, RulesOfThumb, Settings, Situation, Skill,
    Solver,
};

use crate::{common::solver, naive::Naive};

fn hanoi() -> Rules {
    "hanoi".parse::<SavedGame>().unwrap().rules().clone()
}

fn play_out(solver: &mut Solver, pegs: u8, skills: [Skill; 2], seed: u64) -> SavedGame {
    let mut game = SavedGame::new(Board::new(pegs).unwrap(), solver.rules().clone()).unwrap();
    let mut players = [Opponent::new(skills[0], seed), Opponent::new(skills[1], !seed)];
    while let Some(play) = players[game.moves().len() % 2].choose(solver, game.board()).unwrap() {
        game.play(play).unwrap();
    }
    game
}

#[test]
fn perfect_players_take_the_known_number_of_plies() {
    for (ending, plies) in
        [(Ending::Misere, [1, 2, 4, 8, 10, 14]), (Ending::Normal, [1, 3, 5, 7, 11, 15])]
    {
        let mut solver = solver(ending);
        for (pegs, plies) in (1..).zip(plies) {
            assert_eq!(play_out(&mut solver, pegs, [Skill::Perfect; 2], 1).moves().len(), plies);
        }
    }
}

#[test]
fn the_defence_is_the_longest_and_then_leaves_the_fewest_winning_replies() {
    let (mut solver, rules, mut naive) =
        (solver(Ending::Misere), Rules::default(), Naive::new(Ending::Misere));
    let mut value = |board: &Board| naive.solve(&board.position());
    let mut lost = Board::default().placements(&rules);
    lost.retain(|(_, board)| !value(board).wins);
    assert_eq!(lost.len(), 10);
    for (seed, (_, board)) in (0..).zip(lost) {
        let mut rank = |after: &Board| {
            let wins =
                after.placements(&rules).iter().filter(|(_, next)| !value(next).wins).count();
            (Reverse(value(after).plies), wins)
        };
        let play =
            Opponent::new(Skill::Perfect, seed).choose(&mut solver, &board).unwrap().unwrap();
        let best = board.placements(&rules).iter().map(|(_, after)| rank(after)).min();
        assert_eq!(Some(rank(&board.play(play, &rules).unwrap())), best);
    }
}

#[test]
fn perfect_play_wins_without_plies_too() {
    let (folder, settings) = (tempfile::tempdir().unwrap(), Settings::default());
    let outcomes = Contents::new(Board::default().position(), Ending::Misere.into());
    let book = Book::build(&outcomes, folder.path().join("a.book"), &settings).unwrap();
    let mut solver = Solver::new(Rules::default(), settings).with_book(book).unwrap();
    for seed in 0..5 {
        assert_eq!(play_out(&mut solver, 5, [Skill::Perfect; 2], seed).moves().len() % 2, 0);
    }
}

#[test]
fn each_skill_mostly_beats_the_one_below_from_the_second_seat() {
    let mut solver = solver(Ending::Misere);
    for pair in [Skill::Beginner, Skill::Easy, Skill::Hard, Skill::Perfect].windows(2) {
        let games = (0..40).map(|seed| play_out(&mut solver, 5, [pair[0], pair[1]], seed));
        let wins = games.filter(|game| game.moves().len() % 2 == 1).count();
        assert!(wins >= 28, "{} won only {wins} of 40", pair[1]);
    }
}

/// The percentage of games that a child wins, who picks at random among the kinds of move they know.
fn child_wins(solver: &mut Solver, knows: fn(&[u8]) -> bool, skill: Skill, seat: usize) -> usize {
    let (rules, mut random) = (solver.rules().clone(), fastrand::Rng::with_seed(1));
    let wins = |&seed: &u64| {
        let mut game = SavedGame::new(Board::default(), rules.clone()).unwrap();
        let mut computer = Opponent::new(skill, seed);
        loop {
            if let Some(winner) = game.board().winner(&rules) {
                return winner as usize == seat;
            }
            let mut known = game.board().placements(&rules);
            known.retain(|(play, _)| knows(play.move_kind().counts()));
            let play = match game.turn() as usize == seat {
                true => random.choice(known).unwrap().0,
                false => computer.choose(solver, game.board()).unwrap().unwrap(),
            };
            game.play(play).unwrap();
        }
    };
    // The gentle player thinks longest, and is furthest from the next level.
    let games = if skill == Skill::Gentle { 25 } else { 100 };
    (0..games).filter(wins).count() * 100 / games as usize
}

#[test]
fn children_mostly_beat_the_gentle_player_and_each_level_less_often_than_the_last() {
    let children: [fn(&[u8]) -> bool; 3] =
        [|counts| counts == [1], |counts| matches!(counts, [1 | 2]), |_| true];
    let mut solver = solver(Ending::Misere);
    for (knows, seat) in children.into_iter().flat_map(|knows| [(knows, 0), (knows, 1)]) {
        let wins: Vec<_> =
            Skill::ALL.iter().map(|&skill| child_wins(&mut solver, knows, skill, seat)).collect();
        assert!(wins[0] >= 80 && wins.is_sorted_by(|a, b| a > b || *a < 3 && *b < 3), "{wins:?}");
    }
    let mut solver = Solver::new(hanoi(), Settings::default());
    assert!(child_wins(&mut solver, |_| true, Skill::Gentle, 0) >= 80);
}

#[test]
fn practice_needs_every_rule_of_thumb_and_gives_no_win_away() {
    let (mut solver, mut naive) = (solver(Ending::Misere), Naive::new(Ending::Misere));
    let thumb = RulesOfThumb::new(&mut solver, &Board::default().position()).unwrap();
    let mut needed = HashSet::new();
    for seed in 0..60 {
        let (mut board, mut computer) = (Board::default(), Opponent::new(Skill::Practice, seed));
        while !board.position().is_over() {
            let mut fits = board.placements(solver.rules());
            fits.retain(|(_, after)| thumb.rule_for(&after.position()).is_some());
            let rules: HashSet<_> =
                fits.iter().map(|(_, it)| &thumb.rule_for(&it.position()).unwrap().text).collect();
            needed.extend(rules.iter().copied().filter(|_| rules.len() == 1));
            board = fits.swap_remove(0).1;
            let play = computer.choose(&mut solver, &board).unwrap().unwrap();
            board = board.play(play, solver.rules()).unwrap();
        }

        let game = play_out(&mut solver, 5, [Skill::Beginner, Skill::Practice], seed);
        let mut wins = |made| {
            naive.solve(&game.with_moves(&game.moves()[..made]).unwrap().board().position()).wins
        };
        assert!((1..game.moves().len()).step_by(2).all(|made| !wins(made) || !wins(made + 1)));
    }
    assert_eq!(needed.len(), 11);
}

#[test]
fn the_gentle_player_takes_a_win_at_the_last_ball_only_now_and_then() {
    let end: SavedGame = "5 purple on 5; 4 yellow on 4; 2 blue on 2; red on 1".parse().unwrap();
    for (ending, last) in [(Ending::Misere, "2 green on 3"), (Ending::Normal, "3 green on 3")] {
        let play =
            |seed| Opponent::new(Skill::Gentle, seed).choose(&mut solver(ending), end.board());
        let taken = (0..100).filter(|&seed| play(seed).unwrap().unwrap().to_string() == last);
        assert!((5..40).contains(&taken.count()));
    }
}

#[test]
fn a_lost_player_does_not_end_a_game_that_could_go_on() {
    let text = "hanoi\nmax-stack 1\nboard 1: blue; 2: green green; 3: red; 4: blue";
    let game: SavedGame = text.parse().unwrap();
    let mut solver = Solver::new(game.rules().clone(), Settings::default());
    for seed in 0..5 {
        let play = Opponent::new(Skill::Perfect, seed).choose(&mut solver, game.board());
        let after = game.board().play(play.unwrap().unwrap(), game.rules()).unwrap();
        assert!(!after.placements(game.rules()).is_empty());
    }
}

#[test]
fn skills_are_found_by_name_and_sort_from_the_weakest() {
    assert!(Skill::ALL.is_sorted() && Skill::ALL[0] == Skill::Gentle);
    for (name, skill) in [("gentle", Skill::Gentle), ("Practice", Skill::Practice)] {
        assert_eq!(name.parse(), Ok(skill));
    }
    assert!("best".parse::<Skill>().is_err());
}

#[test]
fn the_seed_decides_the_game() {
    let mut solver = solver(Ending::Misere);
    let mut game = |seed| play_out(&mut solver, 5, [Skill::Easy; 2], seed).to_string();
    assert_eq!(game(3), game(3));
    assert_eq!((0..5).map(game).collect::<HashSet<_>>().len(), 5);
}

#[test]
fn a_review_marks_exactly_the_moves_that_throw_a_win_away() {
    let (mut solver, mut naive) = (solver(Ending::Misere), Naive::new(Ending::Misere));
    let mut wins = |position: &Position| naive.solve(position).wins;
    let first = Situation::from(&Board::default().position());
    let thumbs =
        [first.clone(), first.second()].map(|whose| RulesOfThumb::new(&mut solver, whose).unwrap());
    for seed in 0..20 {
        let game = play_out(&mut solver, 5, [Skill::Beginner, Skill::Easy], seed);
        let review = Review::new(&mut solver, &game).unwrap();
        assert_eq!(review.start.to_string(), "win in 10");
        assert!(review.end.choices.is_empty());
        assert!(review.moves.iter().map(|each| &each.made.play).eq(game.moves()));
        let mut before = game.start().position();
        assert_eq!(review.winners[0], Player::First);
        assert_eq!(review.winners.last().copied(), game.board().winner(game.rules()));
        for (each, winners) in review.moves.into_iter().zip(review.winners.windows(2)) {
            assert_eq!(each.better.is_some(), winners[0] != winners[1]);
            assert_eq!(each.made.verdict.wins(), !wins(&each.made.leaves));
            assert_eq!(each.better.is_some(), wins(&before) && wins(&each.made.leaves));
            assert!(each.better.is_none_or(|better| !wins(&better.leaves)));
            if let Some(fit) = &each.missed {
                let rules = &thumbs[usize::from(fit.is_for_second)].rules;
                assert!(
                    !wins(&fit.choice.leaves) && rules[fit.number - 1].matches(&fit.choice.leaves)
                );
            }
            let fits = |(_, left): &(_, Position)| thumbs[0].rule_for(left).is_some();
            let could_fit =
                wins(&each.made.leaves) && before.moves_under(&Rules::default()).iter().any(fits);
            assert_eq!(each.missed.is_some_and(|fit| !fit.is_for_second), could_fit);
            before = each.made.leaves;
        }
    }
}

#[test]
fn a_review_needs_a_solver_with_the_rules_of_the_game() {
    let review = Review::new(&mut solver(Ending::Normal), &SavedGame::default());
    assert!(matches!(review, Err(Error::OtherRules)));
}

#[test]
fn hints_win_by_the_rules_of_thumb_from_either_seat() {
    let (mut solver, mut coach, mut naive) =
        (solver(Ending::Misere), Coach::default(), Naive::new(Ending::Misere));
    for seed in 0..40 {
        let (mut game, mut other) = (SavedGame::default(), Opponent::new(Skill::Beginner, seed));
        let mut is_on_course = true;
        while let Some(hint) = coach.hint(&mut solver, game.board()).unwrap() {
            let can_win = naive.solve(&game.board().position()).wins;
            assert_eq!(can_win, !naive.solve(&hint.choice.leaves).wins);
            assert_eq!(can_win, !hint.why.starts_with("No move forces a win"), "{}", hint.why);
            if game.moves().len() as u64 % 2 == seed % 2 {
                is_on_course &= can_win;
                assert!(
                    !is_on_course || hint.why.starts_with("Rule of thumb"),
                    "{game}{}",
                    hint.why
                );
                game.play(hint.choice.play).unwrap();
            } else {
                game.play(other.choose(&mut solver, game.board()).unwrap().unwrap()).unwrap();
            }
        }
    }
}

#[test]
fn a_hint_in_a_lost_position_counts_the_slips() {
    let (game, mut naive) =
        ("4 yellow on 5".parse::<SavedGame>().unwrap(), Naive::new(Ending::Misere));
    let hint = Coach::default().hint(&mut solver(Ending::Misere), game.board()).unwrap().unwrap();
    let replies =
        game.board().play(hint.choice.play, game.rules()).unwrap().placements(game.rules());
    let slips = replies.iter().filter(|(_, next)| naive.solve(&next.position()).wins).count();
    assert!(
        hint.why.contains(&format!("{slips} of their {} replies", replies.len())),
        "{}",
        hint.why
    );
}
