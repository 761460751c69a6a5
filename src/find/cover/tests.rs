//! Each method alone, as the tree would settle a small board before the others had a turn.

use super::*;
use crate::find::space::Space;
use crate::find::tests::cases;
use crate::find::with_given;

/// Runs `method` on many boards, checks each outcome, and counts each kind.
fn outcomes(mut method: impl FnMut(&Cover, &[bool]) -> Outcome) -> [usize; 3] {
    let mut counts = [0; 3];
    for (board, all) in cases(1500) {
        let space = Space::new(&board, &[]).unwrap();
        let open =
            |line: fn(u32) -> Line| (0..board.size()).map(line).filter(|&l| space.is_open(l));
        let free: Vec<_> = open(Line::Row)
            .flat_map(|row| space.free_squares(row))
            .collect();
        let lines = open(Line::Row).chain(open(Line::Column));
        let cover = Cover::new(lines, &free, &Options::new()).unwrap();
        match method(&cover, &vec![true; free.len()]) {
            Outcome::Solved(chosen) => {
                assert_eq!(chosen.len(), open(Line::Row).count(), "{board:?}");
                let found = with_given(&board, chosen.iter().map(|&square| free[square as usize]));
                assert!(all.contains(&found.unwrap()), "{board:?}");
                counts[0] += 1;
            }
            Outcome::Impossible => {
                assert!(all.is_empty(), "{board:?}");
                counts[1] += 1;
            }
            Outcome::Undecided => counts[2] += 1,
        }
    }
    counts
}

#[test]
fn the_tree_decides_every_board_across_short_turns() {
    let (options, mut random) = (Options::new(), Random::new(1));
    let [solved, impossible, undecided] = outcomes(|cover, _| {
        let mut tree = Tree::new(cover).unwrap();
        let turns = (0..).map(|turn| tree.search(Budget::new(1 << turn, &options), &mut random));
        let mut outcomes = turns.map(Result::unwrap);
        outcomes
            .find(|outcome| !matches!(outcome, Outcome::Undecided))
            .unwrap()
    });
    assert!(solved > 300 && impossible > 300 && undecided == 0);
}

#[test]
fn the_local_search_and_the_bound_decide_many_boards_and_none_wrongly() {
    let (options, mut random) = (Options::new(), Random::new(1));
    let counts = outcomes(|cover, free| cover.shortcut(free, 4000, &mut random, &options).unwrap());
    assert!(counts[0] > 300 && counts[1] > 300, "{counts:?}");
}

#[test]
fn the_bound_never_refutes_a_board_that_has_a_solution() {
    let options = Options::new();
    let counts = outcomes(|cover, free| {
        match bound::refutes(cover, free, Budget::new(10_000, &options)).unwrap() {
            true => Outcome::Impossible,
            false => Outcome::Undecided,
        }
    });
    assert!(counts[1] > 300, "{counts:?}");
}
