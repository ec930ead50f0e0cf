//! A [`Problem`]'s cases, as the harness sees them.

use std::io::Read;
use std::marker::PhantomData;

use super::{Problem, parse, quickest_answer};
use crate::panics::catch;
use crate::task::{
    Allotment, Answer, Batch, Case, CaseSpace, Detail, Draw, Edges, FixedCase, FixedKind,
    InputError, Limits, Moves, Phase, Plan,
};

/// So many of the sweep's cases come before the random ones, and the rest after.
const EARLY_SWEEP: usize = 128;
/// The fixed cases were made for the problem, so random ones need little of a search's time.
const RANDOM_SHARE: f64 = 0.1;

pub struct Space<P>(PhantomData<P>);

impl<P> Space<P> {
    pub const NEW: Self = Self(PhantomData);
}

pub fn to_case<P: Problem>(value: P) -> Case {
    let size = value.size();
    Case::new(value, size)
}

impl<P: Problem> CaseSpace for Space<P> {
    fn phases<'a>(&'a self, plan: Plan<'a>) -> Vec<Phase<'a>> {
        let fixed =
            |kind, allotment| Phase::fixed("fixed", allotment, move || self.fixed_cases(kind));
        let sweep = |cases: Vec<_>| {
            Phase::new("sweep", Allotment::LeastWork, cases.into_iter().map(Batch::fixed))
        };
        let mut early_sweep = self.fixed_cases(FixedKind::Sweep);
        let late_sweep = early_sweep.split_off(EARLY_SWEEP.min(early_sweep.len()));
        let share = if plan.is_time_chosen { 1.0 } else { RANDOM_SHARE };
        vec![
            fixed(FixedKind::Sample, Allotment::Unlimited),
            plan.tiny(self),
            fixed(FixedKind::Edge, Allotment::Unlimited),
            sweep(early_sweep),
            plan.random_phase(self, Allotment::LeastWork, plan.least_random()),
            sweep(late_sweep),
            // Each may cost a program its whole time limit, so small cases have gone first.
            fixed(FixedKind::Slow, Allotment::LeastWork),
            plan.random_phase(self, Allotment::Share(share), plan.further_random()),
        ]
    }

    fn read(&self, bytes: &mut dyn Read) -> Result<Case, InputError> {
        parse::<P>(bytes).map(to_case)
    }

    fn generate(&self, draw: &mut Draw) -> Option<Case> {
        let case = to_case(P::generate(draw));
        (draw.limits() == Limits::Solver || self.is_within_judge_limits(&case)).then_some(case)
    }

    /// A case that makes the table panic is let through, for the oracle to report.
    fn is_within_judge_limits(&self, case: &Case) -> bool {
        let case: &P = case.value();
        catch(|| case.within_judge_limits(&quickest_answer(case))).unwrap_or(true)
    }

    fn simpler<'a>(&'a self, case: &'a Case) -> Moves<'a> {
        Box::new(case.value::<P>().simpler().map(|next| Box::new(|| Some(to_case(next))) as _))
    }

    fn all_of_size(&self, size: usize) -> Option<Box<dyn Iterator<Item = Case> + Send + '_>> {
        Some(Box::new(P::all_of_size(size)?.map(to_case)))
    }

    fn is_listed(&self, case: &Case) -> bool {
        let case: &P = case.value();
        case.pattern() == *case
    }

    fn fixed_cases(&self, kind: FixedKind) -> Vec<FixedCase> {
        let sample = |(number, &(input, answer)): (usize, &(&str, &str))| {
            let case = self.read(&mut input.as_bytes()).expect("a sample is a valid case");
            FixedCase { kind, name: format!("sample-{number}"), case, given: Some(answer.into()) }
        };
        let cases = match kind {
            FixedKind::Sample => return (1..).zip(P::SAMPLES).map(sample).collect(),
            FixedKind::Edge => P::edge_cases(),
            FixedKind::Slow => P::slow_cases(),
            FixedKind::Sweep => P::sweep(),
            FixedKind::Supplied => Vec::new(),
        };
        let fixed = |(name, case)| FixedCase { kind, name, case: to_case(case), given: None };
        cases.into_iter().map(fixed).collect()
    }

    fn edges(&self, case: &Case, answer: &Answer, edges: &mut Edges) {
        case.value::<P>().edges(answer, edges);
    }

    fn parts(&self, case: &Case) -> Vec<Case> {
        case.value::<P>().parts().into_iter().map(to_case).collect()
    }

    fn summary(&self, case: &Case) -> Option<String> {
        case.value::<P>().summary()
    }

    fn picture(&self, case: &Case, detail: Detail) -> Option<String> {
        case.value::<P>().picture(detail)
    }
}
