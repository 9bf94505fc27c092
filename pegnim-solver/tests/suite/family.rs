//! Families, beside a naive solver.

use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering},
};

use pegnim_core::{Ending, Family, Rules};
use pegnim_solver::{Book, ByteSize, Contents, Entry, Error, Progress, Settings, Solver, Survey};
use proptest::{collection::vec, prelude::*, sample::select};

use crate::{
    arbitrary::{cases, plain_rules},
    common::{solver, start},
    naive::Naive,
};

fn side() -> impl Strategy<Value = String> {
    let part = select(&["a", "b", "2a", "b+1", "3-a", "2", "1^a", "2^b", "a^2"][..]);
    vec(part, 0..3).prop_map(|parts| parts.join(","))
}

proptest! {
    #![proptest_config(cases(48))]

    #[test]
    fn each_member_has_its_own_values(balls in side(), frame in side(), rules in plain_rules()) {
        let family = Family::new(&format!("(a,{balls}) [b,{frame}]"), &[('a', 0..=3), ('b', 0..=3)]).unwrap();
        let survey = Survey::new(&Solver::new(rules.clone(), Settings::default()), &family).unwrap();
        prop_assert_eq!((survey.entries.len(), survey.period), (16, None));
        let mut naive = Naive::new(rules.clone());
        for (member, Entry { position, verdict, grundy, .. }) in family.members().iter().zip(survey.entries) {
            let truth = naive.solve(&member.position);
            prop_assert_eq!(&member.position, &position);
            prop_assert_eq!((verdict.wins(), verdict.plies.unwrap().0), (truth.wins, truth.plies));
            prop_assert_eq!(grundy, (rules.ending() == Ending::Normal).then_some(truth.grundy));
        }
    }
}

#[test]
fn a_family_takes_one_sweep_and_is_planned_before_it() {
    let counts = Arc::new([0, 0].map(AtomicUsize::new));
    let counter = counts.clone();
    let settings = Settings::default().memory(ByteSize::mib(32)).on_progress(move |progress| {
        counter[0].fetch_add(matches!(progress, Progress::Part { .. }).into(), Ordering::Relaxed);
        counter[1].fetch_add((progress == Progress::Done).into(), Ordering::Relaxed);
    });
    let solver = Solver::new(Rules::default(), settings);
    let survey = |text| Survey::new(&solver, &Family::new(text, &[('k', 1..=15)]).unwrap());
    assert_eq!(survey("(k,30-k) [15,15]").unwrap().entries.len(), 15);
    assert_eq!(counts[1].load(Ordering::Relaxed), 1);
    // Each of these has a surplus, and so a sweep, of its own, and the first would fit.
    counts[0].store(0, Ordering::Relaxed);
    assert!(matches!(survey("(k^k,k-1) [k^k]"), Err(Error::TooBig { .. })));
    assert_eq!(counts[0].load(Ordering::Relaxed), 0);
}

#[test]
fn a_book_answers_for_its_own_members_and_names_one_that_it_lacks() {
    let folder = tempfile::tempdir().unwrap();
    let contents = Contents::new(start(6), Ending::Misere.into());
    let book = Book::build(&contents, folder.path().join("book"), &Settings::default()).unwrap();
    let solver = solver(Ending::Misere).with_book(book).unwrap();
    let survey = |most| Survey::new(&solver, &Family::new("k,k k,k", &[('k', 0..=most)]).unwrap());
    let entries = survey(5).unwrap().entries;
    assert!(entries.iter().map(|it| it.verdict.wins()).eq((0..=5).map(|k| k % 3 != 2)));
    let Err(Error::Book(error)) = survey(6) else { panic!("the book lacks it") };
    assert!(error.fault.to_string().contains("cannot reach (6,6) [6,6]"));
}
