//! Filling a level as a sum of products: listing each side's links, and then multiplying.

use std::collections::VecDeque;

use fearless_simd::{Level as Simd, dispatch};
use pegnim_core::{Ending, MoveKind};

use super::{
    cell::Cell,
    chain::{Chain, chains},
    crew,
    level::Level,
    line::{Bits, Line, Scores, Sets},
    links::{Links, Lister},
    plan::Plan,
    product::{self, Factors, Pass},
    shapes::Shapes,
    steps::Steps,
    store::Store,
    tally::Tally,
};
use crate::{base::Error, engine::memory::Pages};

/// A level to fill, and what it is filled from.
pub(super) struct Task<'a> {
    pub(super) plan: &'a Plan,
    pub(super) number: u8,
    pub(super) store: &'a Store,
    pub(super) tally: &'a Tally,
    pub(super) simd: Simd,
}

/// What is kept from one level to the next.
#[derive(Debug, Default)]
pub(super) struct Wide {
    /// For balls and frame, the steps of the newest levels, newest first.
    steps: [VecDeque<Steps>; 2],
    /// Where each worker fills its strips.
    buffers: Vec<Pages>,
}

impl Wide {
    pub(super) fn fill(&mut self, task: &Task<'_>, level: &mut Level) -> Result<(), Error> {
        match task.plan.cell {
            Cell::Outcome => self.fill_lines::<Bits>(task, level),
            Cell::Plies => self.fill_lines::<Scores>(task, level),
            Cell::Grundy => self.fill_lines::<Sets>(task, level),
        }
    }

    fn fill_lines<L: Line>(&mut self, task: &Task<'_>, level: &mut Level) -> Result<(), Error> {
        let &Task { plan, number, store, tally, simd } = task;
        let Plan { region, ending, threads, .. } = plan;
        if number == 0 {
            // Zero is a win, and settles to a loss.
            level.bytes.fill(0);
            let losses = level.lines_mut().iter_mut().filter(|_| *ending == Ending::Normal);
            losses.for_each(L::settle);
            return Ok(());
        }
        let kinds: Vec<_> = plan.kinds.iter().filter(|kind| kind.balls() <= number).collect();
        let chains: Vec<_> = kinds.iter().copied().map(chains).collect();
        let links = |shapes, steps| links::<L>(plan, &chains, shapes, number, steps);
        let [ball_steps, frame_steps] = &mut self.steps;
        let balls = links(&region.balls, ball_steps)?;
        let frame =
            (!region.is_symmetric()).then(|| links(&region.frame, frame_steps)).transpose()?;
        let factors = |(at, kind): (usize, &MoveKind)| {
            let sides = [&balls, frame.as_ref().unwrap_or(&balls)];
            let [balls, frame] = sides.map(|side| side.iter().map(move |kinds| &kinds[at]));
            let below = store.get(number - kind.balls()).expect("all within a move are kept");
            Factors::new(balls, below, frame)
        };
        let factors: Vec<_> = kinds.iter().enumerate().map(factors).collect();

        let layout = level.layout;
        let mut multiply = |level: &mut Level, base| {
            let pass = Pass { simd, threads: *threads, base };
            product::fill::<L>(level, &factors, pass, &mut self.buffers, |strip| {
                let tiles = if base == 0 { layout.strip(strip).len() } else { 0 };
                tally.add((tiles * layout.cell.tile_bytes()) as u64)
            })
        };
        if layout.cell != Cell::Grundy {
            return multiply(level, 0);
        }
        // Each pass finds which of eight more values the moves reach.
        let mut sets = Level { layout, bytes: Pages::zeros(level.bytes.len())? };
        level.bytes.fill(0);
        for base in (0..=number).step_by(8) {
            multiply(&mut sets, base)?;
            if !dispatch!(simd, _ => Sets::raise(&mut level.bytes, &sets.bytes, base)) {
                break;
            }
        }
        Ok(())
    }
}

/// One side's links at a level, by tile and then by kind. Moves its `steps` up to that level.
fn links<L: Line>(
    plan: &Plan,
    kinds: &[Vec<Chain>],
    shapes: &Shapes,
    level: u8,
    steps: &mut VecDeque<Steps>,
) -> Result<Vec<Vec<Links>>, Error> {
    let (depth, count) = (level.min(plan.kinds.reach()), shapes.count(level) as u32);
    let tiles = (count as usize).div_ceil(L::LANES);
    let threads = plan.threads.min(tiles);
    steps.truncate(usize::from(depth) - 1);
    steps.push_front(Steps::new(shapes, level, threads)?);
    // Only a sweep that resumes has lower steps missing.
    for down in steps.len() as u8..depth {
        steps.push_back(Steps::new(shapes, level - down, threads)?);
    }
    let steps: Vec<_> = steps.iter().collect();
    let mut links: Vec<_> = (0..tiles).map(|_| Vec::new()).collect();
    let mut listers: Vec<_> = (0..threads).map(|_| Lister::default()).collect();
    let jobs = links.iter_mut().zip((0..count).step_by(L::LANES));
    crew::share(&mut listers, jobs, |lister, (links, first)| {
        *links = lister.list::<L>(kinds, first..count.min(first + L::LANES as u32), &steps);
        Ok(())
    })?;
    Ok(links)
}
