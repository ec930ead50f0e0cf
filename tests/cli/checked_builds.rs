//! What a second build with checks finds, and what the compiler warns of.

use crate::support::{Folder, SUM, can_build};

const CPP: &str = "#include <iostream>\n#include <vector>\n\
                   int main() { int n; std::cin >> n; std::vector<long> a(n); a.reserve(99);\n\
                   for (long &x : a) std::cin >> x;\n";

#[test]
fn an_overflow_on_a_case_too_large_to_compare_is_a_warning() {
    let Some(folder) = Folder::with_sum("") else { return };
    folder.write(
        "sum.problem",
        SUM.replace("50", "5000").replace("1e9", "1e6") + "reference: sum.py when n < 99",
    );
    let cpp = format!("{CPP}int sum = 0; for (int x : a) sum += x; std::cout << sum; }}");
    let rust = "fn main() { let text = std::io::read_to_string(std::io::stdin()).unwrap(); let mut sum = 0;\n\
                for word in text.split_whitespace().skip(1) { sum += word.parse::<i32>().unwrap(); }\n\
                println!(\"{sum}\"); }";
    for (file, source, place) in [("a.cpp", &*cpp, "a.cpp:5"), ("a.rs", rust, "a.rs:2")] {
        if can_build(file) {
            let ran = folder
                .write(file, source)
                .sh(&format!("dpcheck check sum.problem {file} --cases 20"));
            ran.exits(0).says("overflow").says(place);
        }
    }
}

#[test]
fn an_index_past_the_size_is_found_within_the_capacity() {
    let Some(folder) = Folder::with_sum("").filter(|_| can_build("a.cpp")) else { return };
    let source =
        format!("{CPP}long sum = a[n] * 0; for (long x : a) sum += x; std::cout << sum; }}");
    let ran = folder.write("a.cpp", source).sh("dpcheck check sum.problem a.cpp --cases 20");
    ran.exits(0).says("a misuse of the standard library").says("a.cpp:5").says("1 finding");
}

#[test]
fn a_variable_that_is_not_set_is_named_beside_a_failure_even_from_the_cache() {
    let Some(folder) = Folder::with_sum("").filter(|_| can_build("a.cpp")) else { return };
    folder.write(
        "a.cpp",
        format!("{CPP}long total; for (long x : a) total += x; std::cout << total + 1; }}"),
    );
    for _ in 0..2 {
        let ran = folder.sh("dpcheck check sum.problem a.cpp --cases 20");
        ran.exits(1).says("the compiler says that `total` may be read before it is set");
    }
}
