//! Boards and games as the page holds them, and what the rules alone say of them.

use pegnim_core::{Board, Colour, Peg, Placement, Player, Rule, Rules, SavedGame, Toy};
use serde::{Deserialize, Serialize};

use crate::{
    sentence::{Result, Sentence},
    toy::OwnToy,
};

#[derive(Clone, Copy, Deserialize, Serialize)]
pub(crate) struct Ball {
    colour: u8,
    peg: u8,
}

impl From<(Colour, Peg)> for Ball {
    fn from((colour, peg): (Colour, Peg)) -> Self {
        Self { colour: colour.number(), peg: peg.0 }
    }
}

/// The balls on a board, each after those below it.
pub(crate) fn balls_on(board: &Board) -> Vec<Ball> {
    board.pegs().flat_map(|peg| board.stack(peg).iter().map(move |&it| (it, peg).into())).collect()
}

/// A placement, as its balls and as it is written.
#[derive(Serialize)]
pub(crate) struct Play {
    balls: Vec<Ball>,
    text: String,
}

impl Play {
    pub(crate) fn new(toy: &Toy, placement: Placement) -> Self {
        Self { balls: placement.balls().map(Ball::from).collect(), text: toy.show(&placement) }
    }
}

/// The placement of these balls, and the board that it leaves, if it is legal.
fn place(board: &Board, rules: &Rules, balls: &[Ball]) -> Result<(Placement, Board)> {
    let spots: Option<Vec<_>> =
        balls.iter().map(|it| Some((Colour::new(it.colour)?, Peg(it.peg)))).collect();
    let Some(placement) = spots.and_then(|spots| Placement::of(&spots)) else {
        return Err(Sentence::new(format_args!("a move is {}", rules.kinds())));
    };
    // A rule is given in words, since the page does not call it by its keyword.
    let sentence = |rule: Rule| Sentence::new(rule.sentence(board.toy()).trim_end_matches('.'));
    let after = board.play(placement, rules).map_err(|why| {
        why.rule().map_or_else(|| Sentence::new(board.toy().show(&why)), sentence)
    })?;
    Ok((placement, after))
}

fn set_out(toy: &OwnToy, balls: &[Ball]) -> Result<(Board, Rules)> {
    let (empty, rules) = toy.start()?;
    let drop = |board, &ball| place(&board, &rules, &[ball]).map(|(_, after)| after);
    Ok((balls.iter().try_fold(empty, drop)?, rules))
}

/// A board, and the move that is being made on it.
#[derive(Deserialize)]
pub(crate) struct Scene {
    toy: OwnToy,
    board: Vec<Ball>,
    #[serde(default)]
    hand: Vec<Ball>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Options {
    is_over: bool,
    /// Why the player to move is blocked, and what follows.
    blockage: Option<String>,
    /// The move in hand, as it is written.
    hand: Option<String>,
    /// By colour and then by peg, why that ball cannot join the hand.
    refusals: Vec<Vec<Option<Sentence>>>,
    /// By colour, the balls that are neither on the board nor in the hand.
    stock: Vec<u8>,
    /// By peg, the spaces that the board and the hand leave free.
    room: Vec<u8>,
}

impl Scene {
    /// The board, without the hand.
    pub(crate) fn board(&self) -> Result<(Board, Rules)> {
        set_out(&self.toy, &self.board)
    }

    /// The move in hand, if there is one, and the board that it leaves.
    pub(crate) fn hand(&self, board: &Board, rules: &Rules) -> Result<Option<(Placement, Board)>> {
        (!self.hand.is_empty()).then(|| place(board, rules, &self.hand)).transpose()
    }

    /// By colour and then by peg, the hand with that ball added.
    pub(crate) fn additions<T>(
        &self,
        board: &Board,
        rules: &Rules,
        judge: impl Fn(Result<Placement>) -> T,
    ) -> Vec<Vec<T>> {
        let add =
            |spot: (Colour, Peg)| place(board, rules, &[&self.hand[..], &[spot.into()]].concat());
        let row =
            |colour| board.pegs().map(|peg| judge(add((colour, peg)).map(|(it, _)| it))).collect();
        board.colours().map(row).collect()
    }

    pub(crate) fn describe(&self) -> Result<Options> {
        let (board, rules) = self.board()?;
        let hand = self.hand(&board, &rules)?;
        let after = hand.as_ref().map_or(&board, |(_, after)| after);
        Ok(Options {
            is_over: board.winner(&rules).is_some(),
            blockage: board.blockage(&rules).map(|why| {
                let result =
                    if board.winner(&rules) == Some(board.mover()) { "wins" } else { "loses" };
                format!("{why} Being blocked {result}, because {}.", rules.ending())
            }),
            hand: hand.as_ref().map(|(placement, _)| board.toy().show(placement)),
            refusals: self.additions(&board, &rules, Result::err),
            stock: after.colours().map(|colour| after.left(colour)).collect(),
            room: after.pegs().map(|peg| after.free(peg)).collect(),
        })
    }
}

#[derive(Deserialize, Serialize)]
pub(crate) struct Game {
    toy: OwnToy,
    start: Vec<Ball>,
    moves: Vec<Vec<Ball>>,
    /// The first player's and the second's, each empty if there is none.
    #[serde(default)]
    names: [String; 2],
}

#[derive(Serialize)]
pub(crate) struct Record {
    /// Each as it is written.
    moves: Vec<String>,
    /// 0 for the first player and 1 for the second, once it is over.
    winner: Option<u8>,
    /// As a saved game.
    text: String,
}

impl Game {
    pub(crate) fn saved(&self) -> Result<SavedGame> {
        let (start, rules) = set_out(&self.toy, &self.start)?;
        let mut game = SavedGame::new(start, rules).map_err(Sentence::new)?;
        for balls in &self.moves {
            game.play(place(game.board(), game.rules(), balls)?.0).map_err(Sentence::new)?;
        }
        for (name, player) in
            self.names.iter().zip(Player::BOTH).filter(|(name, _)| !name.is_empty())
        {
            // A link may hold a name that no box would take.
            if game.set_name(player, name).is_err() {
                game.remark(&format!("{name} plays {player}."), false);
            }
        }
        Ok(game)
    }

    pub(crate) fn describe(&self) -> Result<Record> {
        let game = self.saved()?;
        Ok(Record {
            moves: game.moves().iter().map(|play| game.toy().show(play)).collect(),
            winner: game.board().winner(game.rules()).map(|player| player as u8),
            text: game.to_string(),
        })
    }
}

/// Checks that a saved game could hold these players' names.
pub(crate) fn check_names(names: &[String; 2]) -> Result<()> {
    let mut game = SavedGame::default();
    let mut named = names.iter().zip(Player::BOTH).filter(|(name, _)| !name.trim().is_empty());
    named.try_for_each(|(name, player)| game.set_name(player, name)).map_err(Sentence::new)
}

#[derive(Serialize)]
pub(crate) struct Sheet {
    #[serde(flatten)]
    game: Game,
    /// A sentence for each line that was skipped as a title.
    titles: Vec<Sentence>,
}

/// Reads a saved game or a score sheet. It is on the toy at hand, unless it names another game.
pub(crate) fn read(text: &str, toy: Option<&OwnToy>) -> Result<Sheet> {
    let (own, looks) = toy.map(|toy| (toy.setup(), toy.looks())).unwrap_or_default();
    let (game, titles) = match own.read(text) {
        Err(error)
            if error.line == 0 || matches!(error.fault, pegnim_core::Fault::Contradicts(_)) =>
        {
            looks.read(text)
        }
        read => read,
    }
    .map_err(Sentence::new)?;
    let moves = game.moves().iter().map(|play| play.balls().map(Ball::from).collect()).collect();
    let names = Player::BOTH.map(|it| game.name(it).unwrap_or_default().into());
    let (toy, start) = (OwnToy::of(&game)?, balls_on(game.start()));
    let note = |line| Sentence::new(format_args!("line {line}: skipped as a title"));
    let titles = titles.into_iter().map(note).collect();
    Ok(Sheet { game: Game { toy, start, moves, names }, titles })
}
