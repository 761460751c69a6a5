//! The lister on every kernel, with the shipped thresholds and with very low ones.

use super::*;
use crate::simd::Kernel;
use crate::square::Square;

const LOW: Thresholds = Thresholds {
    alone: 1,
    most_keys: 100,
    per_step: 1,
    jump_cost: 1e3,
};

/// Every solution in order, by trying each square of each row.
fn plain(board: &Board, placed: &mut Vec<u32>, found: &mut Vec<Vec<u32>>) {
    let row = placed.len() as u32;
    if row == board.size() {
        return found.push(placed.clone());
    }
    let given = board.queens().find(|queen| queen.row == row);
    for square in (0..board.size()).map(|column| Square::new(row, column)) {
        let mut others = (0..)
            .zip(&*placed)
            .map(|(r, &c)| Square::new(r, c))
            .chain(board.queens());
        let attacks = |q: Square| {
            q != square
                && (q.column == square.column
                    || q.row.abs_diff(row) == q.column.abs_diff(square.column))
        };
        if given.is_none_or(|queen| queen == square) && board.allows(square) && !others.any(attacks)
        {
            placed.push(square.column);
            plain(board, placed, found);
            placed.pop();
        }
    }
}

fn boards() -> Vec<Board> {
    let mut rng = fastrand::Rng::with_seed(5);
    let mut boards: Vec<_> = (0..=10).map(|n| Board::new(n).unwrap()).collect();
    boards.extend((1..=12).map(|n| Board::random(n, rng.u32(..3), rng.f64() * 0.3, &mut rng)));
    // Sixteen rows at once, the completion search, and open rows far apart.
    for (n, open, blocked) in [
        (16, 16, 0.55),
        (19, 19, 0.6),
        (40, 14, 0.0),
        (64, 13, 0.0),
        (70, 12, 0.0),
    ] {
        let mut board = Board::random(n, 0, blocked, &mut rng);
        if let Some(solution) = crate::find::Finding::new(&board)
            .seed(1)
            .solution(&Options::new())
            .unwrap()
        {
            let mut queens: Vec<_> = solution.squares().collect();
            rng.shuffle(&mut queens);
            queens[open..]
                .iter()
                .for_each(|&queen| board.place(queen).unwrap());
        }
        boards.push(board);
    }
    boards
}

/// The skips reach each mark of the first row: its start, its middle, its end, and a count of its first columns.
#[test]
fn a_long_skip_lands_where_listing_does() {
    let options = Options::new();
    for (n, blocked) in [(12, 0), (13, 0), (13, 1)] {
        let mut board = Board::new(n).unwrap();
        (0..blocked).for_each(|row| board.block(Square::new(row + 4, 2)).unwrap());
        let all = Listing::new(&board).solutions(&options).unwrap();
        let all = Vec::from_iter(all.map(Result::unwrap));
        let halves = [
            all.len() / 2 - 1,
            all.len() / 2,
            all.len() - 1,
            all.len(),
            all.len() + 9,
        ];
        for skip in (0..all.len()).step_by(all.len() / 29).chain(halves) {
            let listing = Listing {
                thresholds: LOW,
                ..Listing::new(&board).skip(skip as u128).limit(2)
            };
            let listed = Vec::from_iter(listing.solutions(&options).unwrap().map(Result::unwrap));
            assert!(
                listed.iter().eq(all.iter().skip(skip).take(2)),
                "{n}, {skip}"
            );
        }
    }
}

#[test]
fn every_kernel_lists_every_window_like_the_plain_search() {
    let mut rng = fastrand::Rng::with_seed(6);
    for board in boards() {
        let mut all = Vec::new();
        plain(&board, &mut Vec::new(), &mut all);
        assert!(board.size() < 16 || !all.is_empty());
        for (kernel, threads, thresholds) in Kernel::available()
            .into_iter()
            .flat_map(|k| [(k, 1, LOW), (k, 3, LOW), (k, 2, Thresholds::SHIPPED)])
        {
            let options = Options::new()
                .with_kernel(kernel)
                .with_threads(threads.try_into().unwrap());
            for (skip, limit) in [
                (0, usize::MAX),
                (rng.usize(..all.len() + 2), rng.usize(..all.len() + 2)),
            ] {
                let expected: Vec<_> = all.iter().skip(skip).take(limit).cloned().collect();
                let listing = Listing::new(&board).skip(skip as u128).limit(limit as u128);
                let listing = Listing {
                    thresholds,
                    ..listing
                };
                let listed = listing
                    .solutions(&options)
                    .unwrap()
                    .map(|solution| solution.unwrap().columns().to_vec());
                assert_eq!(
                    listed.collect::<Vec<_>>(),
                    expected,
                    "{kernel}, {skip}, {board:?}"
                );
                let mut text = Vec::new();
                listing
                    .write(&mut text, Format::Json, Base::Zero, &options)
                    .unwrap();
                assert_eq!(
                    serde_json::from_slice::<Vec<Vec<u32>>>(&text).unwrap(),
                    expected,
                    "{kernel}, {skip}, {board:?}"
                );
            }
        }
    }
}
