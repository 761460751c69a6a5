//! The files of `tests/data/files`, which are shaped after what public programs print.

use std::path::Path;

use crate::common::{Run, command, run};

#[test]
fn every_sample_gets_its_expected_result() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/files");
    let table = std::fs::read_to_string(folder.join("expected.tsv")).unwrap();
    for row in table.lines().skip(1) {
        let [line, code, start] = Vec::from_iter(row.split('\t'))[..] else {
            panic!("{row:?} has not three fields");
        };
        let args = Vec::from_iter(line.split(' ').skip(1));
        let run = Run::of(command(&args).current_dir(&folder).spawn().unwrap());
        let start: String = serde_json::from_str(start).unwrap();
        assert_eq!(run.code, code.parse().ok(), "{line}: {run:?}");
        assert!(run.out.starts_with(&start), "{line}: {run:?}");
    }
    for file in std::fs::read_dir(&folder).unwrap() {
        let name = file.unwrap().file_name().into_string().unwrap();
        assert!(
            name == "expected.tsv" || table.contains(&format!(" {name}\t")),
            "{name}"
        );
    }
}

#[test]
fn other_languages_print_the_same_shapes() {
    for text in [
        "[|2; 4; 1; 3|]",
        "#(2 4 1 3)",
        "x,y,,\n2,4,1,3",
        ",O,,\n,,,O\nO,,,\n,,O,",
        ",a,b,c,d\n4,,Q,,\n3,,,,Q\n2,Q,,,\n1,,,Q,",
        "[2, 4, 1, 3]\nTrue\nNone",
        "\u{89e3} 1: 2 4 1 3",
        "2 4 1 3\nTime : 0.003s (Solving: 0.00s 1st Model: 0.00s Unsat: 0.00s)",
        "[[1]]\n[1] 2 4 1 3",
        "ans =\n\n   2   4   1   3",
        "array([2, 4, 1, 3], dtype=int32)",
        "[np.int64(2), np.int64(4), np.int64(1), np.int64(3)]",
        "letting q = [2,4,1,3;int(1..4)]",
        "Found [2, 4, 1, 3] in 3 ms",
        "Enter n: Solution #1 (n=4): 2 4 1 3",
        "Qs = [1-2, 2-4, 3-1, 4-3] ;\nfalse.",
        "map[1:2 2:4 3:1 4:3]",
        r#"[{"row":1,"col":2},{"row":2,"col":4},{"row":3,"col":1},{"row":4,"col":3}]"#,
        r#"{"n": 4, "solutions": [[2,4,1,3]], "ok": true}"#,
        "Queen 1: (1, 2)\nQueen 2: (2, 4)\nQueen 3: (3, 1)\nQueen 4: (4, 3)",
        "Qb4\nQd3\nQa2\nQc1",
        "[0 1 0 0; 0 0 0 1; 1 0 0 0; 0 0 1 0]",
        "[[.Q.. ...Q Q... ..Q.]]",
        r#"[". Q . .", ". . . Q", "Q . . .", ". . Q ."]"#,
        "[ ][Q][ ][ ]\n[ ][ ][ ][Q]\n[Q][ ][ ][ ]\n[ ][ ][Q][ ]",
        "  0 1 2 3\n0 0 1 0 0\n1 0 0 0 1\n2 1 0 0 0\n3 0 0 1 0",
        "  [,1] [,2] [,3] [,4]\n[1,] 0 1 0 0\n[2,] 0 0 0 1\n[3,] 1 0 0 0\n[4,] 0 0 1 0",
        "4 | . Q . . | 4\n3 | . . . Q | 3\n2 | Q . . . | 2\n1 | . . Q . | 1\n    a b c d",
        "----\n-Q--\n---Q\nQ---\n--Q-\n----",
        "Puzzle 1 of 3 (2024)\nSolution 1: 2 4 1 3 # 1",
        "+-+-+-+-+ # top\n| |Q| | | # row 1\n| | | |Q|\n|Q| | | | // 3\n| | |Q| |",
        "0 1 0 0\n0 0 0 1\n____\n1 0 0 0\n\n0 0 1 0",
        "N x N\n[.Q..]\n[...Q]\n[Q...]\n[..Q.]",
        "1 2 3 4\n+-------+\n|. Q . .|\n|. . . Q|\n|Q . . .|\n|. . Q .|",
        "* * * * 4 queens * * * *\n2 4 1 3\nTime: 10:30:00",
        "[0][1][0][0]\n[0][0][0][1]\n[1][0][0][0]\n[0][0][1][0]",
        "{0,1,0,0,\n 0,0,0,1,\n 1,0,0,0,\n 0,0,1,0};",
        "[1, 2,\n 2, 4,\n 3, 1,\n 4, 3]",
        "#2A((0 1 0 0) (0 0 0 1) (1 0 0 0) (0 0 1 0))",
        "$VAR1 = [\n  2,\n  4,\n  1,\n  3\n];",
        "%{1 => 2, 2 => 4, 3 => 1, 4 => 3}",
        "[][]int{[]int{2, 4, 1, 3}}",
        "Map(4) { 1 => 2, 2 => 4, 3 => 1, 4 => 3 }",
        "(4) [2, 4, 1, 3]",
        "[12] [2, 4, 1, 3]",
        "Array\n(\n [0] => Array\n (\n [0] => 2\n [1] => 4\n [2] => 1\n [3] => 3\n )\n\n)",
        "Array\n(\n [0] => .Q..\n [1] => ...Q\n [2] => Q...\n [3] => ..Q.\n)",
        "array(4) {\n[0]=>\nint(2)\n[1]=>\nint(4)\n[2]=>\nint(1)\n[3]=>\nint(3)\n}",
        "[Q_2 = 4,\n Q_1 = 2,\n Q_4 = 3,\n Q_3 = 1]",
        "1: .Q../...Q/Q.../..Q.",
        "q1,q2,q3,q4\n2,4,1,3",
        "N=4: 2 4 1 3",
        "2 4 1 3\nScore: -1, steps: 5",
        "2 4 1 3\nTime: 0.01 s\nNodes: 1,234,567\nStarted: 2024-01-02 10:30:00",
    ] {
        let summary = run("check --queen 1,2", text).ok();
        assert!(
            summary.starts_with("right: 1 solution read for n = 4"),
            "{text}: {summary}"
        );
    }
}

#[test]
fn two_readings_are_named_with_the_flag_that_settles_them() {
    let pairs = "1 2\n2 4\n3 1\n4 3\n";
    run("check", pairs).refused("as pairs or as counts; say which with --input-format");
    run("check --input-format pairs", pairs).ok();
    assert_eq!(run("check --input-format counts", pairs).code, Some(1));
    // The shape decides, although only the counts would be right.
    run("check", "0 1\n1 1\n2 0\n3 0\n").refused("as pairs or as counts");
    run("check", "0 1\n1 1\n").refused("as columns or as counts");
    // Both orders of two columns are a listing for n = 2.
    let both = run("check", "1 2\n2 1\n");
    assert!(
        both.out.ends_with("2 solutions read for n = 2\n"),
        "{both:?}"
    );
    let numbered = "1 2 4 1 3\n2 3 1 4 2\n";
    run("check", numbered).refused("serial number");
    run("check --size 4 --all", numbered).ok();
    assert_eq!(run("check --input-format columns", numbered).code, Some(1));
}

#[test]
fn a_refusal_names_the_form_and_the_way_out() {
    for (text, cause) in [
        (
            "2\n4\n1\n3\n",
            "seem to be columns, or counts of boards; give --size N",
        ),
        (
            "v -1 2 -3 -4 0\n",
            "SAT model, which does not show n; give --size N",
        ),
        (
            "Case 1: 92\n",
            "a board that is not given; give --size N, or --board FILE",
        ),
        (
            "Row 1: column 2\n",
            "seems to place a queen; print just its row and column",
        ),
        (
            "0 1 0 0\n0 0 0 2\n3 0 0 0\n0 0 4 0\n",
            "numbered queens; write Q",
        ),
        (
            "1 0 1 1\n1 1 1 0\n0 1 1 1\n1 1 0 1\n",
            "which symbol is the queen; write Q",
        ),
        ("4 2 1\n5 10 2\n", "a table; keep only n and its count"),
        ("Q\nQ\nQ\nQ\n", "write . in each"),
        ("[Q]\n[Q]\n[Q]\n[Q]\n", "write . in each"),
        ("[1]\n.Q..\n...Q\nQ...\n..Q.", "write Solution 1"),
        ("Rows: 1 2 3 4\nCols: 2 4 1 3", "columns seem to be listed"),
        (
            "col = [3,1,4,2]\nrow = [2,4,1,3]",
            "seem to be listed apart",
        ),
        ("1 2 2 4 3 1 4 3", "seem to be pairs of a row and a column"),
        ("[0, 1, 1, 3, 2, 0, 3, 2]", "print each as (row, column)"),
        ("q4,q3,q2,q1\n3,1,4,2", "is neither numbers"),
        ("Case 1: -1", "has -1 for a column or a count"),
        ("([2, 4, 1, 3], 0)", "stands beside a list"),
        ("(\n[0] => 2\n[2] => 1\n)", "the key [1], found [2]"),
        ("(\n[1] => 2\n[2] => 1\n)", "the key [0], found [1]"),
        (
            "######\n#.Q..#\n#...Q#\n#Q...#\n#..Q.#\n######\n",
            "a frame of #",
        ),
        (r#"{"n": 5, "cols": [2, 4, 1, 3]}"#, "states that n is 5"),
    ] {
        run("check", text).refused(cause);
    }
    run("count --board -", "6 2\n0 1\n2 2\n0 0\n").refused("the format holes");
}

#[test]
fn a_line_that_could_hold_an_answer_is_never_a_title() {
    for line in [
        "Solution 1 2 3 4",
        "Try (1,1) (2,2) (3,3) (4,4) ok",
        "Next a1 b2 c3 d4",
        "Board Q... .Q.. ..Q. ...Q",
        "row 1 col 1 row 2 col 2 row 3 col 3",
        "#1 1 2 3 4",
        "Path: 1-2-3-4",
        "Q2 4 1 3",
        "2 4 None 3",
        "[None, None, None, None]",
        "[Q_1 = 1, Q_2 = 2, Q_3 = 3, Q_4 = 4]",
        "Solution: 1234",
        "Solution: 0 2 -1 -1",
        "Solution: -1 -1 -1 -1",
        "Solution: 1>2>3>4",
        "r1c1 r2c2 r3c3 r4c4",
        "Solution 2: undefined undefined undefined undefined",
        "Solution 2: NaN NaN NaN NaN",
        "{row: 1, col: -1}",
        "Point(x=1, y=-1)",
        "1 -> -1",
        "queen(1,-1)",
        "x1 x2 x3 x4 1 2 3 4",
        "q1,q2,q3,q4: 1,2,3,4",
        "((T NIL NIL NIL) (T NIL NIL NIL) (T NIL NIL NIL) (T NIL NIL NIL))",
        r#"{"first": "1 2 3 4"}"#,
    ] {
        let run = run("check", format!("{line}\n2 4 1 3\n"));
        assert!(matches!(run.code, Some(1 | 2)), "{line}: {run:?}");
    }
}

#[test]
fn a_state_of_the_search_is_not_faulted_as_an_answer() {
    let (wrong, right) = ("Q...\n....\n....\n....\n", ".Q..\n...Q\nQ...\n..Q.\n");
    for words in ["Initial state:", "Step 1:", "Trying:", "Generation 0:"] {
        for state in [
            " [1, 1, 2, 3]\n",
            " [(1,1), (2,3)]\n",
            &format!("\n{wrong}"),
        ] {
            let text = format!("{words}{state}Solution:\n{right}");
            run("check --size 4", text).refused("seems to be a state of the search");
            // With nothing after it, it is the answer.
            let alone = run("check --size 4", format!("{words}{state}"));
            assert_eq!(alone.code, Some(1), "{alone:?}");
        }
        run("check --all", format!("{words} 2 4 1 3\n3 1 4 2\n")).ok();
        for between in [right, "Solution 1:\n", "Solution: ", "Result\n"] {
            let run = run("check", format!("{words}\n{between}1 1 2 3\n3 1 4 2\n"));
            assert_eq!(run.code, Some(1), "{run:?}");
        }
    }
}

#[test]
fn a_row_labelled_q_holds_no_queen_for_that() {
    let grid = run("find 17 --format board", "").ok().replace('Q', "X");
    let rows = ('A'..='Q').rev().zip(grid.lines());
    let text = String::from_iter(rows.map(|(label, row)| format!("{label} {row}\n")));
    let summary = run("check", text).ok();
    assert!(summary.starts_with("right: 1 solution read for n = 17"));
}

#[test]
fn columns_that_look_like_pairs_are_judged_once_that_is_settled() {
    for flags in ["--size 8", "--input-format columns"] {
        let run = run(&format!("check {flags}"), "1 2 2 4 3 1 4 3");
        assert!(run.out.ends_with("1 solution read for n = 8\n"), "{run:?}");
    }
}

#[test]
fn borders_that_would_make_a_grid_are_refused_unless_words_part_them() {
    let solution = "_Q__\n___Q\nQ___\n__Q_\n";
    let text = format!("{solution}{}", "____\n".repeat(4));
    run("check", &text).refused("line 8: the 4 borders up to here seem to be an empty grid");
    run("count --board -", &text).refused("an empty grid");
    let merged = "_Q__\n___Q\nQ___\n____\n__Q_\n____\n____\n____\n";
    run("check", merged).refused("line 1: the grid's uneven borders may be empty rows");
    let ruled = "====\n____\n".repeat(4) + "****\n" + &solution.replace('\n', "\n====\n");
    run("check", ruled).refused("line 10: the grid's uneven borders");
    let markdown = "|-|Q|-|-|\n|-|-|-|-|\n|-|-|-|Q|\n|Q|-|-|-|\n|-|-|Q|-|\n";
    run("check", markdown).ok();
    for banner in ["***\nQueens\n", "###\n# queens\n", "----\nn = 4\n"] {
        run("check", banner.repeat(5) + solution).ok();
    }
}

#[test]
fn a_line_break_in_a_list_parts_it_only_with_another_separator() {
    let summary = |text| run("check", text).out.lines().last().unwrap().to_owned();
    let node = "[\n  1, 5, 8, 6,\n  3, 7, 2, 4\n]\n";
    assert_eq!(summary(node), "right: 1 solution read for n = 8");
    assert!(summary("[2, 4, 1, 3,\n 3, 1, 4, 2]").starts_with("wrong"));
    for text in ["[2, 4, 1, 3\n 3, 1, 4, 2]", "[2 4 1 3;\n 3 1 4 2];"] {
        assert_eq!(summary(text), "right: 2 solutions read for n = 4");
    }
}

#[test]
fn a_list_of_one_is_an_index_only_as_r_prints_it() {
    let sizes = run("check", "n = 1\n[[1]]\nn = 4\n[[2,4,1,3]]\n").ok();
    assert!(sizes.starts_with("right: 2 solutions read"), "{sizes}");
    for below in ["n = 4\n[[2,4,1,3]]", "Solution 2: 2 4 1 3"] {
        let run = run("check", format!("[[7]]\n{below}\n"));
        assert!(run.out.contains("column 7 is off the 1 x 1"), "{run:?}");
    }
    let list = "[[1]]\n[1] 2 4 1 3\n\n[[2]]\n[1] 3 1 4 2\n";
    run("check --all", list).ok();
}

#[test]
fn every_board_on_a_line_of_fen_is_judged() {
    run("check --all", "1Q2/3Q/Q3/2Q1, 2Q1/Q3/3Q/1Q2\n").ok();
    let run = run("check", "1Q2/3Q/Q3/2Q1 w - - 0 1 Q3/Q3/Q3/Q3 w - - 0 1\n");
    assert!(run.out.contains("line 1, solution 2: "), "{run:?}");
}

#[test]
fn a_note_names_the_form_and_the_skipped_lines() {
    let text = "My solver\nversion two\n(1,2) (2,4) (3,1) (4,3)\nDone\n";
    let note = "queens: standard input: read pairs of a row and a column; skipped lines 1-2, 4\n";
    assert_eq!(run("check", text).err, note);
    assert_eq!(run("check --quiet", text).err, "");
    assert_eq!(run("check", "2 4 1 3\n").err, "");
    assert_eq!(run("check", "*Q**\n***Q\nQ***\n**Q*\n").err, "");
    assert!(
        run("count --board -", "A title\n..\n..\n")
            .err
            .contains("skipped line 1")
    );
}

#[test]
fn what_count_prints_is_verified() {
    for flags in ["", "--json"] {
        let table = run(&format!("count 1..8 {flags}"), "").ok();
        assert_eq!(
            run("check", &table).ok(),
            "right: 8 counts read for 8 boards\n"
        );
        let wrong = run(
            "check",
            table.replacen("40", "41", 1).replace("\"40\"", "\"41\""),
        );
        assert!(
            wrong
                .out
                .starts_with("line 7: the count for n = 7 is 40, not 41\n"),
            "{wrong:?}"
        );
    }
    run(
        "check --unique --total",
        run("count 4..8 --unique", "").ok(),
    )
    .ok();
    run("check --block 1,2", run("count 4..8 --block 1,2", "").ok()).ok();
    let past_32_bits = run("check", "4 5000000000\n");
    assert!(
        past_32_bits.out.contains("is 2, not 5000000000"),
        "{past_32_bits:?}"
    );

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("boards.txt");
    std::fs::write(&path, "4 0 0 0 0\n5 1 0 0 0 0\n1 0\n").unwrap();
    let check =
        |text: &str| crate::common::run_args(&["check", "--board", path.to_str().unwrap()], text);
    for text in ["2\n2\n1\n", "Case 1: 2\nCase 2: 2\nCase #3: 1\n"] {
        assert_eq!(check(text).ok(), "right: 3 counts read for 3 boards\n");
    }
    for (text, fault) in [
        (
            "2\n3\n1\n",
            "line 2, board 2: the count for n = 5 is 2, not 3",
        ),
        ("2\n2\n", "board 3: there is no answer"),
        ("2\n2\n1\n1\n", "line 4: there are more answers"),
    ] {
        assert!(check(text).out.starts_with(fault), "{:?}", check(text));
    }
    check("Case 1: 2\nCase 3: 1\n").refused("expected case 2, found case 3");
}

#[test]
fn a_total_in_words_is_the_total() {
    for words in [
        "Total: 2",
        "Found 2 solutions in 3 ms",
        "There are 2 solutions to the 4-queens problem.",
        "Number of solutions for a 4x4 board: 2",
        "Solution count = 2\nTotal time: 5 ms\nTotal nodes: 17",
    ] {
        for text in [format!("2 4 1 3\n{words}\n"), format!("{words}\n2 4 1 3\n")] {
            assert!(
                run("check --total", &text)
                    .ok()
                    .contains("the total agrees")
            );
            assert!(
                run("check", &text)
                    .err
                    .contains("not verified without --total")
            );
        }
        let wrong = run(
            "check --total",
            format!("2 4 1 3\n{}\n", words.replace('2', "3")),
        );
        assert!(
            wrong.out.starts_with("line 2: the total is 2, not 3"),
            "{wrong:?}"
        );
    }
    run("check --total --size 12", "Total solutions: 14,200\n").ok();
    run("check --size 4", "Total: 2\n").refused("add --total");
    run("check --total", "2 4 1 3\n2 solutions\n1 solution\n").refused("line 2 states 2");
}
