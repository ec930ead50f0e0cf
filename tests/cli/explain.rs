use crate::support::{BRIDGES_SAMPLE, Folder};

const PROBLEMS: [&str; 3] = ["letter-board", "torus-words", "stone-bridges"];

#[test]
fn jumps_and_wraps_are_visible() {
    let folder = Folder::new();
    folder
        .write("case", "1 4 3\nAZZB\nAB\n")
        .sh("dpcheck explain 2186 case")
        .says("Path 1: A(1,1) →3 B(1,4)");
    folder
        .write("case", "3 3 1\naxx\nxxx\nxxb\nab\n")
        .sh("dpcheck explain 20166 case")
        .says("a(1,1) ↖wrap b(3,3)");
    folder
        .write("case", BRIDGES_SAMPLE)
        .sh("dpcheck explain 2602 case")
        .says("R(devil,1) ↘2 G(angel,3)")
        .says("Answer: 3");
    folder
        .write("case", "RG\nGR\nGG\n")
        .sh("dpcheck explain 2602 case")
        .says("No path gets to letter 2 of the word, G.");
}

#[test]
fn colour_is_for_terminals() {
    let folder = Folder::new();
    folder
        .write("case", BRIDGES_SAMPLE)
        .sh("CLICOLOR_FORCE=1 dpcheck explain 2602 case")
        .says("\x1b[");
    assert!(!folder.sh("dpcheck explain 2602 case").stdout.contains('\x1b'));
}

#[test]
fn every_picture_fits_80_columns_and_a_cropped_one_fits_the_screen() {
    for problem in PROBLEMS {
        let folder = Folder::new();
        folder.sh(&format!("dpcheck gen {problem} --out set")).exits(0);
        for name in folder.list("set").iter().filter(|name| name.ends_with(".in")) {
            let picture =
                folder.sh(&format!("dpcheck explain {problem} set/{name}")).exits(0).stdout.clone();
            assert!(picture.lines().all(|line| line.chars().count() <= 80), "{name}\n{picture}");
            assert!(
                !picture.contains("cropped") || picture.lines().count() <= 23,
                "{name}\n{picture}"
            );
            let first_count = folder.read(&format!("set/{}", name.replace(".in", ".out")));
            assert!(picture.contains(&format!("Answer: {}", first_count.lines().next().unwrap())));
        }
    }
}

#[test]
fn the_largest_board_is_drawn_from_the_tuned_table() {
    let board = format!(
        "1000 1000 50\n{}{}\n",
        format!("{}\n", "A".repeat(1000)).repeat(1000),
        "A".repeat(6)
    );
    let folder = Folder::new();
    let answer = folder.write("case", board).sh("dpcheck solve 2186 case").stdout;
    folder
        .sh("dpcheck explain 2186 case")
        .says(&format!("Answer: {answer}"))
        .says("Path 1: A(1,1)");
}
