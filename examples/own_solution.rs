//! Three ways to test your own function. Run them with `cargo test --example own_solution`.

use dpcheck::problems::StoneBridges;

fn crossings(case: &StoneBridges) -> u128 {
    let (scroll, [devil, angel]) = (case.scroll(), case.bridges());
    let mut ways = vec![[0; 2]; scroll.len() + 1];
    ways[0] = [1, 1];
    for column in devil.iter().zip(angel) {
        for (spelled, letter) in scroll.iter().enumerate().rev() {
            let [from_devil, from_angel] = ways[spelled];
            ways[spelled + 1][0] += if column.0 == letter { from_angel } else { 0 };
            ways[spelled + 1][1] += if column.1 == letter { from_devil } else { 0 };
        }
    }
    ways[scroll.len()].iter().sum()
}

fn main() -> Result<(), dpcheck::InputError> {
    println!("{}", crossings(&dpcheck::parse(std::io::stdin())?));
    Ok(())
}

#[test]
fn with_dpcheck() {
    dpcheck::check(crossings);
}

#[cfg(test)]
mod in_your_own_tests {
    use dpcheck::{Limits, Problem, Random};
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    proptest::proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(0), ..Config::default() })]
        #[test]
        fn with_proptest(case in dpcheck::strategy::<StoneBridges>(Limits::Judge)) {
            assert_eq!(crossings(&case).to_string(), case.table().to_string());
        }
    }

    quickcheck::quickcheck! {
        fn with_quickcheck(case: Random<StoneBridges>) -> bool {
            crossings(&case.0).to_string() == case.0.table().to_string()
        }
    }
}
