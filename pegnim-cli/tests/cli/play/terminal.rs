//! Games on a real pseudo-terminal.

use std::{
    io::{BufReader, Read, Write},
    process::Command,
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
    /// Byte by byte, so that no screen is missed however briefly it is shown.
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
        let pair = native_pty_system().openpty(size(24, 80)).unwrap();
        let first_modes = modes(&*pair.master);
        let mut command = CommandBuilder::new(BINARY);
        command.args(args.split(' '));
        command.env("TERM", "xterm-256color");
        command.env_remove("NO_COLOR");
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
            match self.output.recv_timeout(PATIENCE) {
                Ok(byte) => self.parser.process(&[byte]),
                Err(_) => panic!("`{text}` never came to:\n{}", self.screen().contents()),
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
        assert!(!self.screen().alternate_screen() && !self.screen().hide_cursor());
        assert_eq!(self.screen().mouse_protocol_mode(), MouseProtocolMode::None);
        assert_eq!(modes(&*self.pty), self.first_modes);
        self.child.wait().unwrap()
    }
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
    for signal in ["TERM", "INT", "HUP"] {
        let mut terminal = Terminal::start("play", &[]);
        terminal.expect("Quit");
        let kill = format!("kill -{signal} {}", terminal.child.process_id().unwrap());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        assert!(terminal.finish().signal().is_some());
    }
}

#[test]
fn no_color_leaves_the_letters() {
    let mut terminal = Terminal::start("play", &[("NO_COLOR", "1")]);
    terminal.expect("Quit");
    terminal.expect("█P█");
    assert!(!terminal.has_colour());
    terminal.press("q\r", "");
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
