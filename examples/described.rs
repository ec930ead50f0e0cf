//! Three solvers of a problem that dpcheck only knows from its description: the most that a list's
//! values add up to, if no two neighbours are taken. Run with `cargo test --example described`.

use dpcheck::Described;

fn robbery() -> Described {
    Described::new("robbery", "input:\n n\n a[n]\nwhere:\n 1 <= n <= 1000\n |a| <= 1e9")
        .solver("naive", |text| naive(&values(text)))
        .solver("memo", |text| memo(&values(text), &mut [None; 1001]))
        .solver("table", |text| table(&values(text)))
}

fn values(text: &str) -> Vec<i64> {
    text.split_whitespace().skip(1).flat_map(str::parse).collect()
}

fn naive(values: &[i64]) -> i64 {
    let [first, rest @ ..] = values else { return 0 };
    naive(rest).max(first + naive(rest.get(1..).unwrap_or_default()))
}

fn memo(values: &[i64], known: &mut [Option<i64>]) -> i64 {
    let [rest @ .., last] = values else { return 0 };
    if let Some(best) = known[values.len()] {
        return best;
    }
    let best = memo(rest, known).max(last + memo(&rest[..rest.len().saturating_sub(1)], known));
    *known[values.len()].insert(best)
}

fn table(values: &[i64]) -> i64 {
    let (mut taken, mut left) = (0, 0);
    for value in values {
        (taken, left) = (left + value, left.max(taken));
    }
    left.max(taken)
}

fn main() {
    robbery().verify();
}

#[test]
fn the_three_agree() {
    robbery().verify();
}

proptest::proptest! {
    #[test]
    fn taking_nothing_is_always_allowed(text in robbery().strategy()) {
        assert!(table(&values(&text)) >= 0);
    }
}
