//! A cached build saves the compiler's time, and never stands for another program.

use crate::support::{Folder, SUM, can_build};

const ADDS: &str = r#"#include <stdio.h>
#include "extra.h"
int main(void) {
    long long n, a, sum = EXTRA;
    for (scanf("%lld", &n); n-- && scanf("%lld", &a);) sum += a;
    printf("%lld\n", sum);
}
"#;

/// With a `gcc` that notes each build.
fn folder() -> Option<Folder> {
    let folder = Folder::new();
    let wrapper = "#!/bin/sh\n[ \"$1\" = --version ] || echo >>builds\nPATH=${PATH#*:} exec gcc \"$@\" $MORE\n";
    folder.write("sum.problem", SUM).write("sum.c", ADDS).write("extra.h", "#define EXTRA 0\n");
    folder
        .write("bin/gcc", wrapper)
        .write("builds", "")
        .write("case.in", "2\n3 4\n")
        .sh("chmod +x bin/gcc");
    can_build("sum.c").then_some(folder)
}

/// The answer, and the builds so far.
fn solve(folder: &Folder, variables: &str) -> (String, usize) {
    let command = "dpcheck solve sum.problem case.in --reference sum.c";
    let ran = folder.sh(&format!("PATH=$PWD/bin:$PATH DPCHECK_CACHE=cache {variables} {command}"));
    (ran.exits(0).stdout.trim().into(), folder.read("builds").len())
}

#[test]
fn an_unchanged_reference_is_built_once_and_a_changed_one_again() {
    let Some(folder) = folder() else { return };
    assert_eq!(solve(&folder, ""), ("7".into(), 1));
    assert_eq!(solve(&folder, ""), ("7".into(), 1));
    assert_eq!(solve(folder.write("extra.h", "#define EXTRA 1\n"), ""), ("8".into(), 2));
    assert_eq!(solve(folder.write("sum.c", ADDS.replace("+=", "-=")), ""), ("-6".into(), 3));
    let other_compiler = folder.read("bin/gcc").replace("$MORE", "-Dsum=total");
    assert_eq!(solve(folder.write("bin/gcc", other_compiler), "").1, 4);
    assert_eq!(solve(&folder, "CPATH=/nowhere").1, 5);
    assert_eq!(solve(&folder, "DPCHECK_CACHE=").1, 6);
}

#[test]
fn a_program_that_includes_everything_gets_its_own_verdict_and_its_own_name() {
    let Some(folder) = Folder::with_sum("").filter(|_| can_build("a.cpp")) else { return };
    folder.write("case.in", "1\n5\n");
    let source = |check| {
        format!("#include <bits/stdc++.h>\nint main() {{ assert({check}); std::cout << 5; }}\n")
    };
    for (file, check, code) in [("a.cpp", "true", 0), ("a.cpp", "false", 1), ("b.cpp", "false", 1)]
    {
        let ran = folder
            .write(file, source(check))
            .sh(&format!("dpcheck check sum.problem {file} --only case.in"));
        ran.exits(code).says(&if code == 0 {
            "PASS".into()
        } else {
            format!("{file}:2: int main()")
        });
    }
}
