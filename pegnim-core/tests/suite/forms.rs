//! Any game in any form that the manual describes, and any rule's word in any skipped text.

use pegnim_core::{Fault, Player, PositionReader, PositionRow, SavedGame};
use proptest::{prelude::*, sample::select, test_runner::RngSeed};

use crate::saved_game::games;

/// The ways to lay moves out: as lines, with or without numbers and names, or under headings.
#[derive(Clone, Copy, Debug)]
enum Layout {
    Lines { number: &'static str, has_names: bool, remark: &'static str, end: &'static str },
    Rows { number: &'static str, counts_rounds: bool, has_notes: bool },
    Rounds { number: &'static str },
}

/// The differences that never matter.
#[derive(Clone, Debug)]
struct Dress {
    separator: &'static str,
    padding: &'static str,
    ending: &'static str,
    gap: &'static str,
    title: &'static str,
    mark: &'static str,
    is_upper: bool,
}

const NAMES: [&str; 2] = ["Mum", "Zoë K"];

fn layouts() -> impl Strategy<Value = Layout> {
    let heading = || select(&["No", "#", "Turn", "Round", ""][..]);
    let marks = select(&["", ". ", ") ", ": "][..]);
    let remarks = select(&["", "!", " (normal?)", " {a; b, c}", " # hanoi"][..]);
    prop_oneof![
        (marks, any::<bool>(), remarks, select(&["\n", "; "][..])).prop_map(
            |(number, has_names, remark, end)| {
                let end = if remark.contains('#') { "\n" } else { end };
                Layout::Lines { number, has_names, remark, end }
            }
        ),
        (heading(), any::<bool>(), any::<bool>()).prop_map(|(number, counts_rounds, has_notes)| {
            Layout::Rows { number, counts_rounds, has_notes }
        }),
        heading().prop_map(|number| Layout::Rounds { number }),
    ]
}

prop_compose! {
    fn dresses()(
        separator in select(&[",", ";", "\t", "|"][..]),
        padding in select(&["", " ", "   ", "\u{a0}"][..]),
        ending in select(&["\n", "\r\n", "\r"][..]),
        gap in select(&["", "\n", ",,,\n", "\t\t\n", ";;\n", "|--|--|\n"][..]),
        title in select(&["", "Mum v Kid on 3 May\n", "Sunday's game\n"][..]),
        mark in select(&["", "\u{feff}"][..]),
        is_upper in any::<bool>(),
    ) -> Dress {
        Dress { separator, padding, ending, gap, title, mark, is_upper }
    }
}

impl Dress {
    fn row(&self, cells: &[&str]) -> String {
        let cell = |text: &&str| {
            let quote = if text.contains(self.separator) { "\"" } else { "" };
            format!("{0}{quote}{text}{quote}{0}", self.padding)
        };
        Vec::from_iter(cells.iter().map(cell)).join(self.separator) + "\n"
    }

    fn file(&self, body: &str) -> String {
        let text = format!("{}{body}", self.title).replace('\n', &format!("\n{}", self.gap));
        let text = self.mark.to_owned() + &text.replace('\n', self.ending);
        if self.is_upper { text.to_uppercase() } else { text }
    }
}

fn sheet(game: &SavedGame, layout: Layout, dress: &Dress) -> String {
    let empty = game.with_moves(&[]).unwrap().to_string();
    let mut text: String = empty.lines().skip(2).map(|line| format!("{line}\n")).collect();
    let moves = Vec::from_iter(game.moves().iter().map(ToString::to_string));
    match layout {
        Layout::Lines { number, has_names, remark, end } => {
            for (at, play) in moves.iter().enumerate() {
                let number =
                    if number.is_empty() { "".into() } else { format!("{}{number}", at + 1) };
                let name = if has_names { format!("{}: ", NAMES[at % 2]) } else { "".into() };
                text += &format!("{}{number}{name}{play}{remark}{end}", dress.padding);
            }
        }
        Layout::Rows { number, counts_rounds, has_notes } => {
            let columns = 3 + usize::from(has_notes);
            text += &dress.row(&[number, "Player", "Move", "Notes"][..columns]);
            for (at, play) in moves.iter().enumerate() {
                let number = (if counts_rounds { at / 2 } else { at } + 1).to_string();
                text +=
                    &dress.row(&[&number, NAMES[at % 2], play, "a normal, dull one"][..columns]);
            }
        }
        Layout::Rounds { number } => {
            text += &dress.row(&[number, NAMES[0], NAMES[1]]);
            for (round, at) in moves.chunks(2).zip(1..) {
                text += &dress.row(&[&at.to_string(), &round[0], round.get(1).map_or("", |it| it)]);
            }
        }
    }
    dress.file(&text)
}

/// What the rows of a file of positions hold, under the rules of this game.
fn positions(text: &str, game: &SavedGame) -> Result<Vec<PositionRow>, Fault> {
    let mut reader = PositionReader::new(game.clone());
    let rows = text.split(['\n', '\r']).filter_map(|line| reader.line(line).transpose());
    rows.filter(|row| *row != Ok(PositionRow::Title))
        .map(|row| match row {
            Ok(PositionRow::Unreadable(fault)) => Err(fault),
            row => row.map_err(|error| error.fault),
        })
        .collect()
}

/// As people say a rule, and the setting that it means.
const RULES: [(&str, &str); 12] = [
    ("normal", "normal"),
    ("Normal play", "normal"),
    ("last to move wins", "normal"),
    ("ending normal", "normal"),
    ("hanoi", "hanoi"),
    ("max-stack 2", "max-stack 2"),
    ("max spread 3", "max-spread 3"),
    ("4 pegs", "pegs 4"),
    ("pegs 4", "pegs 4"),
    ("without blue", "without blue"),
    ("not-on red:blue", "not-on red:blue"),
    ("not beside red:blue", "not-beside red:blue"),
];

prop_compose! {
    /// A text that says a rule among other words, and the setting that it means.
    fn sayings()(
        before in select(&["", "Tonight we had ", "Mum v Kid: ", "Club night, ", "Sunday - "][..]),
        (rule, setting) in select(&RULES[..]),
        [open, close] in select(&[["", ""], ["(", ")"], ["[", "]"], ["**", "**"]][..]),
        after in select(&["", " at home", ", 3 May", "!"][..]),
    ) -> (String, &'static str) {
        (format!("{before}{open}{rule}{close}{after}"), setting)
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::with_cases(600) })]

    #[test]
    fn a_game_reads_back_from_every_form(game in games(), layout in layouts(), dress in dresses()) {
        let text = sheet(&game, layout, &dress);
        let read: SavedGame = text.parse().unwrap_or_else(|error| panic!("{error}\n{text}"));
        prop_assert_eq!(&read, &game, "{}", text);
        let has_names = !matches!(layout, Layout::Lines { has_names: false, .. });
        let name = (has_names && game.moves().len() > 1).then(|| NAMES[1].to_lowercase());
        prop_assert_eq!(read.name(Player::Second).map(str::to_lowercase), name);
    }

    #[test]
    fn a_position_reads_back_from_every_form(game in games(), form in 0..5, dress in dresses()) {
        let position = game.board().position();
        prop_assume!(position.balls.total() > 0);
        let (balls, frame) = (position.balls.to_string(), position.frame.to_string());
        let body = match form {
            0 => format!("{}{balls} {frame}\n", dress.padding),
            1 => format!("Puzzle 1: {position} (hard)\n"),
            2 => dress.row(&["Frame", "Name", "Balls"]) + &dress.row(&[&frame, "A", &balls]),
            3 => dress.row(&["#", "Position"]) + &dress.row(&["1", &position.to_string()]),
            _ => dress.row(&[&format!("({balls})"), &format!("[{frame}]")]),
        };
        let text = dress.file(&body);
        let rows = positions(&text, &SavedGame::default());
        let is_read = matches!(rows.as_deref(), Ok([PositionRow::Position(it)]) if *it == position);
        prop_assert!(is_read, "{text}: {rows:?}");
    }

    #[test]
    fn a_rule_in_a_sheet_s_skipped_text_is_that_rule_or_an_error((saying, setting) in sayings(), place in 0..5) {
        let text = match place {
            0 => format!("{saying}\ngreen on 3"),
            1 => format!("Sunday\n{saying}\nNo,Move\n1,green on 3"),
            2 => format!("green on 3\n({saying})"),
            3 => format!("No\tMove\tNotes ({saying})\n1\tgreen on 3"),
            _ => format!("green on 3\nMum wins, {saying}"),
        };
        if let Ok(read) = text.parse::<SavedGame>() {
            prop_assert_eq!(read, format!("{setting}\ngreen on 3").parse().unwrap(), "{}", text);
        }
    }

    #[test]
    fn a_rule_beside_a_position_is_an_error((saying, _) in sayings(), place in 0..5) {
        let text = match place {
            0 => format!("{saying}\n4.3"),
            1 => format!("{saying}: (1) [1]\n4.3"),
            2 => format!("(1) [1] {saying}"),
            3 => format!("Balls\tFrame\t{saying}\n1\t1\tyes"),
            _ => format!("Balls\tFrame\tNote\n1\t1\t{saying}"),
        };
        prop_assert!(positions(&text, &SavedGame::default()).is_err(), "{text}");
    }
}
