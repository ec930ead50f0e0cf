//! The commands, outputs and code in the docs are real.

use std::fs;

use crate::support::{Folder, can_build, program, repository};

fn pages() -> Vec<String> {
    let docs = fs::read_dir(repository("docs")).unwrap().map(|entry| entry.unwrap().path());
    docs.chain([repository("README.md")]).map(|path| fs::read_to_string(path).unwrap()).collect()
}

fn blocks<'a>(page: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
    page.split("```")
        .skip(1)
        .step_by(2)
        .filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
}

/// A page's commands run in turn in one folder. `[..]` stands for any text, and `...` for lines.
#[test]
fn each_console_block_prints_what_it_shows() {
    let mut commands = 0;
    for page in pages()
        .iter()
        .filter(|page| !page.contains("mine.py") || (can_build("mine.py") && can_build("mine.cpp")))
    {
        let folder = Folder::new();
        folder.write("mine.py", program("bridges.py", &[("[1 - bridge]", "[bridge]")]));
        for (name, original) in [
            ("lis.problem", "lis.problem"),
            ("mine.cpp", "wrong-ties.cpp"),
            ("brute.py", "brute.py"),
        ] {
            folder
                .write(name, fs::read(repository("examples/gallery/lis").join(original)).unwrap());
        }
        let sessions: String =
            blocks(page, "console").map(|block| format!("\n{}", block.trim_end())).collect();
        for session in sessions.split("\n$ ").skip(1) {
            let (command, shown) = session.split_once('\n').unwrap_or((session, ""));
            let ran = folder.sh(command);
            snapbox::assert_data_eq!((ran.stdout + &ran.stderr).trim_end(), shown);
            commands += 1;
        }
    }
    assert!(commands >= 8);
}

#[test]
fn each_rust_block_is_taken_from_an_example() {
    let squeezed = |code: &str| code.split_whitespace().collect::<String>();
    let files = walkdir::WalkDir::new(repository("examples")).into_iter();
    let examples: String =
        files.flat_map(|file| fs::read_to_string(file.unwrap().path())).collect();
    let pages = pages();
    let snippets: Vec<_> = pages.iter().flat_map(|page| blocks(page, "rust")).collect();
    assert!(!snippets.is_empty());
    for snippet in snippets {
        assert!(squeezed(&examples).contains(&squeezed(snippet)), "{snippet}");
    }
}
