//! Cards and rules of thumb, played against every line of the opponent by the game's rules alone.

use std::collections::{BTreeSet, HashSet};

use crate::common::{is_on, solver, start};
use pegnim_core::{
    Board, ColourRule,
    Ending::{self, Misere, Normal},
    Position, Rules, Shape,
};
use pegnim_solver::{
    Book, ByteSize, Card, Contents, Error, Replies, RuleOfThumb, RulesOfThumb, Settings, Situation,
    Solver,
};

/// Small games of every kind: won and lost, mirrored or not, even and uneven.
const GAMES: [&str; 8] = [
    "(1) [1]",
    "(2) [2]",
    "(2,2) [3,1]",
    "(4,3,2,1) [4,3,2,1]",
    "(5,4,3,2) [5,4,3,2,1]",
    "(4,4,2,2,1) [4,4,2,2,1]",
    "(5,4,3,1) [5,3,3,2]",
    "(6,6) [3,3,3]",
];

fn after(position: &Position) -> impl Iterator<Item = Position> + use<> {
    position.moves_under(&Rules::default()).into_iter().map(|(_, left)| left)
}

/// Whether a player who is to move at each of `faced` always wins, whichever target they move to.
fn wins(
    faced: impl IntoIterator<Item = Position>,
    ending: Ending,
    is_target: impl Fn(&Position) -> bool,
) -> bool {
    let mut waiting: Vec<_> = faced.into_iter().map(|position| (position, true)).collect();
    let mut seen = HashSet::new();
    while let Some((position, is_holder)) = waiting.pop() {
        let next: Vec<_> = after(&position).filter(|left| !is_holder || is_target(left)).collect();
        let is_won = position.is_over() && is_holder == (ending == Misere);
        if next.is_empty() && !is_won {
            return false;
        }
        let turns = next.into_iter().map(|left| (left, !is_holder));
        waiting.extend(turns.filter(|turn| seen.insert(turn.clone())));
    }
    true
}

/// The positions that the winner of a game faces first.
fn faced(start: &Position, opening: &Option<String>) -> Vec<Position> {
    if opening.is_some() { vec![start.clone()] } else { after(start).collect() }
}

/// Whether the rules win from `faced`, and from every position that any of them matches.
fn rules_win(rules: &[RuleOfThumb], faced: &[Position], ending: Ending) -> bool {
    let matched: HashSet<_> = rules.iter().flat_map(|rule| &rule.positions).collect();
    let faced = faced.iter().cloned().chain(matched.iter().flat_map(|&target| after(target)));
    matched.iter().all(|target| ending == Normal || !target.is_over())
        && wins(faced, ending, |left| matched.contains(left))
}

/// The positions that an opening can leave, but for some.
fn openings_but<'a>(start: &Position, but: impl Iterator<Item = &'a Position>) -> Vec<Position> {
    let (all, but): (BTreeSet<_>, _) = (after(start).collect(), but.cloned().collect());
    all.difference(&but).cloned().collect()
}

fn without<T: Clone>(items: &[T], at: usize) -> Vec<T> {
    [&items[..at], &items[at + 1..]].concat()
}

#[test]
fn the_opening_books_card_has_21_positions_and_needs_them_all() {
    let book = Book::open(concat!(env!("CARGO_MANIFEST_DIR"), "/opening.book")).unwrap();
    let card = Card::new(&mut solver(Misere).with_book(book).unwrap(), &start(5)).unwrap();
    assert_eq!((card.targets.len(), card.mirrored, card.smallest), (21, true, true));
    assert!(wins([start(5)], Misere, |left| is_on(&card, left)));
    for dropped in 0..card.targets.len() {
        let mut smaller = card.clone();
        smaller.targets.remove(dropped);
        assert!(!wins([start(5)], Misere, |left| is_on(&smaller, left)));
    }
    let text = card.to_string();
    assert!(text.lines().count() < 24, "{text}");
}

#[test]
fn eleven_rules_win_every_game_and_each_is_needed() {
    let found = RulesOfThumb::new(&mut solver(Misere), &start(5)).unwrap();
    assert_eq!((found.rules.len(), found.smallest), (11, true));
    assert!(rules_win(&found.rules, &[start(5)], Misere));
    for dropped in 0..11 {
        let fewer = without(&found.rules, dropped);
        assert!(!rules_win(&fewer, &[start(5)], Misere));
        let refused = RulesOfThumb::from_rules(&mut solver(Misere), &start(5), fewer);
        assert_eq!(refused.unwrap(), None);
    }
}

#[test]
fn the_second_player_punishes_130_openings_with_41_positions_or_26_rules() {
    let card = Card::new(&mut solver(Misere), Situation::from(&start(5)).second()).unwrap();
    let found =
        RulesOfThumb::new(&mut solver(Misere), Situation::from(&start(5)).second()).unwrap();
    let faced = openings_but(&start(5), card.unpunished.iter().map(|opening| &opening.leaves));
    assert_eq!((faced.len(), card.unpunished.len()), (130, 9));
    assert_eq!(card.unpunished, found.unpunished);
    assert_eq!((card.targets.len(), card.smallest, &card.opening), (41, true, &None));
    assert_eq!((found.rules.len(), found.smallest, &found.opening), (26, true, &None));
    assert!(rules_win(&found.rules, &faced, Misere));
    assert!(wins(faced, Misere, |left| is_on(&card, left)));
}

/// Reads the words for a side as a person would.
fn passes(words: &str, shape: &Shape) -> bool {
    let numbers = words.split([' ', '+']).filter_map(|word| word.parse::<u8>().ok());
    let (numbers, parts) = (numbers.collect::<Vec<u8>>(), shape.parts());
    let count = match words.contains("single") {
        true => parts.iter().filter(|&&part| part == 1).count(),
        false => parts.len(),
    };
    match words.split(' ').collect::<Vec<_>>()[..] {
        ["anything"] => true,
        ["nothing", "over", _] => parts.iter().all(|&part| part <= numbers[0]),
        ["a", "group", "of", _, "or", "more"] => parts.iter().any(|&part| part >= numbers[0]),
        ["no", "singles"] => count == 0,
        ["at", "most", ..] => count <= numbers[0].into(),
        ["at", "least", ..] => count >= numbers[0].into(),
        _ => parts == numbers,
    }
}

#[test]
fn a_rule_matches_just_what_its_words_say_and_all_of_that_is_lost() {
    let (mut game, mut waiting) = (BTreeSet::new(), vec![start(5)]);
    while let Some(position) = waiting.pop() {
        waiting.extend(after(&position).filter(|left| game.insert(left.clone())));
    }
    let mut solver = solver(Misere);
    let mut rules = RuleOfThumb::all(&mut solver, &start(5)).unwrap();
    let all: BTreeSet<_> = rules.iter().flat_map(|rule| rule.positions.clone()).collect();
    assert_eq!(all.len(), 178);
    assert!(all.iter().all(|position| !solver.verdict(position).unwrap().wins()));

    rules.extend(RulesOfThumb::new(&mut solver, &start(5)).unwrap().rules);
    rules
        .extend(RulesOfThumb::new(&mut solver, Situation::from(&start(5)).second()).unwrap().rules);
    for rule in rules {
        let [one, other] = &rule.sides;
        let is_straight = |at: &Position| passes(one, &at.balls) && passes(other, &at.frame);
        let level = game.iter().rev().filter(|position| position.balls.total() == rule.balls);
        let meant = level.filter(|&at| is_straight(at) || is_straight(&at.mirror()));
        assert!(meant.eq(&rule.positions), "{rule}");
        assert!(rule.sides.iter().all(|side| side == "anything" || rule.text.contains(side)));
    }
}

#[test]
fn a_rule_is_said_in_colours_and_pegs_either_way_round() {
    let found = RulesOfThumb::new(&mut solver(Misere), &start(5)).unwrap();
    let say = |text: &str| {
        let position = text.parse().unwrap();
        found.rule_for(&position).unwrap().text_for(&position)
    };
    assert_eq!(
        say("2,2,2,1 4,3"),
        "Leave 7 balls, with at most 2 balls of any colour and at most 4 spaces on any peg."
    );
    assert_eq!(
        say("4,3 2,2,2,1"),
        "Leave 7 balls, with at most 4 balls of any colour and at most 2 spaces on any peg."
    );
    assert_eq!(say("3,1 2,2"), "Leave 4 balls, with the spaces split 2+2.");
    assert_eq!(say("1 1"), "Leave 1 ball.");
}

#[test]
fn a_player_who_follows_the_eleven_rules_is_given_no_new_one() {
    let mut solver = solver(Misere);
    let whole = RulesOfThumb::new(&mut solver, &start(5)).unwrap().rules;
    for position in after(&whole[0].positions[0]) {
        let found = RulesOfThumb::new(&mut solver, &position).unwrap();
        assert!(found.rules.iter().all(|rule| whole.iter().any(|known| known.text == rule.text)));
        assert!(rules_win(&found.rules, &[position], Misere) && !found.smallest, "{found}");
    }
}

#[test]
fn quick_cards_win_and_are_near_the_least_size() {
    for (pegs, least) in [(3, 2), (4, 7), (6, 72)] {
        let card = Card::new(&mut solver(Misere), &start(pegs)).unwrap();
        assert!(wins([start(pegs)], Misere, |left| is_on(&card, left)) && !card.smallest);
        assert!((least..=least * 5 / 4).contains(&card.targets.len()), "{card}");
    }
}

#[test]
fn six_pegs_get_quick_rules_that_say_so() {
    let found = RulesOfThumb::new(&mut solver(Misere), &start(6)).unwrap();
    assert!(rules_win(&found.rules, &[start(6)], Misere) && found.rules.len() < 72);
    assert!(!found.smallest && found.to_string().contains("heuristic"));
}

#[test]
fn strategies_win_other_games_for_either_player() {
    let mut seconds = 0;
    for (text, ending) in GAMES.into_iter().flat_map(|text| [(text, Misere), (text, Normal)]) {
        let (start, solver) = (text.parse().unwrap(), &mut solver(ending));
        let card = Card::new(solver, &start).unwrap();
        assert!(wins(faced(&start, &card.opening), ending, |left| is_on(&card, left)), "{card}");
        let found = RulesOfThumb::new(solver, &start).unwrap();
        assert!(rules_win(&found.rules, &faced(&start, &found.opening), ending), "{found}");
        seconds += usize::from(card.opening.is_none());

        let card = Card::new(solver, Situation::from(&start).second()).unwrap();
        let lost = card.unpunished.iter().map(|opening| &opening.leaves);
        assert!(lost.clone().all(|left| !solver.verdict(left).unwrap().wins()), "{card}");
        let faced = openings_but(&start, lost);
        let found = RulesOfThumb::new(solver, Situation::from(&start).second()).unwrap();
        assert!(rules_win(&found.rules, &faced, ending), "{found}");
        assert!(wins(faced, ending, |left| is_on(&card, left)), "{card}");
    }
    assert!(seconds >= 3);
}

#[test]
fn a_strategy_too_large_to_use_is_refused() {
    assert!(matches!(Card::new(&mut solver(Misere), &start(9)), Err(Error::CardTooLarge)));
    let rules = RulesOfThumb::new(&mut solver(Misere), &start(7));
    assert!(matches!(rules, Err(Error::RulesTooLarge)));
}

#[test]
fn a_card_is_refused_with_a_figure_that_is_then_enough() {
    let card = |limit| {
        let solver = &mut Solver::new(Misere.into(), Settings::default().memory(limit));
        Card::new(solver, &start(7))
    };
    let Err(Error::TooBig { needed, .. }) = card(ByteSize(100_000)) else {
        panic!("it was allowed")
    };
    assert!(card(needed).is_ok());
}

#[test]
fn a_books_card_is_used_only_if_it_wins_and_is_not_taken_for_smallest() {
    let folder = tempfile::tempdir().unwrap();
    let from_book = |name: &str, pegs, targets: Vec<Position>| {
        let mut contents = Contents::new(start(pegs), Misere.into());
        contents.card = targets;
        let book = Book::build(&contents, folder.path().join(name), &Settings::default())?;
        Card::new(&mut solver(Misere).with_book(book)?, &start(pegs))
    };
    let targets = Card::new(&mut solver(Misere), &start(4)).unwrap().targets;
    let card = from_book("whole", 4, targets.clone()).unwrap();
    assert_eq!((&card.targets, card.smallest), (&targets, false));
    assert!(matches!(from_book("short", 4, without(&targets, 2)), Err(Error::Book(_))));

    let mut padded = Card::new(&mut solver(Misere), &start(5)).unwrap().targets;
    padded.push("2,2 2,2".parse().unwrap());
    assert!(!from_book("padded", 5, padded).unwrap().smallest);
}

/// Whether the player to move wins, by trying every line.
fn mover_wins(board: &Board, rules: &Rules) -> bool {
    let placements = board.placements(rules);
    placements.is_empty() || placements.iter().any(|(_, after)| !mover_wins(after, rules))
}

#[test]
fn under_colour_rules_every_reply_has_a_true_answer() {
    let (board, rules) = (Board::new(3).unwrap(), Rules::new(Misere, [ColourRule::Hanoi]));
    let solver = &mut Solver::new(rules.clone(), Settings::default());
    let play = |board: &Board, words: &str| board.play(words.parse().unwrap(), &rules).unwrap();
    assert!(matches!(Card::new(solver, &board), Err(Error::NeedsBoard)));

    let second = Replies::new(solver, Situation::from(&board).second()).unwrap();
    assert_eq!((second.wins, second.replies.len()), (false, 32));
    assert_eq!(second.replies.iter().filter(|reply| !reply.wins).count(), 1);

    let first = Replies::new(solver, &board).unwrap();
    let opened = play(&board, first.opening.as_ref().unwrap());
    assert!(first.wins && first.replies.iter().all(|reply| reply.wins));
    assert_eq!(first.replies.len(), opened.placements(&rules).len());
    for (from, replies) in [(&opened, first.replies), (&board, second.replies)] {
        for reply in replies {
            let faced = play(from, &reply.play);
            let answered = reply.answer.as_ref().map(|answer| play(&faced, answer));
            assert_eq!(reply.wins, answered.is_none_or(|left| !mover_wins(&left, &rules)));
        }
    }
}

#[test]
fn a_short_sheet_wins_every_line_of_play_by_its_words_alone() {
    let games = [(5, "hanoi"), (5, "hanoi, max-spread 3"), (4, "the last to move wins, hanoi")];
    for (pegs, rules) in games.map(|(pegs, rules)| (pegs, rules.parse::<Rules>().unwrap())) {
        let (start, solver) =
            (Board::new(pegs).unwrap(), &mut Solver::new(rules.clone(), Settings::default()));
        let sheet = Replies::new(solver, &start).unwrap();
        assert!(
            sheet.wins && sheet.last_rule.is_some() && !sheet.to_string().contains("ask"),
            "{sheet}"
        );
        let next = |board: &Board| board.placements(&rules).into_iter().map(|(_, after)| after);
        let is_over = |board: &Board| next(board).next().is_none();
        let play = |board: &Board, words: &str| board.play(words.parse().unwrap(), &rules).unwrap();
        // What the last rule asks for wins by the ending alone.
        let fits = |left: Board| match rules.ending() {
            Misere => !is_over(&left) && next(&left).all(|last| is_over(&last)),
            Normal => is_over(&left),
        };
        let is_won =
            |faced: Board| next(&faced).any(fits) || is_over(&faced) && rules.ending() == Misere;
        let opened = play(&start, sheet.opening.as_ref().unwrap());
        assert_eq!(sheet.replies.len(), next(&opened).count());
        for reply in &sheet.replies {
            let answered = play(&play(&opened, &reply.play), reply.answer.as_ref().unwrap());
            assert!(
                fits(answered.clone()) || !is_over(&answered) && next(&answered).all(is_won),
                "{reply:?}"
            );
        }
    }
}

#[test]
fn a_longer_sheet_says_how_many_moves_remain_and_where_they_are() {
    // The first player wins in 10 plies, and so in 5 moves.
    let solver = &mut Solver::new("not-on 5:5".parse().unwrap(), Settings::default());
    let sheet = Replies::new(solver, &Board::default()).unwrap();
    assert_eq!((sheet.moves_left, &sheet.last_rule), (3, &None));
    assert!(["at most 3 more moves", "--moves"].iter().all(|it| sheet.to_string().contains(it)));
}
