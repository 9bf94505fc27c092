//! The planner's choices, as a table of cases.

use super::{Cell::*, Keep::*, Scope::*, Storage::*, *};

const MIB: u128 = 1 << 20;

fn pegs(count: u8) -> Region {
    Region::of(&pegnim_core::Board::new(count).unwrap().position())
}

fn region(position: &str) -> Region {
    Region::of(&position.parse().unwrap())
}

/// Outcomes, with plies welcome.
fn ask(region: Region, scope: Scope) -> Request {
    Request { scope, welcome: Some(Plies), ..Request::outcomes(region, &Rules::default(), 0) }
}

fn budget(memory: u128, disk: Option<u128>) -> Budget {
    Budget {
        memory: memory * MIB,
        addresses: u128::MAX,
        threads: 8,
        disk: disk.map(|disk| disk * MIB),
    }
}

#[test]
fn each_question_gets_the_best_plan_that_fits() {
    let plies = |request| Request { required: Plies, welcome: None, ..request };
    let later = region("(11,10,9,8,7,5,5,4,3,2,1) [11,10,9,8,7,6,4,4,3,2,1]");
    let cases = [
        (ask(pegs(10), Top), budget(1000, None), (Plies, All, Plain)),
        (ask(pegs(10), Top), budget(100, None), (Plies, Window, Plain)),
        (ask(pegs(10), Top), budget(30, None), (Outcome, All, Plain)),
        (ask(pegs(10), Whole), budget(60, None), (Outcome, All, Plain)),
        (ask(pegs(10), EachLevel), budget(1000, None), (Plies, Window, Plain)),
        (
            Request { beside: 70 * MIB, ..ask(pegs(10), Top) },
            budget(100, None),
            (Outcome, All, Plain),
        ),
        (ask(pegs(10).up_to(17), Top), budget(10, None), (Plies, All, Plain)),
        (plies(ask(pegs(10), Top)), budget(30, Some(100)), (Plies, Window, Disk)),
        (ask(pegs(11), Top), budget(100, None), (Outcome, Window, Plain)),
        (ask(later, Top), budget(100, None), (Outcome, Window, Plain)),
        (ask(pegs(11), Top), budget(100_000, None), (Outcome, All, Plain)),
        (ask(pegs(12), EachLevel), budget(1000, Some(1000)), (Outcome, Window, Plain)),
        (ask(pegs(12), EachLevel), budget(400, Some(1000)), (Outcome, Window, Packed)),
        (ask(pegs(12), EachLevel), budget(200, Some(1000)), (Outcome, Window, Disk)),
        (ask(pegs(13), EachLevel), budget(3 << 10, None), (Outcome, Window, Packed)),
        (ask(pegs(14), EachLevel), budget(12 << 10, Some(25 << 10)), (Outcome, Window, Disk)),
    ];
    for (case, (request, budget, expected)) in cases.into_iter().enumerate() {
        let plan = request.decide(&budget).unwrap();
        assert_eq!((plan.cell, plan.keep, plan.storage), expected, "case {case}");
        assert!(plan.memory + request.beside <= budget.memory, "case {case}");
        assert!(plan.region.holds(&request.region), "case {case}");
    }
}

#[test]
fn a_refusal_names_the_least_that_is_accepted() {
    let lopsided = region("(83,83,83) [249]");
    for (region, required) in
        [(pegs(7), Plies), (pegs(10), Grundy), (pegs(12), Outcome), (lopsided, Grundy)]
    {
        for disk in [None, Some(u128::MAX)] {
            let request =
                Request { required, welcome: None, beside: 1234, ..ask(region.clone(), Top) };
            let decide = |memory| request.decide(&Budget { memory, disk, ..budget(0, None) });
            let Err(Error::TooBig { needed, .. }) = decide(1) else { panic!("{request:?}") };
            assert!(decide(needed.0.into()).is_ok(), "{needed}");
            assert!(decide(u128::from(needed.0) / 10 * 9).is_err(), "{needed}");
        }
    }
}

#[test]
fn the_disk_and_the_addresses_for_its_maps_are_checked_first() {
    let request = ask(pegs(12), EachLevel);
    assert!(matches!(request.decide(&budget(200, Some(100))), Err(Error::DiskTooSmall { .. })));
    let cramped = Budget { addresses: 200 * MIB, ..budget(200, Some(1000)) };
    assert!(
        matches!(request.decide(&cramped), Err(Error::TooBig { needed, limit, .. }) if needed > limit)
    );
}

#[test]
fn threads_follow_the_work_and_give_way_to_memory() {
    let threads = |count, memory| {
        let budget = Budget { memory, ..budget(0, None) };
        Request::outcomes(pegs(count), &Rules::default(), 0).decide(&budget).unwrap().threads
    };
    assert_eq!([threads(6, u128::MAX), threads(11, u128::MAX)], [1, 8]);
    assert_eq!(threads(11, ask(pegs(11), EachLevel).estimate(Outcome).memory.0.into()), 1);
}

#[test]
fn only_a_game_with_a_narrow_side_is_filled_by_positions() {
    let is_narrow = |text| ask(region(text), Top).decide(&budget(1000, None)).unwrap().is_narrow;
    assert!(is_narrow("(50,50,50,50,50) [250]") && is_narrow("(248,2) [50,50,50,50,50]"));
    assert!(!is_narrow("(83,83,83) [125,124]") && !is_narrow("(2,1) [2,1]"));
}
