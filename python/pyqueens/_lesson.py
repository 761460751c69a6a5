"""How the textbook methods work."""

import html
import sys
from pathlib import Path
from typing import IO, Any, Literal, SupportsIndex, TypeAlias, final

from . import _arguments, _native
from ._arguments import FilePath, Progress, Seconds

Method: TypeAlias = Literal["cells", "assignments", "permutations", "backtracking"]


@final
class Lesson:
    """The textbook methods on an empty board, as `explain` returns them.

    A notebook shows the `page`, and `print` shows the `table`.
    """

    __slots__ = ("_base", "_n", "_value")

    def __init__(self, n: SupportsIndex, base: Literal[0, 1] = 0) -> None:
        self._n = _arguments.size(n)
        self._value = _native.Lesson(self._n, base)
        self._base = int(base)

    def page(self) -> str:
        """Return a web page that steps through backtracking, and needs no other file."""
        return self._value.page()

    def save(self, path: FilePath) -> None:
        """Write the `page` to a file, to open in a browser."""
        Path(path).write_bytes(self.page().encode())

    def table(
        self,
        method: Method | None = None,
        *,
        threads: SupportsIndex | None = None,
        timeout: Seconds | None = None,
        progress: Progress | None = None,
    ) -> str:
        """Run every method, or just one, and return a table of the work that each did."""
        return self._value.table(method, _arguments.call(threads, timeout, progress))

    def print_trace(
        self,
        method: Method = "backtracking",
        *,
        file: IO[str] | None = None,
        timeout: Seconds | None = None,
        progress: Progress | None = None,
    ) -> None:
        """Print a line for each step of `method`, however many there are.

        >>> explain(1).print_trace()
        try 0,0
        place 0,0
        solution 0
        take back 0,0
        """
        out = sys.stdout if file is None else file
        if not hasattr(out, "write"):
            raise TypeError(f"file must be an open file, not {_arguments.shown(file)}")
        call = _arguments.call(None, timeout, progress)
        self._value.write_trace(lambda text: out.write(text.decode()), method, call)

    def __str__(self) -> str:
        return self.table().rstrip("\n")

    def __repr__(self) -> str:
        return f"Lesson({self._n}, base={self._base})"

    def __reduce__(self) -> tuple[Any, ...]:
        return Lesson, (self._n, self._base)

    def _repr_html_(self) -> str:
        # In a frame, the page's styles, ids and keys stay apart from the notebook's. An untrusted
        # notebook drops the frame, and keeps the paragraph below it.
        return (
            f'<iframe title="{self._n}-Queens by backtracking" sandbox="allow-scripts" '
            'style="width: 100%; height: 46rem; border: 0" '
            f'srcdoc="{html.escape(self.page())}"></iframe>'
            f"<p>This page steps through backtracking for n = {self._n}. If it is missing, "
            "run the cell again, or trust the notebook.</p>"
        )


def explain(n: SupportsIndex, *, base: Literal[0, 1] = 0) -> Lesson:
    """Return a `Lesson` on the empty board of size `n`, up to 32, numbered from `base`.

    In a notebook it shows a page that steps through backtracking. Elsewhere, `print` it to compare
    the textbook methods, or `save` the page.
    """
    return Lesson(n, base)
