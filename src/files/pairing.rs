//! Which file is the answer to which input, under the names that contest tools and people give them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use regex::Regex;

/// Where an input has several, the first wins. `out1.txt` beside `ans1.txt` is a program's output.
const ANSWER_WORDS: [&str; 9] =
    [".out", ".ans", ".a", ".expected", "ans", "answer", "expected", "out", "output"];

/// In lower case and without `.txt`: `1.in`, `in1`, `a_input0`, or for Polygon just `01`.
static NAMES: LazyLock<[Regex; 3]> = LazyLock::new(|| {
    [
        r"^(?<stem>.*)(?<word>\.(?:in|out|ans|a|expected))(?<number>)$",
        r"^(?<stem>|.*[^a-z])(?<word>input|in|output|out|answer|ans|expected)(?<number>[-_.]?\d*)$",
        r"^(?<stem>\d+)(?<word>)(?<number>)$",
    ]
    .map(|pattern| Regex::new(pattern).expect("it is valid"))
});

pub struct Test {
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
}

/// Some files, sorted out.
#[derive(Default)]
pub struct Paired {
    pub tests: Vec<Test>,
    /// Answers with no input, or to an input that has a likelier one.
    pub spare_answers: Vec<PathBuf>,
    /// Named as neither.
    pub others: Vec<PathBuf>,
}

/// What an input and its answer have in common.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    folder: PathBuf,
    stem: String,
    number: String,
}

impl Paired {
    pub fn new(files: Vec<PathBuf>) -> Self {
        let (mut paired, mut inputs, mut answers) = (Self::default(), Vec::new(), Vec::new());
        for file in files {
            match name_of(&file) {
                Some((key, None)) => inputs.push((key, file)),
                Some((key, Some(rank))) => answers.push((rank, key, file)),
                None => paired.others.push(file),
            }
        }
        answers.sort();
        let mut likeliest = BTreeMap::new();
        for (_, key, file) in answers {
            likeliest.entry(key).or_insert_with(Vec::new).push(file);
        }
        for (key, input) in inputs {
            let answers = likeliest.get_mut(&key).filter(|it| !it.is_empty());
            paired.tests.push(Test { input, answer: answers.map(|it| it.remove(0)) });
        }
        paired.spare_answers = likeliest.into_values().flatten().collect();
        paired
    }

    /// Among the files beside it.
    pub fn answer_to(input: &Path) -> Option<PathBuf> {
        name_of(input)?;
        let beside = Self::new(super::visible_entries(input.parent()?).ok()?);
        beside.tests.into_iter().find(|test| test.input == input)?.answer
    }
}

/// With its place among the words for an answer, if it is one.
fn name_of(file: &Path) -> Option<(Key, Option<usize>)> {
    let name = file.file_name()?.to_string_lossy().to_lowercase();
    let found = NAMES.iter().find_map(|it| it.captures(name.trim_suffix(".txt")))?;
    let (stem, number, word) = (found["stem"].into(), found["number"].into(), &found["word"]);
    let rank = ANSWER_WORDS.iter().position(|&it| it == word);
    Some((Key { folder: file.parent()?.into(), stem, number }, rank))
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    /// Each input with its answer, then the spare answers, then the others.
    fn sorted_out(names: &str) -> String {
        let paired = Paired::new(names.split(' ').map(PathBuf::from).collect());
        let tests = paired.tests.iter().map(|Test { input, answer }| {
            format!("{}>{}", input.display(), answer.clone().unwrap_or_default().display())
        });
        let [spare, others] = [&paired.spare_answers, &paired.others]
            .map(|files| files.iter().map(|it| it.display()).join(" "));
        format!("{}|{spare}|{others}", tests.format(" "))
    }

    #[test]
    fn each_tools_names_pair_up() {
        for names in [
            "sample-1.in sample-1.out",
            "in1.txt ans1.txt",
            "a_1.in a_1.ans",
            "main_input0.txt main_output0.txt",
            "01 01.a",
            "input1.txt output1.txt",
            "1.in.txt 1.out.txt",
            "Input_1.TXT OUTPUT_1.txt",
            "1.IN 1.out",
        ] {
            assert_eq!(sorted_out(names), names.replace(' ', ">") + "||");
        }
    }

    #[test]
    fn what_pairs_with_nothing_is_kept_apart() {
        let names = "in1.txt out1.txt ans1.txt 2.in x/2.out main.txt";
        assert_eq!(sorted_out(names), "in1.txt>ans1.txt 2.in>|out1.txt x/2.out|main.txt");
    }
}
