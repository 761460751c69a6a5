"""Times the installed package beside the command and two peers. It needs a Unix and `rustc`.

    pip install . --group benchmark
    python python/benches/speed.py [speed] [peers] [ctrl-c]

Each case runs in a process of its own, on one thread, and its answer is checked. The best of the
rounds is printed, in seconds and in units of the classic counter in benches/speed/baseline.rs.
"""

import argparse
import itertools
import os
import resource
import shutil
import signal
import subprocess
import sys
import sysconfig
import tempfile
import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path

# Imported here, so that its time and memory are in no case's figures.
import numpy  # noqa: F401

import pyqueens as queens

BASELINE = Path(__file__).parents[2] / "benches" / "speed" / "baseline.rs"
# Enough to tell a difference of a few percent from noise.
ROUNDS = 10
MIB = 1 << 20


def backtrack(n: int) -> int:
    """Count as the textbook does, with a set for the columns and each kind of diagonal."""
    columns: set[int] = set()
    rising: set[int] = set()
    falling: set[int] = set()

    def count_from(row: int) -> int:
        if row == n:
            return 1
        total = 0
        for column in range(n):
            if column in columns or row + column in rising or row - column in falling:
                continue
            columns.add(column)
            rising.add(row + column)
            falling.add(row - column)
            total += count_from(row + 1)
            columns.remove(column)
            rising.remove(row + column)
            falling.remove(row - column)
        return total

    return count_from(0)


def cp_sat(n: int) -> int:
    """Count with OR-Tools, on the usual model of three all-different constraints."""
    from ortools.sat.python import cp_model

    class Counter(cp_model.CpSolverSolutionCallback):  # type: ignore[misc]
        total = 0

        def on_solution_callback(self) -> None:
            self.total += 1

    model, solver, counter = cp_model.CpModel(), cp_model.CpSolver(), Counter()
    columns = [model.new_int_var(0, n - 1, f"row {row}") for row in range(n)]
    for slope in (0, 1, -1):
        model.add_all_different(column + slope * row for row, column in enumerate(columns))
    solver.parameters.enumerate_all_solutions = True
    solver.parameters.num_workers = 1
    solver.solve(model, counter)
    return counter.total


def iterate(n: int) -> int:
    """Count in a loop of Python's."""
    return sum(1 for _ in queens.solutions(n))


def iterate_as_lists(n: int) -> int:
    """Count in a loop that reads every column."""
    return sum(len(list(solution)) for solution in queens.solutions(n)) // n


def array_bytes(n: int) -> int:
    """Return the size of the array of solutions."""
    return queens.solution_array(n).nbytes


def printed(*words: str) -> int:
    """Return the number that a program prints."""
    return int(subprocess.check_output(words))


def measure(work: Callable[[], int]) -> tuple[int, float, int]:
    """Return the answer, the seconds, and the bytes by which the peak memory has grown."""
    before, start = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss, time.perf_counter()
    answer = work()
    seconds = time.perf_counter() - start
    grown = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before
    return answer, seconds, grown * (1 if sys.platform == "darwin" else 1024)


def compare(cases: dict[str, tuple[Callable[[], int], int]], rounds: int) -> dict[str, list[float]]:
    """Print a table of the cases, each given with its answer. Return their seconds and bytes."""
    runs: dict[str, list[tuple[float, int]]] = {}
    with tempfile.TemporaryDirectory() as folder:
        baseline = str(Path(folder) / "baseline")
        subprocess.run(
            ["rustc", "-Copt-level=3", "-Ctarget-cpu=native", "-o", baseline, BASELINE], check=True
        )
        cases = {"the unit": (partial(printed, baseline, "16"), 14_772_512), **cases}
        for _, (name, (work, wanted)) in itertools.product(range(rounds), cases.items()):
            with ProcessPoolExecutor(1, get_context("spawn")) as process:
                answer, seconds, grown = process.submit(measure, work).result()
            if answer != wanted:
                sys.exit(f"{name} gave {answer}, not {wanted}")
            runs.setdefault(name, []).append((seconds, grown))
    best = {name: [min(it)[0], max(grown for _, grown in it)] for name, it in runs.items()}
    print("| case | seconds | units | MiB added |\n|---|--:|--:|--:|")
    for name, (seconds, memory) in best.items():
        units = seconds / best["the unit"][0]
        print(f"| {name} | {seconds:.3g} | {units:.2g} | {memory / MIB:.0f} |")
    return best


def speed() -> None:
    """Time counting, iterating and the array."""
    command = str(shutil.which("queens", path=sysconfig.get_path("scripts")))
    size = 15 * 2_279_184
    cases = {
        "queens count 18": (partial(printed, command, "count", "18", "--threads=1"), 666_090_624),
        "count(18)": (partial(queens.count, 18, threads=1), 666_090_624),
        "iterating solutions(14)": (partial(iterate, 14), 365_596),
        "the same, with list(solution)": (partial(iterate_as_lists, 14), 365_596),
        "solution_array(15)": (partial(array_bytes, 15), size),
    }
    best = compare(dict(cases), ROUNDS)
    print(f"count(18) takes {best['count(18)'][0] / best['queens count 18'][0]:.3f} of the command")
    print(f"solution_array(15) adds {best['solution_array(15)'][1] / size:.2f} of its own size")


def peers() -> None:
    """Time all the solutions for n = 12."""
    ways: dict[str, Callable[[int], int]] = {
        "count(12)": partial(queens.count, threads=1),
        "iterating solutions(12)": iterate,
        "backtracking in Python": backtrack,
        "CP-SAT": cp_sat,
    }
    compare({name: (partial(way, 12), 14_200) for name, way in ways.items()}, 3)


def ctrl_c() -> None:
    """Time how long each call takes to end after a signal. They run on every core."""
    huge = queens.find(10**8)
    calls: dict[str, Callable[[], object]] = {
        "count(22)": lambda: queens.count(22),
        "count(30)": lambda: queens.count(30),
        "estimate(28)": lambda: queens.estimate(28),
        "heatmap(22)": lambda: queens.heatmap(22),
        "iterating solutions(22)": lambda: deque(queens.solutions(22), maxlen=0),
        "iterating solutions(64)": lambda: deque(queens.solutions(64), maxlen=0),
        "solution_array(17)": lambda: queens.solution_array(17),
        "find(10**8, seed=1)": lambda: queens.find(10**8, seed=1),
        "generate(60)": lambda: queens.generate(60, boards=100_000, seed=1),
        "check(solutions(22))": lambda: queens.check(queens.solutions(22), all=True),
        "check(find(10**8))": lambda: queens.check(itertools.repeat(huge), repeats=True),
        "explain(19).table()": lambda: [queens.explain(19).table() for _ in range(9)],
    }
    signal.signal(signal.SIGINT, signal.default_int_handler)
    print("| call | longest wait, seconds |\n|---|--:|")
    for name, call in calls.items():
        waits = []
        for delay in (0.31, 0.75, 1.49):
            start = time.perf_counter()
            threading.Timer(delay, os.kill, [os.getpid(), signal.SIGINT]).start()
            try:
                call()
                sys.exit(f"{name} ended by itself")
            except KeyboardInterrupt:
                waits.append(time.perf_counter() - start - delay)
        print(f"| {name} | {max(waits):.2f} |")


if __name__ == "__main__":
    groups = {"speed": speed, "peers": peers, "ctrl-c": ctrl_c}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("group", nargs="*", help=f"any of {', '.join(groups)}; by default all")
    chosen = parser.parse_args().group or groups
    if unknown := set(chosen) - set(groups):
        parser.error(f"there is no group {unknown.pop()}")
    print(f"Python {sys.version.split()[0]}, with the {queens.kernel()} kernel")
    for group in chosen:
        groups[group]()
