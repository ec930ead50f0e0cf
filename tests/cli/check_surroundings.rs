//! The caller's folder, environment, limits and tools must not decide a verdict.

use crate::support::{BRIDGES_SAMPLE, Folder, Ran, can_build, program};

const ONE_CASE: &str = "--only sample.in --json";

/// Checks `file` on the sample, in a shell that has run `before`.
fn after(before: &str, file: &str, source: &str, options: &str) -> Option<Ran> {
    let folder = Folder::new();
    folder.write(file, source).write("sample.in", BRIDGES_SAMPLE);
    let command = format!("{before}\ndpcheck check 2602 --only sample.in {options}");
    can_build(file).then(|| folder.sh(&command))
}

#[test]
fn java_sees_none_of_the_files_beside_it() {
    let folder = Folder::new();
    folder.write("Helper.java", "class Helper { static int zero() { return 0; } }");
    let needy = program("Bridges.java", &[("println(answer)", "println(answer + Helper.zero())")]);
    folder.check("2602", "Main.java", needy, ONE_CASE).inspect(|ran| ran.refuses("Helper"));

    folder.write("Stack.java", "class Stack<T> { int size() { return 9; } }");
    let edits = [
        ("io.*;", "io.*; import java.util.*;"),
        ("(answer)", "(answer + new Stack<Long>().size())"),
    ];
    let ran = folder.check("2602", "Main.java", program("Bridges.java", &edits), ONE_CASE);
    ran.map(|ran| ran.verdict("pass"));
}

#[test]
fn node_has_the_judges_stack_and_prints_no_colour() {
    let deep =
        "const down = (n) => (n ? 1 + down(n - 1) : 0);\nconsole.log(down(300000) - 299997);";
    after("export FORCE_COLOR=1", "a.js", deep, "a.js --json").map(|ran| ran.verdict("pass"));
    let ran = after("export FORCE_COLOR=1", "a.js", "console.log(3)", "--json -- node a.js");
    ran.map(|ran| ran.verdict("pass"));
}

#[test]
fn a_built_program_inherits_only_what_starts_it() {
    let source = "import os\nassert 'DEBUG' not in os.environ\nprint(3)";
    let before = "export DEBUG=1 PYTHONIOENCODING=utf-16";
    after(before, "a.py", source, "a.py --json").map(|ran| ran.verdict("pass"));
}

#[test]
fn the_stack_may_use_all_the_memory_unless_a_hard_limit_prevents_it() {
    let source = "#include <stdio.h>\nint main(void) { volatile char table[115 << 20];\n\
                  for (int at = 0; at < sizeof table; at += 4096) table[at] = 3;\n\
                  printf(\"%d\\n\", table[0]); }";
    let options = "a.c --memory-limit 512";
    after("", "a.c", source, options).map(|ran| ran.exits(0).code);
    let held = after("ulimit -s 16384", "a.c", source, options);
    held.map(|ran| ran.says("held the stack to 16 MiB").code);
}

#[test]
fn a_time_near_the_default_limit_passes_as_close() {
    let busy = |seconds| {
        format!(
            "#include <stdio.h>\n#include <time.h>\n\
                 int main(void) {{ while (clock() < {seconds} * CLOCKS_PER_SEC); puts(\"3\"); }}"
        )
    };
    after("", "a.c", &busy(1.1), "a.c")
        .map(|ran| ran.exits(0).says("close to the limit at 1.1").code);
    after("cp a.c b.c", "a.c", &busy(1.1), "a.c b.c")
        .map(|ran| ran.exits(0).says("close to 1s").code);
    after("", "a.c", &busy(1.5), "a.c --json").map(|ran| ran.verdict("time-limit"));
}

#[test]
fn waiting_for_a_core_is_not_sleeping() {
    // Beside a spinning process on its one core, the lowest priority gets under 2% of the time.
    let starved = "taskset -c 0 sh -c 'echo $$ > pid; while :; do :; done' & \n\
                   taskset -c 0 nice -n 19 ./a; kill $(cat pid)";
    let source = "#include <stdio.h>\n#include <time.h>\n\
                  int main(void) { while (clock() < 0.03 * CLOCKS_PER_SEC); puts(\"3\"); }";
    // Its own group keeps the spinner from counting as the program.
    let before = format!(
        "gcc a.c -o a; cat > run <<'END'\nset -m\n{}\nEND",
        starved.replace("& \n", "&\nset +m\n")
    );
    if cfg!(target_os = "linux") {
        after(&before, "a.c", source, "--time-limit 0.3 --json -- bash run")
            .map(|it| it.verdict("pass"));
    }
}

#[test]
fn a_tool_that_is_unfit_is_not_the_programs_fault() {
    let newer = r#"cat > newer <<'END'
javac "$@" && for class in "$7"/*.class; do printf '\177' | dd of="$class" bs=1 seek=7 conv=notrunc; done
END"#;
    after(newer, "a.java", &program("Bridges.java", &[]), "a.java --compiler 'sh newer'")
        .inspect(|ran| ran.refuses("java is older than the compiler"));
    after(
        "echo 'echo It is Python 2. >&2; exit 1' > old",
        "a.py",
        "print(3)",
        "a.py --interpreter 'sh old'",
    )
    .inspect(|ran| ran.refuses("cannot run Python 3"));
}

#[test]
fn clang_with_its_own_library_builds_what_gcc_does() {
    let asks_for = |standard| {
        let check = format!("<bits/stdc++.h>\nstatic_assert(__cplusplus == {standard});");
        program("bridges.cpp", &[("<iostream>", &check)])
    };
    if can_build("clang") {
        for (standard, option) in [(201703, "-stdlib=libc++"), (202002, "--std=c++20")] {
            let options = format!("a.cpp --json --compiler 'clang++ {option}'");
            after("", "a.cpp", &asks_for(standard), &options).map(|ran| ran.verdict("pass"));
        }
    }
}

#[test]
fn old_c_builds_where_a_newer_compiler_would_reject_it() {
    let strict = "gcc -Werror=implicit-function-declaration -Werror=implicit-int";
    let ran =
        after("", "a.c", "main() { puts(\"3\"); }", &format!("a.c --json --compiler '{strict}'"));
    ran.map(|ran| ran.verdict("pass"));
}

#[test]
fn kotlin_and_go_are_built() {
    for file in ["bridges.kt", "bridges.go"] {
        Folder::new()
            .check("2602", file, program(file, &[]), ONE_CASE)
            .map(|it| it.verdict("pass"));
    }
}

#[test]
fn a_sanitizer_finding_is_named_by_its_summary() {
    for (statement, finding) in [
        ("char t[9] = \"abcd\"; strcpy(t, t + 1);", "strcpy-param-overlap"),
        ("void *p = malloc(1); free(p); free(p);", "double-free"),
    ] {
        let source = format!(
            "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n\
             int main(void) {{\n{statement}\nputs(\"7\"); }}"
        );
        let Some(ran) = after("", "a.c", &source, "a.c --json") else { return };
        let report = ran.exits(1).json();
        assert_eq!(
            (&report["warnings"][0]["message"], &report["warnings"][0]["line"]),
            (&finding.into(), &5.into())
        );
        assert_eq!(report["sanitizers"], serde_json::json!({ "finished": 1, "wanted": 1 }));
    }
}

#[test]
fn a_missing_scratch_folder_is_named() {
    Folder::new()
        .sh("TMPDIR=/no/such dpcheck check 2602 -- cat")
        .refuses("/no/such: no scratch folder");
}
