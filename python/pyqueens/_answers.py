"""Printing what a function has returned, so that the library reads it by the same rules as text."""

import math
import re
from collections.abc import Iterable, Iterator, Mapping, Set, Sized
from itertools import islice
from typing import Any, Literal

from ._arguments import PIECE, is_bool, is_number, plain, shown
from ._native import Solution

MAX_DEPTH = 8
ANSWERS = "columns, pairs, a grid, a list of those, a count, None or text"
# What would end a string, or its line, in the printed text.
BREAKS = re.compile(r"""["'\n\r]""")
# Three small letters that are no cells of a grid.
WORD = re.compile(r"[a-npr-wyz]{3}")


def is_lazy(answer: Any) -> bool:
    """Return whether `answer`, or one of its items, is an iterator that may never end."""
    items = answer if type(answer) in (list, tuple) else [answer]
    return any(isinstance(it, Iterable) and not isinstance(it, Sized) for it in items)


def printed(answer: Any, base: Literal[0, 1]) -> Iterator[bytes]:
    """Yield the text of `answer`, as it is asked for. A `Solution` is numbered from `base`."""
    if is_bool(answer) and answer:
        raise TypeError(f"answer must be {ANSWERS}, not {shown(answer)}")
    for text in filter(None, _printed("answer", answer, base, 0)):
        yield text.encode(errors="replace")


def _printed(name: str, value: Any, base: Literal[0, 1], depth: int) -> Iterator[str]:
    is_sized, value = isinstance(value, Sized), plain(value)
    if (text := _at_once(name, value, base)) is not None:
        yield text
        return
    if depth == MAX_DEPTH:
        raise ValueError(f"{name} is nested more than {MAX_DEPTH} deep")
    if isinstance(value, str):
        value = value.strip("\r\n").splitlines()
    elif isinstance(value, Mapping):
        value = [(plain(row), column) for row, column in value.items()]
    elif isinstance(value, Set) and any(is_number(it) or isinstance(it, str) for it in value):
        raise TypeError(f"{name} must hold its rows in order, which a set does not")
    elif not (isinstance(value, Iterable) or hasattr(value, "__getitem__")):
        raise TypeError(f"{name} must be {ANSWERS}, not {shown(value)}")
    yield "["
    items, index = iter(value), 0
    # A generator's items are printed one by one, as it may reuse them, or be slow to give the next.
    while piece := list(islice(items, PIECE if is_sized else 1)):
        if set(map(type, piece)) == {int}:
            yield "," * (index > 0) + _numbers(name, piece)
        else:
            for at, item in enumerate(piece, index):
                yield "," * (at > 0)
                yield from _printed(f"{name}[{at}]", item, base, depth + 1)
        index += len(piece)
        if not is_sized and depth == 0:
            # The library reads a line only once it has ended.
            yield "\n"
    yield "]"


def _at_once(name: str, value: Any, base: Literal[0, 1]) -> str | None:
    """Return the text of `value`, unless that is made of the texts of its items."""
    if isinstance(value, Solution):
        return value.format("json", base=base)[1:-2]
    if type(value) in (list, tuple) and len(value) <= PIECE and set(map(type, value)) == {int}:
        return f"[{_numbers(name, value)}]"
    if value is None or is_bool(value):
        return str(value)
    if isinstance(value, str):
        if WORD.search(value):
            raise ValueError(f"{name} must be a part of an answer, not {shown(value)}")
        return None if "\n" in value.strip() else '"{}"'.format(BREAKS.sub("", value))
    if not is_number(value):
        return None
    if not (abs(value) < math.inf and value == int(value)):
        raise TypeError(f"{name} must be an integer, not {shown(value)}")
    return _numbers(name, [int(value)])


def _numbers(name: str, numbers: Any) -> str:
    if max(map(abs, numbers)).bit_length() > 128:
        raise ValueError(f"{name} has {shown(max(numbers, key=abs))}, which is off any board")
    return ",".join(map(str, numbers))
