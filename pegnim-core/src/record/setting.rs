//! One fact about how a game was set up: `pegs 4`, `without red`, `Rules: normal`.

use derive_more::Display;

use crate::{
    notation::{is_digits, is_mark, number, plain, unmarked},
    toy::{Ending, Paint, RuleForm, Seat, Toy},
};

/// Words that people put around a setting, and that change nothing.
#[rustfmt::skip]
const FILLERS: &[&str] = &[
    "rule", "rules", "variant", "ending", "setting", "settings", "option", "options", "mode", "game",
    "toy", "play", "played", "playing", "convention", "with", "under", "using", "used", "apply",
    "tower", "towers", "of", "on", "to", "a", "an", "the", "and", "is", "are", "was", "we", "our",
    "ball", "balls", "move", "moves", "mover", "player", "who", "whoever", "takes", "places", "puts",
    "standard", "usual", "original", "classic", "default", "none", "number",
];

/// Colours stay as they were typed, since a later setting may give the toy its names.
#[derive(Clone, Debug, PartialEq, Eq, Display)]
pub(super) enum Setting {
    #[display("version {_0}")]
    Version(u32),
    #[display("pegs {_0}")]
    Pegs(u8),
    #[display("toy {_0}")]
    Toy(String),
    #[display("colours {_0}")]
    Colours(String),
    #[display("peg-order {_0}")]
    PegOrder(String),
    #[display("without {_0}")]
    Without(String),
    /// As `Without`, but in prose, which may only restate a `without`.
    #[display("without {_0}")]
    Lost(String),
    #[display("{}", if *_0 == Ending::Normal { "normal" } else { "misere" })]
    Ending(Ending),
    Rule(String),
    #[display("board {_0}")]
    Board(String),
    #[display("seat {_0}")]
    Seat(Seat),
    #[display("level {_0}")]
    Level(String),
}

impl Setting {
    /// The settings that a text spells, if it has nothing else but filler.
    pub(super) fn read(text: &str, toy: &Toy) -> Option<Vec<Self>> {
        if let Some(list) = Self::read_list(text, toy) {
            return Some(vec![list]);
        }
        let all = Self::words(text, toy);
        let (mut settings, mut rest) = (Vec::new(), &unmarked(&all)[..]);
        while !rest.is_empty() {
            let found;
            (found, rest) = Self::leading(rest, toy)?;
            settings.extend(found);
        }
        Some(settings)
    }

    /// The words of a text, in which `pegs4` is two, and `-4`, `.4` and `<4` are no numbers.
    pub(super) fn words(text: &str, toy: &Toy) -> Vec<String> {
        let mut marked = String::new();
        for c in plain(text).replace("peg nim", "").chars() {
            let is_signed = [" -", " .", "<", ">"].iter().any(|sign| marked.ends_with(sign));
            marked += if is_signed && c.is_ascii_digit() { "minus" } else { "" };
            marked.push(c);
        }
        let parted = |word: String| {
            let (letters, digits) = word.split_at(word.trim_end_matches(char::is_numeric).len());
            let is_two = letters != "minus" && toy.colour(&word).is_err();
            if is_two { [letters.into(), digits.into()] } else { [word, String::new()] }
        };
        toy.words(&marked).into_iter().flat_map(parted).filter(|word| !word.is_empty()).collect()
    }

    /// The settings that some words start with, which are none for a filler, and the words after.
    pub(super) fn leading<'a>(
        words: &'a [&'a str],
        toy: &Toy,
    ) -> Option<(Vec<Self>, &'a [&'a str])> {
        let (setting, rest) = match *words {
            ["version", number, ref rest @ ..] => {
                (Self::Version(number.parse().ok().filter(|&it| it > 0)?), rest)
            }
            ["seat", seat, ref rest @ ..] => (Self::Seat(seat.parse().ok()?), rest),
            ["level", word] if number(word).is_none() && word.chars().all(char::is_alphabetic) => {
                (Self::Level(word.into()), &[][..])
            }
            ["pegs" | "peg", count, ref rest @ ..] | [count, "pegs" | "peg", ref rest @ ..]
                if is_digits(count) || number(count).is_some() =>
            {
                (Self::Pegs(number(count).unwrap_or(0)), rest)
            }
            [usual, "rules" | "ending", ref rest @ ..]
            | ["rules" | "ending", usual, ref rest @ ..]
                if ["standard", "usual", "original", "classic", "default"].contains(&usual) =>
            {
                (Self::Ending(Ending::Misere), rest)
            }
            ["normal", ref rest @ ..] => (Self::Ending(Ending::Normal), rest),
            ["misere" | "misère", ref rest @ ..] => (Self::Ending(Ending::Misere), rest),
            ["last", ref rest @ ..] => {
                let verb =
                    rest.iter().position(|word| !FILLERS.contains(word) && *word != "one")?;
                let endings = [("wins", Ending::Normal), ("loses", Ending::Misere)];
                let (_, ending) = endings.into_iter().find(|&(word, _)| word == rest[verb])?;
                (Self::Ending(ending), &rest[verb + 1..])
            }
            _ if let Some((form, rest)) = RuleForm::leading(words) => {
                // A rule that is cut short is kept, for its own message.
                let (values, rest) = rest.split_at(form.values(rest));
                let gap = if form.value_name() == Some("A:B") { ":" } else { " " };
                let text = format!("{} {}", form.keyword(), values.join(gap));
                (Self::Rule(text.trim_end().into()), rest)
            }
            ["without", colour] => (Self::Without(colour.into()), &[][..]),
            [how @ ("without" | "lost" | "missing"), ref rest @ ..] => {
                let (balls, rest) = read_balls(rest, toy);
                let lost = if how == "without" { Self::Without } else { Self::Lost };
                // `Lost: none` sets nothing, but `without hanoi` must not set hanoi.
                let is_whole = !balls.is_empty() || how != "without" && rest.is_empty();
                return is_whole.then(|| (balls.into_iter().map(lost).collect(), rest));
            }
            ["on", "peg", ..] => return None,
            [word, ref rest @ ..] if FILLERS.contains(&word) => return Some((Vec::new(), rest)),
            _ => return None,
        };
        Some((vec![setting], rest))
    }

    /// A setting whose value is all the rest of the text.
    fn read_list(text: &str, toy: &Toy) -> Option<Self> {
        let text = plain(text);
        let after = |keywords: &[&str]| {
            let text = text.trim_start_matches(|c: char| !c.is_alphanumeric());
            let rest = keywords.iter().find_map(|keyword| text.strip_prefix(keyword))?;
            let value = rest.strip_prefix([' ', '\t', ':', '=', ',', ';', '"'])?;
            let value = value.trim_matches([' ', '\t', ':', '=', ',', ';', '"']);
            Some((value.to_owned(), toy.words(value))).filter(|_| !value.is_empty())
        };
        if let Some((sizes, _)) = after(&["toy"]) {
            (!sizes.contains(char::is_alphabetic) && sizes.contains(['[', ',', '^', ' ']))
                .then_some(Self::Toy(sizes))
        } else if let Some((list, words)) = after(&["colours", "colors"]) {
            let is_prose = ["of", "and", "on", "in"].contains(&words.first()?.as_str());
            (!is_prose).then_some(Self::Colours(list))
        } else if let Some((list, words)) = after(&["peg-order", "peg order", "peg_order", "order"])
        {
            let is_pegs = words.iter().all(|word| is_mark(word) || is_digits(word));
            (is_pegs || text.contains("peg")).then_some(Self::PegOrder(list))
        } else {
            let (stacks, words) = after(&["board"])?;
            let has_peg = words.windows(2).any(|pair| number(&pair[0]).is_some() && pair[1] == ":");
            (has_peg || is_colour(words.first()?, toy)).then_some(Self::Board(stacks))
        }
    }
}

/// Whether a word is a name or letter of the toy's colours, or any common colour's name.
pub(super) fn is_colour(word: &str, toy: &Toy) -> bool {
    toy.is_own_colour(word) && number(word).is_none() && word != "a" || Paint::named(word).is_some()
}

/// The balls that some words start with, as in `a red and 2 blue balls`, and the words after them.
fn read_balls<'a>(mut words: &'a [&'a str], toy: &Toy) -> (Vec<String>, &'a [&'a str]) {
    let mut balls = Vec::new();
    loop {
        words = match *words {
            [colour, ref more @ ..] if is_colour(colour, toy) => {
                balls.push(colour.into());
                more
            }
            [count, colour, ref more @ ..]
                if let Some(count) = number(count)
                    && is_colour(colour, toy) =>
            {
                balls.extend(vec![colour.into(); count.into()]);
                more
            }
            [word, ref more @ ..] if FILLERS.contains(&word) => more,
            _ => return (balls, words),
        };
    }
}
