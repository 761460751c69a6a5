"""Runs the examples in the last release's documentation against today's code.

They are its shell sessions, its Python sessions, docstrings and notebook, and its Rust examples.
Each must do what it did, unless released-changes.tsv names it with the words of CHANGELOG.md that
explain the change. No old release is built: the examples are read from the history.

It needs Rust, and today's wheel with NumPy in the active environment.
"""

import ast
import doctest
import io
import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

import pyqueens

RELEASE = "d61cfd5"
ROOT = Path(__file__).resolve().parents[1]

# The name of an example, and what has gone wrong with it, which is nothing if it still works.
Outcome = tuple[str, str]


def output_of(*command: str) -> str:
    """Return what a command prints in the checkout."""
    return subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, text=True, check=True).stdout


def released_files(pattern: str) -> Iterator[tuple[str, str]]:
    """Yield the path and the text of each file of the release whose path matches."""
    for path in output_of("git", "ls-tree", "-r", "--name-only", RELEASE).splitlines():
        if re.fullmatch(pattern, path):
            yield path, output_of("git", "show", f"{RELEASE}:{path}")


def line_of(text: str, offset: int) -> int:
    """Return the number of the line that holds this character."""
    return text.count("\n", 0, offset) + 1


def fenced(text: str, language: str) -> Iterator[tuple[int, str]]:
    """Yield the first line and the code of each block whose language matches."""
    for block in re.finditer(r"(?ms)^```(\w*)\n(.*?)^```$", text):
        if re.fullmatch(language, block[1]):
            yield line_of(text, block.start(2)), block[2]


def shell_examples() -> Iterator[Outcome]:
    """Run each command of the `console` blocks. The commands of a page share a folder."""
    for path, page in released_files(r"README\.md|docs/.*\.md"):
        with tempfile.TemporaryDirectory() as folder:
            for first, block in fenced(page, "console"):
                for example in re.finditer(r"(?m)^\$ (.*\n(?:> .*\n)*)((?:(?!\$ ).*\n)*)", block):
                    script = "exec 2>&1\n" + example[1].replace("\n> ", "\n")
                    run = subprocess.run(
                        ["sh", "-c", script], cwd=folder, input="", capture_output=True, text=True
                    )
                    name = f"{path}:{first - 1 + line_of(block, example.start())}"
                    yield name, "" if run.stdout == example[2] else f"it prints:\n{run.stdout}"


def session(name: str, text: str, names: dict[str, Any]) -> Iterator[Outcome]:
    """Run the Python session in `text`, if there is one."""
    test = doctest.DocTestParser().get_doctest(text, names, name, None, 0)
    if test.examples:
        report: list[str] = []
        doctest.DocTestRunner().run(test, out=report.append)
        yield name, "".join(report)


def python_examples() -> Iterator[Outcome]:
    """Run the sessions in the pages and in the docstrings, and the notebook's cells."""
    for path, page in released_files(r"README\.md|docs/.*\.md"):
        yield from session(path, page.replace("```", ""), {})
    for path, source in released_files(r"python/pyqueens/.*\.pyi?"):
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef):
                name = f"{path}:{getattr(node, 'lineno', 1)}"
                yield from session(name, ast.get_docstring(node) or "", dict(vars(pyqueens)))
    for path, notebook in released_files(r"python/examples/.*\.ipynb"):
        names: dict[str, Any] = {}
        for number, cell in enumerate(json.loads(notebook)["cells"], 1):
            if cell["cell_type"] == "code":
                yield f"{path}:{number}", failure_of("".join(cell["source"]), names)


def failure_of(code: str, names: dict[str, Any]) -> str:
    """Run Python code quietly, and return what it raises."""
    try:
        with redirect_stdout(io.StringIO()):
            exec(code, names)
    except Exception as error:
        return repr(error)
    return ""


def rust_libraries() -> list[str]:
    """Build the library, and return the flags that link an example with it and with tempfile."""
    flags = []
    build = output_of("cargo", "test", "--locked", "--quiet", "--no-run", "--message-format=json")
    for message in map(json.loads, build.splitlines()):
        for file in message.get("filenames", []):
            name = message["target"]["name"]
            if name in ("queens", "tempfile") and file.endswith(".rlib"):
                flags += [f"--extern={name}={file}", f"-L{Path(file).parent}"]
    return flags


def rust_examples() -> Iterator[Outcome]:
    """Run the Rust of the README and of the doc comments."""
    rustdoc = ["rustdoc", "--test", "--edition=2024", *rust_libraries()]
    for path, text in released_files(r"README\.md|src/.*\.rs"):
        page = re.sub(r"(?m)^ *//[/!] ?", "", text)
        for line, code in fenced(page, "|rust"):
            with tempfile.NamedTemporaryFile("w", suffix=".md") as file:
                print(f"```\n{code}```", file=file, flush=True)
                run = subprocess.run([*rustdoc, file.name], capture_output=True, text=True)
            yield f"{path}:{line}", "" if " 1 passed" in run.stdout else run.stdout + run.stderr


def explained_changes() -> set[str]:
    """Return the names of the examples whose change the changelog explains."""
    changelog = " ".join((ROOT / "CHANGELOG.md").read_text(encoding="utf-8").split())
    rows = (ROOT / ".ci/released-changes.tsv").read_text(encoding="utf-8").splitlines()[1:]
    changes = dict(row.split("\t") for row in rows)
    for name, words in changes.items():
        if words not in changelog:
            sys.exit(f"{name}: CHANGELOG.md does not say {words!r}")
    return set(changes)


def main() -> None:
    """Run every example, and fail unless just the explained ones have changed."""
    explained, passed, failed = explained_changes(), 0, 0
    for examples in (shell_examples, python_examples, rust_examples):
        outcomes = dict(examples())
        if len(outcomes) < 10:
            sys.exit(f"{examples.__name__} found only {len(outcomes)}")
        for name, failure in outcomes.items():
            if bool(failure) == (name in explained):
                passed += 1
            else:
                failed += 1
                print(f"{name}: {failure or 'it is listed as changed, but works as it did'}")
        explained -= set(outcomes)
    if explained:
        sys.exit(f"the release has no such examples: {sorted(explained)}")
    print(f"released: {passed} passed, {failed} failed")
    sys.exit(failed > 0)


if __name__ == "__main__":
    main()
