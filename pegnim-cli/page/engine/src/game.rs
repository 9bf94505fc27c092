//! Boards and games as the page holds them, and what the rules alone say of them.

use pegnim_core::{Board, Colour, Peg, Placement, Player, Rule, Rules, SavedGame, Toy};
use serde::{Deserialize, Serialize};

use crate::{
    sentence::{Result, Sentence},
    toy::{OwnToy, playable},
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

pub(crate) fn balls_of(placement: Placement) -> Vec<Ball> {
    placement.balls().map(Ball::from).collect()
}

/// A placement, as its balls and as it is written.
#[derive(Serialize)]
pub(crate) struct Play {
    balls: Vec<Ball>,
    text: String,
}

impl Play {
    pub(crate) fn new(toy: &Toy, placement: Placement) -> Self {
        Self { balls: balls_of(placement), text: toy.show(&placement) }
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

/// The rules that say where a ball may sit, whoever put it there and when.
pub(crate) fn for_setting_up(rules: &Rules) -> Rules {
    Rules::new(rules.ending(), rules.colour_rules())
}

/// A board that was set up, the moves since, and the one that is being made.
#[derive(Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Scene {
    toy: OwnToy,
    board: Vec<Ball>,
    #[serde(default)]
    moves: Vec<Vec<Ball>>,
    #[serde(default, skip_serializing)]
    hand: Vec<Ball>,
    /// The first player's and the second's, each empty if there is none.
    #[serde(default)]
    names: [String; 2],
    /// Whether the board is still being set up.
    #[serde(default, skip_serializing)]
    is_free: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Options {
    is_over: bool,
    /// The move in hand, as it is written.
    hand: Option<String>,
    /// By colour and then by peg, why that ball cannot join the hand.
    refusals: Vec<Vec<Option<Sentence>>>,
    /// By colour, the balls that are neither on the board nor in the hand.
    stock: Vec<u8>,
    /// By peg, the spaces that the board and the hand leave free.
    room: Vec<u8>,
    /// What house rules keep this move from using.
    barred_colours: Vec<u8>,
    barred_pegs: Vec<u8>,
    /// By peg, who filled it, where that counts: 0 for the first player.
    fillers: Vec<Option<u8>>,
}

#[derive(Serialize)]
pub(crate) struct Record {
    /// Each as it is written.
    moves: Vec<String>,
    /// Who is to move at the start, and after each move: 0 for the first player.
    movers: Vec<u8>,
    winner: Option<u8>,
    /// Why it has ended as it has, or else what house rules make of this turn.
    standing: Option<String>,
    /// As a saved game.
    text: String,
}

impl Scene {
    /// The game, without the hand.
    pub(crate) fn saved(&self) -> Result<SavedGame> {
        let (empty, rules) = self.toy.start()?;
        let free = for_setting_up(&rules);
        let drop = |board, &ball| place(&board, &free, &[ball]).map(|(_, after)| after);
        let start = self.board.iter().try_fold(empty, drop)?;
        let rules = if self.is_free { free } else { rules };
        let mut game = SavedGame::new(start, rules).map_err(Sentence::new)?;
        for balls in &self.moves {
            game.play(place(game.board(), game.rules(), balls)?.0).map_err(Sentence::new)?;
        }
        Ok(game)
    }

    /// The board after the moves, without the hand.
    pub(crate) fn board(&self) -> Result<(Board, Rules)> {
        self.saved().map(|game| (game.board().clone(), game.rules().clone()))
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

    pub(crate) fn options(&self) -> Result<Options> {
        let game = self.saved()?;
        let (board, rules) = (game.board(), game.rules());
        let hand = self.hand(board, rules)?;
        let after = hand.as_ref().map_or(board, |(_, after)| after);
        let barred = rules.barred(board.mover(), board.turn().last);
        let colours = board.colours().filter(|&it| board.left(it) > 0).map(Colour::number);
        let pegs = board.pegs().filter(|&it| board.free(it) > 0).map(|peg| peg.0);
        let filler = |peg| {
            let last = game.moves().iter().rposition(|play| play.balls().any(|it| it.1 == peg))?;
            (rules.counts_pegs() && board.free(peg) == 0).then(|| game.turn_after(last) as u8)
        };
        Ok(Options {
            is_over: board.winner(rules).is_some(),
            hand: hand.as_ref().map(|(placement, _)| board.toy().show(placement)),
            refusals: self.additions(board, rules, Result::err),
            stock: after.colours().map(|colour| after.left(colour)).collect(),
            room: after.pegs().map(|peg| after.free(peg)).collect(),
            barred_colours: colours.filter(|it| barred.colours >> it & 1 == 1).collect(),
            barred_pegs: pegs.filter(|it| barred.pegs >> it & 1 == 1).collect(),
            fillers: board.pegs().map(filler).collect(),
        })
    }

    pub(crate) fn record(&self) -> Result<Record> {
        let mut game = self.saved()?;
        for (name, player) in self.names.iter().zip(Player::BOTH) {
            // A link may hold a name that no box would take.
            if !name.is_empty() && game.set_name(player, name).is_err() {
                game.remark(&format!("{name} plays {player}."), false);
            }
        }
        Ok(Record {
            moves: game.moves().iter().map(|play| game.toy().show(play)).collect(),
            movers: (0..=game.moves().len()).map(|made| game.turn_after(made) as u8).collect(),
            winner: game.board().winner(game.rules()).map(|player| player as u8),
            standing: game.board().standing(game.rules(), self.names.each_ref().map(|it| &**it)),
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
    scene: Scene,
    /// A sentence for each line that was skipped as a title.
    titles: Vec<Sentence>,
}

/// Reads a saved game or a score sheet. It is on the toy at hand, unless it names another game.
pub(crate) fn read(text: &str, toy: Option<&OwnToy>) -> Result<Sheet> {
    let own = toy.map(OwnToy::setup).transpose()?.unwrap_or_default();
    let looks = toy.map(OwnToy::looks).unwrap_or_default();
    let (game, titles) = match own.read(text) {
        Err(error)
            if error.line == 0 || matches!(error.fault, pegnim_core::Fault::Contradicts(_)) =>
        {
            looks.read(text)
        }
        read => read,
    }
    .map_err(Sentence::new)?;
    let game = playable(game)?;
    let moves = game.moves().iter().map(|&play| balls_of(play)).collect();
    let names = Player::BOTH.map(|it| game.name(it).unwrap_or_default().into());
    let (toy, board) = (OwnToy::of(&game), balls_on(game.start()));
    let note = |line| Sentence::new(format_args!("line {line}: skipped as a title"));
    let titles = titles.into_iter().map(note).collect();
    Ok(Sheet {
        scene: Scene { toy, board, moves, names, hand: Vec::new(), is_free: false },
        titles,
    })
}
