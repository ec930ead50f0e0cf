//! The edge cases of `stone-bridges`.

use itertools::iproduct;

use super::case::{ALPHABET, JUDGE_SCROLL, JUDGE_STONES};
use super::{BRIDGES, StoneBridges};
use crate::coded::Problem;
use crate::problems::walk::{Arrivals, JUDGE_MAX_ANSWER, edges as shared};
use crate::task::{Answer, Edges};

/// What the counted crossings do.
#[derive(Default)]
struct Seen {
    /// By bridge.
    starts_on: [bool; 2],
    ends_on_last_stone: [bool; 2],
    both_stones_of_a_column: bool,
    adjacent_step: bool,
    longest_jump: bool,
}

fn observe(case: &StoneBridges) -> Seen {
    let (stones, mut seen) = (case.stones(), Seen::default());
    let complete = Arrivals::new(case, &case.scroll).complete(|_, from, to| {
        let gap = case.gap(from, to);
        seen.adjacent_step |= gap == 1;
        seen.longest_jump |= gap == JUDGE_STONES - 1;
    });
    let uses =
        |position, bridge, column| complete.uses(position, case.bridges.cell(bridge, column));
    seen.starts_on = [0, 1].map(|bridge| (0..stones).any(|column| uses(0, bridge, column)));
    seen.ends_on_last_stone = [0, 1].map(|bridge| uses(case.scroll.len() - 1, bridge, stones - 1));
    seen.both_stones_of_a_column = iproduct!(0..case.scroll.len(), 0..stones)
        .any(|(position, column)| uses(position, 0, column) && uses(position, 1, column));
    seen
}

/// Whether a crossing gets to the last column with letters of the scroll still to go.
pub fn strands_on_last_stone(case: &StoneBridges) -> bool {
    let (arrivals, last) = (Arrivals::new(case, &case.scroll), case.stones() - 1);
    let mut early = (1..case.scroll.len()).flat_map(|position| arrivals.cells(position - 1));
    early.any(|stone| case.bridges.place(stone).1 == last)
}

pub fn declare(case: &StoneBridges, answer: &Answer, edges: &mut Edges) {
    let has_paths = !answer[0].is_zero();
    let seen = if has_paths { observe(case) } else { Seen::default() };
    let (len, stones) = (case.scroll.len(), case.stones());

    for (bridge, starts_there) in BRIDGES.iter().zip(seen.starts_on) {
        edges.add(format_args!("starting on the {bridge} bridge"), starts_there);
    }
    edges.add("one letter on both stones of a column", seen.both_stones_of_a_column);
    edges.add("a step to the next column", seen.adjacent_step);
    edges.add("a jump from stone 1 to 100", seen.longest_jump);
    for letters in [1, JUDGE_SCROLL] {
        edges.add(format_args!("a scroll of {letters}"), has_paths && len == letters);
    }
    let only_too_long = len > stones && Arrivals::new(case, &case.scroll[..stones]).total() > 0.0;
    edges.add("a scroll longer than the bridge", only_too_long);

    let longest = stones == JUDGE_STONES;
    edges.add("stone 100 as the last letter", longest && seen.ends_on_last_stone.contains(&true));
    edges.add("stone 100 as an earlier letter", longest && strands_on_last_stone(case));
    let all_limits = longest && len == JUDGE_SCROLL && case.within_judge_limits(answer);
    for (bridge, ends_there) in BRIDGES.iter().zip(seen.ends_on_last_stone) {
        edges
            .add(format_args!("all limits, ending on the last {bridge}"), all_limits && ends_there);
    }

    shared::letters(case, answer, ALPHABET, edges);
    shared::dead_ends(case, answer, edges);
    shared::magnitudes(answer, JUDGE_MAX_ANSWER, edges);
    shared::at_judge_max(answer, edges);
    shared::past_judge_max(answer, &[31, 32, 64], edges);
}
