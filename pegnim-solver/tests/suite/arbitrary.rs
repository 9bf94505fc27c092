//! Random games for property tests. The sweep's unit tests share them.

use pegnim_core::{Decider, Ending, RuleForm, Rules};
use proptest::{prelude::*, test_runner::RngSeed};

/// This many cases, the same in every run.
pub(crate) fn cases(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() }
}

/// Either ending, with or without each move rule of the table.
pub(crate) fn plain_rules() -> impl Strategy<Value = Rules> {
    let rule = |form: &'static RuleForm| {
        prop::option::of(1..=5u8)
            .prop_map(|count| Some(format!("{} {}", form.keyword(), count?).parse().unwrap()))
    };
    let forms = RuleForm::ALL.iter().filter(|form| form.decider() == Decider::Position);
    let ending = prop_oneof![Just(Ending::Misere), Just(Ending::Normal)];
    (ending, forms.map(rule).collect::<Vec<_>>())
        .prop_map(|(ending, rules)| rules.into_iter().flatten().fold(ending.into(), Rules::with))
}
