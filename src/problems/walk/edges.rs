//! The edge cases that all three problems have.

use super::{PROMISE, Trail, Walk};
use crate::problem::{Answer, Count, Edges};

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

pub fn promise(answer: &Answer, edges: &mut Edges) {
    edges.add("answer 2^31 - 1", answer[0] == PROMISE.into()).too_big_for_naive();
}

/// Answers past the judge's promise: an edge from each number of bits to the next.
pub fn beyond_promise(answer: &Answer, bits: &[u64], edges: &mut Edges) {
    let most = answer.iter().map(Count::bits).max().unwrap_or(0);
    for (index, &over) in bits.iter().enumerate() {
        let hit = most > over && bits.get(index + 1).is_none_or(|&next| most <= next);
        edges.add(format_args!("answer past 2^{over}"), hit).too_big_for_naive().beyond_judge();
    }
}

/// Whether more than 2⁶⁴ paths reach the last letter but one of the first word.
pub fn overflows_on_the_way(case: &impl Walk) -> bool {
    let word = &case.words()[0];
    // Within the solver limits, no shorter word gets that far.
    word.len() >= 8 && Trail::new(case, &word[..word.len() - 1]).total() > 2_f64.powi(64)
}

/// Partial counts pass 2⁶⁴, and the answer is 0 or small.
pub fn dead_ends(case: &impl Walk, answer: &Answer, edges: &mut Edges) {
    let doomed = super::keeps_promise(answer) && overflows_on_the_way(case);
    edges.add("dead end past 2^64, answer 0", doomed && answer[0].is_zero()).too_big_for_naive();
    edges.add("dead end past 2^64, with paths", doomed && !answer[0].is_zero()).too_big_for_naive();
}
