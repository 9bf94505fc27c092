//! `1: red; 4: green green blue; 5: 4 yellow`: the balls on each peg, from the bottom up.

use super::{
    ToyError, excerpt,
    words::{is_mark, number},
};
use crate::toy::{Board, Colour, Peg, Placement, Rules, Toy};

impl Board {
    /// This toy, with its lost balls still lost, as it stands in a text such as
    /// `1: red; 4: green green blue; 5: 4 yellow`. Pegs that are left out are empty. It has no last
    /// move and no score, and the first player is to move.
    pub fn with_stacks(&self, text: &str, rules: &Rules) -> Result<Self, ToyError> {
        let (toy, mut board) = (self.toy(), self.emptied());
        let stacks = stacks(toy, text)?;
        if let Some(&(peg, ref balls)) =
            stacks.iter().find(|it| it.1.len() > toy.height(it.0).into())
        {
            return Err(ToyError::Overfull { peg, balls: balls.len(), height: toy.height(peg) });
        }
        let balls = stacks.iter().flat_map(|(peg, balls)| balls.iter().map(|&ball| (ball, *peg)));
        for (ball, _) in balls.clone() {
            let placed = balls.clone().filter(|&(other, _)| other == ball).count();
            let owned = board.left(ball);
            if placed > owned.into() {
                return Err(ToyError::TooManyBalls { colour: toy.show(&ball), placed, owned });
            }
        }
        for (ball, peg) in balls {
            let next = board.land(Placement::stack(1, ball, peg), rules, board.turn());
            board = next.map_err(|broken| ToyError::BrokenRule(toy.show(&broken)))?;
        }
        Ok(board)
    }

    /// The balls on the frame, as [`with_stacks`](Self::with_stacks) reads them.
    pub fn stacks_text(&self) -> String {
        let stack = |&peg: &Peg| {
            let balls: Vec<_> = self.stack(peg).iter().map(|&ball| self.toy().name(ball)).collect();
            (!balls.is_empty()).then(|| format!("{peg}: {}", balls.join(", ")))
        };
        self.toy().pegs().iter().filter_map(stack).collect::<Vec<_>>().join("; ")
    }
}

fn example(toy: &Toy) -> String {
    match toy.colours().take(3).map(|colour| toy.name(colour)).collect::<Vec<_>>()[..] {
        [a, b, c] => format!("1: {a}; 3: {c} {c} {b}"),
        ref names => format!("1: {}", names[0]),
    }
}

/// Each peg that the text names, with its balls.
fn stacks(toy: &Toy, text: &str) -> Result<Vec<(Peg, Vec<Colour>)>, ToyError> {
    let malformed = || ToyError::MalformedBoard { text: excerpt(text), example: example(toy) };
    let is_name = |word: &str| number(word).is_none() && !is_mark(word);
    let is_filler = |word: &&str| match *word {
        "a" | "x" => !toy.is_own_colour(word),
        _ => ["peg", "ball", "balls", "and", "an", "empty", "×", "\"", "."].contains(word),
    };
    let words = toy.words(text);
    let words: Vec<_> = words.iter().map(String::as_str).filter(|word| !is_filler(word)).collect();
    let mut stacks: Vec<(Peg, Vec<Colour>)> = Vec::new();
    for mut rest in words.split(|word| [";", "/", "|"].contains(word)) {
        let first = stacks.len();
        while !rest.is_empty() {
            rest = match *rest {
                [word, ":" | "=", ref more @ ..] => {
                    let peg = number(word).map(Peg).filter(|peg| toy.pegs().contains(peg));
                    let pegs = toy.pegs().len();
                    let peg = peg.ok_or(ToyError::NoSuchPeg { peg: excerpt(word), pegs })?;
                    if stacks.iter().any(|&(earlier, _)| earlier == peg) {
                        return Err(ToyError::RepeatedPeg(peg));
                    }
                    stacks.push((peg, Vec::new()));
                    more
                }
                ["," | "-", ref more @ ..] => more,
                [name, ref more @ ..] | [_, name, ref more @ ..] if is_name(name) => {
                    let count = if is_name(rest[0]) { Some(1) } else { number(rest[0]) };
                    let (count, (_, balls)) =
                        count.zip(stacks[first..].last_mut()).ok_or_else(malformed)?;
                    balls.extend(vec![toy.colour(name)?; count.into()]);
                    more
                }
                _ => return Err(malformed()),
            };
        }
    }
    Ok(stacks)
}
