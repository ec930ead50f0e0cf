//! Warm runners must never change a verdict, so each program here is checked both ways.

use crate::support::{Folder, can_build, is_cold_pass, program};

#[derive(PartialEq)]
enum Expect {
    StaysWarm,
    GoesCold,
    Fails(&'static str),
}
use Expect::{Fails, GoesCold, StaysWarm};

/// The cold half is slow, so it is left to the second pass that CI makes.
fn both_ways(file: &str, source: &str, expect: Expect) {
    let verdict = if let Fails(verdict) = expect { verdict } else { "pass" };
    let run = |options| {
        let command = format!("dpcheck check 2602 {file} --seed 1 --cases 10 --json {options}");
        Folder::new().write(file, source).sh(&command).verdict(verdict)
    };
    if !can_build(file) {
        return;
    }
    let warm = run("");
    if verdict == "pass" {
        assert_eq!(warm["runs"]["warm"].as_u64() > Some(20), expect == StaysWarm, "{warm}");
    }
    if is_cold_pass() {
        let cold = run("--cold");
        assert_eq!(cold["runs"]["warm"], 0);
        // How far a cold run shrinks depends on the machine, so the warm result is tried on it.
        if let Some(input) = warm["counterexample"]["input"].as_str() {
            let command = format!("dpcheck check 2602 {file} --cold --only case.in --json");
            Folder::new().write(file, source).write("case.in", input).sh(&command).verdict(verdict);
        }
    }
}

/// The right program after `before`, with its last line replaced.
fn python(before: &str, last: &str, expect: Expect) {
    let last = last.replace("ANSWER", "sum(ways[-1])");
    both_ways(
        "a.py",
        &format!("{before}\n{}", program("bridges.py", &[("print(sum(ways[-1]))", &last)])),
        expect,
    );
}

fn java(edits: &[(&str, &str)], expect: Expect) {
    both_ways("a.java", &program("Bridges.java", edits), expect);
}

const PRINT: &str = "System.out.println(answer);";
/// True on tiny cases, which run warm, and on none of the samples, which run cold.
const TINY: &str = "len(bridges[0]) == 2";

#[test]
fn python_reads_and_exits_as_it_does_cold() {
    let lines = |text| format!("import os, sys\ninput = iter({text}.split()).__next__");
    python(&lines("open(0).read()"), "print(ANSWER); exit()", StaysWarm);
    python(
        &lines("os.read(0, os.fstat(0).st_size).decode()"),
        "print(ANSWER); sys.stdout.close(); sys.exit(0)",
        StaysWarm,
    );
    python(
        &lines("open('/dev/stdin').read()"),
        "out = open(1, 'w'); out.write(str(ANSWER))",
        StaysWarm,
    );
}

#[test]
fn python_waits_for_threads_and_carries_nothing_over() {
    let before = "import builtins, os, threading, time\nassert __name__ == '__main__'\n\
                  assert not hasattr(builtins, 'seen') and not os.path.exists('seen')\nbuiltins.seen = open('seen', 'w')";
    python(
        before,
        "threading.Thread(target=lambda: time.sleep(0.002) or print(ANSWER)).start()",
        StaysWarm,
    );
}

#[test]
fn python_fails_warm_wherever_it_fails_cold() {
    python("", &format!("print(ANSWER)\nif {TINY}: os.getpid()"), Fails("runtime-error"));
    python("", &format!("print(ANSWER)\nif {TINY}: exit('0')"), Fails("runtime-error"));
    python("import os", &format!("print(ANSWER)\nif {TINY}: os._exit(0)"), Fails("wrong-answer"));
    python(
        "import atexit",
        &format!("print(ANSWER)\nif {TINY}: atexit.register(print, 1)"),
        Fails("wrong-answer"),
    );
}

#[test]
fn python_that_can_tell_it_is_warm_goes_on_cold() {
    python("import sys", "print(ANSWER + (sys._getframe().f_back is not None))", GoesCold);
}

#[test]
fn java_carries_nothing_over_and_may_close_its_streams_in_a_thread() {
    let worker = "if (System.setProperty(\"seen\", \"\") != null) return; \
                  new Thread(() -> { System.out.print(answer); System.out.close(); System.out.print(1); }).start();";
    java(
        &[("(System.in)", "(new FileInputStream(FileDescriptor.in))"), (PRINT, worker)],
        StaysWarm,
    );
}

#[test]
fn java_that_ends_the_runner_goes_on_cold() {
    java(&[(PRINT, "System.out.println(answer); System.exit(0);")], GoesCold);
}

#[test]
fn java_output_that_is_never_flushed_is_lost() {
    let lossy = "PrintWriter out = new PrintWriter(System.out); out.println(answer); if (scroll.length() > 1) out.flush();";
    java(&[(PRINT, lossy)], Fails("wrong-answer"));
}

#[test]
fn c_is_forked_before_its_own_code_and_may_take_any_name() {
    let own = "#include <string.h>\nint runs, open[9];\nint read(void) { return runs++; }";
    both_ways(
        "a.c",
        &program("bridges.c", &[("#include <string.h>", own), ("return 0;", "return read();")]),
        StaysWarm,
    );
    let early = "std::string first = [] { std::string s; std::cin >> s; return s; }();\nint main() {\n    scroll = first;";
    both_ways(
        "a.cpp",
        &program("bridges.cpp", &[("int main() {", early), (">> scroll >>", ">>")]),
        StaysWarm,
    );
}

#[test]
fn c_fails_warm_wherever_it_fails_cold() {
    let edit = ("<< '\\n';", "<< '\\n';\n    return bridges[0].size() == 2;");
    both_ways("a.cpp", &program("bridges.cpp", &[edit]), Fails("runtime-error"));
}

/// The right program as the body of `solve(text)`, and then `rest`.
fn javascript(rest: &str, expect: Expect) {
    module("a.js", "", rest, expect);
}

#[test]
fn javascript_reads_in_each_usual_way_and_carries_nothing_over() {
    javascript(
        r#"if (globalThis.seen || [].seen) throw 1; seen = Array.prototype.seen = true;
           if (require.main === module) solve(require("fs").readFileSync(0, "utf8"));"#,
        StaysWarm,
    );
    javascript(
        r#"const lines = [];
           require("readline").createInterface({ input: process.stdin, output: process.stdout })
             .on("line", (line) => lines.push(line))
             .on("close", () => { solve(lines.join("\n")); process.exit(); });"#,
        StaysWarm,
    );
    javascript(
        r#"let text = ""; process.stdin.setEncoding("utf8");
           process.stdin.on("data", (part) => (text += part)).on("end", () => setTimeout(solve, 0, text));"#,
        StaysWarm,
    );
}

#[test]
fn javascript_fails_warm_wherever_it_fails_cold() {
    let start = r#"const text = require("fs").readFileSync(0, "utf8"), tiny = text.length == 8;"#;
    for (rest, verdict) in [
        ("solve(text); if (tiny) process.exitCode = 1;", "runtime-error"),
        ("solve(text); if (tiny) Promise.reject(new Error());", "runtime-error"),
        ("try { if (tiny) process.exit(); } catch {} solve(text);", "wrong-answer"),
        ("solve(text); process.on('exit', () => tiny && console.log(1));", "wrong-answer"),
    ] {
        javascript(&format!("{start}\n{rest}"), Fails(verdict));
    }
}

/// The right program as `solve(text)` in a file of this name, after `imports` and before `rest`.
fn module(file: &str, imports: &str, rest: &str, expect: Expect) {
    let body =
        program("bridges.js", &[(r#"require("fs").readFileSync("/dev/stdin", "utf8")"#, "text")]);
    both_ways(file, &format!("{imports}\nfunction solve(text) {{\n{body}}}\n{rest}"), expect);
}

#[test]
fn es_modules_and_typescript_stay_warm() {
    let lines = "const lines = [];\nfor await (const line of createInterface({ input: stdin })) lines.push(line);\n\
                 if (import.meta.main && this === undefined) solve(lines.join('\\n'));";
    let imports =
        "import { createInterface } from 'readline'; import { stdin } from 'node:process';";
    module("a.mjs", imports, lines, StaysWarm);
    let typed = "const text: string = fs.readFileSync(process.stdin.fd, 'utf8'); solve(text); process.exit(0);";
    module("a.ts", "import fs from 'node:fs';", typed, StaysWarm);
}

#[test]
fn an_es_module_fails_warm_wherever_it_fails_cold() {
    let start = "const text = (await import('fs')).readFileSync(0, 'utf8'); solve(text);";
    for mistake in ["undeclared = 1", "require('fs')", "await new Promise(() => {})"] {
        let rest = format!("{start}\nif (text.length == 8) {mistake};");
        module("a.mjs", "", &rest, Fails("runtime-error"));
    }
}

#[test]
fn warm_python_sees_more_than_one_order_of_a_set() {
    let folder = Folder::new();
    let log = format!(
        "import sys\nif sys._getframe().f_back: print(hash('a'), file=open({:?}, 'a'))\n",
        folder.path("hashes")
    );
    let source = log + &program("bridges.py", &[]);
    if !can_build("a.py") {
        return;
    }
    folder
        .write("a.py", source)
        .sh("dpcheck check 2602 a.py --seed 1 --cases 60 --jobs 1")
        .exits(0);
    assert!(folder.read("hashes").lines().collect::<std::collections::HashSet<_>>().len() >= 4);
}
