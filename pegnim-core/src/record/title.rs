//! Text that is skipped: what may be a title, and that none of it hides a rule.

use super::{
    error::Fault,
    rows::unbracketed,
    saved_game::SavedGame,
    setting::{Setting, is_colour},
};
use crate::{
    notation::{is_digits, is_superscript, number, plain, unmarked},
    position::Position,
    toy::{RuleForm, Toy},
};

/// The rules' words, beside the keywords in the table of rules. The manual prints them all.
#[rustfmt::skip]
const RULE_WORDS: &[&str] = &[
    "normal", "misere", "misère", "pegs", "peg", "without", "lost", "missing", "pairs", "maximum stack",
    "maximum spread", "last to move", "last to play", "last move", "last mover", "last ball",
    "last player", "moves last", "ending", "rules", "variant",
];

/// Those that only announce a rule.
const ANNOUNCERS: [&str; 3] = ["ending", "rules", "variant"];

/// Checks that whatever a skipped text says of the rules is true of this game.
pub(super) fn check_skipped(text: &str, game: &SavedGame) -> Result<(), Fault> {
    let all_words =
        || RULE_WORDS.iter().copied().chain(RuleForm::ALL.iter().map(RuleForm::keyword));
    let (text, toy) = (plain(text), game.toy());
    // Most texts are settled here, which matters in a file of a million rows.
    if !all_words().any(|word| word.split([' ', '-']).all(|part| text.contains(part)))
        || Setting::read(&text, toy).is_some_and(|found| found.iter().all(|it| it.holds_in(game)))
    {
        return Ok(());
    }
    // The best move that `solve` prints beside a position has these words.
    let all = Setting::words(&text.replace("on pegs with", ""), toy);
    let words = unmarked(&all);
    let holds = |from: usize| {
        let found = Setting::leading(&words[from..], toy).filter(|(found, _)| !found.is_empty());
        found.is_some_and(|(found, rest)| {
            let beside = [words[..from].last(), rest.first()];
            found.iter().all(|setting| setting.holds_in(game))
                && !beside
                    .iter()
                    .flatten()
                    .any(|it| ["no", "not", "non", "false", "0"].contains(it))
        })
    };
    let mut announced = None;
    let mut has_rule = false;
    for (at, word) in (0..words.len()).filter_map(|at| Some((at, rule_word(&words, at, toy)?))) {
        // A setting starts at its rule's word, but for `4 pegs` and `moves last wins`.
        let from = match word {
            "pegs" | "peg" => at.saturating_sub(1),
            "moves last" => at + 1,
            _ => at,
        };
        if ANNOUNCERS.contains(&word) {
            announced = Some(word);
        } else if holds(from) || holds(at) {
            has_rule = true;
        } else {
            return Err(Fault::RuleWord(word.into()));
        }
    }
    announced.filter(|_| !has_rule).map_or(Ok(()), |word| Err(Fault::RuleWord(word.into())))
}

/// The rule's word that starts at this one of a text's words.
fn rule_word(words: &[&str], at: usize, toy: &Toy) -> Option<&'static str> {
    if let Some((form, _)) = RuleForm::leading(&words[at..]) {
        return Some(form.keyword());
    }
    let starts = |phrase: &&str| words[at..].starts_with(&Vec::from_iter(phrase.split(' ')));
    let is_ball = |word: &&str| *word == "ball" || word.len() > 1 && is_colour(word, toy);
    RULE_WORDS.iter().copied().find(starts).filter(|&word| match word {
        "peg" => at > 0 && number(words[at - 1]).is_some(),
        "lost" | "missing" => words.iter().any(is_ball),
        _ => true,
    })
}

/// Whether a line is plainly no move and no position, however badly typed.
pub(super) fn is_title(text: &str, toy: &Toy) -> bool {
    let text = plain(text);
    let has_word = text.split(|c: char| !c.is_alphabetic()).any(|word| word.chars().count() > 2);
    let is_date = |word: &str| word.split(['-', '/', '.']).filter(|it| is_digits(it)).count() > 2;
    (has_word || text.split([' ', '\t', ',', ';', '"']).any(is_date))
        && !ends_in_position(&text)
        && !is_like_move(&text, toy)
}

/// Whether a text is a position, but for any words before it.
pub(super) fn ends_in_position(text: &str) -> bool {
    let sides = text.trim_start_matches(|c: char| !c.is_ascii_digit() && !"([".contains(c));
    has_shape(sides) && sides.parse::<Position>().is_ok()
}

/// Whether a text has a colour beside a number, or a clause that ends as a move does.
fn is_like_move(text: &str, toy: &Toy) -> bool {
    let words = |text: &str| {
        let all = Setting::words(text, toy);
        Vec::from_iter(unmarked(&all).into_iter().filter(|&it| it != "peg").map(String::from))
    };
    let is_number = |word: &str| number(word).is_some();
    let is_name = |word: &str| {
        let is_own = toy.colour(word).is_ok_and(|colour| colour.number() <= toy.size());
        is_own && word.chars().count() > 1 && !is_number(word)
    };
    let ends_as_move = |clause: &str| match &words(clause)[..] {
        [.., on, peg] if on == "on" => is_number(peg),
        [.., colour, on, peg] => is_name(colour) && on.len() <= 2 && is_number(peg),
        _ => false,
    };
    let is_count = |a: &str, b: &str| is_number(a) && is_name(b);
    // A remark in brackets may speak of balls, but a move in brackets is no title.
    let outside: String = unbracketed(text).map(|(_, c)| c).collect();
    words(&outside).windows(2).any(|it| is_count(&it[0], &it[1]) || is_count(&it[1], &it[0]))
        || text.split([',', ';', '\t', '|', '(', '[', '{']).any(ends_as_move)
}

/// Whether a text has what only a side of a position would: `3,1`, `[2` or `2^`.
pub(super) fn has_shape(text: &str) -> bool {
    let is_count = |word: Option<&str>| word.is_some_and(|it| matches!(it.len(), 1 | 2));
    let is_gap = |c: char| !c.is_ascii_digit();
    let follows_count = |at: usize| is_count(text[..at].rsplit(is_gap).next());
    let precedes_count = |at: usize| is_count(text[at + 1..].split(is_gap).next());
    text.char_indices().any(|(at, mark)| match mark {
        '[' => precedes_count(at),
        ',' => follows_count(at) && precedes_count(at),
        _ => (mark == '^' || is_superscript(mark)) && follows_count(at),
    })
}
