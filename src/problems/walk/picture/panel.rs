//! Small labelled views of a grid, set side by side.

use std::ops::Range;

use anstyle::Style;
use itertools::Itertools;

use crate::problems::walk::Grid;

pub const SCREEN: usize = 80;
const GAP: usize = 3;

pub const DIM: Style = Style::new().dimmed();

/// The part of a grid that a panel shows.
#[derive(Clone)]
pub struct Window {
    pub rows: Range<usize>,
    pub columns: Range<usize>,
}

impl Window {
    /// At most `rows` by `columns`, holding as long a start of `path` as fits.
    pub fn following(grid: &Grid, path: &[usize], rows: usize, columns: usize) -> Self {
        let places = || path.iter().map(|&cell| grid.place(cell));
        Self {
            rows: span(places().map(|place| place.0), rows, grid.rows),
            columns: span(places().map(|place| place.1), columns, grid.columns),
        }
    }
}

fn span(mut stops: impl Iterator<Item = usize>, width: usize, len: usize) -> Range<usize> {
    let (width, first) = (width.min(len), stops.next().unwrap_or(0));
    let grown = stops.scan((first, first), |(low, high), stop| {
        (*low, *high) = (stop.min(*low), stop.max(*high));
        (*high - *low < width).then_some((*low, *high))
    });
    let (low, high) = grown.last().unwrap_or((first, first));
    let start = (low + high + 1).saturating_sub(width).div_ceil(2).min(len - width);
    start..start + width
}

/// Lines of text, all equally wide on screen.
pub struct Panel {
    lines: Vec<String>,
    width: usize,
}

impl Panel {
    /// `show(cell)` gives the ASCII text of a cell, and its style.
    pub fn new(
        title: &str,
        grid: &Grid,
        window: &Window,
        row_name: &dyn Fn(usize) -> String,
        show: impl Fn(usize) -> (String, Style),
    ) -> Self {
        let columns = || window.columns.clone();
        let header =
            (String::new(), columns().map(|column| ((column + 1).to_string(), DIM)).collect());
        let body = window.rows.clone().map(|row| {
            (row_name(row), columns().map(|column| show(grid.cell(row, column))).collect_vec())
        });
        let rows = [header].into_iter().chain(body).collect_vec();

        let margin = rows.iter().map(|(name, _)| name.len()).max().unwrap_or(0);
        let cells = rows.iter().flat_map(|(_, cells)| cells);
        let pitch = 1 + cells.map(|(text, _)| text.len()).max().unwrap_or(0);
        let used = margin + pitch * columns().len();
        let width = used.max(title.chars().count());
        let lines = rows.iter().map(|(name, cells)| {
            let cells = cells.iter().map(|(text, style)| format!("{style}{text:>pitch$}{style:#}"));
            format!(
                "{DIM}{name:>margin$}{DIM:#}{}{:pad$}",
                cells.format(""),
                "",
                pad = width - used
            )
        });
        Self { lines: [format!("{title:width$}")].into_iter().chain(lines).collect(), width }
    }
}

pub fn fit_side_by_side(panels: &[Panel]) -> bool {
    panels.iter().map(|panel| panel.width + GAP).sum::<usize>() <= SCREEN + GAP
}

/// As many as fit on each row of panels, with a blank line between rows.
pub fn flow(mut panels: &[Panel]) -> Vec<String> {
    let mut lines = Vec::new();
    while !panels.is_empty() {
        let fitting = (2..=panels.len()).take_while(|&n| fit_side_by_side(&panels[..n])).last();
        let (row, rest) = panels.split_at(fitting.unwrap_or(1));
        lines.extend((0..row[0].lines.len()).map(|line| {
            row.iter().map(|panel| &panel.lines[line]).join(&" ".repeat(GAP)).trim_end().to_string()
        }));
        if !rest.is_empty() {
            lines.push(String::new());
        }
        panels = rest;
    }
    lines
}
