//! Every question that the page can ask, and who answers it.

use pegnim_core::{Colour, Toy};
use pegnim_solver::{Coach, Skill};
use qrcodegen::{QrCode, QrCodeEcc};
use serde::{Deserialize, Serialize};

use crate::{
    advice,
    game::{self, Scene},
    lesson::{self, Course},
    marbles::{MarbleRules, Marbles},
    piles, puzzle,
    sentence::{Result, Sentence},
    session::Session,
    sheet,
    toy::{self, OwnToy},
};

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Question {
    // These are quick, so the page can wait for them.
    Facts(()),
    Colour(String),
    Names([String; 2]),
    Qr(String),
    Toy(OwnToy),
    Scene(Scene),
    Game(Scene),
    Read { text: String, toy: Option<OwnToy> },
    Marbles(Marbles),
    Pattern { rules: MarbleRules, first: u16, last: u16 },
    Take { game: Marbles, level: String, seed: u32 },
    Piles { rules: MarbleRules, seed: u32 },
    // These are for the worker.
    Wins(Scene),
    Outcomes { scene: Scene, batch: u8 },
    Values(Scene),
    Cues(Scene),
    Move { scene: Scene, level: String, seed: u32 },
    Hint(Scene),
    Best(Scene),
    Review(Scene),
    Lesson(Course),
    Puzzle { course: Course, number: u32 },
    Mark { course: Course, scene: Scene },
    Sheet { course: Course, seed: u32 },
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Facts {
    levels: Vec<String>,
    stock_colours: Vec<String>,
    batches: u64,
    exercises: usize,
    plain_round: usize,
    first_sound_sheet: u32,
    largest_hand: u64,
}

fn facts() -> Facts {
    Facts {
        levels: Skill::ALL.iter().map(Skill::to_string).collect(),
        stock_colours: (1..).map_while(Colour::new).map(|it| Toy::default().show(&it)).collect(),
        batches: advice::BATCHES,
        exercises: sheet::EXERCISES,
        plain_round: puzzle::PLAIN_ROUND,
        first_sound_sheet: piles::FIRST_SOUND_SHEET,
        largest_hand: piles::LARGEST_HAND,
    }
}

/// Its rows, each with whether each square is dark.
fn qr_code(text: &str) -> Result<Vec<Vec<bool>>> {
    let code = QrCode::encode_text(text, QrCodeEcc::Medium).map_err(Sentence::new)?;
    let row = |y| (0..code.size()).map(|x| code.get_module(x, y)).collect();
    Ok((0..code.size()).map(row).collect())
}

pub(crate) fn reply(question: &[u8], session: &mut Session) -> Vec<u8> {
    let question = match serde_json::from_slice(question) {
        Ok(question) => question,
        Err(error) => return json::<()>(Err(Sentence::new(error))),
    };
    match question {
        Question::Facts(()) => json(Ok(facts())),
        Question::Colour(name) => json(toy::colour(&name)),
        Question::Names(names) => json(game::check_names(&names)),
        Question::Qr(link) => json(qr_code(&link)),
        Question::Toy(toy) => json(toy.describe()),
        Question::Scene(scene) => json(scene.options()),
        Question::Game(scene) => json(scene.record()),
        Question::Read { text, toy } => json(game::read(&text, toy.as_ref())),
        Question::Marbles(game) => json(game.describe()),
        Question::Pattern { rules, first, last } => json(rules.pattern(first.into()..=last.into())),
        Question::Take { game, level, seed } => json(game.opponent(&level, seed)),
        Question::Piles { rules, seed } => json(piles::sheet(&rules, seed)),
        Question::Wins(scene) => json(advice::wins(session, &scene)),
        Question::Outcomes { scene, batch } => json(advice::outcomes(session, &scene, batch)),
        Question::Values(scene) => json(advice::values(session, &scene)),
        Question::Cues(scene) => json(advice::cues(session, &scene)),
        Question::Move { scene, level, seed } => {
            json(advice::opponent(session, &scene, &level, seed))
        }
        Question::Hint(scene) => json(advice::hint(session, &scene, Coach::hint)),
        Question::Best(scene) => json(advice::hint(session, &scene, Coach::best)),
        Question::Review(scene) => json(advice::review(session, &scene)),
        Question::Lesson(course) => json(lesson::lesson(session, &course)),
        Question::Puzzle { course, number } => json(puzzle::puzzle(session, &course, number)),
        Question::Mark { course, scene } => json(lesson::mark(session, &course, &scene)),
        Question::Sheet { course, seed } => json(sheet::sheet(session, &course, seed)),
    }
}

fn json<T: Serialize>(result: Result<T>) -> Vec<u8> {
    #[derive(Serialize)]
    #[serde(rename_all = "lowercase")]
    enum Reply<T> {
        Answer(T),
        Error(Sentence),
    }
    let reply = result.map_or_else(Reply::Error, Reply::Answer);
    serde_json::to_vec(&reply).expect("every key is a string")
}
