//! The edge cases that all three problems have.

use super::{Arrivals, JUDGE_MAX_ANSWER, Walk};
use crate::task::{Answer, Count, Edges};

/// Counts of more digits than this take a naive solver too many steps.
const NAIVE_DIGITS: u32 = 5;

/// The words that have a path.
pub fn spelled<'a>(case: &'a impl Walk, answer: &'a Answer) -> impl Iterator<Item = &'a [u8]> {
    let counted = case.words().iter().zip(answer.iter());
    counted.filter(|(_, count)| !count.is_zero()).map(|(word, _)| &word[..])
}

pub fn letters(case: &impl Walk, answer: &Answer, letters: &[u8], edges: &mut Edges) {
    for letter in letters {
        let hit = spelled(case, answer).any(|word| word.contains(letter));
        edges.add(format_args!("a path over {}", char::from(*letter)), hit);
    }
}

/// Answers of each number of digits, up to that of `largest`.
pub fn magnitudes(answer: &Answer, largest: u64, edges: &mut Edges) {
    edges.add("answer 0", answer.iter().all(Count::is_zero));
    let asked =
        answer.iter().filter_map(Count::to_u64).filter(|count| (1..=largest).contains(count));
    let seen = asked.fold(0_u32, |seen, count| seen | 1 << count.ilog10());
    for digits in 1..=largest.ilog10() + 1 {
        edges.add(format_args!("{digits}-digit answer"), seen >> (digits - 1) & 1 == 1);
        if digits > NAIVE_DIGITS {
            edges.too_big_for_naive();
        }
    }
}

pub fn at_judge_max(answer: &Answer, edges: &mut Edges) {
    edges.add("answer 2^31 - 1", answer[0] == JUDGE_MAX_ANSWER.into()).too_big_for_naive();
}

/// Answers past the largest that the judge asks for: an edge from each number of bits to the next.
pub fn past_judge_max(answer: &Answer, bits: &[u64], edges: &mut Edges) {
    let most = answer.iter().map(Count::bits).max().unwrap_or(0);
    for (index, &over) in bits.iter().enumerate() {
        let hit = most > over && bits.get(index + 1).is_none_or(|&next| most <= next);
        edges.add(format_args!("answer past 2^{over}"), hit).too_big_for_naive().beyond_judge();
    }
}

/// Whether more than 2⁶⁴ paths reach the last letter but one of the first word.
pub fn overflows_on_the_way<W: Walk>(case: &W) -> bool {
    let word = &case.words()[0];
    let overflows = |arrivals: &Arrivals<W>| arrivals.total() > 2_f64.powi(64);
    // Within the solver limits, no shorter word gets that far.
    word.len() >= 8 && overflows(&Arrivals::until(case, &word[..word.len() - 1], overflows))
}

/// Partial counts pass 2⁶⁴, and the answer is 0 or small.
pub fn dead_ends(case: &impl Walk, answer: &Answer, edges: &mut Edges) {
    let doomed = super::is_within_judge_max(answer) && overflows_on_the_way(case);
    edges.add("dead end past 2^64, answer 0", doomed && answer[0].is_zero()).too_big_for_naive();
    edges.add("dead end past 2^64, with paths", doomed && !answer[0].is_zero()).too_big_for_naive();
}

#[cfg(test)]
mod tests {
    use crate::coded::{Problem, Steps, parse};
    use crate::problems::{LetterBoard, StoneBridges, TorusWords};
    use crate::task::{Edge, Edges, Hits};

    /// Each row is an edge, a case that it decides, and a lookalike that it does not.
    fn decided_only_where_it_matters<P: Problem>(rows: &[[&str; 3]]) {
        let hits = |name: &str, text: &str| {
            let case: P = parse(text.replace('/', "\n").as_bytes()).unwrap();
            let answer = case.naive(&mut Steps::new(10_000)).unwrap();
            let declare = |edges: &mut Edges| case.edges(&answer, edges);
            let list = Edge::list(declare);
            let mut counters = vec![Hits::default(); list.len()];
            Edge::count_hits(&mut counters, true, declare);
            counters[list.iter().position(|edge| edge.name == name).unwrap()].cases
        };
        for [name, hit, miss] in rows {
            assert_eq!((hits(name, hit), hits(name, miss)), (1, 0), "{name}");
        }
    }

    #[test]
    fn an_edge_counts_only_where_it_decides_the_answer() {
        let long = |letters: &str| format!("1 2 1/AB/{}", letters.repeat(40));
        decided_only_where_it_matters::<LetterBoard>(&[
            ["K = 5", "1 6 5/AZZZZB/AB", "1 6 5/AZZZBZ/AB"],
            ["K = 2", "1 4 2/AZBC/ABC", "1 4 2/AZBZ/ABC"],
            ["80 letters at K = 1", &long("AB"), &long("AA")],
            ["a jump up", "3 1 2/B/Z/A/AB", "3 1 2/A/Z/B/AB"],
            ["a jump over a matching letter", "1 3 2/ABB/AB", "1 3 2/AZB/AB"],
            ["a revisit", "1 2 1/AB/ABA", "1 3 1/ABC/ABC"],
            ["wide", "2 3 1/ZAB/ZZZ/AB", "2 3 1/ABZ/ZZZ/AB"],
            ["a path over Z", "1 2 1/AZ/Z", "1 2 1/AZ/A"],
        ]);
        decided_only_where_it_matters::<TorusWords>(&[
            ["wrapping over the top", "3 3 1/axx/xxx/bxx/ab", "3 3 1/bxx/xxx/axx/ab"],
            ["wrapping over the top left", "3 3 1/axx/xxx/xxb/ab", "3 3 1/axx/xxx/xxb/abc"],
            ["a diagonal", "3 3 1/axx/xbx/xxx/ab", "3 3 1/abx/xxx/xxx/ab"],
            ["a repeated word with paths", "3 3 2/axx/xxx/xxx/a/a", "3 3 2/axx/xxx/xxx/b/b"],
            ["a word and its reverse", "3 3 2/abx/xxx/xxx/ab/ba", "3 3 2/aax/xxx/xxx/aa/aa"],
        ]);
        decided_only_where_it_matters::<StoneBridges>(&[
            ["starting on the angel bridge", "RG/IG/RI", "RG/RR/RG"],
            ["a step to the next column", "RG/RII/IGI", "RG/RII/IIG"],
            ["a scroll longer than the bridge", "RG/R/G", "SG/R/G"],
        ]);
    }
}
