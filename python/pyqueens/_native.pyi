from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, Literal, SupportsIndex, TypeAlias, final, overload

_Comparable: TypeAlias = Solution | tuple[int, ...] | list[int]
_Squares: TypeAlias = Iterator[tuple[int, int]]
_Write: TypeAlias = Callable[[bytes], object]

@final
class Solution(Sequence[int]):
    """The column, from 0, of the queen in each row, with no queen attacking another.

    It is an immutable sequence that hashes and sorts as a tuple does, and equals the tuple or the
    list of its columns. `Solution(columns)` raises `ValueError` unless they are a solution.
    """

    def __new__(cls, columns: Iterable[SupportsIndex]) -> Solution: ...
    def format(
        self,
        format: Literal["board", "columns", "json", "json-boards", "svg"] = "board",
        *,
        base: Literal[0, 1] = 1,
    ) -> str:
        """The solution as text: "board", "columns", "json", "json-boards" or "svg".

        As on the command line, its columns are numbered from 1 unless `base` is 0.
        """

    def rotated(self) -> Solution:
        """The solution after a quarter turn clockwise."""

    def mirrored(self) -> Solution:
        """The solution with left and right swapped."""

    def canonical(self) -> Solution:
        """The smallest of its rotations and reflections, which `unique=True` lists for them all."""

    def index(self, value: Any, start: int = 0, stop: int = ..., /) -> int:
        """The row of the queen in this column."""

    def count(self, value: Any, /) -> int:
        """The number of queens in this column."""

    @overload
    def __getitem__(self, index: SupportsIndex, /) -> int: ...
    @overload
    def __getitem__(self, index: slice, /) -> tuple[int, ...]: ...
    def __contains__(self, value: object, /) -> bool: ...
    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[int]: ...
    def __bool__(self) -> Literal[True]: ...
    def __hash__(self) -> int: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __lt__(self, other: _Comparable, /) -> bool: ...
    def __le__(self, other: _Comparable, /) -> bool: ...
    def __gt__(self, other: _Comparable, /) -> bool: ...
    def __ge__(self, other: _Comparable, /) -> bool: ...
    def _repr_svg_(self) -> str | None: ...

@final
class Solutions(Iterator[Solution]):
    """An iterator over solutions, in order. It searches as it is asked.

    After Ctrl-C it can go on from where it was, and threads may share it. A notebook shows the next
    few solutions, and does not use them up.
    """

    def __iter__(self) -> Solutions: ...
    def __next__(self) -> Solution: ...
    def _repr_html_(self) -> str | None: ...

def kernel() -> str:
    """The vector kernel chosen for this processor: "avx512", "avx2", "neon" or "portable"."""

# The rest is private to the package.

VERSION: str
MAX_SIZE: int
MAX_THREADS: int
MAX_BOARDS: int
MAX_CONDITIONS: int

@final
class Call:
    def __new__(
        cls,
        threads: int | None = None,
        timeout: float | None = None,
        progress: Callable[[float], object] | None = None,
    ) -> Call: ...

@final
class Board:
    def __new__(
        cls,
        n: int,
        queens: _Squares,
        blocked: _Squares,
        rising: Iterator[int],
        falling: Iterator[int],
    ) -> Board: ...
    @staticmethod
    def read(
        chunks: Iterator[bytes], n: int | None, format: str | None, base: int
    ) -> list[Board]: ...
    def format(self, name: str | None, base: int) -> str: ...
    def size(self) -> int: ...
    def has_conditions(self) -> bool: ...
    def queens(self) -> list[tuple[int, int]]: ...
    def blocked(self) -> list[tuple[int, int]]: ...
    def diagonals(self) -> tuple[list[int], list[int]]: ...

@final
class Boards:
    def __new__(
        cls,
        n: int,
        amounts: list[int | None],
        solutions: str | None,
        seed: int,
        unique: bool,
        call: Call,
    ) -> Boards: ...
    def take(self, count: int) -> list[Board]: ...

@final
class Heatmap:
    def __new__(cls, board: Board, rows: list[list[int]]) -> Heatmap: ...
    @staticmethod
    def count(board: Board, call: Call) -> Heatmap: ...
    def total(self) -> int: ...
    def at(self, row: int, column: int) -> int: ...
    def format(self, name: str, base: int) -> str: ...

@final
class Listing:
    def __new__(cls, board: Board, unique: bool, skip: int, limit: int) -> Listing: ...
    def solutions(self, owner: Call) -> Solutions: ...
    def write_array(self, write: _Write, width: int, call: Call) -> int: ...

@final
class Lesson:
    def __new__(cls, n: int, base: int) -> Lesson: ...
    def page(self) -> str: ...
    def table(self, only: str | None, call: Call) -> str: ...
    def write_trace(self, write: _Write, name: str, call: Call) -> None: ...

def attacking_pairs(columns: bytes) -> int: ...
def check(
    chunks: Iterator[bytes | str],
    board: Board | None,
    format: str | None,
    base: int,
    flags: dict[str, bool],
    call: Call,
) -> str: ...
def count(
    board: Board, unique: bool, checkpoint: str | None, warn: Callable[[str], None], call: Call
) -> int: ...
def find(board: Board, seed: int | None, call: Call) -> Solution | None: ...
def estimate(
    board: Board, seconds: float | None, call: Call
) -> tuple[float, float, float, float, int, int]: ...
def pack_columns_with(function: Callable[[str, Any], bytes]) -> None: ...
def with_own_ids(svg: str) -> str: ...
