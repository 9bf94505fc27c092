//! What a sheet says of how its game ended: `1-0`, `Mum wins`.

use std::cmp::Reverse;

use super::{error::Fault, saved_game::SavedGame, title::is_title};
use crate::{
    notation::{excerpt, number, unmarked, words},
    toy::{Player, Toy},
};

const OF_WINNER: [&str; 5] = ["wins", "win", "won", "winner", "result"];
const OF_LOSER: [&str; 4] = ["loses", "lost", "resigns", "resigned"];
const SCORES: [(&str, Player); 2] = [("1-0", Player::First), ("0-1", Player::Second)];

/// Whether a text says how the game ended, and has no move in it.
pub(super) fn is_result(text: &str, toy: &Toy) -> bool {
    match unmarked(&words(text))[..] {
        ["1", "0"] | ["0", "1"] => true,
        ref words => {
            words.iter().any(|word| OF_WINNER.contains(word) || OF_LOSER.contains(word))
                && !words.windows(2).any(|pair| pair[0] == "on" && number(pair[1]).is_some())
                && is_title(&text.replace("1-0", "").replace("0-1", ""), toy)
        }
    }
}

/// Checks each clause of a result against a finished game. In one that is not over, it is a
/// resignation.
pub(super) fn check_result(text: &str, game: &SavedGame) -> Result<(), Fault> {
    let Some(winner) = game.board().winner(game.rules()) else { return Ok(()) };
    let mut claims = text.split([',', '.', ';']).filter_map(|clause| claim(clause, game));
    claims.all(|it| it == winner).then_some(()).ok_or_else(|| Fault::OtherResult(excerpt(text)))
}

/// The winner, by what a clause says of the first player whom it names, or else by its score.
fn claim(clause: &str, game: &SavedGame) -> Option<Player> {
    let said = words(clause);
    let mention = |(name, player): (&str, Player)| {
        let name = words(name);
        Some((said.windows(name.len()).position(|it| it == name)?, Reverse(name.len()), player))
    };
    let sides = [("first", Player::First), ("second", Player::Second)];
    let names = sides.into_iter().filter_map(|(_, player)| Some((game.name(player)?, player)));
    let has = |verbs: &[&str]| said.iter().any(|word| verbs.contains(&word.as_str()));
    match names.chain(sides).filter_map(mention).min() {
        Some((.., player)) if has(&OF_LOSER) => Some(player.other()),
        Some((.., player)) if has(&OF_WINNER) => Some(player),
        _ => SCORES.into_iter().find(|(score, _)| clause.contains(score)).map(|it| it.1),
    }
}
