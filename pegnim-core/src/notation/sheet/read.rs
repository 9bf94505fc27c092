//! Reading a whole game.

use std::str::FromStr;

use super::{
    BANNER, body,
    fault::{Fault, ReadError, at},
    head::{Head, leading_settings},
    item::{EDGES, Item, Line, lines},
    setting::Setting,
    setup::{Setup, names_game},
};
use crate::{SavedGame, Toy, notation::excerpt, toy::STOCK};

impl Setup {
    /// Reads a game, and gives with it the number of each line that was skipped as a title.
    ///
    /// The setup gives what the text leaves open, and must agree with the rest.
    pub fn read(&self, text: &str) -> Result<(SavedGame, Vec<usize>), ReadError> {
        let lines = lines(text);
        let head = Head::read(&lines, &self.toy_of(&lines)?)?;
        let mut game = self.game_with(&head.settings)?;
        let titles = game.go_on(&head)?;
        Ok((game, titles))
    }

    /// The toy, which is needed to read the other settings, though it may be set after them.
    fn toy_of(&self, lines: &[Line]) -> Result<Toy, ReadError> {
        let mut settings = Vec::new();
        for line in lines {
            match leading_settings(&line.content, &STOCK) {
                Ok(own) => settings.extend(own.settings.into_iter().map(|it| (line.number, it))),
                Err(newer @ Fault::Version(_)) => return Err(at(line.number, &STOCK)(newer)),
                Err(_) => {}
            }
        }
        self.toy_with(&settings)
    }
}

impl SavedGame {
    /// Reads a game, and gives with it the number of each line that was skipped as a title.
    pub fn read(text: &str) -> Result<(Self, Vec<usize>), ReadError> {
        Setup::default().read(text)
    }

    /// The same, except that a text which sets nothing up goes on from this game.
    pub fn read_on(mut self, text: &str) -> Result<(Self, Vec<usize>), ReadError> {
        match Head::read(&lines(text), self.toy()) {
            Ok(head) if !names_game(&head.settings) => {
                self.go_on(&head).map(|titles| (self, titles))
            }
            _ => Self::read(text),
        }
    }

    /// Adds moves that are separated by `;` or new lines, up to the first that is wrong.
    pub fn play_all(&mut self, moves: &str) -> Result<(), ReadError> {
        self.play_sheet(moves).map(drop)
    }

    /// The same, and gives the number of each line that was skipped as a title. The moves may be
    /// written as in a saved game, but with no settings.
    pub fn play_sheet(&mut self, moves: &str) -> Result<Vec<usize>, ReadError> {
        let mut head = Head::read(&lines(moves), self.toy())?;
        if let Some((line, setting)) = head.settings.first() {
            let fault = Fault::SettingAmongMoves(excerpt(&setting.to_string()));
            return Err(at(*line, self.toy())(fault));
        }
        // Words with no move after them are no title.
        if head.body.is_empty() && !head.titles.is_empty() {
            head = Head { body: head.titles, ..Head::default() };
        }
        self.go_on(&head)
    }

    /// Takes in all of a text but the settings of the game, and gives the lines of its titles.
    fn go_on(&mut self, head: &Head) -> Result<Vec<usize>, ReadError> {
        for (_, setting) in &head.settings {
            match setting {
                Setting::Seat(seat) => self.set_seat(*seat),
                Setting::Level(word) => self.set_level(word),
                _ => {}
            }
        }
        for remark in head.remarks.iter().filter(|remark| remark.trim_matches(EDGES) != BANNER) {
            self.remark(remark, false);
        }
        body::play(self, head)?;
        // What a player is said to have done was meant as a move, whatever it looks like.
        for title in &head.titles {
            if let (Some(name), text) = Item::new(&title.content).label()
                && self.notes.names.iter().flatten().any(|known| known == name)
                && let Err(cause) = self.toy().placement(text)
            {
                return Err(at(title.number, self.toy())(Fault::Unreadable { number: 1, cause }));
            }
        }
        Ok(head.titles.iter().map(|title| title.number).collect())
    }
}

impl FromStr for SavedGame {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Self::read(text).map(|(game, _)| game)
    }
}
