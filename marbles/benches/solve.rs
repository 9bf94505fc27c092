//! Shows that solving costs the same at a total of 10^18 as at 10^3.

use std::hint::black_box;

use criterion::Criterion;
use marbles::{Position, Rules, Solution};

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    for exponent in [3, 18] {
        // An odd total with a winning take, since an even one is a draw whatever is played.
        let start = Position::start(10_u64.pow(exponent) + 1);
        criterion.bench_function(&format!("solve/10^{exponent}+1"), |bencher| {
            bencher.iter(|| {
                let solution = Solution::new(black_box(Rules::default())).expect("a short period");
                let start = black_box(start);
                (solution.outcome(start), solution.best_takes(start).collect::<Vec<_>>())
            });
        });
    }
    criterion.final_summary();
}
