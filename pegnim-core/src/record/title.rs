//! Text that is skipped: what may be a title, and that none of it hides a rule.

use std::sync::LazyLock;

use super::{
    error::Fault,
    rows::{EDGES, unbracketed},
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
    "last player", "moves last", "ending", "rules", "variant", "toy",
];

/// Those that only announce a rule.
const ANNOUNCERS: [&str; 3] = ["ending", "rules", "variant"];

/// What switches a rule off, beside its word.
const DENIALS: [&str; 7] = ["no", "n", "not", "non", "off", "false", "0"];

/// A quick test that clears most texts, which matters in a file of a million rows.
pub(super) fn may_hold_rule(text: &str) -> bool {
    static STARTS: LazyLock<Vec<&[u8]>> = LazyLock::new(|| {
        let all = RULE_WORDS.iter().copied().chain(RuleForm::ALL.iter().map(RuleForm::keyword));
        all.filter_map(|it| it.split([' ', '-']).next()).map(str::as_bytes).collect()
    });
    let mut words =
        text.as_bytes().split(|byte| !byte.is_ascii_alphabetic()).filter(|it| it.len() > 1);
    let starts = |word: &[u8], it: &[u8]| {
        word[0] | 32 == it[0]
            && word.get(..it.len()).is_some_and(|own| own.eq_ignore_ascii_case(it))
    };
    !text.is_ascii() || words.any(|word| STARTS.iter().any(|it| starts(word, it)))
}

/// Checks that whatever a skipped text says of the rules is true of this game.
pub(super) fn check_skipped(text: &str, game: &SavedGame) -> Result<(), Fault> {
    let toy = game.toy();
    let all_hold = |found: Vec<Setting>| found.iter().all(|it| it.holds_in(game));
    if !may_hold_rule(text) || Setting::read(text, toy).is_some_and(all_hold) {
        return Ok(());
    }
    // `solve` prints a best move beside each position, and a pair goes "on pegs with" so many free.
    let all = Setting::words(&plain(text).replace("on pegs with", ""), toy);
    let words = unmarked(&all);
    let holds = |from: usize| {
        let found = Setting::leading(&words[from..], toy).filter(|(found, _)| !found.is_empty());
        found.is_some_and(|(found, rest)| {
            let beside = [words[..from].last(), rest.first()];
            found.iter().all(|setting| setting.holds_in(game))
                && !beside.iter().flatten().any(|it| DENIALS.contains(it))
        })
    };
    let has_ball =
        words.iter().any(|word| *word == "ball" || word.len() > 1 && is_colour(word, toy));
    let mut announced = None;
    let mut has_rule = false;
    for (at, word) in (0..words.len()).filter_map(|at| Some((at, rule_word(&words, at, has_ball)?)))
    {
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
fn rule_word(words: &[&str], at: usize, has_ball: bool) -> Option<&'static str> {
    if let Some((form, _)) = RuleForm::leading(&words[at..]) {
        return Some(form.keyword());
    }
    let starts = |phrase: &&str| words[at..].starts_with(&Vec::from_iter(phrase.split(' ')));
    RULE_WORDS.iter().copied().find(starts).filter(|&word| match word {
        "peg" => at > 0 && number(words[at - 1]).is_some(),
        "toy" => words.iter().skip(at + 1).take(2).filter(|it| is_digits(it)).count() == 2,
        "lost" | "missing" => has_ball,
        _ => true,
    })
}

/// The settings that a line starts with, and what follows their `;` or starts their remark.
pub(super) fn leading_settings<'a>(text: &'a str, toy: &Toy) -> Option<(Vec<Setting>, &'a str)> {
    let upto = |marks: &str| {
        let end = unbracketed(text).find(|&(at, c)| at > 0 && marks.contains(c));
        let (lead, rest) = text.split_at(end.map_or(text.len(), |(at, _)| at));
        Some((Setting::read(lead, toy).filter(|it| !it.is_empty())?, rest.trim_start_matches(';')))
    };
    // A board has `;` between its pegs, and a spreadsheet may put one after any keyword.
    let first = text.split(|c: char| !c.is_alphabetic()).find(|word| !word.is_empty())?;
    upto(if first.eq_ignore_ascii_case("board") { "([{" } else { ";([{" }).or_else(|| upto(""))
}

/// The parts of a title that are rules by themselves, as in `Mum v Kid, 4 pegs`, and its other parts.
pub(super) fn settings_in_title(title: &str, toy: &Toy) -> (Vec<Setting>, String) {
    let title = [" - ", " where ", " when "]
        .iter()
        .fold(title.to_lowercase(), |it, gap| it.replace(gap, ","));
    let (mut settings, mut rest) = (Vec::new(), Vec::new());
    let title = title.replace(": last", ", last");
    for part in title.split([',', ';', '\t', '|', '(', ')', '[', ']', '—']) {
        match Setting::read(part, toy) {
            Some(found) if !found.is_empty() && found.iter().all(Setting::is_rule_or_size) => {
                settings.extend(found)
            }
            _ => rest.push(part),
        }
    }
    (settings, rest.join(","))
}

/// Whether a line switches what it names off, as `Hanoi,FALSE` and `[ ] hanoi` do.
pub(super) fn is_unticked(line: &str) -> bool {
    let mut parts = line.split([',', ';', '\t', '|', '(', ')', '[', ']']).map(plain);
    line.contains("[ ]") || parts.any(|part| DENIALS.contains(&part.trim_matches(EDGES)))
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

/// Whether a text has a colour beside a number, or a clause that starts or ends as a move does.
fn is_like_move(text: &str, toy: &Toy) -> bool {
    let words = |text: &str| {
        let all = Setting::words(text, toy);
        Vec::from_iter(unmarked(&all).into_iter().filter(|&it| it != "peg").map(String::from))
    };
    let is_number = |word: &str| number(word).is_some();
    let is_name =
        |word: &str| toy.is_own_colour(word) && word.chars().count() > 1 && !is_number(word);
    let is_on = |word: &str| word.len() == 2 || word == "onto";
    let is_move = |clause: &str| match &words(clause)[..] {
        [colour, on, ..] if is_name(colour) && on == "on" => true,
        [count, _, on, peg, ..] if is_number(count) && is_on(on) && is_number(peg) => true,
        [.., on, peg] if on == "on" => is_number(peg),
        [.., colour, on, peg] => is_name(colour) && is_on(on) && is_number(peg),
        _ => false,
    };
    let is_count = |a: &str, b: &str| is_number(a) && is_name(b);
    // A remark in brackets may speak of balls, but a move in brackets is no title.
    let outside: String = unbracketed(text).map(|(_, c)| c).collect();
    words(&outside).windows(2).any(|it| is_count(&it[0], &it[1]) || is_count(&it[1], &it[0]))
        || text.split([',', ';', '\t', '|', ':', '(', '[', '{']).any(is_move)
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
