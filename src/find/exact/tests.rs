//! The exact search against a plain one, on tight boards, with the relaxation forced on.

use super::bound::tighten;
use super::position::{COLUMN, FALLING};
use super::*;
use crate::simd::Kernel;

/// No backtracking and no local search: the relaxation and its branches decide everything.
const FORCED: Thresholds = Thresholds {
    first_backtrack: 0,
    first_local_search: 0,
    later_local_searches: 0.0,
    small_part: 0.0,
    ..Thresholds::SHIPPED
};

/// The same; with the search placing likely queens throughout; with no room for open parts; and with
/// a little of every method.
const VARIANTS: [Thresholds; 4] = [
    FORCED,
    Thresholds {
        roomy: f32::MIN,
        ..FORCED
    },
    Thresholds {
        memory: 0,
        ..FORCED
    },
    Thresholds {
        first_backtrack: 3,
        first_local_search: 1,
        later_local_searches: 0.001,
        small_part: 0.002,
        ..Thresholds::SHIPPED
    },
];

/// The free squares of an n by n board with few solutions or none. Some of the boards have a band
/// of dead diagonals, which brings in the quota.
fn tight_board(n: u32, rng: &mut fastrand::Rng) -> Vec<Square> {
    let blocked = rng.f64() * 0.5;
    let forbidden = (0.5 - blocked) * 0.35;
    let mut draw = || Vec::from_iter((0..2 * n).map(|_| rng.f64() < forbidden));
    let (rising, mut falling) = (draw(), draw());
    if rng.bool() {
        falling.fill(false);
        falling[n as usize - 2 - rng.usize(..2)..][..3].fill(true);
    }
    let squares = (0..n * n).map(|index| Square::new(index / n, index % n));
    let is_free = |it: &Square| {
        !rising[it.rising() as usize] && !falling[it.falling(n) as usize] && rng.f64() >= blocked
    };
    squares.filter(is_free).collect()
}

/// The first two solutions, by trying each free square of each row.
fn plain(n: u32, free: &[Square]) -> Vec<Vec<Square>> {
    fn extend(n: u32, free: &[Square], above: &mut Vec<Square>, found: &mut Vec<Vec<Square>>) {
        let row = above.len() as u32;
        if row == n {
            return found.push(above.clone());
        }
        let (own, later) = free.split_at(free.partition_point(|it| it.row == row));
        for &square in own {
            let attacks =
                |it: &Square| [0, row - it.row].contains(&it.column.abs_diff(square.column));
            if found.len() < 2 && !above.iter().any(attacks) {
                above.push(square);
                extend(n, later, above, found);
                above.pop();
            }
        }
    }
    let mut found = Vec::new();
    extend(n, free, &mut Vec::new(), &mut found);
    found
}

fn complete(
    n: u32,
    free: &[Square],
    thresholds: Thresholds,
    options: &Options,
) -> Option<Vec<Square>> {
    let mut completion = Completion {
        thresholds,
        ..Completion::new(None)
    };
    completion.complete(free, n as usize, options).unwrap()
}

fn on(kernel: Kernel, threads: usize) -> Options {
    (Options::new().with_kernel(kernel)).with_threads(threads.try_into().unwrap())
}

#[test]
fn every_kernel_agrees_with_the_plain_search_on_tight_boards() {
    let mut rng = fastrand::Rng::with_seed(1);
    // The boards with no solution, with one, and with more.
    let mut kinds = [0; 3];
    for thresholds in VARIANTS.into_iter().cycle().take(3000) {
        let n = rng.u32(8..=12);
        let free = tight_board(n, &mut rng);
        let solutions = plain(n, &free).len();
        kinds[solutions] += 1;
        let found = complete(n, &free, thresholds, &on(Kernel::best(), 1));
        assert_eq!(found.is_some(), solutions > 0, "{thresholds:?}, {free:?}");
        if let Some(found) = &found {
            assert!(found.iter().all(|queen| free.contains(queen)), "{free:?}");
            assert_eq!(plain(n, found), std::slice::from_ref(found));
        }
        for &kernel in &Kernel::available()[1..] {
            let other = complete(n, &free, thresholds, &on(kernel, 1));
            assert_eq!(other, found, "{kernel}, {free:?}");
        }
    }
    assert!(kinds.iter().all(|&boards| boards > 200), "{kinds:?}");
}

/// The free squares after the first queens of the first solutions, which leave a band.
fn after_prefix(n: u32, prefix: &[u32]) -> Vec<Square> {
    let squares = (prefix.len() as u32 * n..n * n).map(|index| Square::new(index / n, index % n));
    let is_safe = |it: &Square| {
        let mut queens = (0..).zip(prefix);
        queens.all(|(row, column)| ![0, it.row - row].contains(&it.column.abs_diff(column - 1)))
    };
    squares.filter(is_safe).collect()
}

/// These take hundreds of dives, so their rounds are long.
#[test]
fn threads_and_memory_change_no_verdict_and_threads_no_solution() {
    let start = [1, 3, 5, 2, 4, 9, 11, 13, 15, 6, 8];
    // The first solution for n = 36 goes on with 22.
    for (next, is_solvable) in [(19, false), (21, false), (22, true)] {
        let free = after_prefix(36, &[&start[..], &[next]].concat());
        for memory in [FORCED.memory, 400_000] {
            let thresholds = Thresholds { memory, ..FORCED };
            let found = |threads| complete(24, &free, thresholds, &on(Kernel::best(), threads));
            let alone = found(1);
            assert_eq!(alone.is_some(), is_solvable, "{next}");
            assert_eq!(found(5), alone);
            for threads in [2, 5] {
                let mut completion = Completion {
                    thresholds,
                    ..Completion::for_verdicts()
                };
                let any = completion.complete(&free, 24, &on(Kernel::best(), threads));
                assert_eq!(any.unwrap().is_some(), is_solvable, "{next}, {threads}");
            }
        }
    }
}

#[test]
fn lines_that_are_far_apart_are_no_different() {
    let mut rng = fastrand::Rng::with_seed(2);
    for _ in 0..200 {
        let free = tight_board(10, &mut rng);
        let spread = |it: &Square| Square::new(it.row * 111_111_111, it.column * 111_111_111);
        let far = Vec::from_iter(free.iter().map(spread));
        let found = complete(10, &far, FORCED, &Options::new());
        assert_eq!(found.is_none(), plain(10, &free).is_empty(), "{free:?}");
    }
}

/// The weights that prove one board impossible prove nothing once they or the board are changed.
#[test]
fn a_corrupted_bound_is_rejected() {
    // The first four rows are confined to the first three columns, or to four.
    let board = |columns: u32| {
        let squares = (0..100).map(|index| Square::new(index / 10, index % 10));
        let free = Vec::from_iter(squares.filter(|it| it.row >= 4 || it.column < columns));
        Position::new(&free, 10).unwrap()
    };
    let proof = |position: &Position| {
        let mut weights = vec![0.0; position.weights.len()];
        weights[position.family(COLUMN)][3..].fill(1.0);
        weights
    };
    let (impossible, weights) = (board(3), proof(&board(3)));
    assert_eq!(tighten(&mut impossible.clone(), &weights), Err(Dead));
    assert!(tighten(&mut board(4), &proof(&board(4))).is_ok());
    for wrong in [1.0, 7.0, f32::INFINITY] {
        let mut weights = weights.clone();
        weights[impossible.family(COLUMN).start] = wrong;
        assert!(
            tighten(&mut impossible.clone(), &weights).is_ok(),
            "{wrong}"
        );
    }
}

#[test]
fn no_weights_can_rule_out_a_solution() {
    const WEIGHTS: [f32; 9] = [
        1.0,
        1.0,
        -1.0,
        0.5,
        f32::NAN,
        f32::INFINITY,
        f32::MIN,
        32_000.0,
        1e-30,
    ];
    let (mut rng, mut tightened) = (fastrand::Rng::with_seed(3), 0);
    for _ in 0..1500 {
        let free = tight_board(7, &mut rng);
        for solution in plain(7, &free) {
            // The fewer other squares there are, the more a bound can say.
            let mut free = free.clone();
            free.retain(|square| solution.contains(square) || rng.u8(..3) == 0);
            let mut position = Position::new(&free, 7).unwrap();
            let is_queen = |cell: &&_| solution.contains(&position.square(**cell));
            let queens = Vec::from_iter(position.cells.iter().filter(is_queen).copied());
            let [upper, _] = position.sides();
            let above = queens
                .iter()
                .filter(|it| upper.contains(&it[FALLING].into()));
            position.quota = rng.bool().then_some(above.count());
            let is_used = |line: usize| queens.as_flattened().contains(&(line as u16));
            for _ in 0..200 {
                // Weights on only a few lines often leave a small gap.
                let mut weights = vec![0.0; position.weights.len()];
                for _ in 0..rng.usize(1..6) {
                    let line = rng.usize(..weights.len());
                    weights[line] = WEIGHTS[rng.usize(..WEIGHTS.len())];
                }
                tightened += usize::from(tighten(&mut position, &weights).unwrap());
                assert!(
                    queens.iter().all(|it| position.cells.contains(it)),
                    "{free:?}"
                );
                let mut lines = position.lines.iter().enumerate();
                assert!(
                    lines.all(|(number, line)| !line.is_required || is_used(number)),
                    "{free:?}"
                );
            }
        }
    }
    assert!(tightened > 300, "{tightened}");
}

/// If all eight images are searched in one view, they all take the same time.
#[test]
fn every_image_has_the_same_view_with_a_falling_band() {
    let mut rng = fastrand::Rng::with_seed(22);
    let (n, mut banded) = (14, 0);
    for _ in 0..50 {
        let mut free = tight_board(n, &mut rng);
        let band = |free: &[Square]| Position::new(free, n as usize).map_or(0, |it| it.band());
        let (seen, least) = (View::best(&free, n as usize).squares(&free), band(&free));
        banded += u32::from(least > 0);
        for step in 0..8 {
            for square in &mut free {
                *square = match step % 2 {
                    0 => Square::new(square.row, n - 1 - square.column),
                    _ => Square::new(square.column, square.row),
                };
            }
            free.sort_unstable();
            let view = View::best(&free, n as usize);
            assert_eq!(view.squares(&free), seen);
            let mut undone = Vec::from_iter(seen.iter().map(|&it| view.undo(it)));
            undone.sort_unstable();
            assert_eq!(undone, free);
            let quick = View::plain_or_mirrored(&free, n as usize).squares(&free);
            assert!(band(&seen) >= least && (least == 0 || band(&quick) > 0));
        }
    }
    assert!(banded > 10, "{banded}");
}
