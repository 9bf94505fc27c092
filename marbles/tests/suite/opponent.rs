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

/// How many of 1,000 games a random player wins, going first and going second.
fn random_wins(solution: &Solution, total: u64, against: Skill) -> [usize; 2] {
    [([Skill::Beginner, against], Outcome::Win), ([against, Skill::Beginner], Outcome::Loss)].map(
        |(skills, wanted)| {
            (0..1000).filter(|&seed| play_out(solution, total, skills, seed) == wanted).count()
        },
    )
}

#[test]
fn a_skill_is_read_by_its_name_in_any_case() {
    for &skill in Skill::ALL {
        assert_eq!(skill.to_string().to_uppercase().parse(), Ok(skill));
    }
    let error = "expert".parse::<Skill>().expect_err("no such skill");
    assert_eq!(error.to_string(), r#"the level "expert" is unknown"#);
}

#[test]
fn children_mostly_beat_the_gentle_player_from_either_seat() {
    let (solution, mut wins) = (original(), random_wins(&original(), 11, Skill::Gentle).to_vec());
    for (favourite, seat) in [(1, 0), (1, 1), (2, 0), (2, 1)] {
        let is_won = |&seed: &u64| {
            let (mut position, mut gentle) =
                (Position::start(11), Opponent::new(Skill::Gentle, seed));
            let mut is_childs = seat == 0;
            while let Some(take) = gentle.choose(&solution, position) {
                let take = if is_childs { position.left().min(favourite) } else { take };
                (position, is_childs) =
                    (solution.rules().play(position, take).unwrap(), !is_childs);
            }
            (solution.rules().result(position) == Some(Outcome::Win)) == is_childs
        };
        wins.push(5 * (0..200).filter(is_won).count());
    }
    assert!(wins.iter().all(|&wins| wins >= 800), "{wins:?}");
}

#[test]
fn each_skill_loses_fewer_games_than_the_one_below() {
    let solution = solve("1-4", Parity::Even);
    let losses = Skill::ALL.iter().map(|&skill| random_wins(&solution, 27, skill).iter().sum());
    let losses: Vec<usize> = losses.collect();
    assert!(losses.is_sorted_by(|weaker, stronger| weaker > stronger), "{losses:?}");
}

#[test]
fn the_gentle_player_makes_a_last_take_that_wins_only_now_and_then() {
    let take = |seed| Opponent::new(Skill::Gentle, seed).choose(&original(), at(2, 5, 4));
    assert!((3..30).contains(&(0..100).filter(|&seed| take(seed) == Some(2)).count()));
}

#[test]
fn every_skill_moves_at_the_largest_total_and_stops_at_the_end() {
    for &skill in Skill::ALL {
        let take = |position| Opponent::new(skill, 1).choose(&original(), position);
        assert!(take(Position::start(u64::MAX)).is_some() && take(at(0, 6, 5)).is_none());
    }
}
