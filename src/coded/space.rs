//! A [`Problem`]'s cases, as the harness sees them.

use std::io::Read;
use std::marker::PhantomData;

use super::{Problem, parse, quickest_answer};
use crate::panics::catch;
use crate::task::{
    Answer, Case, CaseSpace, Detail, Draw, Edges, FixedCase, FixedKind, InputError, Limits, Moves,
};

pub struct Space<P>(PhantomData<P>);

impl<P> Space<P> {
    pub const NEW: Self = Self(PhantomData);
}

pub fn to_case<P: Problem>(value: P) -> Case {
    let size = value.size();
    Case::new(value, size)
}

fn named<P: Problem>(kind: FixedKind, cases: Vec<(String, P)>) -> impl Iterator<Item = FixedCase> {
    cases.into_iter().map(move |(name, case)| FixedCase {
        kind,
        name,
        case: to_case(case),
        given: None,
    })
}

impl<P: Problem> CaseSpace for Space<P> {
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

    fn fixed_cases(&self) -> Vec<FixedCase> {
        let mut fixed = Vec::new();
        for (number, &(input, answer)) in (1..).zip(P::SAMPLES) {
            let case = self.read(&mut input.as_bytes()).expect("a sample is a valid case");
            let (name, given) = (format!("sample-{number}"), Some(answer.into()));
            fixed.push(FixedCase { kind: FixedKind::Sample, name, case, given });
        }
        fixed.extend(named(FixedKind::Edge, P::edge_cases()));
        fixed
    }

    fn slow_cases(&self) -> Vec<FixedCase> {
        named(FixedKind::Slow, P::slow_cases()).collect()
    }

    fn sweep(&self) -> Vec<FixedCase> {
        named(FixedKind::Sweep, P::sweep()).collect()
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
