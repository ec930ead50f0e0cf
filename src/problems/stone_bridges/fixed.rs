//! The `stone-bridges` cases that always run.

use super::case::{JUDGE_SCROLL, JUDGE_STONES};
use super::{BRIDGES, StoneBridges};
use crate::problems::walk::Grid;
use crate::problems::walk::generate::{dead_end, from_text, plant};
use crate::problems::walk::tangle::tangle;

const WRITTEN_OUT: &[(&str, &str)] = &[
    ("one-column", "R/R/R"),
    ("scroll-longer-than-the-bridge", "RIN/RS/GI"),
    ("devil-start-only", "RINGS/RRNRS/GIGGG"),
    ("angel-start-only", "SGNIR/RGRIG/SSNSR"),
    ("straight-across-is-no-move", "RS/GRG/GSG"),
    (
        "answer-at-the-promise",
        "RRRRRRRRRRRRRRS/\
         RRRRRRRRRRRRRRSSSSRSRSSRSRSRRSRSRRRRSRSRRRRRSRSRRS/\
         RRRRRRRRRRRRRRSSSGRGRSSRGRSRRSRSRRRRSRGRRRRRGRGRRG",
    ),
];

pub fn edge_cases() -> Vec<(String, StoneBridges)> {
    let mut cases = from_text(WRITTEN_OUT);
    let mut add = |name: String, case| cases.push((name, case));

    // One letter everywhere has 2·C(n, L) crossings.
    let sizes = [(5, 2), (8, 4), (12, 5), (16, 7), (19, 9), (100, 4), (26, 13), (30, 14), (32, 16)];
    for (digits, (stones, len)) in (2..).zip(sizes) {
        add(format!("answer-of-{digits}-digits"), StoneBridges::uniform(stones, len));
    }
    for (bits, stones, len) in [(31, 33, 16), (32, 34, 17), (63, 66, 33), (64, 67, 33)] {
        add(format!("answer-past-2^{bits}"), StoneBridges::uniform(stones, len));
    }
    add("largest-answer".into(), StoneBridges::uniform(JUDGE_STONES, JUDGE_SCROLL));
    add("scroll-as-long-as-the-bridge".into(), StoneBridges::uniform(JUDGE_SCROLL, JUDGE_SCROLL));

    let rng = &mut fastrand::Rng::with_seed(0);
    for len in [5, 12, JUDGE_SCROLL] {
        let mut case = tangle(&StoneBridges::uniform(JUDGE_STONES, 1), len, rng);
        add(format!("tangle-of-{len}-letters"), case.clone());
        case.scroll.reverse();
        case.bridges = case.bridges.mirrored();
        add(format!("reversed-tangle-of-{len}-letters"), case);
    }

    add("longest-jump".into(), planted(&[0, 2 * JUDGE_STONES - 1]));
    for (last, name) in BRIDGES.iter().enumerate() {
        let stone = |step: usize| (last + 1 + step) % 2 * JUDGE_STONES + 5 * step + 4;
        let path: Vec<_> = (0..JUDGE_SCROLL).map(stone).collect();
        let mut case = planted(&path);
        add(format!("all-limits-ending-on-the-{name}-bridge"), case.clone());
        case.scroll = case.scroll[JUDGE_SCROLL - 3..].repeat(2);
        add(format!("stranded-on-the-last-{name}-stone"), case);
    }
    cases
}

pub fn slow_cases() -> Vec<(String, StoneBridges)> {
    let scroll = dead_end(b'R', JUDGE_SCROLL, b'S');
    let doomed = StoneBridges { scroll, bridges: Grid::uniform(2, JUDGE_STONES, b'R') };
    let mut one_way_out = doomed.clone();
    one_way_out.bridges[JUDGE_SCROLL + 2] = b'S';
    let mut backwards = StoneBridges { bridges: one_way_out.bridges.mirrored(), ..doomed.clone() };
    backwards.scroll.reverse();
    let cases = [
        ("full-size-dead-end", doomed),
        ("full-size-dead-end-beside-paths", one_way_out),
        ("full-size-dead-start-beside-paths", backwards),
    ];
    cases.map(|(name, case)| (name.into(), case)).into()
}

fn planted(path: &[usize]) -> StoneBridges {
    let (bridges, scroll) = plant::<StoneBridges>(2, JUDGE_STONES, path);
    StoneBridges { scroll, bridges }
}
