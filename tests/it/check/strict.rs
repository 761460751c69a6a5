//! `--strict`, `--one` and `--repeats`: what a judge asks for.

use super::expect;

#[test]
fn a_strict_check_takes_its_form_and_blank_space() {
    let cases = [
        ("--strict", "\n 2  4\t1 3 \r\n\n3 1 4 2"),
        ("--strict --size 3", "NONE\n"),
        ("--strict --total", "2 4 1 3\n2\n"),
        ("--strict --size 1", "1\n"),
        ("--strict=grid", ".Q..\n...Q\nQ...\n..Q.\n"),
        (
            "--strict=grid --total",
            ". Q . .\n. . . Q\nQ . . .\n. . Q .\n\n2\n",
        ),
        ("--strict=pairs", "1 2\n2 4\n3 1\n4 3\n"),
        ("--strict=pairs", "4\n1 2\n2 4\n3 1\n4 3\n"),
        ("--strict=counts", "4 2\n5 10\n"),
        ("--strict=counts --size 8", "92\n"),
    ];
    expect(cases.map(|(flags, text)| (flags, text, 0, "right")));
}

#[test]
fn anything_else_is_wrong_and_never_refused() {
    let texts = [
        "",
        "[2, 4, 1, 3]",
        "2,4,1,3",
        "2 4 1 3 # done",
        "Solution:\n2 4 1 3",
        "2 4 1 3\n---\n",
        "2 4 1 3\n2",
        "4\n2 4 1 3",
        "2413",
        "2\n4\n1\n3",
        "1 2\n2 4\n3 1\n4 3",
        "1 2 4 1 3\n2 3 1 4 2",
        "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0",
        ".Q..\n...Q\nQ...\n..Q.",
        "UNKNOWN",
        "2 4 1 99999999999999999999999999999999999999999",
        "\u{0}\u{1}",
        &"[".repeat(100),
        &" ".repeat(3 << 20),
    ];
    for flags in [
        "--strict --size 4",
        "--strict",
        "--strict --all --queen 1,2",
    ] {
        expect(texts.map(|text| (flags, text, 1, "wrong")));
    }
    expect([
        ("--strict --queen 5,1", "2 4 1 3", 1, "off the 4 x 4 board"),
        ("--strict=grid", "0100\n0001\n1000\n0010", 1, "wrong"),
        (
            "--strict=grid",
            "_Q__\n___Q\nQ___\n__Q_",
            1,
            "is not in the form grid",
        ),
        ("--strict --json", "hello", 1, "\"kind\":\"unreadable\""),
    ]);
}

#[test]
fn a_mistake_of_the_caller_is_still_refused() {
    expect([
        ("--strict no-such-file", "", 2, "cannot be read"),
        (
            "--strict --size 4 --queen 5,1",
            "2 4 1 3",
            2,
            "off the 4 x 4 board",
        ),
        ("--strict=json", "", 2, "possible values"),
        ("--strict --input-format grid", "", 2, "write --strict=grid"),
        ("--strict --final", "", 2, "cannot be used with"),
    ]);
}

#[test]
fn one_means_one_solution_and_repeats_can_be_allowed() {
    let (twice, both) = ("2 4 1 3\n2 4 1 3\n", "2 4 1 3\n3 1 4 2\n");
    expect([
        (
            "--one",
            "2 4 1 3\n.Q..\n...Q\nQ...\n..Q.\n",
            0,
            "1 solution read",
        ),
        ("--one", both, 1, "line 2: this is a second solution"),
        ("--one", twice, 1, "line 2: 2 4 1 3 is repeated"),
        ("--one --repeats", twice, 0, "right"),
        ("--one --repeats", both, 1, "second solution"),
        ("--one --size 4", "", 1, "there is no answer"),
        (
            "--all --repeats",
            "2 4 1 3\n2 4 1 3\n3 1 4 2\n2 4 1 3\n",
            0,
            "complete and in order",
        ),
        (
            "--all --any-order --repeats",
            "3 1 4 2\n2 4 1 3\n3 1 4 2\n",
            0,
            "complete",
        ),
        ("--all --repeats", twice, 1, "3 1 4 2 is missing"),
    ]);
}
