//! What to tell a strategy's reader: how to begin, and how to go on.

use pegnim_core::Board;

use crate::{
    base::words::count,
    strategy::{Outlook, Situation},
};

/// How the game stands for the reader.
pub(super) enum Start<'a> {
    /// They move next, and this wins.
    Win(&'a str),
    /// They move next and lose, perhaps with a longest defence.
    HoldOut(Option<&'a str>),
    WaitAndWin,
    WaitAndLose,
    /// They win after only some of the other player's moves, which these words count.
    Wait(String),
}

/// Whether it is a toy with no ball on its frame.
pub(super) fn is_new_game(situation: &Situation) -> bool {
    situation.board.as_ref().is_some_and(|board| !board.is_begun())
}

/// What to do first.
pub(super) fn begin(situation: &Situation, start: Start<'_>) -> String {
    let is_new = is_new_game(situation);
    let wait = if is_new { "Go second" } else { "It is their move" };
    match start {
        Start::Win(play) if is_new => format!("Go first, and play {play}."),
        Start::Win(play) => format!("It is your move, and you can win: play {play}."),
        Start::HoldOut(defence) => {
            let defence = defence.map(|play| format!("\nTo hold out longest, play {play}."));
            format!(
                "It is your move, and you lose unless they slip.{}",
                defence.unwrap_or_default()
            )
        }
        Start::WaitAndWin if is_new => "Go second: whoever moves first loses this game.".into(),
        Start::WaitAndWin if situation.is_second => {
            format!("{wait}, and you can win whatever they play.")
        }
        Start::WaitAndWin => "Go second: whoever moves next loses this game.".into(),
        Start::WaitAndLose => format!("{wait}, and you lose unless they slip later on."),
        Start::Wait(chances) => format!("{wait}. You can win {chances}."),
    }
}

impl Outlook {
    /// Whether it is read by a player who is to move and loses, so that it is their opponent's.
    fn is_against_reader(&self) -> bool {
        let Situation { board, is_second, .. } = &self.situation;
        board.as_ref().is_some_and(Board::is_begun) && !is_second && !self.holder_moves()
    }

    /// What to do first, given the words for its opening.
    pub(super) fn begin(&self, opening: Option<&str>) -> String {
        let (punished, open) = (self.duties.len(), self.unpunished.len());
        let start = match opening {
            Some(opening) => Start::Win(opening),
            None if self.is_against_reader() => Start::HoldOut(self.defence.as_deref()),
            None if open == 0 => Start::WaitAndWin,
            None if punished == 0 => Start::WaitAndLose,
            None => Start::Wait(format!(
                "from {punished} of the {} that {} can leave",
                count(punished + open, "position"),
                if is_new_game(&self.situation) { "an opening" } else { "they" },
            )),
        };
        begin(&self.situation, start)
    }

    /// What to do from then on, where `aim` is like "a position on this card".
    pub(super) fn go_on(&self, aim: &str) -> String {
        let is_against = self.is_against_reader();
        let when = if is_against { "If ever you can" } else { "After each move of theirs" };
        match is_against || !self.unpunished.is_empty() {
            true => format!("{when}, leave {aim}.\nOnce you have done that, you always can."),
            false => format!("{when}, leave {aim}. You always can."),
        }
    }

    /// What to do with a strategy that names no position.
    pub(super) fn without_targets(&self) -> Option<&'static str> {
        let advice = match self.is_against_reader() {
            true => "Every move is the last one, so there is nothing to aim for.",
            false => "There is nothing to learn: their move ends the game.",
        };
        self.unpunished.is_empty().then_some(advice)
    }
}
