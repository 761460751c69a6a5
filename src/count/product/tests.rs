//! Every plan, on every kernel and under tight budgets, against the scalar audit.

use super::colour::Colour;
use super::cost::Workload;
use super::multiply::WeightedSum;
use super::plan::{Method, Plan};
use super::quadrant::Quadrant;
use super::table::Table;
use super::task::{Budget, Context, Rows, Shape};
use super::{RowSetEngine, WalkEngine};
use crate::bits::{ones, subsets};
use crate::board::{Board, OpenBoard};
use crate::count::audit::{self, WalkAudit};
use crate::error::Error;
use crate::options::Options;
use crate::schedule::Engine;
use crate::simd::Kernel;
use crate::units::{Arcs, ColumnSet, Columns, Problem, RowSet, RowSets, Walks};

/// Everything is done in pieces, and the search's counters are full at 2.
const TIGHT: Budget = Budget {
    side: 7,
    index: 3000,
    starts: 300,
    kept: 0,
    list: 20,
    full: 2,
    twins: 1,
    plan: None,
};

fn open(board: &Board) -> OpenBoard {
    OpenBoard::new(board, 32, "a test").unwrap().unwrap()
}

/// Compares the engine with the audit on the terms given, with their partners, and gives their sum.
fn agree(board: &Board, terms: &[(RowSet, [Vec<ColumnSet>; 2])], budgets: &[Budget]) -> u128 {
    let (open, n) = (open(board), board.size());
    let problem = Problem::new(board).unwrap().unwrap();
    let units = RowSets::paired(&open, false);
    let audit = |(rows, sets): &_| {
        let term = |rows| audit::sum(&open, n, rows, sets, &Options::new()).unwrap();
        units.members(*rows).map(term).sum::<u128>()
    };
    let expected: Vec<_> = terms.iter().map(audit).collect();
    for kernel in Kernel::available() {
        let options = Options::new().with_kernel(kernel);
        for (plan, &budget) in
            Plan::all().flat_map(|plan| budgets.iter().map(move |budget| (plan, budget)))
        {
            let mut product = RowSetEngine::new(&problem, &units, &options);
            product.context.budget = Budget {
                plan: Some(plan),
                ..budget
            };
            let sums: Vec<_> = terms
                .iter()
                .map(|(rows, [even, odd])| product.sum(*rows, even, odd).unwrap())
                .collect();
            assert_eq!(sums, expected, "{kernel}, {plan:?}, {budget:?}, {board:?}");
            // With fewer rows, a quadrant can have too few queens for some plans.
            let ran = product.colours.iter().any(|it| it.plan == plan);
            assert!(ran || open.len() < 15, "{plan:?} did not run on {board:?}");
        }
    }
    expected.iter().sum()
}

#[test]
fn every_plan_agrees_with_the_audit() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut solutions = 0;
    for n in (0..=15).chain(8..=16) {
        let board = match rng.u32(..3) {
            0 => Board::new(n).unwrap(),
            _ => Board::random(n, rng.u32(..4), rng.f64() * 0.3, &mut rng),
        };
        let sets = RowSets::new(&open(&board), !board.has_conditions());
        // Neighbouring units, so that what is kept from one to the next is used.
        let units = (sets.len() / 2..sets.len()).take(4).map(|unit| {
            let (rows, mut columns) = (sets.get(unit), Columns::default());
            sets.columns(rows, &mut columns);
            (rows, columns.sets)
        });
        solutions += agree(
            &board,
            &units.collect::<Vec<_>>(),
            &[Budget::default(), TIGHT],
        );
    }
    assert!(solutions > 1000, "{solutions}");
}

#[test]
fn every_plan_walks_like_the_audit() {
    let mut solutions = 0;
    // Neighbouring units, so that what is kept from one to the next is used; and short arcs.
    for (n, sets, tables, units) in [
        (8, 9, 1, 0..7),
        (12, 7, 1, 0..40),
        (12, 7, 2, 20..40),
        (14, 99, 2, 60..64),
        (16, 30, 1, 480..483),
    ] {
        let problem = &Problem::new(&Board::new(n).unwrap()).unwrap().unwrap();
        let (walks, options) = (&Walks::new(n, Arcs { sets, tables }), &Options::new());
        let subtotals = |engine: &mut dyn Engine| -> Vec<_> {
            units
                .clone()
                .map(|unit| engine.subtotal(unit % walks.len()).unwrap())
                .collect()
        };
        let expected = subtotals(&mut WalkAudit {
            problem,
            walks,
            options,
        });
        for (kernel, plan) in Kernel::available()
            .into_iter()
            .flat_map(|it| Plan::all().map(move |plan| (it, plan)))
        {
            for is_tight in [false, true] {
                let options = Options::new().with_kernel(kernel);
                let mut engine = WalkEngine::new(n, walks, &options);
                let budget = if is_tight {
                    TIGHT
                } else {
                    engine.context.budget
                };
                engine.context.budget = Budget {
                    plan: Some(plan),
                    ..budget
                };
                assert_eq!(
                    subtotals(&mut engine),
                    expected,
                    "n = {n}, {kernel}, {plan:?}, {budget:?}"
                );
                assert!(n < 14 || engine.colours.iter().any(|it| it.colour.plan == plan));
            }
        }
        solutions += expected.iter().sum::<u128>();
    }
    assert!(solutions > 10_000, "{solutions}");
}

/// The twins of a walk lie now in the even rows and now in the odd ones, and the plans follow them.
#[test]
fn a_plan_may_change_from_table_to_table() {
    let n = 18;
    let walks = Walks::new(n, Arcs::long(n));
    for kernel in Kernel::available() {
        let options = Options::new().with_kernel(kernel);
        let mut walker = WalkEngine::new(n, &walks, &options);
        let (mut total, mut plans) = (0, Vec::new());
        for unit in 0..walks.len() {
            total += walker.subtotal(unit).unwrap();
            plans.extend(walker.colours.iter().map(|it| it.colour.plan));
        }
        assert_eq!(total, crate::published::ALL[n as usize], "{kernel}");
        let searches = [0, 1].map(|down| Plan {
            method: Method::Search,
            down,
        });
        assert!(searches.iter().all(|plan| plans.contains(plan)), "{kernel}");
        assert!(
            plans.iter().any(|plan| plan.method != Method::Search),
            "{kernel}"
        );
    }
}

/// No full count can run at these sizes, so most squares are blocked, but not those of a solution
/// that reaches the board's edges. Its term and some others must come out right.
#[test]
fn masks_and_indices_hold_at_the_largest_sizes() {
    let mut rng = fastrand::Rng::with_seed(2);
    for n in 29..=32 {
        let mut cornered = Board::new(n).unwrap();
        cornered
            .place(crate::square::Square::new(n - 1, (n - 1) * (n / 2 % 2)))
            .unwrap();
        let solution = crate::find::find_board(&cornered, &Options::new())
            .unwrap()
            .unwrap();
        let mut board = Board::new(n).unwrap();
        for square in Board::random(n, 0, 0.55, &mut rng).blocked() {
            if solution.columns()[square.row as usize] != square.column {
                board.block(square).unwrap();
            }
        }
        let dark = || solution.squares().filter(|square| square.rising() % 2 == 0);
        let mask = |line: fn(&crate::square::Square) -> u32, parity| {
            dark()
                .map(|square| line(&square))
                .filter(|line| line % 2 == parity)
                .map(|line| 1 << (line / 2))
                .sum()
        };
        let rows = RowSet {
            even: mask(|square| square.row, 0),
            odd: mask(|square| square.row, 1),
        };
        let sets = [0, 1].map(|parity| {
            let own: u32 = mask(|square| square.column, parity);
            let all = subsets((n + 1 - parity) as usize / 2, own.count_ones() as usize);
            let some = all
                .enumerate()
                .filter(|&(i, set)| set == own || i % [1500, 20][parity as usize] == 0);
            some.map(|(_, columns)| ColumnSet { columns, weight: 1 })
                .collect()
        });
        assert!(agree(&board, &[(rows, sets)], &[Budget::default()]) > 0);
    }
}

/// The safe placements in the odd rows `rows` and columns `set` beside a queen in the corner, by
/// trying every column for every row.
fn beside_the_corner(rows: u32, set: u32) -> u32 {
    let len = set.count_ones();
    let is_safe = |way: &usize| {
        let column = |i: u32| {
            ones(set)
                .nth(way / (len as usize).pow(i) % len as usize)
                .unwrap()
        };
        let mut queens = vec![(0, 0)];
        (0..).zip(ones(rows)).all(|(i, row)| {
            let (r, c) = (2 * row + 1, 2 * column(i) + 1);
            let attacks = |&(row, column): &_| column == c || r.abs_diff(row) == c.abs_diff(column);
            let is_free = !queens.iter().any(attacks);
            queens.push((r, c));
            is_free
        })
    };
    (0..(len as usize).pow(len)).filter(is_safe).count() as u32
}

/// One queen beside seven: far more than 255 queries get along with a byte of the join's index.
#[test]
fn a_byte_of_the_join_does_not_wrap() {
    let (rows, set) = (0b101_0101_0101_0100, 0b1000_1001_0110_0011);
    let expected = beside_the_corner(rows, set);
    assert!(expected > 255, "{expected}");
    let plan = Plan {
        method: Method::Join(0),
        down: 0,
    };
    for kernel in Kernel::available() {
        assert_eq!(
            one_cell([1, rows], [1, set], plan, kernel),
            expected,
            "{kernel}"
        );
    }
}

/// Four queens beside eight. The cell is the sum of only four of the search's counters.
#[test]
fn a_byte_of_the_search_does_not_wrap() {
    let (rows, sets) = (
        [0b1000_0100_0010_0001, 0b1011_0010_0100_1101],
        [0b1000_0010_0100_0001, 0b1101_0010_1000_1011],
    );
    let [join, search] = [Method::Join(0), Method::Search].map(|method| Plan { method, down: 0 });
    for kernel in Kernel::available() {
        let expected = one_cell(rows, sets, join, kernel);
        assert!(expected > 4 * 255, "{expected}");
        assert_eq!(one_cell(rows, sets, search, kernel), expected, "{kernel}");
    }
}

/// The dark placements of n = 32 in these even and odd `rows` and column `sets`.
fn one_cell(rows: [u32; 2], sets: [u32; 2], plan: Plan, kernel: Kernel) -> u32 {
    let (open, options) = (
        open(&Board::new(32).unwrap()),
        Options::new().with_kernel(kernel),
    );
    let quadrants = [0, 1].map(|parity| Quadrant::new(&open, 32, parity, parity));
    let workload = Workload {
        tables_per_build: [1.0; 2],
        tables_per_list: [1.0; 2],
    };
    let mut colour = Colour::new(0, quadrants, workload);
    colour.take_shapes([0, 1].map(|down| Shape::whole(vec![sets[down]], vec![sets[1 - down]])));
    let budget = Budget {
        plan: Some(plan),
        ..Budget::default()
    };
    let rows = Rows {
        own: rows,
        twins: [None; 2],
    };
    assert!(colour.fill(rows, Context::new(budget, &options)).unwrap());
    assert_eq!(colour.plan, plan);
    colour.table.grow_by(0).unwrap()[0]
}

fn table_of(value: u32) -> Table {
    let mut table = Table::default();
    table.reset(20, 20, 16).unwrap();
    table.grow_by(value as usize).unwrap().fill(value);
    table
}

#[test]
fn a_cell_that_could_wrap_is_an_error() {
    assert!(matches!(
        table_of(u32::MAX - 9).grow_by(10),
        Err(Error::Overflow)
    ));
    // A bound that has merely run ahead of the cells is no error.
    let mut table = table_of(5);
    for _ in 0..4 {
        assert!(table.grow_by(1 << 31).is_ok());
    }
}

/// The sizes of cell lie on both sides of the largest that the vector code multiplies.
#[test]
fn tables_multiply_exactly_either_way_up() {
    let mut rng = fastrand::Rng::with_seed(12);
    for (largest, transposed) in [3, 23_170, 23_171, 70_000, u32::MAX]
        .into_iter()
        .flat_map(|it| [(it, false), (it, true)])
    {
        let sizes = [rng.usize(1..70), rng.usize(1..70)];
        let sets = sizes.map(|len| {
            Vec::from_iter((0..len).map(|_| ColumnSet {
                columns: 0,
                weight: 1 << rng.u32(..4),
            }))
        });
        let mut tables = [false, transposed].map(|transposed| {
            let mut table = Table::default();
            table
                .reset(
                    sizes[usize::from(transposed)],
                    sizes[usize::from(!transposed)],
                    32,
                )
                .unwrap();
            table.transposed = transposed;
            table
        });
        let mut expected = 0;
        for (even, odd) in (0..sizes[0]).flat_map(|even| (0..sizes[1]).map(move |odd| (even, odd)))
        {
            let cells = tables.each_mut().map(|table| {
                let (row, column) = if table.transposed {
                    (odd, even)
                } else {
                    (even, odd)
                };
                let (at, cell) = (
                    table.start(column) + row * table.width(),
                    largest - rng.u32(..3),
                );
                table.grow_by(0).unwrap()[at] = cell;
                u128::from(cell)
            });
            expected +=
                cells[0] * cells[1] * u128::from(sets[0][even].weight.min(sets[1][odd].weight));
        }
        for kernel in Kernel::available() {
            let sum = kernel.run(WeightedSum {
                tables: tables.each_ref(),
                columns: [&sets[0], &sets[1]],
            });
            assert_eq!(sum, expected, "{kernel}, {largest}");
        }
    }
}
