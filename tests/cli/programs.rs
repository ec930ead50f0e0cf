//! Programs as contestants write them today, in every role.

use crate::support::{Folder, Ran, can_build, program};

const ONE: &str = "input:\n  n\nwhere:\n  1 <= n <= 1000\n";
const CHECK: &str = "dpcheck check one.problem --only case.in";

/// The problem is to double a number. `None` if a toolchain for the files is missing.
fn folder(files: &[(&str, &str)]) -> Option<Folder> {
    let folder = Folder::new();
    folder.write("one.problem", ONE).write("case.in", "7\n").write("case.out", "14\n");
    files.iter().for_each(|(name, text)| _ = folder.write(name, text));
    can_build(files[0].0).then_some(folder)
}

/// Checks the first of the files.
fn check(files: &[(&str, &str)], options: &str) -> Option<Ran> {
    folder(files).map(|folder| folder.sh(&format!("{CHECK} {} {options}", files[0].0)))
}

fn passes(files: &[(&str, &str)], options: &str) {
    check(files, options).map(|ran| ran.exits(0).code);
}

fn cpp(before: &str, twice: &str) -> String {
    format!(
        "#include <bits/stdc++.h>\nusing namespace std;\n{before}\n\
         int main() {{ int n; cin >> n; cout << ({twice}) << endl; }}\n"
    )
}

/// Quick to build.
fn plain_cpp(before: &str, twice: &str) -> String {
    format!(
        "#include <cstdio>\n{before}\nint main() {{ int n; scanf(\"%d\", &n); printf(\"%d\\n\", {twice}); }}\n"
    )
}

fn rust(before: &str, twice: &str) -> String {
    format!(
        "{before}\nfn main() {{ let n: i32 = std::io::stdin().lines().next().unwrap().unwrap()\
         .parse().unwrap(); println!(\"{{}}\", {twice}); }}"
    )
}

#[test]
fn cpp_builds_in_the_newest_standard_on_both_sides_and_may_include_everything_twice() {
    let source = cpp("#include <bits/stdc++.h>", "ranges::distance(views::iota(0, 2 * n))");
    passes(&[("a.cpp", &source)], "--reference a.cpp");
}

#[test]
fn cpp_that_needs_an_older_standard_or_a_rare_header_still_builds() {
    passes(&[("a.cpp", &plain_cpp("int requires = 2;", "requires * n"))], "");
    passes(&[("a.cpp", &cpp("static_assert(sizeof(promise<int>));", "2 * n"))], "");
}

#[test]
fn a_built_in_problem_prefers_its_judges_standard_and_takes_newer_ones() {
    for check in ["== 201703", ">= 202002"] {
        let asserted = format!("<iostream>\nstatic_assert(__cplusplus {check});");
        let source = program("bridges.cpp", &[("<iostream>", &asserted)]);
        Folder::new().check("2602", "a.cpp", source, "--only sample.in").map(|it| it.exits(0).code);
    }
}

#[test]
fn rust_builds_in_either_edition() {
    let chain = "if let Some(n) = Some(n) && n > 0 { 2 * n } else { 0 }";
    passes(&[("a.rs", &rust("", chain))], "");
    passes(&[("a.rs", &rust("fn gen() -> i32 { 2 }", "gen() * n"))], "");
}

#[test]
fn a_failed_build_shows_the_errors_that_were_meant_and_says_whose_they_are() {
    for (written_for, not_shown) in
        [("template <class T> concept C = true;", "concept"), ("int requires;", "requires")]
    {
        let files = [("a.cpp", &*plain_cpp(written_for, "2 * typo"))];
        let Some(ran) = check(&files, "--reference a.cpp") else { return };
        ran.refuses("the reference a.cpp does not build");
        assert!(ran.stderr.contains("typo") && !ran.stderr.contains(not_shown), "{}", ran.stderr);
    }
    for role in ["checker", "validator"] {
        let files =
            [("a.py", "print(14)"), ("b.py", "("), ("one.problem", &format!("{ONE}{role}: b.py"))];
        check(&files, "").inspect(|it| it.refuses(&format!("the {role} b.py does not build")));
    }
    check(&[("a.ts", "enum A { B }")], "")
        .inspect(|it| it.refuses("the solution a.ts does not build"));
}

#[test]
fn options_reach_any_program_in_any_command_and_from_the_description() {
    let source = "#include <stdio.h>\nint main(void) { printf(\"%d\\n\", 7 * TIMES); }";
    let Some(folder) = folder(&[("a.c", source), ("b.c", source)]) else { return };
    let solve = "dpcheck solve one.problem case.in --reference b.c";
    folder.sh(&format!("{solve} --compiler 'gcc -DTIMES=3'")).exits(0).says("21");
    folder.sh(&format!("{solve} --compiler 'mycc -DTIMES=3'")).refuses("--compiler-for");
    let both = "--reference b.c --compiler 'gcc -DTIMES=2'";
    let ran = folder.sh(&format!("{CHECK} a.c {both} --compiler-for solution 'gcc -DTIMES=1'"));
    folder.sh(ran.exits(1).rerun()).exits(1).says("printed 7, expected 14");

    let settings =
        "reference: ../b.c\ncompiler: gcc -DTIMES=9\ncompiler for ../b.c: gcc -include times.h";
    folder
        .write("in/two.problem", format!("{ONE}{settings}"))
        .write("in/times.h", "#define TIMES 2");
    folder.sh("dpcheck check in/two.problem a.c --only case.in").exits(1).says("printed 63");
}

#[test]
fn headers_beside_a_source_are_found_and_a_change_in_one_is_noticed() {
    let source = plain_cpp("#include <atcoder/one>\n#include \"lib/twice.hpp\"", "twice(n)");
    let twice = "inline int twice(int n) { return 2 * n * ONE; }";
    let files = [("a.cpp", &*source), ("lib/twice.hpp", twice), ("cstdio", "#error it is stray")];
    let Some(folder) = folder(&files) else { return };
    let check = format!("{CHECK} a.cpp");
    folder.sh(&check).refuses("To use ac-library");
    folder
        .write("acl/atcoder/one", "#define ONE 1")
        .sh(&format!("CPLUS_INCLUDE_PATH=$PWD/acl {check}"))
        .exits(0);
    folder.sh(&format!("mv acl/atcoder . && {check}")).exits(0);
    folder.write("lib/twice.hpp", twice.replace('2', "3")).sh(&check).exits(1).says("printed 21");
}

#[test]
fn a_rust_module_is_found_and_a_change_in_it_is_noticed() {
    let files =
        [("a.rs", &*rust("mod lib;", "lib::TIMES * n")), ("lib.rs", "pub const TIMES: i32 = 2;")];
    let Some(folder) = folder(&files) else { return };
    folder.sh(&format!("{CHECK} a.rs")).exits(0);
    folder.write("lib.rs", "pub const TIMES: i32 = 3;").sh(&format!("{CHECK} a.rs")).exits(1);
}

#[test]
fn rust_that_needs_a_crate_is_told_to_give_its_binary_and_that_works_in_any_role() {
    let Some(folder) = folder(&[("a.rs", &rust("use proconio::input;", "2 * n"))]) else { return };
    folder.sh(&format!("{CHECK} a.rs")).refuses("give dpcheck the binary");
    folder.write("twice", "#!/bin/sh\nread n; echo $((2 * n))");
    folder.sh(&format!("chmod +x twice && {CHECK} twice --reference twice")).exits(0);
}

#[test]
fn modules_beside_a_script_are_found_warm_and_cold_and_shadow_nothing() {
    let python = [
        ("a.py", "import copy, random, Main\nrandom.seed(1)\nprint(Main.of(int(input())))"),
        ("Main.py", "of = lambda n: 2 * n"),
        ("random.py", "1 / 0"),
        ("org.py", "1 / 0"),
    ];
    let read = "process.getBuiltinModule('fs').readFileSync(0)";
    let common_js = [
        ("a.js", &*format!("console.log(require('./lib').of({read}))")),
        ("lib.js", "let runs = 1; exports.of = (n) => ++runs * n;"),
    ];
    let typescript = [
        ("a.ts", &*format!("import {{ of }} from './lib.ts'; console.log(of({read}))")),
        ("lib.ts", "let runs = 1; export const of = (n: any): number => ++runs * n;"),
    ];
    for files in [&python[..], &common_js, &typescript] {
        let Some(folder) = folder(files) else { continue };
        let check =
            format!("dpcheck check one.problem {} --reference b.py --cases 30 --json", files[0].0);
        let report = folder.write("b.py", "print(2 * int(input()))").sh(&check).verdict("pass");
        assert!(report["runs"]["warm"].as_u64() > Some(30), "{report}");
    }
}

#[test]
fn a_module_that_is_missing_is_no_counterexample() {
    let ran = check(&[("a.py", "import sys\nfrom not_here.deep import f")], "");
    ran.inspect(|ran| ran.refuses("a.py:2: error: no module named 'not_here'"));
}

#[test]
fn named_files_serve_in_place_of_stdin_and_stdout() {
    let by_files = "print('debug'); print(2 * int(open('a.in').read()), file=open('a.out', 'w'))";
    let files = [
        ("a.py", by_files),
        ("b.py", "n = int(input()); print(2 * n + (n == 7))"),
        ("a.in", "mine"),
    ];
    let Some(folder) = folder(&files) else { return };
    folder.write("one.problem", format!("{ONE}files: a.in a.out"));
    let check = "dpcheck check one.problem --reference a.py --cases 200 --seed 1";
    folder.sh(&format!("{check} b.py")).exits(1).says("printed 15, expected 14");
    folder.sh(&format!("{CHECK} -- python3 a.py")).exits(0);
    assert_eq!(folder.read("a.in"), "mine");
    folder.write("a.py", "out = open('a.out', 'w')\nwhile True: out.write('x' * 999)");
    folder.sh(&format!("{CHECK} a.py --output-limit 1 --json")).verdict("output-limit");
    folder
        .write("one.problem", format!("{ONE}files: ../a.in a.out"))
        .sh(check.replace("--cases", "b.py --cases").as_str())
        .refuses("without folders");
}

#[test]
fn a_node_worker_with_a_large_stack_runs_under_any_memory_limit_that_it_fits() {
    let source = "const { Worker, isMainThread } = require('worker_threads');\n\
                  if (isMainThread) new Worker(__filename, { resourceLimits: { stackSizeMb: 1024 } });\n\
                  else console.log(2 * require('fs').readFileSync(0, 'utf8'));";
    for megabytes in [128, 2048, 100_000] {
        passes(&[("a.js", source)], &format!("--memory-limit {megabytes}"));
    }
}
