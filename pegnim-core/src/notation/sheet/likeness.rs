//! What a line was meant as, however badly it is spelled. Only a line that is like nothing here may
//! be skipped as a title.

use crate::{
    Board, Paint, Position, RuleForm, Toy,
    notation::{
        placement::{FILLERS, ON},
        plain,
        position::is_superscript,
        words::{is_digits, is_mark, number, unmarked, words},
    },
};

/// Words that people put around a setting, and that change nothing.
#[rustfmt::skip]
pub(super) const AROUND_SETTINGS: [&str; 52] = [
    "rule", "rules", "variant", "ending", "setting", "settings", "option", "options", "mode", "game",
    "toy", "play", "played", "playing", "convention", "with", "under", "using", "used", "apply",
    "tower", "towers", "of", "on", "to", "a", "an", "the", "and", "is", "are", "was", "we", "our",
    "ball", "balls", "move", "moves", "mover", "player", "who", "whoever", "takes", "places", "puts",
    "standard", "usual", "original", "classic", "default", "none", "number",
];

/// Words that may name a rule, beside the rules' own keywords.
#[rustfmt::skip]
pub(super) const RULE_WORDS: [&str; 13] = [
    "normal", "misere", "misère", "hanoi", "without", "lost", "missing", "pegs", "toy", "pairs", "last",
    "wins", "loses",
];

#[rustfmt::skip]
const MONTHS: [&str; 12] = [
    "january", "february", "march", "april", "may", "june", "july", "august", "september", "october",
    "november", "december",
];

/// Whether a word is one slip of the hand from another, or is that word.
fn is_near(word: &str, other: &str) -> bool {
    word.len().abs_diff(other.len()) <= 4 && strsim::osa_distance(word, other) <= 1
}

/// Whether a word is the name, not the letter or number, of one of the toy's colours.
fn is_own_colour(word: &str, toy: &Toy) -> bool {
    let is_name = |colour| toy.name(colour) == word || word.chars().count() > 1;
    number(word).is_none()
        && toy.colour(word).is_ok_and(|colour| colour.number() <= toy.size() && is_name(colour))
}

/// Whether a word is a name or letter of the toy's colours, or any common colour's name.
pub(super) fn is_colour(word: &str, toy: &Toy) -> bool {
    let is_letter = |colour| toy.letter(colour).to_lowercase().eq(word.chars());
    is_own_colour(word, toy)
        || toy.colours().any(is_letter) && !FILLERS.contains(&word)
        || [word, word.trim_end_matches('s')].into_iter().any(|it| Paint::named(it).is_some())
}

/// Whether a clause has `on 5` or `on peg five`, with nothing after it or `and`.
fn lands(words: &[&str]) -> bool {
    let words: Vec<_> = words.iter().copied().filter(|&word| word != "peg").collect();
    words.split(|&word| word == "and").any(|half| match half {
        [.., "on" | "onto", peg] => number(peg).is_some(),
        _ => false,
    })
}

/// The text without its dates, times and `game 2`, whose numbers are no counts or pegs.
pub(super) fn undated(text: &str) -> String {
    let text = plain(text);
    let chunks: Vec<_> = text.split_whitespace().collect();
    let bare =
        |at: usize| chunks.get(at).map_or("", |it| it.trim_matches(|c: char| !c.is_alphanumeric()));
    let is_month =
        |word: &str| word.len() > 2 && MONTHS.iter().any(|month| month.starts_with(word));
    let is_date = |at: usize| {
        let (word, before) = (bare(at), bare(at.wrapping_sub(1)));
        let groups: Vec<_> = word.split(['-', '/', '.', ':', 't']).collect();
        let is_ordinal =
            ["st", "nd", "rd", "th"].iter().filter_map(|it| word.strip_suffix(it)).any(is_digits);
        is_ordinal
            || groups.iter().copied().all(is_digits)
                && match groups[..] {
                    [year] if year.len() == 4 => true,
                    [_] => {
                        is_month(bare(at + 1))
                            || is_month(before)
                            || ["game", "round"].contains(&before)
                    }
                    [_, second] => word.contains('/') || second.len() > 1,
                    _ => true,
                }
    };
    let kept = (0..chunks.len()).map(|at| match is_date(at) {
        true if chunks[at].ends_with(',') => "date,",
        true => "date",
        false => chunks[at],
    });
    kept.collect::<Vec<_>>().join(" ")
}

/// Whether a text was meant as a move.
pub(super) fn is_like_move(text: &str, toy: &Toy) -> bool {
    // `g3` and `on5` are two words each.
    let pieces = |word: &String| -> Vec<String> {
        let cut = word.find(|c: char| c.is_ascii_digit()).filter(|_| !is_own_colour(word, toy));
        let (letters, rest) = word.split_at(cut.unwrap_or(word.len()));
        [letters.into()].into_iter().chain(words(rest)).filter(|it| !it.is_empty()).collect()
    };
    let all: Vec<_> = toy.words(&undated(text)).iter().flat_map(pieces).collect();
    let all: Vec<_> = all.iter().map(String::as_str).collect();

    let is_number = |word: &&str| number(word).is_some_and(|it| it <= Board::MAX_PEGS);
    let is_own = |word: &&str| is_own_colour(word, toy);
    let is_any_colour = |word: &&str| {
        let word = word.strip_suffix("on").filter(|it| is_colour(it, toy)).unwrap_or(word);
        let is_slip = |colour| {
            is_near(word, toy.name(colour)) || is_near(word.trim_end_matches('s'), toy.name(colour))
        };
        is_colour(word, toy) || word.len() > 2 && toy.colours().any(is_slip)
    };
    let has_only_its_words = |words: &[&str]| {
        let has_number = words.iter().any(is_number);
        let is_link = |word: &&str| {
            ON.contains(word) || has_number && word.len() <= 2 && !["v", "vs"].contains(word)
        };
        let is_known = |word: &&str| {
            is_mark(word)
                || is_number(word)
                || is_link(word)
                || FILLERS.contains(word)
                || is_any_colour(word)
        };
        let has_on = words.iter().any(|word| ON.contains(word));
        let signs = [has_number, has_on, words.iter().any(is_any_colour)];
        words.iter().all(is_known)
            && (words.iter().any(is_own) || signs.iter().filter(|&&it| it).count() > 1)
    };
    let has_its_shape = |clause: &[&str]| {
        let words = unmarked(clause);
        let is_placed =
            |run: &[&str]| is_any_colour(&run[0]) && run[1] == "on" && is_number(&run[2]);
        lands(&words)
            || words.iter().any(is_own) && words.iter().any(is_number)
            || words.windows(3).any(is_placed)
            || matches!(words[..], [colour, "on", ..] if toy.colour(colour).is_ok())
    };
    let after_name =
        all.splitn(2, |&word| word == ":").nth(1).filter(|rest| rest.iter().any(is_number));
    has_only_its_words(&all)
        || after_name.is_some_and(has_only_its_words)
        || all.split(|word| [",", ";"].contains(word)).any(has_its_shape)
}

/// Whether a text was meant as a setting. `words` are its words, without marks.
pub(super) fn is_like_setting(text: &str, words: &[&str], toy: &Toy) -> bool {
    const KEYWORDS: [&str; 6] = ["normal", "misere", "hanoi", "without", "beside", "pegs"];
    const DENIALS: [&str; 6] = ["lost", "missing", "minus", "not", "no", "never"];
    const OTHERS: [&str; 11] =
        ["peg", "next", "top", "above", "below", "may", "can", "cannot", "go", "colours", "colors"];
    let has = |wanted: &[&str]| words.iter().any(|word| wanted.contains(word));
    let has_number = words.iter().any(|word| number(word).is_some());
    let is_keyword = |word: &&str| {
        let is_meant = |&it: &&str| is_near(word, it) && (it != "pegs" || has_number);
        *word != "peg" && KEYWORDS.iter().any(is_meant)
    };
    let is_known = |word: &&str| {
        [&AROUND_SETTINGS[..], &DENIALS, &OTHERS].iter().any(|list| list.contains(word))
            || is_keyword(word)
            || number(word).is_some()
            || is_colour(word, toy)
    };
    // `red no 1` is a slip for a move.
    let denies_colour = has(&DENIALS)
        && words.iter().any(|word| is_colour(word, toy))
        && !matches!(words, [.., "no", peg] if number(peg).is_some());
    let has_only_its_words = words.iter().all(is_known)
        && !lands(words)
        && (words.iter().any(is_keyword) || denies_colour);
    let is_labelled = plain(text).split_once([':', '=', '"']).is_some_and(|(label, _)| {
        let label = self::words(label);
        let labels = ["rule", "rules", "variant", "ending", "lost", "missing"];
        label.iter().all(|word| is_known(&word.as_str()))
            && label.iter().any(|word| labels.contains(&word.as_str()))
    });
    // `Hanoi, 3 May` and `Max Stack vs Mum` are titles, but `not on red` and `Maximum stak 2` are not.
    let starts_with_rule =
        RuleForm::ALL.iter().any(|form| match (form.keyword().split_once('-'), words) {
            (Some(keyword), [a, b, ..]) if form.is_about_colours() => keyword == (*a, *b),
            (Some((first, second)), [a, b, values @ ..]) => {
                let name = b.trim_end_matches(char::is_numeric);
                a.starts_with(first)
                    && is_near(name, second)
                    && (has_number || name != *b)
                    && values.iter().all(|value| number(value).is_some())
            }
            _ => false,
        });
    let is_ending = has(&["last"])
        && has(&["move", "moves", "ball", "player"])
        && has(&["wins", "loses", "win", "lose", "winner", "loser"]);
    matches!(words, ["version" | "pegs" | "without", ..])
        || starts_with_rule
        || has_only_its_words
        || is_labelled
        || is_ending
}

/// Whether a text was meant as a position, perhaps after some words.
pub(super) fn is_like_position(text: &str) -> bool {
    let rest = text.trim_start_matches(|c: char| !c.is_ascii_digit() && !"([".contains(c));
    // Or one mistyped, as in `A: 3,x 2,2`.
    let all = words(&undated(text));
    let words = unmarked(&all);
    let counts: Vec<_> = words.iter().map(|word| word.parse::<u8>().is_ok()).collect();
    let is_notation = |c: char| ",([^".contains(c) || is_superscript(c);
    rest.contains(is_notation) && rest.parse::<Position>().is_ok()
        || counts.iter().filter(|&&it| it).count() > 2
            && counts.windows(2).any(|pair| pair == [true, true])
            && !words.iter().any(|word| ON.contains(word))
}

/// Whether a text says how the game ended: `1-0`, `First player wins`.
pub(super) fn is_result(text: &str, toy: &Toy) -> bool {
    const VERDICTS: [&str; 9] =
        ["wins", "win", "won", "winner", "loses", "lost", "resigns", "resigned", "result"];
    match unmarked(&words(text))[..] {
        ["1", "0"] | ["0", "1"] => true,
        ref words => {
            let unscored = text.replace("1-0", "").replace("0-1", "");
            words.iter().any(|word| VERDICTS.contains(word)) && !is_like_move(&unscored, toy)
        }
    }
}
