//! Defending a lost game so that every rule of thumb comes up.

use std::collections::BTreeMap;

use pegnim_core::{Placement, Rules};

use super::chance::Chance;
use crate::{base::Analysis, strategy::RulesOfThumb};

/// Draws one of the rules that some move calls for, and then one of those moves. A move calls for a
/// rule if no other rule answers it. The last rule ends every game, so it waits its turn.
pub(super) fn question(
    sets: &[RulesOfThumb],
    rules: &Rules,
    analysis: &Analysis<Placement>,
    chance: &mut Chance,
) -> Option<Placement> {
    let followed = sets.iter().find(|set| set.rule_for(&analysis.position).is_some());
    let thumb = &followed.or(sets.first())?.rules;
    let mut by_rule = BTreeMap::<_, Vec<_>>::new();
    for choice in &analysis.choices {
        let replies = choice.leaves.moves_under(rules);
        let answers = |&at: &usize| replies.iter().any(|(_, left)| thumb[at].matches(left));
        if let [only] = (0..thumb.len()).filter(answers).collect::<Vec<_>>()[..] {
            by_rule.entry(only).or_default().push(choice.play);
        }
    }
    if by_rule.len() > 1 {
        by_rule.remove(&(thumb.len() - 1));
    }
    let plays = chance.one_of(&by_rule.values().collect::<Vec<_>>())?;
    chance.one_of(plays)
}
