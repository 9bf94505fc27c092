//! Joining the page's sources and its data into one file.

use super::data::Data;

macro_rules! sources {
    ($folder:literal: $($path:literal),+ $(,)?) => {
        &[$(include_str!(concat!("../../../page/", $folder, $path))),+]
    };
}

const FRAME: &str = include_str!("../../../page/index.html");

const STYLES: &[&str] =
    sources!("style/": "base.css", "controls.css", "pictures.css", "views.css", "paper.css");

/// Each comes after all that it imports. They become one module, so no two may define one name.
const SCRIPTS: &[&str] = sources!("src/":
    "base/data.js", "base/lists.js", "base/random.js", "base/dom.js", "base/turns.js",
    "base/levels.js",
    "pegs/board.js", "pegs/colours.js", "pegs/values.js", "pegs/opponent.js", "pegs/strategy.js",
    "pegs/exercises.js", "pegs/saved-game.js",
    "marbles/pile.js", "marbles/exercises.js",
    "state/state.js", "state/address.js", "state/store.js",
    "pictures/icons.js", "pictures/piece.js", "pictures/drag.js", "pictures/toy-layout.js",
    "pictures/toy.js", "pictures/live-toy.js", "pictures/position.js", "pictures/marbles.js",
    "pictures/how-to.js",
    "ui/controls.js", "ui/players.js", "ui/sharing.js", "ui/hand.js",
    "views/review.js", "views/play.js", "views/toy-settings.js", "views/my-toy.js",
    "views/learn.js", "views/pattern.js", "views/marbles.js", "views/sheets.js",
    "main.js",
);

pub(super) fn with_data(data: &Data) -> String {
    let json = serde_json::to_string(data).expect("the data's keys are strings");
    let script: String = SCRIPTS.iter().flat_map(|source| without_imports(source)).collect();
    // The data, which has the user's words, goes in last, with no `<` to end its element.
    (FRAME.replace("{{style}}", &STYLES.join("\n")).replace("{{script}}", &script))
        .replace("{{data}}", &json.replace('<', "\\u003c"))
}

/// The lines of a script, but for its `import` statements.
fn without_imports(source: &str) -> impl Iterator<Item = &str> {
    let mut is_open = false;
    source.split_inclusive('\n').filter(move |line| {
        let is_import = is_open || line.starts_with("import ");
        is_open = is_import && !line.trim_end().ends_with(';');
        !is_import
    })
}
