//! Screens, after keys and clicks.

use insta::assert_snapshot;
use pegnim_core::{Board, SavedGame, Seat};
use pegnim_solver::{Settings, Skill, Solver};
use ratatui::{
    Terminal,
    backend::TestBackend,
    crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind},
    layout::Size,
};

use super::{Action, App, Targets, fallback, picture::Scale, view};
use crate::play::{PegNim, Session};

const UNDER_WAY: &str = "4 yellow on 5; green on 3, purple on 4; 2 blue on 2";

fn session(game: &str, seat: Seat) -> Session<PegNim> {
    let game = if game.is_empty() { SavedGame::default() } else { game.parse().unwrap() };
    let solver = Solver::new(game.rules().clone(), Settings::default());
    PegNim::new(game, solver, Skill::Perfect, 1).session(seat).unwrap()
}

fn draw(app: &App, width: u16, height: u16) -> (String, Targets) {
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    let mut targets = Targets::new();
    let buffer = terminal.draw(|frame| targets = view::draw(frame, app)).unwrap().buffer;
    let rows = buffer.content.chunks(width.max(1).into()).map(|row| {
        row.iter().map(|cell| cell.symbol()).collect::<String>().trim_end().to_owned() + "\n"
    });
    (rows.collect(), targets)
}

fn screen(app: &App) -> String {
    draw(app, 80, 24).0
}

fn send(app: &mut App, event: &Event) {
    if let Some(action) = Action::of(event, &draw(app, 80, 24).1) {
        app.act(action).unwrap();
    }
}

fn press(app: &mut App, keys: &str) {
    for key in keys.chars() {
        let code = match key {
            '↑' => KeyCode::Up,
            '↓' => KeyCode::Down,
            '←' => KeyCode::Left,
            '→' => KeyCode::Right,
            '⌫' => KeyCode::Backspace,
            '⇟' => KeyCode::PageDown,
            '\n' => KeyCode::Enter,
            '\t' => KeyCode::Tab,
            _ => KeyCode::Char(key),
        };
        send(app, &Event::Key(code.into()));
    }
}

/// Presses the button on the first place that shows one text, and lets go on another.
fn drag(app: &mut App, from: &str, to: &str) {
    let button = MouseButton::Left;
    let steps = [(MouseEventKind::Down(button), from), (MouseEventKind::Up(button), to)];
    let events = steps.map(|(kind, text)| {
        let screen = screen(app);
        let (row, line) = (0..).zip(screen.lines()).find(|(_, line)| line.contains(text)).unwrap();
        let column = line[..line.find(text).unwrap()].chars().count() as u16;
        Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE })
    });
    events.iter().for_each(|event| send(app, event));
}

fn click(app: &mut App, text: &str) {
    drag(app, text, text);
}

fn moves(app: &App) -> Vec<String> {
    app.session.moves().iter().map(ToString::to_string).collect()
}

#[track_caller]
fn assert_shows(app: &App, text: &str) {
    assert!(screen(app).contains(text), "`{text}` is not in:\n{}", screen(app));
}

#[test]
fn start() {
    assert_snapshot!(screen(&App::new(&mut session("", Seat::First))));
}

#[test]
fn under_way() {
    let mut session = session(UNDER_WAY, Seat::Second);
    let app = &mut App::new(&mut session);
    press(app, "↑→→  ");
    assert_snapshot!(screen(app));
}

#[test]
fn panel_and_hint() {
    let mut session = session("", Seat::First);
    let app = &mut App::new(&mut session);
    press(app, "\t!");
    assert_shows(app, "Winning moves: 10 of 255");
    assert_snapshot!(screen(app));
}

#[test]
fn help() {
    let mut session = session("", Seat::First);
    let app = &mut App::new(&mut session);
    press(app, "?");
    assert_snapshot!(screen(app));
    press(app, "x");
    assert_shows(app, "Your move:\n");
}

#[test]
fn game_over() {
    let mut session = session("pegs 2; 2 blue on 2; red on 1", Seat::First);
    let app = &mut App::new(&mut session);
    assert_snapshot!(screen(app));
    press(app, " ");
    assert_shows(app, "The game is over");
    press(app, "<");
    assert_shows(app, "Your move:");
    press(app, ">");
    assert_shows(app, "You win!");
}

#[test]
fn larger_toy_in_a_small_window() {
    let mut session = session("pegs 7; 3 teal on 6; orange on 1, red on 7", Seat::Both);
    assert_snapshot!(draw(&App::new(&mut session), 44, 17).0);
}

#[test]
fn every_toy_up_to_14_pegs_fits_80_by_24() {
    for pegs in 1..=14 {
        let board = Board::new(pegs).unwrap();
        let least = view::least_size(&board);
        assert!(least.width <= 80 && least.height <= 24, "{pegs} pegs need {least}");
        assert!(Scale::fit(&board, Size::new(80, 17)).is_some());
    }
}

#[test]
fn any_window_can_be_drawn() {
    let mut session = session(UNDER_WAY, Seat::Both);
    let app = &mut App::new(&mut session);
    for keys in ["!", "\t⇟⇟", &"é漢".repeat(40), "?"] {
        press(app, keys);
        for width in [0, 1, 20, 43, 44, 57, 79, 300] {
            for height in [0, 1, 14, 15, 20, 90] {
                draw(app, width, height);
            }
        }
    }
    assert!(draw(app, 40, 10).0.contains("Make the window at least 44x15"));
}

#[test]
fn keys_mouse_and_typing_make_the_same_moves() {
    let ways: [fn(&mut App); 4] = [
        |app| press(app, "↓↓←←   ⌫ \n↑→ ↑→ ⌫ \n"),
        |app| press(app, "3 Green on 5⌫4\nr on 1, b on 5\n"),
        |app| {
            ["green  ", "4█", "4█", "4█", "Enter: Play"].iter().for_each(|text| click(app, text));
            ["red  ", "1█", "blue  ", "5█", "Enter: Play"].iter().for_each(|text| click(app, text));
        },
        |app| {
            (0..3).for_each(|_| drag(app, "█G█", "4█"));
            press(app, "\n");
            drag(app, "█B█", "5█");
            drag(app, "█R█", "1█");
            press(app, "\n");
        },
    ];
    for way in ways {
        let mut session = session("", Seat::Both);
        let app = &mut App::new(&mut session);
        way(app);
        assert_eq!(moves(app), ["3 green on 4", "red on 1, blue on 5"]);
    }
}

#[test]
fn a_click_on_the_panel_lays_out_its_move() {
    let mut session = session("", Seat::Both);
    let app = &mut App::new(&mut session);
    click(app, "Moves");
    click(app, "4 yellow on 5");
    press(app, "\n");
    assert_eq!(moves(app), ["4 yellow on 5"]);
    assert_shows(app, "Winning moves: 0 of");
}

#[test]
fn a_refusal_names_the_rule_and_plays_nothing() {
    for (keys, rule) in [
        ("\n", "First drop a ball"),
        ("  ", "Only 1 red ball is left."),
        (" ↓ ", "Balls of two colours must go on two different pegs."),
        ("↓ → ", "Balls that go on two pegs must have different colours."),
        ("↑←  ↑← ", "A move places balls of one colour on one peg, or"),
        ("3 green on 2\n", "Peg 2 has room for only 2."),
        ("undo\n", "There is nothing to undo."),
        (&"x".repeat(160), "That is too long"),
    ] {
        let mut session = session("", Seat::First);
        let app = &mut App::new(&mut session);
        press(app, keys);
        assert_shows(app, rule);
        assert!(moves(app).is_empty());
    }
}

#[test]
fn nobody_moves_for_the_computer() {
    let mut session = session("", Seat::Second);
    let app = &mut App::new(&mut session);
    press(app, " \n!\nred on 1\n");
    assert_shows(app, "It is the computer's turn.");
    assert!(moves(app).is_empty() && app.awaits_computer());
}

#[test]
fn the_computer_holds_its_own_game_after_an_undo() {
    let mut session = session(UNDER_WAY, Seat::None);
    let app = &mut App::new(&mut session);
    press(app, "<");
    assert_eq!((moves(app).len(), app.awaits_computer()), (2, false));
    press(app, " ");
    assert!(app.awaits_computer());
}

#[test]
fn signs_and_buttons_never_discard_what_was_typed() {
    let mut session = session("red on 1", Seat::Both);
    let app = &mut App::new(&mut session);
    press(app, "4 yellow on 5<>?!");
    ["Hint", "Undo", "Redo", "Moves"].iter().for_each(|button| click(app, button));
    assert_shows(app, ": 4 yellow on 5<>?!");
    press(app, "⌫⌫⌫⌫!\n");
    assert_eq!(moves(app), ["1 red on 1", "4 yellow on 5"]);
}

#[test]
fn a_paste_is_taken_whole_as_text_or_not_at_all() {
    for (text, shown) in [
        ("!<>?", "move: !<>?"),
        ("quit\n", "move: quit"),
        ("\r\n  4\tyellow on 5! \r\n", "move: 4 yellow on 5!"),
        ("\x1b[2J", r"move: \u{1b}[2J"),
        ("red on 1\rblue on 2", "Paste one move at a time."),
        (&format!("red on 1{}, blue on 2", " ".repeat(200)), "too long"),
    ] {
        let mut session = session("", Seat::First);
        let app = &mut App::new(&mut session);
        send(app, &Event::Paste(text.into()));
        assert_shows(app, shown);
        assert!(moves(app).is_empty() && !app.has_quit);
        assert_eq!(app.draft().is_some(), text.contains("yellow"));
    }
}

#[test]
fn the_panel_never_lies_on_the_toy() {
    for pegs in [1, 5, 7] {
        let mut session = session(&format!("pegs {pegs}"), Seat::Both);
        let app = &mut App::new(&mut session);
        press(app, "\t");
        let least = view::least_size(app.session.board());
        for (width, height) in (least.width..90).zip((least.height..26).cycle()) {
            let (shown, targets) = draw(app, width, height);
            let areas = |wanted: fn(&Action) -> bool| {
                targets.iter().filter(move |target| wanted(&target.1)).map(|target| target.0)
            };
            let panel: Vec<_> = areas(|action| matches!(action, Action::Propose(_))).collect();
            let toy: Vec<_> =
                areas(|action| matches!(action, Action::Drop(_) | Action::Pick(_))).collect();
            assert!(!panel.is_empty() && !toy.is_empty(), "{shown}");
            let is_clear = |&part: &_| panel.iter().all(|row| !row.intersects(part));
            assert!(toy.iter().all(is_clear), "{shown}");
        }
    }
}

#[test]
fn panel_below_the_toy() {
    let mut session = session(UNDER_WAY, Seat::Both);
    let app = &mut App::new(&mut session);
    press(app, "\t");
    let next_page = Action::of(&Event::Key(KeyCode::PageDown.into()), &draw(app, 50, 20).1);
    app.act(next_page.unwrap()).unwrap();
    assert_snapshot!(draw(app, 50, 20).0);
}

#[test]
fn own_toy() {
    let toy = "version 2\ncolours pink, black, light blue, blue, gold\npeg-order 3, 1, 5, 2, 4";
    let mut session = session(&format!("{toy}\nboard 4: gold gold"), Seat::Both);
    let app = &mut App::new(&mut session);
    press(app, "2 light blue on 5\n→ \t");
    assert_snapshot!(screen(app));
    press(app, "2 pink on 3\n");
    assert_shows(app, "Only 1 pink ball is left.");
}

#[test]
fn all_that_is_drawn_has_a_form_in_ascii() {
    let mut session = session(UNDER_WAY, Seat::Both);
    let app = &mut App::new(&mut session);
    for keys in ["", "!", "\t", "?"] {
        press(app, keys);
        for (width, height) in [(100, 30), (80, 24), (60, 18), (44, 15)] {
            let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
            let drawn = terminal.draw(|frame| drop(view::draw(frame, app))).unwrap().buffer;
            let mut ascii = drawn.clone();
            fallback::keep_to_ascii(&mut ascii);
            for (before, after) in drawn.content.iter().zip(&ascii.content) {
                assert!(after.symbol().is_ascii());
                assert!(after.symbol() != "?" || before.symbol() == "?", "{}", before.symbol());
            }
        }
    }
}

#[test]
fn the_screen_states_each_rule_and_explains_a_blocked_ending() {
    let mut session = session("pegs 2\nhanoi\nred on 2, blue on 1", Seat::Second);
    let shown = screen(&App::new(&mut session));
    for words in ["No ball may rest on an earlier colour", "You cannot move", "and that loses."] {
        assert!(shown.contains(words), "{shown}");
    }
}

#[test]
fn balls_are_dropped_as_far_as_the_move_rules_allow() {
    let mut session = session("max-stack 1\nmax-spread 3", Seat::Both);
    let mut app = App::new(&mut session);
    press(&mut app, " ↓→ ");
    assert!(screen(&app).contains("Press Enter, or add another colour on another peg."));
    press(&mut app, "↓→ ↓→ ");
    assert!(screen(&app).contains("Under the rule max-spread 3,"), "{}", screen(&app));
    press(&mut app, "\n");
    assert_eq!(app.session.moves()[0].to_string(), "red on 1, blue on 2, green on 3");
}

/// The test runs itself again on a terminal of its own, and there it panics.
#[cfg(unix)]
#[test]
fn a_panic_restores_the_terminal_and_leaves_its_message() {
    use std::{env, io::Read, thread};

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    if env::var_os("PANIC_ON_SCREEN").is_some() {
        let mut screen = super::Screen::enter().unwrap();
        screen.draw(|_| {}).unwrap();
        panic!("on the screen");
    }
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let modes = || format!("{:?}", pty.master.get_termios().unwrap());
    let before = modes();
    let mut command = CommandBuilder::new(env::current_exe().unwrap());
    command.args([thread::current().name().unwrap(), "--exact", "--nocapture"]);
    command.env("PANIC_ON_SCREEN", "1");
    command.env("RUST_BACKTRACE", "0");
    let mut child = pty.slave.spawn_command(command).unwrap();
    drop(pty.slave);
    let mut shown = Vec::new();
    pty.master.try_clone_reader().unwrap().read_to_end(&mut shown).unwrap();
    assert!(!child.wait().unwrap().success());

    let mut parser = vt100::Parser::default();
    parser.process(&shown);
    let screen = parser.screen();
    assert!(screen.contents().contains("on the screen"), "{}", screen.contents());
    assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
    assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    assert_eq!(modes(), before);
}
