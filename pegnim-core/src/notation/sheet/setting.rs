//! One fact about how a game was set up: `pegs 4`, `without red`, `Rules: normal`.

use std::fmt;

use super::{
    VERSION,
    fault::Fault,
    likeness::{AROUND_SETTINGS, is_colour, is_like_setting},
};
use crate::{
    Ending, RuleForm, Rules, Seat, Toy,
    notation::{
        excerpt, plain,
        words::{is_digits, is_mark, number, unmarked},
    },
    toy::STOCK,
};

/// Colours stay as they were typed, since a later setting may give the toy its names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Setting {
    Version(u32),
    Pegs(u8),
    Colours(String),
    PegOrder(String),
    Without(String),
    /// As `Without`, but in prose, which may only restate a `without`.
    Lost(String),
    Ending(Ending),
    ColourRule(String),
    MoveRule(String),
    Board(String),
    Seat(Seat),
    Level(String),
}

/// What a setting is about. A text that speaks of one of these has said all about it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Topic {
    Pegs,
    Colours,
    PegOrder,
    Lost,
    Rules,
    Board,
}

impl Setting {
    /// The first version of the format that has it.
    pub(super) fn version(&self) -> u32 {
        match self {
            Self::Colours(_)
            | Self::PegOrder(_)
            | Self::Board(_)
            | Self::Seat(_)
            | Self::Level(_) => 2,
            Self::MoveRule(_) => 3,
            _ => 1,
        }
    }

    pub(super) fn topic(&self) -> Option<Topic> {
        match self {
            Self::Pegs(_) => Some(Topic::Pegs),
            Self::Colours(_) => Some(Topic::Colours),
            Self::PegOrder(_) => Some(Topic::PegOrder),
            Self::Without(_) | Self::Lost(_) => Some(Topic::Lost),
            Self::Ending(_) | Self::ColourRule(_) | Self::MoveRule(_) => Some(Topic::Rules),
            Self::Board(_) => Some(Topic::Board),
            Self::Version(_) | Self::Seat(_) | Self::Level(_) => None,
        }
    }

    /// Whether it changes the game, and is short enough to stand in a title.
    pub(super) fn is_rule_or_size(&self) -> bool {
        matches!(self.topic(), Some(Topic::Pegs | Topic::Lost | Topic::Rules))
    }

    /// Whether it is an ending or a rule of this toy, and does not merely start like one.
    pub(super) fn is_whole_rule(&self, toy: &Toy) -> bool {
        match self {
            Self::ColourRule(rule) | Self::MoveRule(rule) => toy.any_rule(rule).is_ok(),
            other => matches!(other, Self::Ending(_)),
        }
    }

    /// The rule of this form that is written so.
    pub(super) fn rule(form: &RuleForm, text: String) -> Self {
        if form.is_about_colours() { Self::ColourRule(text) } else { Self::MoveRule(text) }
    }

    /// The settings in a text. There are none if it was not meant as any.
    pub(super) fn read(text: &str, toy: &Toy) -> Result<Vec<Self>, Fault> {
        if let Some(list) = Self::read_list(text, toy) {
            return Ok(vec![list]);
        }
        let all = toy.words(&plain(text).replace("peg nim", ""));
        let words = unmarked(&all);
        let Some(mut settings) = Self::read_words(&words, toy) else {
            let is_meant = toy.placement(text).is_err() && is_like_setting(text, &words, toy);
            return if is_meant { Err(Fault::Setting(excerpt(text))) } else { Ok(Vec::new()) };
        };
        for setting in &mut settings {
            match setting {
                Self::Version(newer) if *newer > VERSION => return Err(Fault::Version(*newer)),
                Self::MoveRule(rule)
                    if RuleForm::ALL.iter().any(|form| form.has_signed_value(text)) =>
                {
                    *rule = text.trim().into()
                }
                Self::Pegs(pegs) if text.contains(&format!(" -{pegs}")) => *pegs = 0,
                _ => {}
            }
        }
        Ok(settings)
    }

    /// A setting whose value is all the rest of the text.
    pub(super) fn read_list(text: &str, toy: &Toy) -> Option<Self> {
        let text = plain(text);
        let after = |keywords: &[&str]| {
            let text = text.trim_start_matches(|c: char| !c.is_alphanumeric());
            let rest = keywords.iter().find_map(|keyword| text.strip_prefix(keyword))?;
            let value = rest.strip_prefix([' ', '\t', ':', '=', ',', '"'])?;
            let value = value.trim_matches([' ', '\t', ':', '=', ',', ';', '"']);
            Some((value.to_owned(), toy.words(value))).filter(|_| !value.is_empty())
        };
        if let Some((list, words)) = after(&["colours", "colors"]) {
            let is_prose = ["of", "and", "on", "in"].contains(&words.first()?.as_str());
            (!is_prose).then_some(Self::Colours(list))
        } else if let Some((list, words)) = after(&["peg-order", "peg order", "peg_order", "order"])
        {
            let is_pegs = words.iter().all(|word| is_mark(word) || word.parse::<u64>().is_ok());
            (is_pegs || text.contains("peg")).then_some(Self::PegOrder(list))
        } else {
            let (stacks, words) = after(&["board"])?;
            let has_peg = words.windows(2).any(|pair| number(&pair[0]).is_some() && pair[1] == ":");
            (has_peg || is_colour(words.first()?, toy)).then_some(Self::Board(stacks))
        }
    }

    /// The settings that these words spell with only filler between them, or `None`.
    fn read_words(words: &[&str], toy: &Toy) -> Option<Vec<Self>> {
        let is_filler = |word: &&str| AROUND_SETTINGS.contains(word);
        match *words {
            ["version", number] => {
                return Some(vec![Self::Version(number.parse().ok().filter(|&it| it > 0)?)]);
            }
            ["without", colour] => return Some(vec![Self::Without(colour.into())]),
            ["seat", seat] => return read_seat(seat).map(|seat| vec![Self::Seat(seat)]),
            ["level", word] if number(word).is_none() && word.chars().all(char::is_alphabetic) => {
                return Some(vec![Self::Level(word.into())]);
            }
            _ => {}
        }
        let (mut settings, mut rest) = (Vec::new(), words);
        loop {
            let setting;
            (setting, rest) = match *rest {
                [] => return Some(settings),
                ["pegs" | "peg", count, ref more @ ..] | [count, "pegs" | "peg", ref more @ ..]
                    if is_digits(count) || number(count).is_some() =>
                {
                    (vec![Self::Pegs(number(count).unwrap_or(0))], more)
                }
                ["normal", ref more @ ..] => (vec![Self::Ending(Ending::Normal)], more),
                ["misere" | "misère", ref more @ ..] => (vec![Self::Ending(Ending::Misere)], more),
                ["last", ref more @ ..] => {
                    let verb = more.iter().position(|word| !is_filler(word) && *word != "one")?;
                    let endings = [("wins", Ending::Normal), ("loses", Ending::Misere)];
                    let (_, ending) = endings.into_iter().find(|&(word, _)| word == more[verb])?;
                    (vec![Self::Ending(ending)], &more[verb + 1..])
                }
                _ if let Some((form, more)) = RuleForm::leading(rest) => {
                    // A rule that is cut short is kept, for its own message.
                    let (values, more) = more.split_at(form.values().min(more.len()));
                    let text = format!("{} {}", form.keyword(), values.join(":"));
                    (vec![Self::rule(form, text.trim_end().into())], more)
                }
                [how @ ("without" | "lost" | "missing"), ref more @ ..] => {
                    let (balls, more) = read_balls(more, toy);
                    let lost = if how == "without" { Self::Without } else { Self::Lost };
                    // `Lost: none` sets nothing, but `without hanoi` must not set hanoi.
                    if balls.is_empty() && (how == "without" || !more.is_empty()) {
                        return None;
                    }
                    (balls.into_iter().map(lost).collect(), more)
                }
                ["on", "peg", ..] => return None,
                [word, ref more @ ..] if is_filler(&word) => (Vec::new(), more),
                _ => return None,
            };
            settings.extend(setting);
        }
    }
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
            [word, ref more @ ..] if AROUND_SETTINGS.contains(&word) => more,
            _ => return (balls, words),
        };
    }
}

fn read_seat(word: &str) -> Option<Seat> {
    [Seat::First, Seat::Second, Seat::Both, Seat::None]
        .into_iter()
        .find(|it| it.to_string() == word)
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Version(version) => write!(f, "version {version}"),
            Self::Pegs(pegs) => write!(f, "pegs {pegs}"),
            Self::Colours(list) => write!(f, "colours {list}"),
            Self::PegOrder(list) => write!(f, "peg-order {list}"),
            Self::Without(colour) | Self::Lost(colour) => write!(f, "without {colour}"),
            Self::Ending(Ending::Normal) => f.write_str("normal"),
            Self::Ending(Ending::Misere) => f.write_str("misere"),
            Self::ColourRule(rule) | Self::MoveRule(rule) => f.write_str(rule),
            Self::Board(stacks) => write!(f, "board {stacks}"),
            Self::Seat(seat) => write!(f, "seat {seat}"),
            Self::Level(word) => write!(f, "level {word}"),
        }
    }
}

impl Rules {
    /// The rules that a line of a file sets, such as `Rules: normal`, if it sets any.
    pub fn named_in(line: &str) -> Option<Self> {
        let (mut ending, mut rules) = (None, Vec::new());
        for setting in Setting::read(line, &STOCK).ok()? {
            match setting {
                Setting::Ending(named) => ending = Some(named),
                Setting::ColourRule(rule) | Setting::MoveRule(rule) => {
                    rules.push(rule.parse().ok()?)
                }
                _ => {}
            }
        }
        let is_named = ending.is_some() || !rules.is_empty();
        is_named.then(|| rules.into_iter().fold(ending.unwrap_or_default().into(), Self::with))
    }
}
