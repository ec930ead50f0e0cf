"""How many of the gallery's wrong solutions Hypothesis shrinks to the size in smallest.txt.

Needs `pip install hypothesis`. It tries 1,500 cases against the right solution, on each of five
seeds or of those given, and may shrink for 10 s. dpcheck then confirms that the result is a valid,
failing input, and measures it.
"""

from __future__ import annotations

import io
import json
import math
import os
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Callable
from contextlib import redirect_stdout
from pathlib import Path
from random import Random

from gallery_strategies import INPUTS
from hypothesis import HealthCheck, find, settings
from hypothesis.errors import NoSuchExample
from hypothesis.internal.conjecture import engine
from hypothesis.strategies import composite

ROOT = Path(__file__).resolve().parents[2]
GALLERY = ROOT / "examples/gallery"
DPCHECK = os.environ.get("DPCHECK", ROOT / "target/release/dpcheck")
SEEDS = [int(seed) for seed in sys.argv[1:]] or range(1, 6)
SETTINGS = settings(
    max_examples=1500, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
engine.MAX_SHRINKING_SECONDS = 10
# From an input to the tokens printed, or None after a crash.
Program = Callable[[str], "list[str] | None"]


def program(source: Path, scratch: Path) -> Program:
    """Python runs in this process, which is much the quickest."""
    if source.suffix == ".py":
        code = compile(source.read_text(), source, "exec")

        def run_python(case: str) -> list[str] | None:
            sys.stdin = io.StringIO(case)
            with redirect_stdout(io.StringIO()) as output:
                try:
                    exec(code, {"__name__": "__main__"})  # noqa: S102 (the gallery is ours)
                except (ArithmeticError, EOFError, LookupError, RecursionError, ValueError):
                    return None
            return output.getvalue().split()

        return run_python
    built = scratch / source.stem
    subprocess.check_call(["g++", "-O2", source, "-o", built])

    def run_built(case: str) -> list[str] | None:
        ran = subprocess.run([built], input=case, capture_output=True, text=True, check=False)
        return ran.stdout.split() if ran.returncode == 0 else None

    return run_built


def is_right(problem: str, case: str, wanted: list[str], printed: list[str] | None) -> bool:
    if printed is None:
        return False
    if problem == "more-heads":
        return math.isclose(float(wanted[0]), float(printed[0]), rel_tol=1e-6, abs_tol=1e-6)
    if problem == "lcs":
        rests = [iter(word) for word in case.split()]
        is_common = all(letter in rest for rest in rests for letter in "".join(printed[1:]))
        return is_common and printed[0] == wanted[0]
    return [token.lower() for token in printed] == [token.lower() for token in wanted]


def shrunk(problem: str, right: Program, wrong: Program, seed: int) -> str | None:
    inputs = composite(INPUTS[problem])().map(
        lambda lines: "".join(" ".join(map(str, line)) + "\n" for line in lines)
    )
    try:
        return find(
            inputs,
            lambda case: not is_right(problem, case, right(case), wrong(case)),
            settings=SETTINGS,
            random=Random(seed),
        )
    except NoSuchExample:
        return None


def size(problem: str, solution: str, case: str, scratch: Path) -> int:
    (scratch / "case.in").write_text(case)
    command = [DPCHECK, "check", f"{problem}/{problem}.problem", solution, "--json", "--no-shrink"]
    # The brute force may be too slow for what Hypothesis is left with.
    command += ["--reference", next((GALLERY / problem).glob("right.*"))]
    ran = subprocess.run(
        [*command, "--only", scratch / "case.in"], cwd=GALLERY, stdout=subprocess.PIPE, check=False
    )
    return json.loads(ran.stdout)["counterexample"]["size"]


def main(scratch: Path) -> None:
    rows = [line.split() for line in (GALLERY / "smallest.txt").read_text().splitlines()]
    smallest = {row[0]: int(row[1]) for row in rows if row[1].isdigit()}
    found, least = Counter(), Counter()
    for solution, known in smallest.items():
        problem = solution.partition("/")[0]
        right = program(next((GALLERY / problem).glob("right.*")), scratch)
        wrong = program(GALLERY / solution, scratch)
        cases = {seed: shrunk(problem, right, wrong, seed) for seed in SEEDS}
        sizes = {
            seed: size(problem, solution, case, scratch) for seed, case in cases.items() if case
        }
        found.update(sizes.keys())
        least.update(seed for seed in sizes if sizes[seed] <= known)
        print(solution, known, sizes, flush=True)
    for seed in SEEDS:
        print(f"seed {seed}: found {found[seed]}, smallest {least[seed]}, of {len(smallest)}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
