//! The files of `tests/data/files`, which are shaped after what public programs print.

use std::path::Path;

use super::expect;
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
fn each_way_that_check_once_went_wrong_gets_its_verdict() {
    for line in include_str!("../../data/verdicts.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let run = run(
            case["arguments"].as_str().unwrap(),
            case["input"].as_str().unwrap(),
        );
        let exits = case["exit"].as_array().unwrap();
        assert!(
            exits.contains(&run.code.into()),
            "{}: {run:?}",
            case["case"]
        );
    }
}

#[test]
fn other_languages_print_the_same_shapes() {
    let texts = [
        "[|2; 4; 1; 3|]",
        "#(2 4 1 3)",
        "x,y,,\n2,4,1,3",
        ",O,,\n,,,O\nO,,,\n,,O,",
        ",a,b,c,d\n4,,Q,,\n3,,,,Q\n2,Q,,,\n1,,,Q,",
        "[2, 4, 1, 3]\nTrue\nNone",
        "\u{89e3} 1: 2 4 1 3",
        "2 4 1 3\nTime : 0.003s (Solving: 0.00s 1st Model: 0.00s Unsat: 0.00s)",
        "ans =\n\n   2   4   1   3",
        "array([2, 4, 1, 3], dtype=int32)",
        "[np.int64(2), np.int64(4), np.int64(1), np.int64(3)]",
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
        "Puzzle 1 of 3 (2024)\nSolution 1: 2 4 1 3 # first",
        "+-+-+-+-+ # top\n| |Q| | | # row 1\n| | | |Q|\n|Q| | | | // 3\n| | |Q| |",
        "0 1 0 0\n0 0 0 1\n____\n1 0 0 0\n\n0 0 1 0",
        "N x N\n[.Q..]\n[...Q]\n[Q...]\n[..Q.]",
        "1 2 3 4\n+-------+\n|. Q . .|\n|. . . Q|\n|Q . . .|\n|. . Q .|",
        "* * * * 4 queens * * * *\n2 4 1 3\nTime: 10:30:00",
        "[0][1][0][0]\n[0][0][0][1]\n[1][0][0][0]\n[0][0][1][0]",
        "{0,1,0,0,\n 0,0,0,1,\n 1,0,0,0,\n 0,0,1,0};",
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
        "row,col\n1,2\n2,4\n3,1\n4,3",
        "col,row\n2,1\n4,2\n1,3\n3,4",
        "[{col: 2, row: 1}, {col: 4, row: 2}, {col: 1, row: 3}, {col: 3, row: 4}]",
        "Rows: 1 2 3 4\nCols: 2 4 1 3",
        "1 2\n2 4\n3 1\n4 3",
        "[\" Q  \", \"   Q\", \"Q   \", \"  Q \"]",
        ". Q . #\n# . # Q\nQ # . #\n# . Q .",
        "\u{2b1c}\u{265b}\u{2b1c}\u{2b1b}\n\u{2b1b}\u{2b1c}\u{2b1b}\u{265b}\n\u{265b}\u{2b1b}\u{2b1c}\u{2b1b}\n\u{2b1b}\u{2b1c}\u{265b}\u{2b1c}",
        "--- 1 ---\n.Q..\n...Q\nQ...\n..Q.",
        "Title,,,\n,,,\n,,,\n,Q,,\n,,,Q\nQ,,,\n,,Q,\n,,,\n,,,",
        "1. 2 4 1 3",
        "1) 2 4 1 3",
    ];
    let summary = "right: 1 solution read for n = 4";
    expect(texts.map(|text| ("--queen 1,2", text, 0, summary)));
}

#[test]
fn a_refusal_names_the_form_and_the_way_out() {
    let cases = [
        (
            "2\n4\n1\n3\n",
            "seem to be columns, or counts of boards; give --size N",
        ),
        (
            "v -1 2 -3 -4 0\n",
            "SAT model, which does not show n; give --size N",
        ),
        (
            "1 2 4 1 3\n2 3 1 4 2\n",
            "start with serial numbers; give --size N",
        ),
        (
            "4 2\n5 10\n",
            "sizes and their counts; to verify it, add --total",
        ),
        ("Case 1: 92\n", "add --total"),
        (
            "I get 2 4 1 3 here",
            "from the words beside them; give --size N",
        ),
        ("0 1 0 0\n0 0 0 2\n3 0 0 0\n0 0 4 0\n", "write Q"),
        (
            "1 0 1 1\n1 1 1 0\n0 1 1 1\n1 1 0 1\n",
            "which symbol is the queen; write Q",
        ),
        ("[1]\n.Q..\n...Q\nQ...\n..Q.", "seems to head a solution"),
        (
            "([2, 4, 1, 3], 0)",
            "expected a solution, found the number 0",
        ),
        ("(\n[0] => 2\n[2] => 1\n)", "the key [1], found [2]"),
        ("(\n[1] => 2\n[2] => 1\n)", "the key [0], found [1]"),
        ("[[2,4,1,3]", "still open at the end of the input"),
        (".Q..\n...Q\nQ..\n..Q.\n", "line 3: the grid is ragged"),
        (
            ".Q..\n...Q\nSolution 2:\nQ...\n..Q.\n",
            "is 4 cells wide, but has 2 rows",
        ),
        (
            "1 .Q..\n2 ...Q\n3 Q...\n5 ..Q.\n",
            "line 4: the row's label does not follow",
        ),
        (
            ".Q..\n...Q\nQ.@.\n..Q.\n",
            "line 3: \"@\" in column 3 is neither",
        ),
        (
            ".Q..\n...Q\nQ.X.\n..Q.\n",
            "row 3, column 3 has a mark that is no queen",
        ),
        (
            "2 4 1 3\nthree 1 4 2\n",
            "line 2: 3 numbers stand among words",
        ),
        (
            "2 4 1 3\nRange: 10 20\n",
            "line 2: these two numbers may be a queen",
        ),
        ("2\0 \x004\0", "not plain text"),
        ("[(1,2),(2,4),(3,3000000000),(4,3)]", "is off any board"),
    ];
    expect(cases.map(|(text, cause)| ("", text, 2, cause)));
}

#[test]
fn a_grid_may_show_the_blocks_of_its_board() {
    expect([
        (
            "--block 3,3 --block 1,4",
            ".Q.*\n...Q\nQ.X.\n..Q.\n",
            0,
            "right",
        ),
        (
            "--block 3,3",
            ".Q.*\n...Q\nQ.X.\n..Q.\n",
            2,
            "row 1, column 4 has a mark",
        ),
    ]);
}

#[test]
fn the_shape_decides_the_form_and_a_flag_overrules_it() {
    let (pairs, numbered) = ("1 2\n2 4\n3 1\n4 3\n", "1 2 4 1 3\n2 3 1 4 2\n");
    expect([
        ("--total", pairs, 1, "the count for n = 1 is 1, not 2"),
        ("--input-format counts", pairs, 1, "4 counts read"),
        ("", "1 2\n", 1, "1 solution read for n = 2"),
        ("--size 4 --all", numbered, 0, "2 solutions read"),
        (
            "--input-format columns",
            numbered,
            1,
            "2 solutions read for n = 5",
        ),
        // Only the first solution can show that the lines are numbered.
        (
            "--size 4",
            "2 4 1 3\n1 3 1 4 2\n2 2 4 1 3\n",
            1,
            "size 5, but n is 4",
        ),
        (
            "--input-format grid",
            "2 4 1 3\n",
            2,
            "the grid that starts here",
        ),
        (
            "--input-format columns",
            ".Q..\n",
            2,
            "expected the format columns, found a row",
        ),
        (
            "",
            "col = [3,1,4,2]\nrow = [2,4,1,3]",
            1,
            "attack each other",
        ),
        ("", "0 0 0 0\n0 0 0 0\n", 1, "2 solutions read"),
    ]);
}

#[test]
fn a_line_that_could_hold_an_answer_is_never_a_title() {
    let lines = [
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
        "Queen 1 is in column 1",
        "Row 1: column 1",
        "the rows are , Q , , and so on",
        "x = 1, y = 1",
    ];
    for line in lines {
        for text in [format!("{line}\n2 4 1 3\n"), format!("2 4 1 3\n{line}\n")] {
            let run = run("check", &text);
            assert!(matches!(run.code, Some(1 | 2)), "{text}: {run:?}");
        }
    }
    expect([(
        "--size 4",
        "2 4 1 3\nor 1234 perhaps\n",
        2,
        "line 2: \"or 1234 perhaps\" could hold queens",
    )]);
}

#[test]
fn an_empty_row_is_told_from_a_border() {
    let solution = "_Q__\n___Q\nQ___\n__Q_\n";
    expect([
        (
            "",
            format!("{solution}{}", "____\n".repeat(4)),
            1,
            "it has 0 queens",
        ),
        ("", format!("____\n{solution}____\n"), 0, "1 solution"),
        (
            "",
            format!("____\n{solution}____\n____\n____\n"),
            2,
            "but has 3 rows",
        ),
        (
            "",
            "_Q__\n___Q\nQ___\n____\n__Q_\n____\n____\n____\n".into(),
            1,
            "2 solutions",
        ),
        ("", "____\n___Q\nQ___\n__Q_\n".into(), 1, "it has 3 queens"),
        (
            "",
            "====\n".repeat(4) + &solution.replace('\n', "\n====\n"),
            0,
            "1 solution",
        ),
        ("", "***\nQueens\n".repeat(5) + solution, 0, "1 solution"),
    ]);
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
fn a_line_break_in_a_list_parts_it_only_with_another_separator() {
    let summary = |text| run("check", text).out.lines().last().unwrap().to_owned();
    let node = "[\n  1, 5, 8, 6,\n  3, 7, 2, 4\n]\n";
    assert_eq!(
        summary(node),
        "right: 1 solution read for n = 8; 1 of the 92"
    );
    assert!(summary("[2, 4, 1, 3,\n 3, 1, 4, 2]").starts_with("wrong"));
    for text in ["[2, 4, 1, 3\n 3, 1, 4, 2]", "[2 4 1 3;\n 3 1 4 2];"] {
        assert_eq!(
            summary(text),
            "right: 2 solutions read for n = 4; 2 of the 2"
        );
    }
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
