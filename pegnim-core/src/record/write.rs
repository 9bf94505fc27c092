//! Writing a whole game, in the oldest version of the format that can hold it.

use std::fmt;

use super::{BANNER, saved_game::SavedGame, setting::Setting};
use crate::toy::{Ending, Peg, Player};

impl SavedGame {
    /// The settings that describe it, but for the version.
    fn settings(&self) -> Vec<Setting> {
        let (toy, start, rules) = (self.toy(), self.start(), self.rules());
        let order = Vec::from_iter(toy.pegs().iter().map(Peg::to_string)).join(", ");
        [toy.as_pegs().map_or_else(|| Setting::Toy(toy.sizes_text()), Setting::Pegs)]
            .into_iter()
            .chain((!toy.has_stock_colours()).then(|| Setting::Colours(toy.colours_text())))
            .chain((!toy.pegs().is_sorted()).then_some(Setting::PegOrder(order)))
            .chain(start.lost().map(|colour| Setting::Without(toy.show(&colour))))
            .chain((rules.ending() == Ending::Normal).then_some(Setting::Ending(Ending::Normal)))
            .chain(rules.iter().map(|rule| Setting::Rule(toy.show(&rule))))
            .chain(start.is_begun().then(|| Setting::Board(start.stacks_text())))
            .chain(self.seat().map(Setting::Seat))
            .chain(self.level().map(|word| Setting::Level(word.into())))
            .collect()
    }

    /// The oldest version of the format that can hold it, in which it is written.
    pub fn version(&self) -> u32 {
        let of_setting = |setting| match setting {
            Setting::Toy(_) => 4,
            Setting::Colours(_) | Setting::PegOrder(_) | Setting::Board(_) => 2,
            Setting::Seat(_) | Setting::Level(_) => 2,
            _ => 1,
        };
        (self.settings().into_iter().map(of_setting))
            .chain(self.rules().iter().map(|rule| rule.form().version))
            .fold(if self.names.iter().any(Option::is_some) { 2 } else { 1 }, u32::max)
    }
}

impl fmt::Display for SavedGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let remarks = |after| self.remarks.iter().filter(move |remark| remark.after == after);
        let has_names = self.names.iter().any(Option::is_some);
        let has_moved = |player| (0..self.moves().len()).any(|at| self.turn_after(at) == player);

        writeln!(f, "# {BANNER}")?;
        remarks(0).try_for_each(|remark| writeln!(f, "# {}", remark.text))?;
        for player in Player::BOTH {
            if let Some(name) = self.name(player).filter(|_| !has_moved(player)) {
                writeln!(f, "# {name} plays {player}.")?;
            }
        }
        writeln!(f, "{}", Setting::Version(self.version()))?;
        self.settings().iter().try_for_each(|setting| writeln!(f, "{setting}"))?;
        writeln!(f)?;
        for (before, placement) in self.moves().iter().enumerate() {
            match (self.name(self.turn_after(before)), has_names) {
                (Some(name), _) => write!(f, "{name}: ")?,
                (None, true) => write!(f, "{}: ", self.turn_after(before))?,
                (None, false) => {}
            }
            f.write_str(&self.toy().show(placement))?;
            for remark in remarks(before + 1) {
                write!(f, "{}# {}", if remark.is_on_move { "  " } else { "\n" }, remark.text)?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}
