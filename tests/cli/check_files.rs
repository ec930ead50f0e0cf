//! Source files as people saved them.

use encoding_rs::EUC_KR;

use crate::support::{Folder, program};

fn works(file: &str, source: impl AsRef<[u8]>) {
    let folder = Folder::new();
    folder.check("2602", file, source, "--only sample.in --json").map(|ran| ran.verdict("pass"));
    assert_eq!(folder.list("").len(), 2, "nothing is written beside the source");
}

fn cp949(text: &str) -> Vec<u8> {
    EUC_KR.encode(text).0.into_owned()
}

#[test]
fn java_in_a_package_with_a_korean_class_that_differs_from_the_file() {
    let source = program(
        "Bridges.java",
        &[("import java", "package 백준.gold;\nimport java"), ("class Bridges", "class 돌다리")],
    );
    works("[2602] 돌다리 건너기.java", cp949(&source.replace('\n', "\r\n")));
}

#[test]
fn java_with_no_public_class_and_a_helper_first() {
    let source = program(
        "Bridges.java",
        &[("public class Bridges", "class Point { int x; }\nclass Solution")],
    );
    works("Main.java", format!("\u{feff}{source}"));
}

#[test]
fn cpp_in_cp949_with_the_whole_library_and_a_local_redirect() {
    let redirect =
        "int main() { // 입력\n#ifndef ONLINE_JUDGE\nfreopen(\"input.txt\", \"r\", stdin);\n#endif";
    // Apple's toolchain has no such header.
    let header = if cfg!(target_os = "linux") { "<bits/stdc++.h>" } else { "<iostream>" };
    let source = program("bridges.cpp", &[("<iostream>", header), ("int main() {", redirect)]);
    works("돌다리 (1).cpp", cp949(&source.replace('\n', "\r\n")));
}

#[test]
fn python_in_any_encoding_and_under_any_name() {
    let source = format!("# 돌다리\nimport random\nrandom.seed(1)\n{}", program("bridges.py", &[]));
    works("random.py", &source);
    works("cp949.py", cp949(&format!("# -*- coding: cp949 -*-\n{source}")));
    works(
        "utf 16.py",
        Vec::from_iter(format!("\u{feff}{source}").encode_utf16().flat_map(u16::to_le_bytes)),
    );
}

#[test]
fn rust_under_a_name_that_is_no_crate_name() {
    works("2602 v1.2.rs", program("bridges.rs", &[]));
}

#[test]
fn opening_input_txt_is_the_runtime_error_that_a_judge_would_give() {
    let folder = Folder::new();
    folder.write("input.txt", "RGS\nRINGSR\nGRGGNS\n");
    let source =
        format!("import sys\nsys.stdin = open('input.txt')\n{}", program("bridges.py", &[]));
    let Some(ran) = folder.check("2602", "mine.py", source, "") else { return };
    ran.exits(1).says("runtime error").says("File \"mine.py\", line 2").says("FileNotFoundError");
}
