"""`check`, on what students' functions return."""

import contextlib
import io
import itertools
import random
import re
import time
from itertools import permutations

import numpy as np
import pytest

import pyqueens as queens
from pyqueens import Board, check


def cells(columns, queen, free):
    return [[queen if at == column else free for at in range(len(columns))] for column in columns]


def rows(columns, queen="Q", free=".", between=""):
    return [between.join(row) for row in cells(columns, queen, free)]


FORMS = {
    "list": list,
    "tuple": tuple,
    "generator": iter,
    "NumPy scalars": lambda it: list(np.array(it)),
    "floats": lambda it: np.array(it, dtype=np.float32),
    "strided": lambda it: np.repeat(np.array(it, dtype=">u8")[::-1], 2)[::-2],
    "long floats": lambda it: np.array(it, dtype=np.longdouble),
    "objects": lambda it: np.array(it, dtype=object),
    "pairs": lambda it: list(enumerate(it)),
    "lazy pairs": enumerate,
    "set of pairs": lambda it: frozenset(enumerate(it)),
    "array of pairs": lambda it: np.array([range(len(it)), it]).T,
    "dict": lambda it: dict(enumerate(it)),
    "strings": rows,
    "spaced strings": lambda it: rows(it, between=" "),
    "barred strings": lambda it: rows(it, "X", "_", " | "),
    "blank strings": lambda it: rows(it, free=" "),
    "digit strings": lambda it: rows(it, "1", "0"),
    "chess strings": lambda it: rows(it, "♛", "·"),
    "array of strings": lambda it: np.array(rows(it)),
    "characters": lambda it: cells(it, "Q", "."),
    "Q and None": lambda it: cells(it, "Q", None),
    "crowns": lambda it: rows(it, "👑", "⬜"),
    "Q and 0": lambda it: cells(it, "Q", 0),
    "zeros and ones": lambda it: cells(it, 1, 0),
    "booleans": lambda it: cells(it, True, False),
    "ones and None": lambda it: cells(it, 1, None),
    "matrix": lambda it: np.asfortranarray(cells(it, 1.0, 0.0)),
    "mask": lambda it: np.array(cells(it, True, False)),
}


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_every_form_is_judged_by_the_rules(form):
    rng = random.Random(5)
    # As in a text, the string "1" is a column, and " Q " is one cell.
    is_unclear = form in (FORMS["digit strings"], FORMS["blank strings"])
    for n in (4, 5, 6) if is_unclear else (1, 3, 4, 5, 6):
        right = list(map(tuple, queens.solutions(n)))
        others = [tuple(rng.choices(range(n), k=n)) for _ in range(10)]
        for columns in right + others:
            for board in (None, n) if n > 3 else (n,):
                verdict = check(form(columns), board)
                assert (bool(verdict), verdict.n, verdict.solutions) == (columns in right, n, 1)
        assert check([form(columns) for columns in right], n, all=True)
        # On a smaller board, a list of wrong solutions looks like one grid, or like pairs.
        if n > 2:
            verdict = check((form(columns) for columns in right + others), n, repeats=True)
            assert verdict.wrong == sum(columns not in right for columns in others)


@pytest.mark.parametrize(("queen", "free"), [("X", "O"), ("o", "x"), (1, -1), (0, -1)])
def test_in_a_grid_of_other_symbols_the_rarer_is_the_queen(queen, free):
    for n in (3, 4, 5):
        right = set(queens.solutions(n))
        for columns in permutations(range(n)):
            verdict = check(cells(columns, queen, free))
            assert (bool(verdict), verdict.solutions) == (columns in right, 1)
        assert check([cells(columns, queen, free) for columns in right], n, any_order=True)
        assert not check([[free] * n] * n)


def test_whole_listings():
    array = queens.solution_array(8)
    assert check(array, all=True).solutions == 92
    assert check(np.eye(8, dtype=bool)[array], all=True)
    assert check(queens.solutions(8, unique=True), all=True, unique=True)
    assert check(set(queens.solutions(8)), any_order=True)
    assert check(["\n".join(rows(it)) + "\n" for it in array], all=True)
    assert check(array[::-1], all=True).causes == ("reverse-order",)
    assert check(array[::-1], any_order=True)
    assert check(queens.solutions(0), 0, all=True)


def test_a_generator_may_reuse_its_list():
    def solve(n):
        columns = []
        for solution in queens.solutions(n):
            columns[:] = solution
            yield columns

    assert check(solve(6), all=True)
    assert check(list(solve(6)), all=True).causes == ("all-the-same",)


def test_lists_that_were_emptied_or_reset_are_wrong():
    assert (
        check([[], []], 4).faults[1].message == "solution 1: this solution has size 0, but n is 4"
    )
    assert check([[-1] * 4] * 2).faults[0].message.endswith("column -1 is off the 4 x 4 board")
    assert check([[0] * 6] * 4).wrong == 4


def test_counts_and_no_solution():
    assert check(92, 8, total=True)
    assert check(np.int64(12), 8, unique=True, total=True)
    with pytest.raises(ValueError, match="total=True"):
        check(92, 8)
    assert check(46, 8, total=True).causes == ("half-the-total",)
    for none in [None, False, [], np.empty((0, 3))]:
        assert check(none, 3)
        assert check(none, 4).faults[0].kind == "solvable"


def test_conditions_are_heeded():
    assert check([1, 3, 0, 2], Board(4, queens=[(0, 1)]))
    (fault,) = check([1, 3, 0, 2], Board(4, blocked=[(1, 3)])).faults
    assert (fault.kind, fault.squares, fault.index) == ("forbidden", ((1, 3),), 0)
    assert not check([1, 3, 0, 2], 5)


def test_values_count_from_0_and_text_from_1():
    assert "pass base=1" in str(check([2, 4, 1, 3]))
    assert check([2, 4, 1, 3], base=1)
    assert check(queens.find(4), base=1)
    assert check("2 4 1 3")
    assert "pass base=0" in repr(check("1 3 0 2"))
    (fault,) = check("2 4 1 3\n3 1 2 4").faults
    assert (fault.line, fault.index, fault.squares) == (2, None, ((1, 0), (2, 1)))
    assert fault.message.startswith("line 2: the queens at row 2, column 1 ")


def test_text_may_be_a_path_or_a_file(tmp_path):
    text, path = "Solutions:\n2 4 1 3\n3 1 4 2\nTotal solutions: 2\n", tmp_path / "out.txt"
    path.write_text(text, encoding="utf-16")
    for answer in [text, text.encode(), path, io.StringIO(text), io.BytesIO(text.encode())]:
        assert check(answer, 4, all=True, total=True)
    assert check(text).notes == ("skipped line 1",)
    assert not check(text.replace(": 2", ": 3"))
    with pytest.raises(FileNotFoundError):
        check(tmp_path / "missing.txt")


def test_a_format_settles_the_shape():
    assert check([[0, 1], [1, 0]], format="columns").solutions == 2
    assert check([[0, 1], [1, 0]]).solutions == 1
    assert check("1 2\n2 4\n3 1\n4 3", format="pairs")


def test_a_failed_assertion_shows_the_diagnosis():
    one_diagonal = [
        it for it in permutations(range(6)) if len({r + c for r, c in enumerate(it)}) == 6
    ]
    with pytest.raises(AssertionError, match="look at the test of row - column"):
        assert check(one_diagonal, 6, all=True)


def test_only_the_first_faults_are_kept():
    verdict = check([0] * 5000)
    assert (verdict.fault_count, len(verdict.faults)) == (4999, 1000)
    assert str(verdict).endswith("... and 4994 more")


def test_an_exception_of_the_answer_is_raised():
    def broken():
        yield from queens.solutions(6)
        raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        check(broken(), all=True)


@pytest.mark.parametrize(
    ("answer", "kind", "cause"),
    [
        (None, ValueError, "pass the size of the board"),
        ([], ValueError, "pass the size of the board"),
        ([[], []], ValueError, "a solution is an empty list"),
        (92, ValueError, "looks like a total"),
        ("", ValueError, "it holds no answer"),
        (True, TypeError, "answer must be columns, pairs"),
        (queens.find, TypeError, "answer must be columns, pairs"),
        ({1, 3, 0, 2}, TypeError, "in order"),
        ([2, None, 3, 4], ValueError, "could hold queens"),
        ([[1, 3, 0, 2], [2, 0.5, 3, 1]], TypeError, "answer[1][1] must be an integer"),
        ([[1, 3, 0, 2], 7], ValueError, "expected a solution, found the number 7"),
        ([".Q..", "...Q", "Q.."], ValueError, "the grid"),
        ([10**5000], ValueError, "off any board"),
    ],
)
def test_what_is_no_answer_is_refused(answer, kind, cause):
    with pytest.raises(kind, match=re.escape(cause)):
        check(answer)


def test_a_value_gets_the_verdict_of_its_text():
    rng = random.Random(7)
    for form in FORMS["list"], FORMS["pairs"], FORMS["strings"], FORMS["booleans"], FORMS["dict"]:
        for _ in range(50):
            value = [form(rng.choices(range(4), k=4)) for _ in range(rng.randint(1, 3))]
            assert check(value, 4).summary == check(repr(value), 4, base=0).summary


def test_the_flags_are_those_of_the_command():
    one, other = queens.solutions(4)
    assert check([one], one=True).shown == (1, 2)
    assert check([one, other], one=True).faults[0].kind == "surplus"
    assert check([one, one]).faults[0].kind == "repeated"
    assert check([one, one], repeats=True)
    assert check("1 2 3 4\n**Answer:** 2 4 1 3\n4 3 2 1", final=True).final_line == 2
    with pytest.raises(ValueError, match="out of text"):
        check([[0, 1, 2, 3], [1, 3, 0, 2]], final=True)
    with pytest.raises(ValueError, match=r"answer\[1\] must be a part of an answer"):
        check([[1, 3, 0, 2], "junk"], 4)
    assert check("2 4 1 3", strict=True)
    assert not check("[2, 4, 1, 3]", strict=True)
    assert check(rows(one), strict="grid")
    assert not check(rows(one), strict=True)


def test_attacking_pairs():
    assert queens.attacking_pairs(np.array([1, 1, 1, 1, 1])) == 10
    assert queens.attacking_pairs([2, 4, 1, 3]) == queens.attacking_pairs([]) == 0
    assert check([0, 1, 2, 3]).attacking_pairs == queens.attacking_pairs([-1, 0, 1, 2]) == 6


@pytest.mark.parametrize(
    "endless",
    [
        itertools.count,
        lambda: itertools.repeat(queens.find(8)),
        lambda: itertools.repeat((0, 1)),
        lambda: itertools.repeat("........"),
        lambda: itertools.repeat([]),
        lambda: [itertools.count()],
        lambda: (time.sleep(0.01) or [0] * 8 for _ in itertools.count()),
    ],
)
def test_an_endless_answer_is_wrong_without_waiting_for_its_end(endless):
    verdict = check(endless(), 8)
    assert not verdict
    assert "the rest of it was not read" in str(verdict)


def test_an_endless_answer_obeys_the_timeout():
    slow = (time.sleep(0.01) or it for it in queens.solutions(16))
    for endless in itertools.count(), slow:
        with pytest.raises(TimeoutError):
            check(endless, timeout=0.1)


def test_strictly_whatever_a_function_returns_gets_a_verdict(tmp_path):
    def broken():
        yield queens.find(4)
        raise ZeroDivisionError("oops")

    class Hostile:
        def __getattr__(self, name):
            raise RuntimeError

    loop = []
    loop.append(loop)
    answers = [object(), True, 2, 0.5, "\ud800", b"\xff", {1, 3}, [None], loop, Hostile(), 10**5000]
    for answer in [*answers, tmp_path, queens.find, [[1, 3, 0, 2], "x"]]:
        for board in (4, None):
            assert not check(answer, board, strict=True)
    assert "ZeroDivisionError: oops" in str(check(broken(), 4, strict=True))
    assert check([1, 3, 0, 2], 4, strict=True, one=True)
    assert check(None, 3, strict=True)


def test_odd_values_get_a_verdict_or_a_refusal():
    rng = random.Random(6)
    atoms = [
        0,
        0,
        1,
        1,
        2,
        3,
        -1,
        2**31 - 1,
        -(2**31),
        2**70,
        1.0,
        np.nan,
        True,
        None,
        "Q",
        ".Q",
        "",
    ]

    def odd(depth):
        if depth == 0 or rng.random() < 0.1:
            return rng.choice(atoms[: rng.choice([6, 9, 99])])
        return [odd(depth - 1) for _ in range(rng.randint(0, 4))]

    verdicts = 0
    for _ in range(5000):
        settings = {"base": rng.randint(0, 1), "all": rng.random() < 0.3}
        answer, board = odd(rng.randint(1, 4)), rng.choice([None, 4])
        with contextlib.suppress(TypeError, ValueError):
            verdicts += bool(str(check(answer, board, **settings)))
        assert check(answer, board, strict=True, **settings).summary
    assert verdicts > 1000


def test_a_large_solution_arrives_whole():
    n = 2**22 + 5
    assert check(queens.find(n), n)
    assert check(np.array(queens.find(200_000)), 200_000)
