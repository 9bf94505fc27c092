//! The layout of the screen, and the lines of text around the toy.

use pegnim_core::{Board, Kinds, Placement, Seat};
use ratatui::{
    Frame,
    layout::{
        Constraint::{Fill, Length, Max},
        Layout, Margin, Rect, Size,
    },
    style::{Color, Stylize},
    text::{Line, Span, Text},
    widgets::{Paragraph, Wrap},
};

use super::{
    Action, App, Targets,
    app::Entry,
    help, panel,
    picture::{self, Scale},
};
use crate::{
    output::printable,
    play::{
        command::{Command, sentence},
        playable::Playable,
    },
};

/// The rows of the title, then of the last moves, the prompt, the message and the buttons.
const ROWS: [u16; 5] = [1, 2, 1, 2, 1];

/// The smallest terminal that can show a game on this toy.
pub(super) fn least_size(board: &Board) -> Size {
    let toy = Scale::LEAST.size(board);
    Size::new(toy.width.max(44), toy.height + ROWS.iter().sum::<u16>())
}

pub(super) fn draw(frame: &mut Frame, app: &App) -> Targets {
    let board = app.session.board();
    let (whole, least) = (frame.area(), least_size(board));
    if whole.width < least.width || whole.height < least.height {
        let plea = format!("Make the window at least {least}, or press Ctrl-C to quit.");
        frame.render_widget(wrapped(plea), whole);
        return Targets::new();
    }
    // On a large terminal the parts stay close enough together to be taken in at a glance.
    let (pegs, rows) = (board.toy().pegs().len() as u16, picture::rows(board));
    let area = whole.centered(Max(100.max(pegs * 13)), Max(26.max(rows * 2 + 12)));
    if app.shows_help {
        help::draw(app, area, frame.buffer_mut());
        return vec![(whole, Action::Cancel)];
    }
    let panel_width = app.panel.map_or(0, |_| panel::width(board));
    let is_panel_below = area.width < Scale::LEAST.size(board).width + panel_width;
    let standing = app.session.standing().filter(|_| app.message.is_none());
    let (is_standing, advice) = (standing.is_some(), advice(app, standing));
    // A long message takes rows from the story, and so does a panel that is not beside the toy.
    let [title, story, prompt, message, buttons] = ROWS;
    // How the game stands, and then its rules under the title, take the rows that the toy can spare.
    let rules = Text::from_iter(app.session.game.rule_sentences());
    let (spare, wanted) = (area.height.saturating_sub(least.height), rows_of(&advice, area.width));
    let taken = if is_standing { wanted.saturating_sub(message).min(spare) } else { 0 };
    let (spare, message) = (spare - taken, message + taken);
    let title = title + if is_panel_below { 0 } else { rows_of(&rules, area.width).min(spare) };
    let is_long = is_standing || app.message.is_some();
    let longer = if is_long { wanted.saturating_sub(message).min(story) } else { 0 };
    let (story, message) = (if is_panel_below { 0 } else { story - longer }, message + longer);
    let [title, story, prompt, message, buttons] =
        [title, story, prompt, message, buttons].map(Length);
    let rows = Layout::vertical([title, Fill(1), story, prompt, message, buttons]).areas(area);
    let [title, _, story, prompt, message, buttons] = rows.map(|row| row.inner(Margin::new(1, 0)));
    let split = match is_panel_below {
        true => Layout::vertical([Length(Scale::LEAST.size(board).height), Fill(1)]),
        false => Layout::horizontal([Fill(1), Length(panel_width)]),
    };

    let [title, below] = Layout::vertical([Length(1), Fill(1)]).areas(title);
    draw_title(frame, app, title);
    frame.render_widget(wrapped(rules), below);
    let [room, side] = split.areas(rows[1]);
    let mut targets = picture::draw(app, room, frame.buffer_mut());
    if let Some(top) = app.panel {
        targets.extend(panel::draw(app, top, side, frame.buffer_mut()));
    }
    draw_story(frame, app, story);
    targets.extend(draw_prompt(frame, app, prompt));
    frame.render_widget(wrapped(advice), message);
    targets.extend(draw_buttons(frame, buttons));
    targets
}

/// About how many rows a text takes when it is wrapped within the margins of this width.
fn rows_of(text: &Text, width: u16) -> u16 {
    let (full, ragged) = (usize::from(width) - 2, usize::from(width) - 8);
    let rows = |line: &Line| if line.width() <= full { 1 } else { line.width().div_ceil(ragged) };
    text.iter().map(rows).sum::<usize>().try_into().unwrap_or(u16::MAX)
}

fn draw_title(frame: &mut Frame, app: &App, area: Rect) {
    let title = Line::from(app.session.game.title()).bold();
    let players = Line::from(app.session.players()).dim().right_aligned();
    if title.width() + players.width() < area.width.into() {
        frame.render_widget(players, area);
    }
    frame.render_widget(title, area);
}

/// The last turn, and above it the one before if there is room. Until there is one, what a move is.
fn draw_story(frame: &mut Frame, app: &App, area: Rect) {
    if app.session.moves().is_empty() {
        return frame.render_widget(Text::from(app.session.how_to_move()), area);
    }
    let mut story = app.session.story();
    let [last, before] = [story.pop(), story.pop()].map(Option::unwrap_or_default);
    let is_full = area.height < 2 || last.len().max(before.len()) > area.width.into();
    let lines = [before.dim(), last.into()].into_iter().skip(is_full.into());
    frame.render_widget(wrapped(Text::from_iter(lines)), area);
}

fn draw_prompt(frame: &mut Frame, app: &App, area: Rect) -> Option<(Rect, Action)> {
    let status = app.session.status();
    let entry = match &app.entry {
        Entry::Empty => String::new(),
        Entry::Typed(text) => printable(text),
        Entry::Laid(placement) => app.session.game.write(*placement),
    };
    let lead = match app.session.is_over() {
        true => vec![chip(&status, Color::Yellow), " ".into()],
        false if app.session.is_computers_turn() => vec![format!("{status}... ").bold()],
        false => vec![format!("{status}: ").bold()],
    };
    let line = Line::from_iter(lead.into_iter().chain([entry.into()]));
    // The end of a long text stays in view.
    let hidden = (line.width() as u16).saturating_sub(area.width);
    let end = area.x + line.width() as u16 - hidden;
    frame.render_widget(Paragraph::new(line).scroll((0, hidden)), area);
    if app.session.expect_person().is_ok() || app.entry != Entry::Empty {
        frame.set_cursor_position((end, area.y));
    }
    app.draft()?;
    let button = chip("Enter: Play", Color::Green);
    let place = Rect::new(end + 2, area.y, button.width() as u16, 1).intersection(area);
    frame.render_widget(button, place);
    Some((place, Action::Enter))
}

/// The answer to the last action, or else how the game stands and what can be done next.
fn advice<'a>(app: &'a App, standing: Option<String>) -> Text<'a> {
    let (game, player) = (&app.session.game, app.session.player());
    let example = game.write(game.toy().examples(game.rules(), player).0);
    let next = match (&app.message, &app.session.save_error, &app.entry) {
        (Some(Ok(advice)), ..) => return Text::from(advice.as_str()).cyan(),
        (Some(Err(why)), ..) => return Text::from(sentence(why)).red().bold(),
        (_, Some(error), _) => return Text::from(format!("Not saved! {}", sentence(error))).red(),
        (.., Entry::Typed(text)) => match Command::read(text) {
            Some(command) => return format!("Enter: {}.", command.effect()).dim().into(),
            None => &format!("Type a move, like {example}, and press Enter. Esc clears it."),
        },
        (.., Entry::Laid(placement)) => ways_on(*placement, game.rules().kinds_of(player)),
        _ if app.session.is_over() => "Undo to try another way.",
        _ if app.is_paused => "Paused. Space goes on.",
        _ if app.session.seat == Seat::None => "Space pauses.",
        _ if app.session.is_computers_turn() => "",
        _ => &format!(
            "↑↓ pick a colour, ←→ pick a peg, Space drops a ball, Enter plays.\n\
             Or click a colour and then a peg. Or type a move, like {example}."
        ),
    };
    let next = next.lines().map(|it| Line::from(it.to_owned()).dim());
    standing.map(Line::from).into_iter().chain(next).collect()
}

/// What can be done with the balls that have been dropped so far.
fn ways_on(placement: Placement, kinds: &Kinds) -> &'static str {
    let kind = placement.move_kind();
    let (runs, counts) = (kind.counts().len(), kind.counts());
    let mut larger = kinds.iter().filter(|other| *other != kind && kind.fits(other.counts()));
    let can_widen = larger.clone().any(|other| other.counts().len() > runs);
    match (larger.any(|other| other.counts()[..runs] != *counts), can_widen) {
        (true, true) => {
            "Press Enter, or add this colour on this peg or another colour on another peg.\n\
             Backspace takes a ball back."
        }
        (true, false) => "Press Enter, or add more on this peg. Backspace takes a ball back.",
        (false, true) => {
            "Press Enter, or add another colour on another peg.\nBackspace takes a ball back."
        }
        (false, false) => "Press Enter. Backspace takes a ball back.",
    }
}

fn draw_buttons(frame: &mut Frame, area: Rect) -> Targets {
    let is_roomy = area.width >= 66;
    let buttons = Command::ALL.map(|(_, name, key, _)| match is_roomy {
        true => Line::from(vec![chip(key, Color::Gray), format!(" {name}").into()]),
        false => Line::from(chip(name, Color::Gray)),
    });
    let widths = buttons.iter().map(|button| Length(button.width() as u16));
    let places: [Rect; 6] = Layout::horizontal(widths).spacing(1 + u16::from(is_roomy)).areas(area);
    buttons.iter().zip(places).for_each(|(button, place)| frame.render_widget(button, place));
    places.into_iter().zip(Command::ALL.map(|(command, ..)| Action::Command(command))).collect()
}

fn chip(text: &str, background: Color) -> Span<'static> {
    format!(" {text} ").black().bg(background)
}

fn wrapped<'a>(text: impl Into<Text<'a>>) -> Paragraph<'a> {
    Paragraph::new(text).wrap(Wrap { trim: true })
}
