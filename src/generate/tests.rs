use std::collections::HashMap;

use super::every::{are_few, every_board};
use super::*;

fn request(size: u32, amounts: [u64; 3], solutions: Solvability) -> Request {
    Request {
        size,
        amounts: Some(amounts),
        solutions,
    }
}

fn every(size: u32, amounts: [u64; 3], solutions: Solvability) -> Option<Vec<Board>> {
    let tries = if are_few(size, amounts) {
        u64::MAX
    } else {
        1000
    };
    every_board(&request(size, amounts, solutions), tries, &Options::new()).unwrap()
}

#[test]
fn trying_every_board_leaves_none_out() {
    // OEIS A036464 and A047659: two and three queens that attack no other.
    assert_eq!(every(5, [2, 0, 0], Solvability::Any).unwrap().len(), 140);
    assert_eq!(every(4, [3, 0, 0], Solvability::Any).unwrap().len(), 24);
    // A queen, one of 8 other squares, and two of the 8 diagonals that miss her.
    assert_eq!(
        every(3, [1, 1, 2], Solvability::Any).unwrap().len(),
        9 * 8 * 28
    );
    assert_eq!(every(30, [0, 450, 0], Solvability::Any), None);
}

/// Whatever arithmetic refuses, trying every board does not find either.
#[test]
fn no_possible_request_is_refused() {
    let mut refused = 0;
    for size in 0..=4 {
        let (squares, lines) = (size * size, (4 * size).max(2) - 2);
        let mixes = (0..=size).flat_map(|queens| {
            let blocks = (0..=squares).map(move |blocks| [queens, blocks, 0]);
            blocks.chain((1..=lines).map(move |diagonals| [queens, 0, diagonals]))
        });
        for (amounts, &solutions) in
            mixes.flat_map(|it| Solvability::ALL.iter().map(move |s| (it, s)))
        {
            if Request::new(size, amounts.map(Some), Some(solutions)).is_err()
                && let Some(boards) = every(size, amounts.map(u64::from), solutions)
            {
                assert_eq!(boards, [], "{size} {amounts:?} {solutions}");
                refused += 1;
            }
        }
    }
    assert!(refused > 200, "{refused}");
}

#[test]
fn free_queens_favour_no_placement() {
    let all = every(5, [2, 0, 0], Solvability::Any).unwrap();
    let mut search = Search::new(request(5, [2, 0, 0], Solvability::Any), 1);
    let mut drawn = HashMap::new();
    for _ in 0..100 * all.len() {
        *drawn
            .entry(search.board(&Options::new()).unwrap())
            .or_insert(0) += 1;
    }
    // Four standard deviations on either side of 100.
    assert!(all.iter().all(|board| (60..=140).contains(&drawn[board])));
}

#[test]
fn without_a_deadline_a_hopeless_search_still_ends() {
    let mut hopeless = Generation::new(30).queens(5).solutions(Solvability::One);
    hopeless.patience = Duration::from_millis(20);
    let ended = hopeless.board(&Options::new());
    assert!(matches!(ended, Err(Error::Unmet { .. })), "{ended:?}");
    let stopped = hopeless.board(&Options::new().with_stop(|| true));
    assert!(matches!(stopped, Err(Error::Stopped)), "{stopped:?}");
}
