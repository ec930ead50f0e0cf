//! A lean stand-in for `bits/stdc++.h`.
//!
//! Reading the whole standard library is most of the time of a contest program's build. The lean
//! header has what nearly every program uses, and the rest only if the source mentions it. If that
//! should leave out something, the build fails, and is repeated with the real header.

use regex::Regex;

pub const PATH: &str = "bits/stdc++.h";

const INCLUDES_IT: &str = r#"#\s*include\s*[<"]bits/stdc\+\+\.h[>"]"#;
const ALWAYS: &str = "algorithm array bitset cassert cctype cerrno cfloat cinttypes climits cmath \
    cstddef cstdint cstdio cstdlib cstring ctime deque functional iomanip iostream iterator limits \
    list map numeric queue set sstream stack stdexcept string tuple type_traits unordered_map \
    unordered_set utility vector";
/// Each header, with a pattern for the source that needs it. All of them are in C++11.
const ON_DEMAND: [(&str, &str); 12] = [
    ("chrono", "chrono"),
    ("complex", "complex"),
    ("cstdarg", "va_list"),
    ("forward_list", "forward_list"),
    ("fstream", "fstream"),
    ("memory", "_ptr|make_unique|make_shared"),
    ("mutex", "mutex"),
    ("random", "mt19937|random_|_distribution|minstd_rand"),
    ("regex", "regex"),
    ("thread", r"thread\b"),
    ("typeinfo", "typeid"),
    ("valarray", "valarray"),
];
/// The same for later ones, which an older library does not have.
const ON_DEMAND_IF_THERE: [(&str, &str); 11] = [
    ("any", r"\bany\b"),
    ("bit", "popcount|count[lr]_|bit_|has_single_bit|rot[lr]"),
    ("charconv", "_chars"),
    ("concepts", "concept|requires|integral"),
    ("format", "format"),
    ("numbers", "numbers::"),
    ("optional", "optional|nullopt"),
    ("ranges", "ranges|views"),
    ("span", "span"),
    ("string_view", "string_view"),
    ("variant", "variant"),
];

/// `None` if the source does not include `bits/stdc++.h`.
pub fn lean_header(source: &str) -> Option<String> {
    let mentions = |pattern| Regex::new(pattern).expect("it is valid").is_match(source);
    if !mentions(INCLUDES_IT) {
        return None;
    }
    let wanted = |&(header, pattern): &(_, _)| mentions(pattern).then_some(header);
    let mut text = String::new();
    for header in ALWAYS.split(' ').chain(ON_DEMAND.iter().filter_map(wanted)) {
        text += &format!("#include <{header}>\n");
    }
    for header in ON_DEMAND_IF_THERE.iter().filter_map(wanted) {
        text += &format!("#if __has_include(<{header}>)\n#include <{header}>\n#endif\n");
    }
    Some(text)
}

#[cfg(test)]
mod tests {
    use super::lean_header;

    #[test]
    fn a_costly_header_is_there_only_if_the_source_mentions_it() {
        let header = lean_header("#include<bits/stdc++.h>\nmt19937 rng; views::iota").unwrap();
        let has = ["<vector>", "<random>", "<ranges>", "<regex>"].map(|it| header.contains(it));
        assert_eq!(has, [true, true, true, false]);
        assert_eq!(lean_header("#include <vector>"), None);
    }
}
