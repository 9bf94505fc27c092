//! Choosing a small strategy greedily.
//!
//! A *duty* is a position that the strategy's holder may face. Each needs a move to a target, and
//! each target brings the duties that are one move from it. An *entry* is the targets that one line
//! of the strategy names, all of one level: one on a card, and any number in a rule of thumb.

use std::{cmp::Reverse, rc::Rc};

use fixedbitset::FixedBitSet;
use rustc_hash::FxHashMap;

use super::{
    graph::{Graph, Node},
    situation::Outlook,
};
use crate::base::{Error, Progress, Settings};

/// Shared, since each of its targets offers it.
pub(super) type Entry = Rc<[Node]>;

/// Entries that meet the holder's first duties and all that follow, from the most balls down. `offers`
/// gives the entries that hold a node, and all of them together must win.
pub(super) fn choose(
    graph: &Graph,
    outlook: &Outlook,
    settings: &Settings,
    mut offers: impl FnMut(Node) -> Result<Vec<Entry>, Error>,
) -> Result<Vec<Entry>, Error> {
    let first: &Vec<_> = &outlook.duties.iter().map(|duty| graph.node(duty)).collect();
    let mut met = FixedBitSet::with_capacity(graph.end());
    let (mut duties, mut chosen) = (met.clone(), Vec::new());
    duties.extend(first.iter().copied());
    // Duties come only from above, so one pass from the top meets them all.
    for duty in (0..graph.end()).rev() {
        if !duties.contains(duty) || met.contains(duty) || graph.position(duty).is_over() {
            continue;
        }
        let mut entries = Vec::new();
        for answer in graph.after(duty) {
            entries.extend(offers(answer)?);
        }
        entries.sort_unstable();
        entries.dedup();
        // The duties that an entry meets, against those that it brings.
        let worth = |entry: &Entry| {
            let unmet = |step| around(graph, entry, step).filter(|&node| !met.contains(node));
            let meets = unmet(Graph::before).filter(|&node| duties.contains(node)).count();
            let brings = unmet(Graph::after).filter(|&node| !duties.contains(node)).count();
            (meets << 16) / (brings + OWN_COST)
        };
        let Some(entry) = entries.into_iter().max_by_key(worth) else { continue };
        met.extend(around(graph, &entry, Graph::before));
        duties.extend(around(graph, &entry, Graph::after));
        chosen.push(entry);
        settings.proceed()?;
        (settings.report)(Progress::States((graph.end() - duty) as u64));
    }
    (settings.report)(Progress::Done);
    Ok(prune(graph, first, chosen))
}

/// What an entry costs in itself, counted in duties.
const OWN_COST: usize = 64;

/// Drops each entry whose duties the others can meet.
fn prune(graph: &Graph, first: &[Node], mut entries: Vec<Entry>) -> Vec<Entry> {
    entries.sort_by_key(|entry| Reverse(entry[0]));
    let mut holders = FxHashMap::<Node, u32>::default();
    for &target in entries.iter().flat_map(|entry| entry.iter()) {
        *holders.entry(target).or_default() += 1;
    }
    let mut duties = FixedBitSet::with_capacity(graph.end());
    duties.extend(first.iter().copied());
    entries.retain(|entry| {
        let by_others = |target: &Node| {
            holders.get(target).is_some_and(|&count| count > entry.contains(target).into())
        };
        let is_needed = around(graph, entry, Graph::before)
            .any(|duty| duties.contains(duty) && !graph.after(duty).iter().any(by_others));
        match is_needed {
            true => duties.extend(around(graph, entry, Graph::after)),
            false => entry.iter().for_each(|&target| *holders.entry(target).or_default() -= 1),
        }
        is_needed
    });
    entries
}

/// The nodes one step from an entry, each once.
fn around(
    graph: &Graph,
    entry: &Entry,
    step: fn(&Graph, Node) -> Vec<Node>,
) -> impl Iterator<Item = Node> + use<> {
    let mut nodes: Vec<_> = entry.iter().flat_map(|&target| step(graph, target)).collect();
    nodes.sort_unstable();
    nodes.dedup();
    nodes.into_iter()
}
