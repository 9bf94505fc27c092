//! Records: saved games, score sheets and files of positions.
//!
//! What is not in the grammar is refused. Each module uses only those above it:
//!
//! | Module | Its job |
//! |---|---|
//! | `setting` | One setting |
//! | `name`, `saved_game` | A game, its players and its remarks |
//! | `error` | What can be wrong with a text |
//! | `headings`, `rows` | The one reader of lines and tables |
//! | `setup` | The game that a text's settings and the options make |
//! | `title` | What may be skipped, and that it holds no rule |
//! | `item`, `columns`, `result`, `score_sheet` | The steps of a score sheet, legal or not |
//! | `replay`, `write` | A game from those steps, and its text |
//! | `labelled`, `positions` | A file of positions |

mod columns;
mod error;
mod headings;
mod item;
mod labelled;
mod name;
mod positions;
mod replay;
mod result;
mod rows;
mod saved_game;
mod score_sheet;
mod setting;
mod setup;
mod title;
mod write;

pub use self::{
    error::{Fault, ReadError},
    name::NameError,
    positions::{PositionReader, PositionRow},
    rows::line_content,
    saved_game::SavedGame,
    setup::Setup,
};

/// The newest version of the format of saved games.
const VERSION: u32 = 4;

/// The comment that a saved game starts with.
const BANNER: &str = "A game of Peg Nim";
