//! The standard game's tables: one for each number of balls, the first moves, and an index.

use anyhow::Result;
use pegnim_core::Board;
use pegnim_solver::{Census, Grid, Row, Solver, States, Table};

use super::{Page, markdown};

const KEY: &str = "Outcomes are for the player to move. `(2) from (3) on [4]` places 2 balls, from \
                   a colour with 3 left, on a\npeg with 4 free spaces; `(1,1)` places one ball of \
                   each of two colours.";

pub(super) fn pages(solver: &mut Solver, board: &Board) -> Result<Vec<Page>> {
    let start = board.position();
    let (mut pages, mut levels, mut patterns) = (Vec::new(), Vec::new(), String::new());
    for balls in 1..=start.balls.total() {
        let table = Table::new(solver, &start, balls)?;
        let found = table.patterns();
        let rows = table.collect::<Result<Vec<_>, _>>()?;
        let grid = Grid::new(Row::HEADINGS, rows.iter().map(Row::cells));
        let (name, title) = (format!("{balls:02}"), format!("Balls left: {balls}"));
        let found = |lead: &str| String::from_iter(found.iter().map(|it| format!("{lead}{it}\n")));
        pages.push(markdown(&name, title, format!("{KEY}\n\n{}{}", grid.markdown(), found("\n"))));
        patterns += &found("- ");
        let losses = rows.iter().filter(|row| !row.verdict.wins()).count();
        levels.push([format!("[{balls}]({name}.md)"), rows.len().to_string(), losses.to_string()]);
    }
    let index = format!(
        "The standard game, {start}, is a {} for the first player. See its \
         [first moves](first-moves.md),\nthe [rules of thumb](rules.svg), the [strategy card](card.svg) and the \
         [variants](variants.md).\n\n{}\n## Patterns\n\nEach holds for every state of the standard \
         game that it names.\n\n{patterns}",
        solver.verdict(&start)?,
        Grid::new(["Balls left", "States", "Losses"], levels).markdown(),
    );
    pages.extend([markdown("README", "Peg Nim tables", index), first_moves(solver, board)?]);
    Ok(pages)
}

fn first_moves(solver: &mut Solver, board: &Board) -> Result<Page> {
    let (start, placements) = (board.position(), board.placements(solver.rules()));
    let (states, analysis) = (States::new(&start), solver.analyse(&start)?);
    let rows = analysis.choices.iter().map(|choice| {
        let ways =
            placements.iter().map(|way| way.0).filter(|&way| board.move_of(way) == choice.play);
        [
            choice.play.to_string(),
            ways.map(|way| way.to_string()).collect::<Vec<_>>().join("; or "),
            choice.leaves.to_string(),
            states.number(&choice.leaves).map(|state| state.to_string()).unwrap_or_default(),
            choice.verdict.to_string(),
        ]
    });
    let body = format!(
        "{}\n{} of the {} moves win. Results are for the first player.\n\n{}",
        Census::new(&start, solver.rules()).grid().markdown(),
        analysis.winning().len(),
        analysis.choices.len(),
        Grid::new(["Move", "On the toy", "Leaves", "State", "Result"], rows).markdown(),
    );
    Ok(markdown("first-moves", "First moves", body))
}
