//! Draws a case: the grid, the first few paths, and the table layer by layer.

mod panel;

use anstyle::{AnsiColor, Style};
use itertools::Itertools;
use panel::{DIM, Panel, SCREEN, Window, fit_side_by_side, flow};

use super::{Extent, Layer, States, Walk, text};
use crate::coded::quickest_answer;
use crate::task::{Count, Detail};
use crate::text::cropped;

const BOLD: Style = Style::new().bold();
const ON_PATH: Style = AnsiColor::Green.on_default().bold();
const COUNTED: Style = AnsiColor::Cyan.on_default();

const PATHS_SHOWN: usize = 3;
const WORDS_SHOWN: usize = 3;
/// A case within these sizes is drawn whole. Any other is cropped to fit 24 lines.
const WHOLE: Extent = Extent { rows: 10, columns: 16 };
const WHOLE_WORD: usize = 10;
const CROPPED: Extent = Extent { rows: 6, columns: 8 };

/// What differs between the problems' pictures.
pub struct Legend<'a> {
    pub title: String,
    /// Rows are numbered unless they have names.
    pub row_names: Option<&'a [&'a str]>,
    /// How a move from one cell to another is written.
    pub arrow: &'a dyn Fn(usize, usize) -> String,
}

pub fn draw<W: Walk>(case: &W, legend: &Legend, detail: Detail) -> String {
    let (grid, words) = (case.grid(), case.words());
    // Drawing a word's table gives its count, and solving it again would double the time.
    let mut answer = (words.len() > 1 || detail == Detail::Paths).then(|| quickest_answer(case));
    let whole = grid.rows <= WHOLE.rows
        && grid.columns <= WHOLE.columns
        && words.len() <= WORDS_SHOWN
        && words.iter().all(|word| word.len() <= WHOLE_WORD);
    let most_telling =
        answer.as_ref().and_then(|counts| counts.iter().position(|it| !it.is_zero())).unwrap_or(0);
    let shown = if whole { 0..words.len() } else { most_telling..most_telling + 1 };

    let mut lines = Vec::new();
    for index in shown {
        let word = &words[index];
        let which = if words.len() > 1 {
            format!(" {} of {}", index + 1, words.len())
        } else {
            String::new()
        };
        let title = format!("{}, word{which}: {}", legend.title, text(word));
        lines.push(format!("{BOLD}{}{BOLD:#}", cropped(&title, SCREEN)));
        let paths = case.finishing(word).paths(case).take(PATHS_SHOWN).collect_vec();
        let scene = Scene { case, legend, word, reached: case.reached(word), paths, whole };
        let mut table = Vec::new();
        if detail == Detail::Table {
            let count = scene.draw_table(&mut table);
            answer.get_or_insert(count.into());
        }
        lines.extend(scene.paths(&answer.as_ref().expect("one way or the other")[index]));
        lines.extend(table);
        if whole {
            lines.push(String::new());
        }
    }
    if let (Detail::Table, Some(answer)) = (detail, answer) {
        let counts = answer.iter().join(" ");
        let counts = if answer.len() > 1 { cropped(&counts, SCREEN - 8) } else { counts };
        let line = format!("Answer: {counts}").chars().collect_vec();
        lines.extend(
            line.chunks(SCREEN).map(|part| format!("{BOLD}{}{BOLD:#}", String::from_iter(part))),
        );
    }
    lines.join("\n").trim_end().to_string()
}

/// One word of a case.
struct Scene<'a, W> {
    case: &'a W,
    legend: &'a Legend<'a>,
    word: &'a [u8],
    reached: States,
    paths: Vec<Vec<usize>>,
    whole: bool,
}

impl<W: Walk> Scene<'_, W> {
    /// The grid, the paths drawn on it, and the paths as lists of moves.
    fn paths(&self, count: &Count) -> Vec<String> {
        let grid = self.case.grid();
        let start = self.paths.first().cloned().unwrap_or_else(|| self.focus(0));
        let window = self.window(&start, CROPPED.columns);
        let title = if window.rows.len() * window.columns.len() == grid.len() {
            "Letters"
        } else {
            "Letters (cropped)"
        };
        let mut panels = vec![self.panel(title, &window, |cell| {
            let on_path = self.paths.iter().any(|path| path.contains(&cell));
            (char::from(grid[cell]).to_string(), if on_path { ON_PATH } else { Style::new() })
        })];
        for (number, path) in (1..).zip(&self.paths) {
            let window = self.window(path, CROPPED.columns);
            panels.push(self.panel(&format!("Path {number}"), &window, |cell| {
                let mut visits = path.iter().positions(|&stop| stop == cell).map(|at| at + 1);
                match (visits.next(), visits.next()) {
                    (Some(first), None) => (first.to_string(), ON_PATH),
                    (Some(first), Some(_)) => (format!("{first}+"), ON_PATH),
                    (None, _) => (".".into(), DIM),
                }
            }));
        }
        while !self.whole && !fit_side_by_side(&panels) {
            panels.pop();
        }

        let mut lines = flow(&panels);
        let listed = if self.whole { PATHS_SHOWN } else { 2 };
        lines.extend(
            (1..).zip(&self.paths).take(listed).map(|(number, path)| self.moves(number, path)),
        );
        let listed = self.paths.len().min(listed);
        if self.paths.is_empty() {
            let spelled = (0..self.word.len())
                .take_while(|&at| self.reached.first_cell(at).is_some())
                .count();
            let letter = char::from(self.word[spelled]);
            lines.push(format!("No path gets to letter {} of the word, {letter}.", spelled + 1));
        } else if *count > Count::from(listed as u64) {
            lines.push(format!("{DIM}… {} paths in all{DIM:#}", rounded(count, 12)));
        }
        lines
    }

    fn moves(&self, number: usize, path: &[usize]) -> String {
        let grid = self.case.grid();
        let stop = |at: usize| {
            let (row, column) = grid.place(path[at]);
            let arrow = if at == 0 {
                String::new()
            } else {
                format!(" {} ", (self.legend.arrow)(path[at - 1], path[at]))
            };
            format!("{arrow}{}({},{})", char::from(grid[path[at]]), self.row_name(row), column + 1)
        };
        let line = |kept: usize| {
            let (start, last) = ((0..kept).map(stop).join(""), path.len() - 1);
            let end = if kept > last { String::new() } else { format!(" …{}", stop(last)) };
            format!("Path {number}: {start}{end}")
        };
        let mut lines = (1..=path.len().min(SCREEN / 8)).rev().map(line);
        lines.find(|line| line.chars().count() <= SCREEN).unwrap_or_else(|| line(1))
    }

    /// Every layer of a whole case. Of a cropped one: the first, the last with paths, and the last.
    /// Returns the word's count.
    fn draw_table(&self, lines: &mut Vec<String>) -> Count {
        let last = self.word.len() - 1;
        let last_alive =
            (0..=last).rfind(|&position| self.reached.first_cell(position).is_some()).unwrap_or(0);
        let picked = [0, if last_alive == last { last / 2 } else { last_alive }, last];

        let (mut layer, mut panels) = (self.case.first_layer(self.word[0]), Vec::new());
        for (position, &letter) in self.word.iter().enumerate() {
            if position > 0 {
                layer.advance(letter);
            }
            if self.whole || picked.contains(&position) {
                panels.push(self.layer(&layer, position));
            }
        }
        let heading = "Table: the paths that arrive at each cell, letter by letter";
        if self.whole {
            lines.push(String::new());
        }
        lines.push(format!("{BOLD}{heading}{BOLD:#}"));
        lines.extend(flow(&panels));
        layer.total(self.case.grid().len())
    }

    fn layer(&self, layer: &impl Layer, position: usize) -> Panel {
        let total = layer.total(self.case.grid().len());
        let title =
            format!("{} {}: {}", position + 1, char::from(self.word[position]), rounded(&total, 9));
        let widest = if self.whole { (SCREEN - 5) / self.case.grid().columns - 1 } else { 5 };
        let panel = |columns| {
            self.panel(&title, &self.window(&self.focus(position), columns), |cell| {
                match layer.arriving(cell) {
                    paths if paths.is_zero() => (".".into(), DIM),
                    paths => (rounded(&paths, widest), COUNTED),
                }
            })
        };
        // Three cropped layers share a row.
        let fits = |&columns: &usize| fit_side_by_side(&[(); 3].map(|()| panel(columns)));
        panel((1..=CROPPED.columns).rfind(fits).unwrap_or(1))
    }

    /// Where to look at `position`: on the first path, or else wherever paths still are.
    fn focus(&self, position: usize) -> Vec<usize> {
        let on_path = self.paths.first().map(|path| path[position]);
        let alive = || (0..=position).rev().find_map(|position| self.reached.first_cell(position));
        Vec::from_iter(on_path.or_else(alive))
    }

    fn window(&self, path: &[usize], columns: usize) -> Window {
        let Extent { rows, columns } =
            if self.whole { WHOLE } else { Extent { columns, ..CROPPED } };
        Window::following(self.case.grid(), path, rows, columns)
    }

    fn panel(
        &self,
        title: &str,
        window: &Window,
        show: impl Fn(usize) -> (String, Style),
    ) -> Panel {
        Panel::new(title, self.case.grid(), window, &|row| self.row_name(row), show)
    }

    fn row_name(&self, row: usize) -> String {
        self.legend.row_names.map_or_else(|| (row + 1).to_string(), |names| names[row].into())
    }
}

/// The count, or its first digit and power of ten if it has more digits than `width`.
fn rounded(count: &Count, width: usize) -> String {
    let digits = count.to_string();
    if digits.len() <= width { digits } else { format!("{}e{}", &digits[..1], digits.len() - 1) }
}
