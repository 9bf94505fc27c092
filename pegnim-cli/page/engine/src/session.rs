//! What the engine remembers from one question to the next.

use pegnim_core::Rules;
use pegnim_solver::{ByteSize, Coach, Settings, Solver};

/// A solver for the rules last asked about, and the rules of thumb that were found with it.
#[derive(Default)]
pub(crate) struct Session {
    /// The memory limit of the next solver.
    pub(crate) mebibytes: u32,
    solver: Option<Solver>,
    coach: Coach,
}

impl Session {
    pub(crate) fn under(&mut self, rules: &Rules) -> (&mut Solver, &mut Coach) {
        self.solver.take_if(|solver| solver.rules() != rules);
        let settings = || Settings::default().memory(ByteSize::mib(self.mebibytes.into()));
        (self.solver.get_or_insert_with(|| Solver::new(rules.clone(), settings())), &mut self.coach)
    }
}
