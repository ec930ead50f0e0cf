//! A hash that is the same in every release, since it names files and derives seeds.

use std::hash::Hasher;

pub fn fingerprint(bytes: &[u8]) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(bytes);
    let hash = hasher.finish();
    // FNV's low bits ignore the high bits of the input.
    hash ^ hash >> 32
}
