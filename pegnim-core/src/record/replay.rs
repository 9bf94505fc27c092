//! Playing a sheet's steps, which must be legal and leave no gap.

use std::{collections::BTreeMap, str::FromStr};

use super::{
    error::{Fault, ReadError, at},
    item::Number,
    name::Label,
    result::check_result,
    saved_game::SavedGame,
    score_sheet::{Sheet, Step},
    setting::Setting,
    setup::Setup,
    title::check_skipped,
};
use crate::{
    notation::excerpt,
    toy::{Colour, Peg, Placement, Player, STOCK},
};

impl Setup {
    /// Reads a game, and gives with it the number of each line that was skipped as a title.
    ///
    /// The setup gives what the text leaves open, and must agree with the rest.
    pub fn read(&self, text: &str) -> Result<(SavedGame, Vec<usize>), ReadError> {
        // The toy's names are needed to read all else, though they may be set last.
        let toy = self.toy_with(&Sheet::read(text, &STOCK).settings)?;
        let sheet = Sheet::read(text, &toy);
        let mut game = self.game_with(&sheet.settings)?;
        game.replay(&sheet, sheet.settings.is_empty())?;
        Ok((game, sheet.titles))
    }
}

impl FromStr for SavedGame {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Self::read(text).map(|(game, _)| game)
    }
}

impl SavedGame {
    /// Reads a game, and gives with it the number of each line that was skipped as a title.
    pub fn read(text: &str) -> Result<(Self, Vec<usize>), ReadError> {
        Setup::default().read(text)
    }

    /// Adds moves that are written as in a score sheet with no settings, and gives the number of each
    /// line that was skipped as a title.
    pub fn play_sheet(&mut self, moves: &str) -> Result<Vec<usize>, ReadError> {
        let sheet = Sheet::read(moves, self.toy());
        if let Some((line, setting)) = sheet.settings.first() {
            let fault = Fault::SettingAmongMoves(excerpt(&setting.to_string()));
            return Err(at(*line)(fault));
        }
        self.replay(&sheet, !sheet.steps.is_empty())?;
        Ok(sheet.titles)
    }

    fn replay(&mut self, sheet: &Sheet, needs_moves: bool) -> Result<(), ReadError> {
        let (toy, before) = (self.toy().clone(), self.moves().len());
        for (line, text) in &sheet.skipped {
            check_skipped(text, self).map_err(at(*line))?;
        }
        for (_, setting) in &sheet.settings {
            match setting {
                Setting::Seat(seat) => self.set_seat(*seat),
                Setting::Level(word) => self.set_level(word),
                _ => {}
            }
        }
        let (mut order, mut moved_on) = (Order::default(), 0);
        for (line, step) in &sheet.steps {
            match step {
                Step::Number(column, number) => order.due.push((*column, *number)),
                Step::Gap => order.has_gap = true,
                Step::Remark(text) => self.remark(text, moved_on == *line),
                Step::Result(text) => {
                    check_result(text, self).map_err(at(*line))?;
                    self.remark(text, false);
                    (order.is_ended, moved_on) = (true, 0);
                }
                Step::Move(label, placement) => {
                    order.play(self, label.as_deref(), *placement).map_err(at(*line))?;
                    moved_on = *line;
                }
            }
        }
        sheet.error.clone().map_or(Ok(()), Err)?;
        // What follows a player's name and a colon was meant as their move.
        for (line, text) in &sheet.skipped {
            if sheet.titles.binary_search(line).is_ok()
                && let Some((label, play)) = text.split_once(':')
                && self.player_called(label).is_some()
            {
                let unreadable = |cause| Fault::Unreadable { number: 1, cause };
                toy.placement(play).map_err(unreadable).map_err(at(*line))?;
            }
        }
        if needs_moves && self.moves().len() == before {
            let example = toy.show(&Placement::stack(1, Colour::FIRST, Peg(1)));
            return Err(at(1)(Fault::NoMoves(example)));
        }
        Ok(())
    }
}

/// What a sheet's numbers, names and result have shown of the order of its moves.
#[derive(Default)]
struct Order {
    /// The numbers since the last move, each with its column.
    due: Vec<(usize, Number)>,
    /// By column, the latest number and the moves that came before it.
    latest: BTreeMap<usize, (usize, usize)>,
    /// Whether the first move had a player.
    has_names: Option<bool>,
    has_gap: bool,
    is_ended: bool,
}

impl Order {
    fn play(
        &mut self,
        game: &mut SavedGame,
        label: Option<&str>,
        placement: Placement,
    ) -> Result<(), Fault> {
        if self.is_ended {
            return Err(Fault::AfterResult);
        } else if self.has_gap
            || !self.takes_numbers(game)?
            || !self.takes_label(game, label.unwrap_or_default())?
        {
            return Err(Fault::MissingMove(game.toy().show(&placement)));
        }
        let (number, toy) = (game.moves().len() + 1, game.toy().clone());
        game.play(placement).map_err(|cause| {
            let in_words = format!("{}, is illegal: {}", toy.show(&placement), toy.show(&cause));
            Fault::Illegal { number, placement, cause, in_words }
        })
    }

    /// Whether the next move can have the numbers that are due, which may count moves or rounds.
    fn takes_numbers(&mut self, game: &SavedGame) -> Result<bool, Fault> {
        let (made, is_from_start) = (game.moves().len(), game.to_move().is_some());
        for (column, Number { value, is_reply }) in self.due.drain(..) {
            let start = is_from_start.then_some((value.min(1), 0));
            let Some((earlier, then)) = self.latest.insert(column, (value, made)).or(start) else {
                continue;
            };
            let ends_round = |&at: &usize| game.turn_after(at) > game.turn_after(at + 1);
            let rounds = if is_from_start {
                (then..made).filter(ends_round).count()
            } else {
                (made - then) / 2
            };
            let step = value.checked_sub(earlier).filter(|&step| step >= rounds);
            if step.ok_or(Fault::Renumbered(value))? > made - then
                || is_reply && is_from_start && game.turn() == Player::First
            {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether the player with this label can be the next to move.
    fn takes_label(&mut self, game: &mut SavedGame, label: &str) -> Result<bool, Fault> {
        let (kind, turn) = (Label::of(label), game.turn());
        let has_names = *self.has_names.get_or_insert(kind != Label::Silent);
        match kind {
            Label::Silent => Ok(true),
            Label::Side(side) => Ok(side == turn || game.to_move().is_none()),
            _ if let Some(player) = game.player_called(label) => Ok(player == turn),
            _ if has_names && game.board().turn().is_extra => Ok(false),
            _ if has_names && game.name(turn).is_none() => {
                game.names[turn as usize] = Some(label.into());
                Ok(true)
            }
            _ => Err(Fault::Stranger(excerpt(label))),
        }
    }
}
