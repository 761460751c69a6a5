//! Heat maps against the naive solver, and their text and pictures.

use queens::format::{Base, HeatmapFormat};
use queens::{Board, Error, Generation, Heatmap, Options, Solvability, Square};

use crate::common::{naive, random_board};

fn heatmap(board: &Board) -> Heatmap {
    queens::heatmap(board, &Options::new()).unwrap()
}

fn written(heatmap: &Heatmap, format: HeatmapFormat) -> String {
    let mut text = Vec::new();
    heatmap.write(&mut text, format, Base::One).unwrap();
    String::from_utf8(text).unwrap()
}

#[test]
fn each_square_has_the_solutions_through_it() {
    let mut rng = fastrand::Rng::with_seed(5);
    for round in 0..300 {
        let n = round % 10;
        let board = random_board(n, &mut rng);
        let (map, solutions) = (heatmap(&board), naive(&board));
        let through = |row: u32, column| {
            solutions
                .iter()
                .filter(|it| it[row as usize] == column)
                .count() as u128
        };
        let expected = Vec::from_iter(
            (0..n).map(|row| Vec::from_iter((0..n).map(|column| through(row, column)))),
        );
        assert_eq!(Vec::from_iter(map.rows()), expected, "{board}");
        assert_eq!(map.total(), solutions.len() as u128);
        for (row, column) in (0..n * n).map(|square| (square / n, square % n)) {
            assert_eq!(map.at(Square::new(row, column)), through(row, column));
        }
        assert_eq!(map.at(Square::new(n, 0)), 0);
        let json: Vec<Vec<u128>> =
            serde_json::from_str(&written(&map, HeatmapFormat::Json)).unwrap();
        assert_eq!(json, expected);
    }
}

#[test]
fn each_row_and_column_adds_up_to_the_count() {
    let large = Generation::new(300)
        .seed(1)
        .queens(270)
        .solutions(Solvability::Some);
    for board in [
        Board::new(14).unwrap(),
        large.board(&Options::new()).unwrap(),
    ] {
        let count = queens::count_board(&board, &Options::new()).unwrap();
        let rows = Vec::from_iter(heatmap(&board).rows());
        for line in 0..rows.len() {
            assert_eq!(rows[line].iter().sum::<u128>(), count);
            assert_eq!(rows.iter().map(|row| row[line]).sum::<u128>(), count);
        }
        assert!(count > 0);
    }
}

#[test]
fn long_work_reports_progress_and_can_be_stopped() {
    use std::sync::Arc;
    use std::sync::atomic::{AtomicBool, Ordering};
    // The first is listed, and the second counted.
    for n in [16, 22] {
        let has_moved = Arc::new(AtomicBool::new(false));
        let options = Options::new()
            .with_stop({
                let flag = Arc::clone(&has_moved);
                move || flag.load(Ordering::Relaxed)
            })
            .with_progress(move |share| {
                has_moved.fetch_or(share > 0.0, Ordering::Relaxed);
            });
        let ended = queens::heatmap(&Board::new(n).unwrap(), &options);
        assert!(matches!(ended, Err(Error::Stopped)), "{ended:?}");
    }
}

/// The relative luminance of `#rgb` or `#rrggbb`, as WCAG defines it.
fn luminance(colour: &str) -> f64 {
    let digits = (colour.len() - 1) / 3;
    let channel = |index: usize| {
        let hex = colour[1 + index * digits..][..digits].repeat(3 - digits);
        match f64::from(u8::from_str_radix(&hex, 16).unwrap()) / 255.0 {
            value @ ..=0.04045 => value / 12.92,
            value => ((value + 0.055) / 1.055).powf(2.4),
        }
    };
    0.2126 * channel(0) + 0.7152 * channel(1) + 0.0722 * channel(2)
}

#[test]
fn in_the_picture_more_is_darker_and_each_number_is_legible() {
    let mut board = Board::new(12).unwrap();
    board.block(Square::new(1, 4)).unwrap();
    let map = heatmap(&board);
    let text = written(&map, HeatmapFormat::Svg);
    let picture = roxmltree::Document::parse(&text).unwrap();
    let mut shades = Vec::new();
    for square in picture
        .descendants()
        .filter(|it| it.attribute("width") == Some("100"))
    {
        let line = |name| square.attribute(name).unwrap().parse::<u32>().unwrap() / 100;
        let count = map.at(Square::new(line("y"), line("x")));
        let number = square.next_sibling_element().unwrap();
        assert_eq!(number.text(), Some(count.to_string().as_str()));
        let [paper, ink] =
            [square, number].map(|it| luminance(it.attribute("fill").unwrap()) + 0.05);
        assert!((paper / ink).max(ink / paper) >= 4.5, "{count}");
        shades.push((count, paper));
    }
    shades.sort_by_key(|&(count, _)| count);
    assert_eq!(shades.len(), 143);
    assert!(shades.is_sorted_by(|fewer, more| fewer.1 >= more.1));
    assert!(shades[0].1 > 10.0 * shades[142].1);
}

#[test]
fn a_map_is_displayed_with_its_columns_in_line() {
    let text = heatmap(&Board::new(8).unwrap()).to_string();
    assert!(text.starts_with(" 4  8 16 18 18 16  8  4\n 8 16 14  8  8 14 16  8\n"));
}

#[test]
fn the_picture_in_the_docs_is_current() {
    let picture = written(&heatmap(&Board::new(10).unwrap()), HeatmapFormat::Svg);
    assert_eq!(picture, include_str!("../../docs/images/heatmap.svg"));
}

#[cfg(feature = "cli")]
#[test]
fn the_command_takes_conditions_and_several_boards() {
    use crate::common::run;
    let only = "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n";
    assert_eq!(run("heatmap 4 --block 1,3", "").ok(), only);
    let two = "4 2 0 0 0\n2 0 0\n";
    assert_eq!(
        run("heatmap --board -", two).ok(),
        format!("{only}---\n0 0\n0 0\n")
    );
    assert_eq!(run("heatmap --format json", "1").ok(), "[[1]]\n");
    run("heatmap --board - --format svg", two).refused("takes one board");
    run("heatmap 33", "").refused("past the limit of 32");
    assert_eq!(run("heatmap 24 --timeout 0.05", "").code, Some(3));
}
