"""Verifying answers."""

import json
import traceback
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, fields
from typing import Any, Literal, SupportsIndex

from . import _answers, _arguments, _native
from ._arguments import Progress, Seconds
from ._board import Board, unwrap

SHOWN_FAULTS = 5

Form = Literal["columns", "pairs", "grid", "counts"]


@dataclass(frozen=True)
class Fault:
    """One thing that is wrong with an answer. It prints as its message."""

    kind: str
    """A name that will not change, such as "attack", "off-board" or "missing"."""
    message: str
    """The place and the cause, numbered as the answer is."""
    squares: tuple[tuple[int, int], ...] = ()
    """The (row, column) pairs at fault, from 0."""
    index: int | None = None
    """Which solution of a list is at fault, from 0."""
    line: int | None = None
    """Which line of a text is at fault, from 1."""

    def __str__(self) -> str:
        return self.message

    def __reduce__(self) -> tuple[Any, ...]:
        return Fault, _fields(self)


@dataclass(frozen=True)
class Verdict:
    """What `check` has found. It is true if the answer is right, and prints why it is not."""

    summary: str
    """The verdict in one line."""
    n: int | None
    """The size of the board, unless there were several."""
    solutions: int
    """The number of solutions read."""
    wrong: int
    """How many of them break a rule."""
    repeated: int | None
    """How many are repeated, if that was worked out."""
    missing: int | None
    """How many are missing, if that was worked out."""
    fault_count: int
    """The number of faults."""
    faults: tuple[Fault, ...]
    """The first 1,000 of them."""
    diagnosis: str | None
    """The pattern in the faults, and its likely cause in the program."""
    causes: tuple[str, ...]
    """Names for those causes that will not change, such as "mirror-images-missing"."""
    drawing: str | None
    """The first wrong board, with its fault marked."""
    notes: tuple[str, ...]
    """Advice, and how a text was read."""
    attacking_pairs: int | None = None
    """The pairs of queens that attack each other, on the first board that has any."""
    shown: tuple[int, int] | None = None
    """How many different solutions a right answer shows, and of how many, if quickly counted."""
    final_line: int | None = None
    """The line of the answer that `final` has picked, from 1."""

    def __bool__(self) -> bool:
        return self.fault_count == 0

    def __str__(self) -> str:
        lines = [self.summary, self.diagnosis, *self.notes, *map(str, self.faults[:SHOWN_FAULTS])]
        if self.fault_count > SHOWN_FAULTS:
            lines.append(f"... and {self.fault_count - SHOWN_FAULTS} more")
        return "\n".join(filter(None, [*lines, self.drawing]))

    def __repr__(self) -> str:
        # This is what pytest shows for a failed `assert`. It keeps only the ends of a long line.
        parts = [self.summary, *map(str, self.faults[:1]), self.diagnosis, *self.notes]
        if self.diagnosis:
            parts[0] = "wrong"
        return f"<Verdict {'; '.join(filter(None, parts))}>"

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(str(self))

    def __reduce__(self) -> tuple[Any, ...]:
        return Verdict, _fields(self)


def check(
    answer: object,
    board: Board | SupportsIndex | None = None,
    *,
    all: bool = False,
    any_order: bool = False,
    unique: bool = False,
    total: bool = False,
    one: bool = False,
    final: bool = False,
    strict: bool | Form = False,
    repeats: bool = False,
    format: Form | None = None,
    base: Literal[0, 1] | None = None,
    threads: SupportsIndex | None = None,
    timeout: Seconds | None = None,
    progress: Progress | None = None,
) -> Verdict:
    """Say whether `answer` is right, and why not, so that `assert check(solve(8), 8)` is a test.

    The answer may be any of these, made of lists, tuples, generators or NumPy arrays:

    - a solution, as columns, (row, column) pairs, a dict from row to column, or a grid of
      strings, numbers or booleans;
    - any number of solutions;
    - `None`, `False` or `[]` for no solution, or with `total` a count. These need the `board`;
    - a program's output, as a string, a `Path` or an open file. With `total` it must also state the
      number of solutions, and with `final` only its final answer is judged.

    Values and text are read by the same rules as `queens check` has. A generator is read only a
    little further once it is certain to be wrong, so it may be endless.

    Without a `board`, the first solution sets the size. With `all`, the solutions must be just
    those of `solutions(board)`, in order; `any_order` asks for the same in any order. With
    `unique`, these and a count go by classes under rotation and reflection. With `one`, there must
    be exactly one solution, or none on a board that has none. A repeated solution is a fault,
    unless `repeats` allows it.

    The shape tells the `format`, unless it is given. `base` is the number of the first row and
    column: by default 0 in values, and 1 in text. What is no answer at all raises `TypeError` or
    `ValueError`. With `strict`, the answer must be columns, or the form that `strict` or `format`
    names, and whatever else it is or raises makes it wrong. `help(pyqueens)` describes `threads`,
    `timeout` and `progress`.

    >>> bool(check([".Q..", "...Q", "Q...", "..Q."]))
    True
    >>> print(check([1, 3, 2, 0]))
    wrong: 1 fault; 1 solution read for n = 4; 1 attacking pair
    the queens at row 1, column 3 and at row 2, column 2 attack each other along a diagonal
        0  1  2  3
     0  .  Q  .  .
     1  .  .  . [Q]
     2  .  . [Q] .
     3  Q  .  .  .
    """
    flags = {"all": all, "any_order": any_order, "unique": unique, "total": total, "one": one}
    flags |= {"final": final, "repeats": repeats, "strict": isinstance(strict, str) or strict}
    flags = {name: _arguments.flag(name, value) for name, value in flags.items()}
    if flags["unique"] and not (all or any_order or total):
        raise ValueError("unique=True needs one of all, any_order and total")
    if isinstance(strict, str) and format not in (None, strict):
        raise ValueError(f"strict is {strict!r}, but format is {format!r}")
    if final and strict:
        raise ValueError("final=True cannot go with strict, which allows nothing but the answer")
    is_text = _arguments.is_text(answer)
    if final and not is_text:
        raise ValueError("final=True picks an answer out of text, and this answer is none")
    if base is None:
        base = 1 if is_text else 0
    chunks = _arguments.chunks(answer) if is_text else _answers.printed(answer, base)
    flags |= {"is_value": not is_text, "is_lazy": not is_text and _answers.is_lazy(answer)}
    with _arguments.reading(answer):
        found = _native.check(
            _blaming_the_answer(chunks) if strict else chunks,
            None if board is None else unwrap(board),
            strict if isinstance(strict, str) else format,
            base,
            flags,
            _arguments.call(threads, timeout, progress),
        )
    return _verdict(json.loads(found))


def attacking_pairs(columns: Iterable[SupportsIndex]) -> int:
    """Return how many pairs of queens attack each other, given the column of the queen in each row.

    A pair counts whether or not another queen stands between them, as in courses on local search.

    >>> attacking_pairs([1, 1, 1, 1, 1])
    10
    """
    return _native.attacking_pairs(_arguments.columns("columns", columns))


def _blaming_the_answer(chunks: Iterator[bytes]) -> Iterator[bytes | str]:
    """Yield `chunks`, and then the words for any exception, which make the answer wrong."""
    try:
        yield from chunks
    except Exception as error:
        yield traceback.format_exception_only(error)[-1].strip().encode(errors="replace").decode()


def _verdict(found: dict[str, Any]) -> Verdict:
    """Return the verdict that the library has given as JSON."""
    base, notes = found["base"], found["notes"]
    if (likely := found["likely_base"]) is not None:
        notes = [f"if the answer is numbered from {likely}, pass base={likely}", *notes]
    for fault in found["faults"]:
        fault["squares"] = tuple((row - base, column - base) for row, column in fault["squares"])
        fault["index"] = None if fault["line"] else fault["index"]
    found |= {
        "faults": tuple(Fault(**fault) for fault in found["faults"]),
        "causes": tuple(found["causes"]),
        "drawing": found["drawing"] and found["drawing"]["text"],
        "notes": tuple(notes),
        "shown": found["shown"] and (found["shown"], int(found["total"])),
    }
    return Verdict(**{field.name: found[field.name] for field in fields(Verdict)})


def _fields(value: Fault | Verdict) -> tuple[Any, ...]:
    return tuple(getattr(value, field.name) for field in fields(value))
