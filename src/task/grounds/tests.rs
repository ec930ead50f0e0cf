use super::*;

/// A reference that answered every one of a thousand different lists, of up to 1,000 values.
fn thorough() -> Comparison {
    let inputs = Inputs { compared: 1000, ..Inputs::default() };
    let rejection = Rejection { validator: "valid.py".into(), why: "no".into() };
    let commonest_rejection = Some((rejection, 0));
    Comparison {
        inputs,
        quantities: vec![size(1000.0)],
        commonest_rejection,
        ..Comparison::default()
    }
}

fn size(compared: f64) -> Quantity {
    Quantity {
        is_size: true,
        is_free: true,
        compared,
        valid: 1000.0,
        tried: 1000.0,
        ..Quantity::default()
    }
}

fn inputs(compared: u64, uncompared: u64, rejected: u64, are_all_tried: bool) -> Comparison {
    let inputs = Inputs { compared, uncompared, rejected, are_all_tried };
    Comparison { inputs, quantities: Vec::new(), ..thorough() }
}

fn sizes<const N: usize>(compared: [f64; N]) -> Comparison {
    Comparison { quantities: compared.map(size).into(), ..thorough() }
}

fn cause(comparison: Comparison, obstacle: Option<Obstacle>, was_cut_short: bool) -> String {
    let shortfall = comparison.shortfall(obstacle, was_cut_short);
    shortfall.map_or_default(|it| format!("{it:?}").split([' ', '(']).next().unwrap().into())
}

#[test]
fn a_slow_reference_or_a_small_problem_is_enough() {
    let constant = Comparison { only_answer: Some("1".into()), ..inputs(5, 0, 0, true) };
    for (index, comparison) in [
        thorough(),
        sizes([10.0]),
        sizes([3.0, 3.0]),
        inputs(10, 900, 0, false),
        inputs(1, 0, 0, true),
        inputs(4, 1, 0, true),
        inputs(10, 0, 990, true),
        inputs(100, 0, 900, false),
        constant,
    ]
    .into_iter()
    .enumerate()
    {
        assert_eq!(cause(comparison, None, false), "", "{index}");
    }
}

#[test]
fn each_shortfall_has_its_cause() {
    let only_short_ones_are_valid = Quantity { valid: 2.0, ..size(2.0) };
    for (comparison, wanted) in [
        (sizes([2.0]), "ReferencesStopped"),
        (sizes([5.0]), "ReferencesStopped"),
        (sizes([2.0, 1000.0]), "ReferencesStopped"),
        (
            Comparison { quantities: vec![Quantity { is_size: false, ..size(2.0) }], ..thorough() },
            "ReferencesStopped",
        ),
        (inputs(2, 8, 0, true), "ReferencesStopped"),
        (inputs(0, 0, 9, true), "Rejected"),
        (inputs(5, 0, 900, false), "Rejected"),
        (Comparison { quantities: vec![only_short_ones_are_valid], ..thorough() }, "Rejected"),
        (Comparison { only_answer: Some("-1".into()), ..thorough() }, "OneAnswer"),
    ] {
        assert_eq!(cause(comparison, None, false), wanted);
    }
    let obstacle = || Some(Obstacle { constraint: String::new(), rejected: 99, tried: 100 });
    assert_eq!(cause(inputs(1, 0, 0, true), obstacle(), false), "Obstructed");
    assert_eq!(cause(inputs(3, 0, 0, false), None, true), "OutOfTime");
    assert_eq!(cause(thorough(), obstacle(), true), "");
}
