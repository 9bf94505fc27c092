//! A game's positions by number, with the moves between them worked out as they are needed.

use std::{cmp::Ordering, iter};

use pegnim_core::{Kinds, MoveKind, Position, Rules};

use crate::engine::sweep::{Region, level_of};

/// A position's number. Every move leads to a lower one.
pub(super) type Node = usize;

/// The positions of one game. Where its two sides are alike, a position and its mirror are one node.
pub(super) struct Graph {
    pub(super) region: Region,
    kinds: Kinds,
    /// The first node of each level, and then the number of nodes.
    firsts: Vec<Node>,
}

impl Graph {
    /// The game from `start`, unless it has more than `most` positions.
    pub(super) fn new(start: &Position, rules: &Rules, most: Node) -> Option<Self> {
        let region = Region::of(start);
        (region.positions() <= most as u128).then_some(())?;
        let mut firsts = vec![0];
        for level in 0..=region.top {
            firsts.push(firsts[usize::from(level)] + region.positions_at(level) as Node);
        }
        Some(Self { kinds: region.kinds(rules), region, firsts })
    }

    /// A number above every node.
    pub(super) fn end(&self) -> Node {
        self.firsts[self.firsts.len() - 1]
    }

    pub(super) fn node(&self, position: &Position) -> Node {
        let Region { balls, frame, .. } = &self.region;
        let ranks = (balls.rank(position.balls.parts()), frame.rank(position.frame.parts()));
        self.numbering(level_of(position))(ranks.0, ranks.1)
    }

    /// Of a position and its mirror, this is the one with the greater balls.
    pub(super) fn position(&self, node: Node) -> Position {
        let level = self.firsts.partition_point(|&first| first <= node) - 1;
        self.region.position(level as u8, (node - self.firsts[level]) as u64)
    }

    /// The nodes that one move leads to.
    pub(super) fn after(&self, node: Node) -> Vec<Node> {
        self.neighbours(node, -1)
    }

    /// The nodes from which one move leads here.
    pub(super) fn before(&self, node: Node) -> Vec<Node> {
        self.neighbours(node, 1)
    }

    fn neighbours(&self, node: Node, sign: i16) -> Vec<Node> {
        let (position, region, mut nodes) = (self.position(node), &self.region, Vec::new());
        for kind in self.kinds.iter() {
            let level = i16::from(level_of(&position)) + sign * i16::from(kind.balls());
            if !(0..=region.top.into()).contains(&level) {
                continue;
            }
            let sides = [(&region.balls, &position.balls), (&region.frame, &position.frame)];
            let [rows, columns] = sides.map(|(shapes, shape)| {
                let (mut parts, mut ranks) = (shape.parts().to_vec(), Vec::new());
                parts.resize(shapes.bounds().len(), 0);
                each_change(&parts, kind, sign, |changed| {
                    ranks.extend(shapes.contains(changed).then(|| shapes.rank(changed)));
                });
                ranks
            });
            let number = self.numbering(level as u8);
            for row in rows {
                nodes.extend(columns.iter().map(|&column| number(row, column)));
            }
        }
        nodes.sort_unstable();
        nodes.dedup();
        nodes
    }

    /// The node in a level for the ranks of its balls and its frame.
    fn numbering(&self, level: u8) -> impl Fn(u64, u64) -> Node {
        let (first, columns) = (self.firsts[usize::from(level)], self.region.frame.count(level));
        let is_folded = self.region.is_symmetric();
        move |row, column| match row.cmp(&column) {
            Ordering::Less if is_folded => first + (column * columns + row) as Node,
            _ => first + (row * columns + column) as Node,
        }
    }
}

/// Visits each shape that comes of putting a move's balls back (`sign` 1) or taking them (-1).
fn each_change(parts: &[u8], kind: MoveKind, sign: i16, mut visit: impl FnMut(&[u8])) {
    let mut changed = parts.to_vec();
    kind.for_each_pick(parts, |picks| {
        changed.copy_from_slice(parts);
        for (&at, &count) in iter::zip(picks, kind.counts()) {
            match u8::try_from(i16::from(parts[at]) + sign * i16::from(count)) {
                Ok(size) => changed[at] = size,
                Err(_) => return,
            }
        }
        changed.sort_unstable_by(|a, b| b.cmp(a));
        visit(&changed);
    });
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn neighbours_are_the_moves_of_the_game_in_both_directions() {
        let starts = ["(4,3,2,1) [4,3,2,1]", "(5,1,1) [3,3,2,2]", "(3,3) [6]", "(1,1,1) [1,1]"];
        let rules = ["max-spread 2", "max-spread 1", "max-stack 2, max-spread 4"];
        for (start, rules) in starts.iter().flat_map(|start| rules.map(|rules| (start, rules))) {
            let rules = rules.parse().unwrap();
            let graph = Graph::new(&start.parse().unwrap(), &rules, Node::MAX).unwrap();
            let (mut moves, mut after, mut before) = <(BTreeSet<_>, Vec<_>, Vec<_>)>::default();
            for node in (0..graph.end()).filter(|&node| graph.node(&graph.position(node)) == node) {
                let leaves = graph.position(node).moves_under(&rules).into_iter();
                moves.extend(leaves.map(|(_, left)| (node, graph.node(&left))));
                after.extend(graph.after(node).into_iter().map(|to| (node, to)));
                before.extend(graph.before(node).into_iter().map(|from| (from, node)));
            }
            before.sort_unstable();
            assert!(moves.iter().eq(&after) && moves.iter().eq(&before), "{start}");
        }
    }
}
