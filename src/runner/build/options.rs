//! Merging the options that the user gave a tool with the usual ones.

use std::ffi::OsStr;

/// Whether the two set the same thing, so that the usual one must give way.
pub fn clash(usual: &OsStr, given: &OsStr) -> bool {
    let (usual, given) = (usual.to_string_lossy(), given.to_string_lossy());
    // rustc takes `-C opt-level=3` as two words.
    (given.starts_with('-') || given.starts_with("opt-level")) && setting(&usual) == setting(&given)
}

/// What an option sets, however it is spelled.
fn setting(option: &str) -> String {
    let name = option.trim_start_matches('-').split('=').next().unwrap_or_default();
    match name {
        "ansi" => "std".into(),
        "opt-level" | "Copt-level" => "O".into(),
        _ if name.starts_with('O') => "O".into(),
        _ if name.starts_with("XX:+Use") && name.ends_with("GC") => "collector".into(),
        _ if name.starts_with("XX:") => name.replace(['+', '-'], ""),
        // The JVM's sizes, such as `-Xss64m`.
        _ if name.starts_with('X') => name.chars().take(3).collect(),
        _ if name.starts_with('U') => name.replacen('U', "D", 1),
        _ => name.replace('_', "-"),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_options_that_set_the_same_thing_clash() {
        for (usual, given, clashes) in [
            ("-std=gnu++17", "-std=c++20", true),
            ("-std=gnu++17", "--std=c++20", true),
            ("-std=gnu++17", "--std", true),
            ("-std=gnu++17", "-stdlib=libc++", false),
            ("-O2", "-Os", true),
            ("-O", "opt-level=1", true),
            ("-DBOJ", "-UBOJ", true),
            ("-DBOJ", "-DBOJ_LOCAL", false),
            ("-Xmx9m", "-Xmx1g", true),
            ("-Xmx9m", "-Xms1g", false),
            ("-XX:+UseSerialGC", "-XX:+UseG1GC", true),
            ("--stack-size=65536", "--stack_size=900", true),
            ("-O2", "Orig.o", false),
        ] {
            assert_eq!(super::clash(usual.as_ref(), given.as_ref()), clashes, "{usual} {given}");
        }
    }
}
