//! The laws of `letter-board`.

use pulp::Arch;

use super::LetterBoard;
use super::case::MAX_REACH;
use super::tuned_table::{self, CLAMP, Width};
use crate::coded::{Law, Relation};
use crate::problems::walk::laws::Laws;
use crate::task::{Answer, Count};

pub static RELATIONS: &[Relation<LetterBoard>] = &[
    Laws::REVERSING,
    Laws::TRANSPOSING,
    Laws::MIRRORING,
    Laws::RENAMING,
    Relation {
        name: "a larger K never lowers the count",
        derive: |case| Some(LetterBoard { reach: MAX_REACH.min(case.reach + 1), ..case.clone() }),
        holds: |answer, further| further[0] >= answer[0],
    },
];

pub static LAWS: &[Law<LetterBoard>] = &[
    Laws::CELLS,
    Law {
        name: "the tuned table agrees at every width and instruction set",
        check: every_build_agrees,
    },
];

fn every_build_agrees(case: &LetterBoard, answer: &Answer) -> Result<(), String> {
    let clamp = |count: Count| count.min(CLAMP.into());
    for (name, arch) in instruction_sets() {
        let exact = tuned_table::sweep(case, Width::Exact, arch);
        if exact != answer[0] {
            return Err(format!("{exact} in limbs with {name}"));
        }
        let clamped = clamp(tuned_table::sweep(case, Width::Clamped, arch));
        if clamped != clamp(exact) {
            return Err(format!("{clamped} clamped with {name}"));
        }
    }
    Ok(())
}

/// Those that this machine has.
fn instruction_sets() -> impl Iterator<Item = (&'static str, Arch)> {
    let sets = [
        ("baseline instructions", Some(Arch::Scalar)),
        #[cfg(target_arch = "x86_64")]
        ("AVX2", pulp::x86::V3::try_new().map(Arch::V3)),
        ("the widest vectors", Some(Arch::new())),
    ];
    sets.into_iter().filter_map(|(name, arch)| Some((name, arch?)))
}
