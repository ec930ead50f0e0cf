//! The whole numbers that a list of distinct ones has used, and the next that it has not.

use hashbrown::HashMap;

use crate::described::number::Num;

/// Numbers are kept in blocks of so many, since a list's numbers are often close together.
const BLOCK: usize = u64::BITS as usize;

#[derive(Default)]
pub struct Taken {
    /// By block: a bit for each number that is taken.
    blocks: HashMap<Num, u64>,
    /// From each block that is full, a later one that may not be.
    onward: HashMap<Num, Num>,
}

impl Taken {
    pub fn take(&mut self, number: &Num) {
        let (block, bit) = place_of(number);
        let bits = self.blocks.entry(block.clone()).or_default();
        *bits |= 1 << bit;
        if *bits == u64::MAX {
            self.onward.insert(block.clone(), &block + &Num::ONE);
        }
    }

    /// The least from `number` on.
    pub fn first_free(&mut self, number: &Num) -> Num {
        let (block, bit) = place_of(number);
        let taken_in_a_row = (self.bits(&block) >> bit).trailing_ones() as usize;
        if bit + taken_in_a_row < BLOCK {
            return number + &taken_in_a_row.into();
        }
        let block = self.first_with_room(&block + &Num::ONE);
        &(&block * &BLOCK.into()) + &(self.bits(&block).trailing_ones() as usize).into()
    }

    fn bits(&self, block: &Num) -> u64 {
        self.blocks.get(block).copied().unwrap_or(0)
    }

    /// Each step also shortens the way for the next search.
    fn first_with_room(&mut self, mut block: Num) -> Num {
        while let Some(next) = self.onward.get(&block).cloned() {
            if let Some(after_next) = self.onward.get(&next).cloned() {
                self.onward.insert(block, after_next);
            }
            block = next;
        }
        block
    }
}

/// The number's block, and its bit there.
fn place_of(number: &Num) -> (Num, usize) {
    let block = number.divided_by(BLOCK);
    let bit = number - &(&block * &BLOCK.into());
    (block, bit.to_usize().expect("it is a remainder"))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::Taken;

    #[test]
    fn the_first_free_number_is_the_one_that_counting_up_finds() {
        let mut rng = fastrand::Rng::with_seed(1);
        let (mut taken, mut plain) = (Taken::default(), BTreeSet::new());
        for _ in 0..1500 {
            let from = rng.i64(-500..500);
            let free = (from..).find(|number| !plain.contains(number)).unwrap();
            assert_eq!(taken.first_free(&from.into()), free.into());
            taken.take(&free.into());
            plain.insert(free);
        }
    }
}
