//! Every claim of an answer is verified: a stated n, that there is no solution, and each total.

use super::expect;
use crate::common::{run, run_args};

#[test]
fn a_stated_size_must_be_the_true_one() {
    for words in [
        "n = 5",
        "N: 5",
        "5-Queens solver",
        "A 5x5 board",
        "5 × 5",
        "Board size: 5",
        "Number of queens: 5",
        "Solving 5 queens",
        "A 5 by 5 board",
        "numQueens=5",
        "boardSize: 5",
    ] {
        expect([
            ("", format!("{words}\n1 3 5 2 4\n"), 0, "right"),
            ("", format!("{words}\n2 4 1 3\n"), 1, "size 4, but n is 5"),
            (
                "--size 4",
                format!("2 4 1 3\n{words}\n"),
                1,
                "line 2: it states that n is 5, but n is 4",
            ),
            (
                "",
                format!("2 4 1 3\n{words}\n"),
                1,
                "there is no answer for n = 5",
            ),
        ]);
    }
    let others = [
        "Population size: 100",
        "Attacking queens: 0",
        "No 2 queens attack each other",
        "File size: 12 KB",
    ];
    expect(others.map(|words| ("", format!("{words}\n2 4 1 3\n"), 0, "right")));
}

#[test]
fn prompts_and_remarks_claim_nothing() {
    let others = [
        "Enter board size (4-20): 4",
        "Enter N (N >= 4): 4",
        "Note: no solution exists for n = 2 or n = 3",
        "Process returned 0 (0x0)",
    ];
    expect(others.map(|words| ("", format!("{words}\n2 4 1 3\n"), 0, "right")));
    expect([
        (
            "--all",
            "[[1]]\n[1] 2 4 1 3\n\n[[2]]\n[1] 3 1 4 2\n",
            0,
            "right",
        ),
        ("", "S = [1/2, 2/4, 3/1, 4/3]", 0, "right"),
        ("", "2 4 1 3\nrow,\t\tQ\t & done\n", 2, "line 2"),
        ("", "S = [1/2, 2/4, 3/3, 4/1]", 1, "attack"),
    ]);
}

#[test]
fn answers_for_several_sizes_follow_each_other() {
    expect([
        (
            "--all",
            "n = 1\n[[1]]\nn = 3\nNo solution\nn = 4\n[[2,4,1,3],[3,1,4,2]]\n",
            0,
            "for 3 boards",
        ),
        ("", "2 4 1 3\n---\n1\n---\n1 3 5 2 4\n", 0, "for 3 boards"),
        (
            "",
            "2 4 1 3\n---\n2 4 1 3\n",
            1,
            "line 3: 2 4 1 3 is repeated",
        ),
        (
            "",
            "2 4 1 3\n---\n1 3 5 2 4\n---\n2 4 1 3\n",
            1,
            "line 5: 2 4 1 3 is repeated",
        ),
        (
            "--one",
            "2 4 1 3\n---\n1 3 5 2 4\n",
            1,
            "size 5, but n is 4",
        ),
    ]);
}

#[test]
fn that_there_is_no_solution_is_verified_wherever_it_stands() {
    for words in [
        "NONE",
        "NO",
        "[]",
        "-1",
        "No solution exists",
        "Answer: none",
        "s UNSATISFIABLE",
        "Solution does not exist",
        "Found 0 solutions",
    ] {
        expect([
            ("", words.into(), 2, "--size N"),
            ("--size 3", words.into(), 0, "there is indeed none"),
            ("--size 3 --all", words.into(), 0, "right"),
            ("--size 3 --one", words.into(), 0, "right"),
            ("--size 4 --queen 1,1", words.into(), 0, "right"),
            (
                "--size 1",
                words.into(),
                1,
                "line 1: the answer is NONE, but 1 is a solution",
            ),
            ("--size 1000000000", words.into(), 1, "is a solution"),
            ("--size 4", format!("{words}\n2 4 1 3\n"), 1, "line 1: "),
            ("--size 4", format!("2 4 1 3\n{words}\n"), 1, "line 2: "),
        ]);
    }
    // Python and Prolog print these after their last solution.
    for words in ["None", "false.", "No"] {
        expect([
            ("--size 3", words.into(), 0, "there is indeed none"),
            ("--size 4", format!("2 4 1 3\n{words}\n"), 0, "right"),
            ("--size 4", format!("{words}\n2 4 1 3\n"), 1, "line 1: "),
        ]);
    }
}

#[test]
fn a_solver_that_gave_up_has_no_verdict() {
    let texts = [
        "s UNKNOWN",
        "=====UNKNOWN=====",
        "Solving...\nUNKNOWN\n\nModels : 0+",
        "No solution found within the time limit",
    ];
    expect(texts.map(|text| ("--size 6", text, 2, "the solver gave up")));
    expect([
        ("", "s UNKNOWN", 2, "the solver gave up"),
        ("--size 3", "Timeout: 60 s\nUNSATISFIABLE", 0, "right"),
        (
            "--size 6 --final",
            "2 4 6 1 3 5?\nI gave up.",
            2,
            "the solver gave up",
        ),
    ]);
}

#[test]
fn a_total_is_the_true_one_or_the_number_printed() {
    for words in [
        "Total: 4",
        "Found 4 solutions in 3 ms",
        "There are 4 solutions to the 6-queens problem.",
        "Number of solutions for a 6x6 board: 4",
        "Solution count = 4\nTotal time: 5 ms\nTotal nodes: 17",
        "The total number of solutions is 4.",
        "Models       : 4",
        "solutions=4 time=0.1",
        "Total solutions: 4 nodes: 17",
        "totalSolutions: 4",
        "nSolutions=4",
    ] {
        let (wrong, printed) = (words.replace('4', "3"), words.replace('4', "1"));
        for order in [
            |words: &str| format!("2 4 6 1 3 5\n{words}\n"),
            |words: &str| format!("{words}\n2 4 6 1 3 5\n"),
        ] {
            expect([
                ("--total", order(words), 0, "the total agrees"),
                ("", order(words), 0, "right"),
                ("", order(&printed), 0, "right"),
                ("--total", order(&printed), 1, "the total is 4, not 1"),
                ("", order(&wrong), 1, "the total is 4, not 3"),
            ]);
        }
    }
    expect([
        ("--total --size 12", "Total solutions: 14,200\n", 0, "right"),
        ("--total --size 8", "92 solutions (12 unique)\n", 0, "right"),
        ("", "2 4 1 3\nFundamental solutions: 2\n", 1, "is 1, not 2"),
        ("", "Solution 1 of 7\n2 4 1 3\n", 1, "is 2, not 7"),
        (
            "--total --size 8",
            "92 solutions (11 unique)\n",
            1,
            "not 11",
        ),
        (
            "--total --size 8",
            "12 unique solutions\n",
            1,
            "is 92, not 12",
        ),
        (
            "--total",
            "2 4 1 3\n1 solution\n3 1 4 2\n2 solutions\n",
            0,
            "right",
        ),
        (
            "--total",
            "2 4 1 3\n2 solutions\n3 solutions\n",
            1,
            "line 3: the total is 2, not 3",
        ),
        (
            "",
            "The first 3 solutions:\n2 4 1 3\nChecked 256 boards, 24 placements\n",
            0,
            "right",
        ),
        ("--size 4", "Total: 2\n", 2, "add --total"),
        (
            "--size 99 --queen 1,1 --queen 2,2",
            "UNSATISFIABLE\nModels : 0\n",
            0,
            "right",
        ),
    ]);
    let large = run("find 30", "").ok();
    expect([
        ("", large.clone() + "Found 1 solution\n", 0, "right"),
        (
            "",
            large + "Found 7 solutions\n",
            2,
            "counting this board takes long; to verify it, add --total",
        ),
    ]);
}

#[test]
fn a_number_alone_is_a_total_only_on_request() {
    expect([
        ("--total", "2 4 1 3\n2\n", 0, "the total agrees"),
        ("--total", "1\n1\n", 0, "1 solution read for n = 1"),
        ("--total --size 3 --all", "0\n", 0, "right"),
        (
            "--total",
            "2 4 1 3\n3\n",
            1,
            "line 2: the total is 2, not 3",
        ),
        (
            "--total",
            "2 4 1 3\n1\n",
            1,
            "line 2: the total is 2, not 1",
        ),
        ("--total", "2 4 1 3\n", 1, "not a total"),
        (
            "--total --size 4 --one",
            "2\n",
            1,
            "this is a count, and a solution is wanted",
        ),
        ("", "2 4 1 3\n2\n", 2, "line 2: the number 2 stands alone"),
        ("--size 8", "92\n", 2, "--total"),
        ("", "92\n", 2, "--size N"),
        ("--total", "92\n", 2, "--size N"),
        ("--total", "2\n2 4 1 3\n", 2, "must come last"),
    ]);
}

#[test]
fn among_counts_no_digit_goes_unread() {
    expect([
        (
            "--total",
            "n count\n4 2\n5 10\nDone in 0.5 s\n",
            0,
            "2 counts read",
        ),
        (
            "--total",
            "n = 4: 2 solutions in 3 ms\nn = 5: 10 solutions in 0.01 s\n",
            0,
            "2 counts read",
        ),
        (
            "--total",
            "4 2\n5 ten\n",
            2,
            "line 2: \"5 ten\" has a number",
        ),
        ("--total", "4 2\n5 10.5\n", 2, "line 2: "),
        ("--total --size 4", "Total: 2\nor 3\n", 2, "line 2: "),
        ("--size 4", "2\n4\n1\n3\nor 2\n", 2, "line 5: "),
    ]);
}

#[test]
fn what_count_prints_is_verified() {
    for flags in ["", "--json"] {
        let table = run(&format!("count 0..8 {flags}"), "").ok();
        let wrong = table.replacen(" 40", " 41", 1).replace("\"40\"", "\"41\"");
        expect([
            (
                "--total",
                table.clone(),
                0,
                "right: 9 counts read for 9 boards\n",
            ),
            (
                "--total",
                wrong,
                1,
                "line 8: the count for n = 7 is 40, not 41\n",
            ),
            ("", table, 2, "add --total"),
        ]);
    }
    expect([
        (
            "--unique --total",
            run("count 4..8 --unique", "").ok(),
            0,
            "right",
        ),
        (
            "--block 1,2 --total",
            run("count 4..8 --block 1,2", "").ok(),
            0,
            "right",
        ),
        (
            "--total",
            "4 5000000000\n".into(),
            1,
            "is 2, not 5000000000",
        ),
        ("--total --size 4", "4 2\n".into(), 0, "right"),
    ]);

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("boards.txt");
    std::fs::write(&path, "4 0 0 0 0\n1 0\n1 0\n5 1 0 0 0 0\n").unwrap();
    let check = |text: &str| {
        run_args(
            &["check", "--total", "--board", path.to_str().unwrap()],
            text,
        )
    };
    let json = run_args(&["count", "--json", "--board", path.to_str().unwrap()], "").ok();
    for text in [
        "2\n1\n1\n2\n",
        "Case 1: 2\nCase 2: 1\nCase #3: 1\nCase 4: 2\n",
        &json,
    ] {
        assert_eq!(check(text).ok(), "right: 4 counts read for 4 boards\n");
    }
    for (text, fault) in [
        (
            "2\n1\n1\n3\n",
            "line 4, board 4: the count for n = 5 is 2, not 3",
        ),
        ("2\n1\n1\n", "board 4: there is no answer"),
        ("2\n1\n1\n2\n1\n", "line 5: there are more answers"),
    ] {
        assert!(check(text).out.starts_with(fault), "{:?}", check(text));
    }
    check("Case 1: 2\nCase 3: 1\n").refused("expected case 2, found case 3");
}

#[test]
fn a_pass_says_how_much_was_shown() {
    expect([
        (
            "",
            run("8 --limit 46", "").ok(),
            0,
            "right: 46 solutions read for n = 8; 46 of the 92\n",
        ),
        (
            "--repeats",
            "2 4 1 3\n".repeat(3),
            0,
            "3 solutions read for n = 4; 1 of the 2\n",
        ),
        (
            "--queen 1,1",
            run("8 --limit 1", "").ok(),
            0,
            "; 1 of the 4\n",
        ),
        (
            "--all --limit 5",
            run("8 --limit 5", "").ok(),
            0,
            "in order; 5 of the 92\n",
        ),
        ("--all", run("8", "").ok(), 0, "complete and in order\n"),
        ("", run("find 30", "").ok(), 0, "for n = 30\n"),
    ]);
}

#[test]
fn n_is_never_taken_to_be_zero() {
    expect([
        ("", "[[]]", 2, "--size N"),
        ("", "\n", 2, "it holds no answer"),
        ("--size 0", "[[]]", 0, "1 solution"),
        ("--size 0", "\n", 0, "1 solution"),
        ("--size 4", "[[], []]", 1, "size 0, but n is 4"),
    ]);
}

#[test]
fn a_line_without_a_free_square_is_named() {
    let (board, note) = ("*Q**\n****\n****\n****\n", "row 2 has no free square");
    assert!(run("count --board -", board).err.contains(note));
    assert!(
        run("find --board -", ".*.\n.*.\n.*.\n")
            .err
            .contains("column 2 has no free square")
    );
    let blocks = "--size 4 --block 2,1 --block 2,2 --block 2,3 --block 2,4";
    expect([
        (blocks, "2 4 1 3", 1, note),
        (&format!("{blocks} --json"), "NONE", 0, note),
    ]);
}
