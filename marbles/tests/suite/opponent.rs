//! The computer as a player.

use marbles::{Opponent, Outcome, Parity, Position, Skill, Solution};

use crate::{at, original, solve};

/// The first player's result.
fn play_out(solution: &Solution, total: u64, skills: [Skill; 2], seed: u64) -> Outcome {
    let mut players = [Opponent::new(skills[0], seed), Opponent::new(skills[1], !seed)];
    let (mut position, mut turn) = (Position::start(total), 0);
    while let Some(take) = players[turn].choose(solution, position) {
        position = solution.rules().play(position, take).expect("a legal take");
        turn = 1 - turn;
    }
    let result = solution.rules().result(position).expect("a finished game");
    if turn == 0 { result } else { result.reverse() }
}

/// How many of 4,000 games a random player wins, going first and going second.
fn random_wins(solution: &Solution, total: u64, against: Skill) -> [usize; 2] {
    [([Skill::Beginner, against], Outcome::Win), ([against, Skill::Beginner], Outcome::Loss)].map(
        |(skills, wanted)| {
            (0..4000).filter(|&seed| play_out(solution, total, skills, seed) == wanted).count()
        },
    )
}

#[test]
fn a_random_player_mostly_beats_the_gentle_one_from_either_seat() {
    let wins = random_wins(&original(), 11, Skill::Gentle);
    assert!(wins.iter().all(|wins| (2600..4000).contains(wins)), "{wins:?}");
}

#[test]
fn each_skill_loses_fewer_games_than_the_one_below() {
    let solution = solve("1-4", Parity::Even);
    let losses = Skill::ALL.iter().map(|&skill| random_wins(&solution, 27, skill).iter().sum());
    let losses: Vec<usize> = losses.collect();
    assert!(losses.is_sorted_by(|weaker, stronger| weaker > stronger), "{losses:?}");
}

#[test]
fn the_gentle_player_makes_a_last_take_that_wins() {
    for seed in 0..10 {
        assert_eq!(Opponent::new(Skill::Gentle, seed).choose(&original(), at(2, 5, 4)), Some(2));
    }
}

#[test]
fn every_skill_moves_at_the_largest_total_and_stops_at_the_end() {
    for &skill in Skill::ALL {
        let take = |position| Opponent::new(skill, 1).choose(&original(), position);
        assert!(take(Position::start(u64::MAX)).is_some() && take(at(0, 6, 5)).is_none());
    }
}
