//! Games on a real pseudo-terminal.

use std::{
    fmt::Display,
    fs::{self, File},
    io::{BufReader, Read, Write},
    iter,
    process::{Command, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use vt100::{Color, MouseProtocolMode, Parser, Screen};

use crate::run::BINARY;

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

struct Terminal {
    pty: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    /// Byte by byte, so that no text is missed however briefly it is printed.
    output: Receiver<u8>,
    parser: Parser,
    first_modes: String,
}

fn size(rows: u16, cols: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

fn modes(pty: &dyn MasterPty) -> String {
    format!("{:?}", pty.get_termios().unwrap())
}

impl Terminal {
    fn start(args: &str, variables: &[(&str, &str)]) -> Self {
        Self::run(BINARY, args, variables)
    }

    /// A shell with job control, in which the game has been started.
    fn shell() -> Self {
        let variables = [("PS1", "shell> "), ("ENV", ""), ("GAME", BINARY)];
        let mut terminal = Self::run("sh", "-i", &variables);
        terminal.press("\"$GAME\" play --seat both\r", "Quit");
        terminal
    }

    fn run(program: &str, args: &str, variables: &[(&str, &str)]) -> Self {
        let pair = native_pty_system().openpty(size(24, 80)).unwrap();
        let first_modes = modes(&*pair.master);
        let mut command = CommandBuilder::new(program);
        command.args(shlex::split(args).unwrap());
        command.env("TERM", "xterm-256color");
        command.env("LC_ALL", "C.UTF-8");
        ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE"].iter().for_each(|name| command.env_remove(name));
        variables.iter().for_each(|(name, value)| command.env(name, value));
        let child = pair.slave.spawn_command(command).unwrap();
        let reader = BufReader::new(pair.master.try_clone_reader().unwrap());
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            reader.bytes().map_while(Result::ok).try_for_each(|byte| sender.send(byte))
        });
        let keyboard = pair.master.take_writer().unwrap();
        let parser = Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
        Self { pty: pair.master, child, keyboard, output, parser, first_modes }
    }

    fn screen(&self) -> &Screen {
        self.parser.screen()
    }

    #[track_caller]
    fn expect(&mut self, text: &str) {
        while !self.screen().contents().contains(text) {
            let Ok(first) = self.output.recv_timeout(PATIENCE) else {
                panic!("`{text}` never came to:\n{}", self.screen().contents())
            };
            // The screen is slow to read, so read it only at a pause or after a byte of the text.
            for byte in iter::once(first).chain(self.output.try_iter()) {
                self.parser.process(&[byte]);
                if text.as_bytes().contains(&byte) {
                    break;
                }
            }
        }
    }

    #[track_caller]
    fn press(&mut self, keys: &str, then: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self.expect(then);
    }

    #[track_caller]
    fn click(&mut self, text: &str, then: &str) {
        self.expect(text);
        let mut rows = (1..).zip(self.screen().rows(0, 80));
        let found = rows.find_map(|(y, row)| Some((row[..row.find(text)?].chars().count() + 1, y)));
        drop(rows);
        let (x, y) = found.unwrap();
        self.press(&format!("\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m"), then);
    }

    fn resize(&mut self, rows: u16, cols: u16) {
        self.parser.screen_mut().set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.pty.resize(size(rows, cols)).unwrap();
    }

    fn has_colour(&self) -> bool {
        let cells = (0..24).flat_map(|y| (0..80).filter_map(move |x| self.screen().cell(y, x)));
        cells.flat_map(|cell| [cell.fgcolor(), cell.bgcolor()]).any(|ink| ink != Color::Default)
    }

    /// Waits for the end, and checks that the terminal is as it was found.
    #[track_caller]
    fn finish(&mut self) -> ExitStatus {
        while let Ok(byte) = self.output.recv_timeout(PATIENCE) {
            self.parser.process(&[byte]);
        }
        self.assert_restored();
        self.child.wait().unwrap()
    }

    #[track_caller]
    fn assert_restored(&self) {
        let screen = self.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), MouseProtocolMode::None);
        assert_eq!(modes(&*self.pty), self.first_modes);
    }
}

fn signal(name: &str, process: impl Display) {
    let kill = format!("kill -{name} {process}");
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

#[test]
fn a_whole_game_is_won_with_the_mouse_typing_and_hints() {
    let mut terminal = Terminal::start("play --seed 1", &[]);
    terminal.expect("Quit");
    assert!(terminal.screen().alternate_screen() && terminal.has_colour());
    terminal.click("█Y█", "▶ yellow");
    terminal.click("5██", "1 yellow on 5");
    terminal.press("   ", "4 yellow on 5");
    terminal.click("Enter: Play", "The computer played");
    terminal.press("undo\r", "(5,4,3,2,1) [5,4,3,2,1]");
    terminal.press(">", "The computer played");
    for plies in [8, 6, 4, 2] {
        terminal.expect("Your move:");
        terminal.press("!", &format!("(win in {plies})"));
        // The refusal shows that the next `Your move` is not still this turn's.
        terminal.press("\r>", "nothing to redo");
        terminal.expect(if plies == 2 { "You win!" } else { "Your move:" });
    }
    terminal.resize(10, 30);
    terminal.expect("Make the window");
    terminal.resize(40, 120);
    terminal.expect("You win!");
    terminal.press("\x03", "");
    assert!(terminal.finish().success());
    assert!(terminal.screen().contents().contains("You played 4 yellow on 5."));
}

#[test]
fn a_signal_restores_the_terminal() {
    for name in ["TERM", "INT", "HUP"] {
        let mut terminal = Terminal::start("play", &[]);
        terminal.expect("Quit");
        signal(name, terminal.child.process_id().unwrap());
        assert!(terminal.finish().signal().is_some());
    }
}

#[test]
fn without_colour_the_letters_are_left() {
    for variable in [("NO_COLOR", "1"), ("CLICOLOR", "0")] {
        let mut terminal = Terminal::start("play", &[variable]);
        terminal.expect("Quit");
        terminal.expect("█P█");
        assert!(!terminal.has_colour());
        terminal.press("q\r", "");
        assert!(terminal.finish().success());
    }
}

#[test]
fn a_locale_that_is_not_utf_8_gets_ascii() {
    let mut terminal = Terminal::start("play", &[("LC_ALL", "en_GB.ISO-8859-1")]);
    terminal.expect("Quit");
    terminal.expect("#P#");
    assert!(terminal.screen().contents().is_ascii() && terminal.has_colour());
    terminal.press("\x03", "");
    assert!(terminal.finish().success());
}

#[test]
fn a_pasted_line_plays_no_move_until_enter_is_pressed() {
    let mut terminal = Terminal::start("play --seat both", &[]);
    terminal.expect("Quit");
    assert!(terminal.screen().bracketed_paste());
    terminal.press("\x1b[200~2 blue on 4\r\x1b[201~", "2 blue on 4");
    terminal.press("\x7f5!\r", "The first player played 2 blue on 5.");
    terminal.press("\x03", "");
    assert!(terminal.finish().success());
}

#[test]
fn a_large_paste_does_not_hold_up_ctrl_c() {
    for (open, close) in [("\x1b[200~", "\x1b[201~"), ("", "")] {
        let mut terminal = Terminal::start("play", &[]);
        terminal.expect("Quit");
        terminal.press(&format!("{open}{}{close}\x03", "x".repeat(20_000)), "");
        assert!(terminal.finish().success());
    }
}

#[test]
fn a_terminal_that_goes_away_without_a_signal_ends_the_game_and_leaves_it_saved() {
    let folder = tempfile::tempdir().unwrap();
    let pty = native_pty_system().openpty(size(24, 80)).unwrap().master;
    // A terminal that does not control the game sends it no SIGHUP.
    let flags = rustix::fs::OFlags::RDWR | rustix::fs::OFlags::NOCTTY | rustix::fs::OFlags::CLOEXEC;
    let open = || File::from(rustix::fs::open(pty.tty_name().unwrap(), flags, 0.into()).unwrap());
    let mut command = Command::new(BINARY);
    command.args(["play", "--pegs", "1", "--seat", "second", "--save", "g"]).current_dir(&folder);
    command.env("TERM", "xterm").stdin(open()).stdout(open()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut shown = Vec::new();
    let mut screen = BufReader::new(pty.try_clone_reader().unwrap()).bytes();
    while !shown.ends_with(b"win!") {
        shown.push(screen.next().unwrap().unwrap());
    }
    drop((screen, pty));
    let pause = PATIENCE / 1000;
    let ended = (0..1000).find_map(|_| {
        thread::sleep(pause);
        child.try_wait().unwrap()
    });
    child.kill().unwrap();
    let message = String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap();
    assert_eq!(ended.and_then(|status| status.code()), Some(1), "{message}");
    assert!(fs::read_to_string(folder.path().join("g")).unwrap().ends_with("1 red on 1\n"));
}

#[test]
fn ctrl_z_suspends_and_fg_goes_on() {
    let mut terminal = Terminal::shell();
    terminal.press("red on 1\r", "played 1 red on 1");
    terminal.press("blue\x1a", "Stopped");
    terminal.assert_restored();
    terminal.press("fg\r", "Quit");
    terminal.expect("played 1 red on 1");
    terminal.press(" on 2\r", "played 1 blue on 2");
    terminal.press("\x03", "5\n\nshell> ");
    terminal.assert_restored();
}

#[test]
fn fg_redraws_and_sets_the_terminal_up_again_after_a_stop_from_outside() {
    for name in ["STOP", "TSTP"] {
        let mut terminal = Terminal::shell();
        signal(name, terminal.pty.process_group_leader().unwrap());
        terminal.expect("Stopped");
        terminal.press("stty sane; printf '\\033[2J%s\\n' $((6 * 7))\n", "42");
        assert!(!terminal.screen().contents().contains("Quit"));
        terminal.press("fg\n", "Quit");
        terminal.press("!", "Hint: play");
        terminal.press("\x03", "shell> ");
    }
}

#[test]
fn a_game_that_was_sent_to_the_background_can_be_fetched_or_killed() {
    let mut terminal = Terminal::shell();
    let game = terminal.pty.process_group_leader().unwrap();
    terminal.press("\x1a", "Stopped");
    terminal.press("bg; echo $((6 * 7))\r", "42");
    terminal.assert_restored();
    // The first `Stopped` is wiped, so that it cannot pass for the second.
    terminal.press("printf '\\033[2J'; fg\r", "Quit");
    terminal.press("\x1a", "Stopped");
    terminal.press(&format!("bg; kill {game}; wait {game}; echo status $?\r"), "status 143");
    terminal.assert_restored();
}

#[test]
fn ctrl_z_does_not_stop_a_game_that_nothing_could_resume() {
    let mut terminal = Terminal::start("play", &[]);
    terminal.expect("Quit");
    terminal.press("\x1a", "no shell");
    terminal.press("\x03", "");
    assert!(terminal.finish().success());
}

#[test]
fn a_hint_that_would_take_hours_can_be_stopped() {
    let mut terminal = Terminal::start("play --pegs 7 --hanoi --seat both --memory 2G", &[]);
    terminal.expect("Quit");
    terminal.press("!\x15red on 1\r", "played 1 red on 1");
    terminal.press("!\x03", "");
    assert!(terminal.finish().success());
}

#[test]
fn some_games_go_line_by_line_even_on_a_terminal() {
    for (args, name, play) in [
        ("play", "dumb", "red on 1\r"),
        ("play --plain", "xterm", "red on 1\r"),
        ("marbles play", "xterm", "1\r"),
    ] {
        let mut terminal = Terminal::start(args, &[("TERM", name)]);
        terminal.expect("Your move>");
        terminal.press(play, "\nThe computer ");
        assert!(!terminal.screen().alternate_screen());
        terminal.press("\x04", "");
        assert!(terminal.finish().success());
    }
}
