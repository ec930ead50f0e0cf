"""Cases a second of `dpcheck check`, quicktest and Hypothesis, on the same right solutions.

Needs `cargo install quicktest` and `pip install hypothesis numpy`. Each tool runs n and then 3n
cases, and only the difference counts, so that building and starting up count for none of them.
"""

import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
DPCHECK = os.environ.get("DPCHECK", ROOT / "target/release/dpcheck")
ROUNDS = 3
PYTHON = sys.executable


@dataclass
class Work:
    name: str
    problem: str
    source: str
    # How Hypothesis starts the solution and, for a described problem, the reference.
    commands: list[str]
    # The n of the peers, and that of dpcheck.
    cases: tuple[int, int]
    reference: str = "reference.cpp"


WORK = [
    Work(
        "described, C++ and C++",
        "lis",
        "right.cpp",
        ["./right", "./table"],
        (200, 4000),
        "table.cpp",
    ),
    Work(
        "described, C++ and Python",
        "lis",
        "right.cpp",
        ["./right", f"{PYTHON} table.py"],
        (30, 1000),
        "table.py",
    ),
    Work("built in, C", "2602", "bridges.c", ["./bridges-c"], (300, 5000)),
    Work("built in, C++", "2602", "bridges.cpp", ["./bridges"], (300, 5000)),
    Work("built in, Python", "2602", "bridges.py", [f"{PYTHON} bridges.py"], (30, 1000)),
    Work(
        "built in, Python with numpy",
        "2602",
        "with_numpy.py",
        [f"{PYTHON} with_numpy.py"],
        (8, 500),
    ),
    Work("built in, JavaScript", "2602", "bridges.js", ["node bridges.js"], (20, 1000)),
    Work("built in, Java", "2602", "Bridges.java", ["java Bridges"], (20, 5000)),
]


def run(*command: object) -> str:
    # Every tool gets this interpreter itself, and not a version manager's slow wrapper.
    path = f"{Path(PYTHON).parent}{os.pathsep}{os.environ['PATH']}"
    words = [str(word) for word in command]
    return subprocess.check_output(words, text=True, env={**os.environ, "PATH": path})


def rate(test: Callable[[int], int], n: int) -> float:
    """`test(n)` asks for n cases, and returns how many ran."""

    def timed(asked: int) -> tuple[int, float]:
        start = time.perf_counter()
        return test(asked), time.perf_counter() - start

    rounds = [(timed(n), timed(3 * n)) for _ in range(ROUNDS)]
    return statistics.median((long[0] - short[0]) / (long[1] - short[1]) for short, long in rounds)


def compare(work: Work) -> None:
    is_described = work.problem == "lis"

    def quicktest(cases: int) -> int:
        generator = "lis_generator.cpp" if is_described else "generator.cpp"
        files = ["-t", work.source, "-c", work.reference, "-g", generator]
        return run("quicktest", "cmp", *files, "--test-cases", cases).count("[OK]")

    def hypothesis(cases: int) -> int:
        run(PYTHON, HERE / "with_hypothesis.py", cases, *work.commands)
        return cases

    def dpcheck(jobs: int) -> float:
        problem = ["lis.problem", "--reference", work.reference] if is_described else [work.problem]

        def check(cases: int) -> int:
            options = ["--cases", cases, "--jobs", jobs, "--json"]
            return int(json.loads(run(DPCHECK, "check", *problem, work.source, *options))["cases"])

        return rate(check, work.cases[1])

    # quicktest runs no JavaScript.
    peers = [
        0 if work.source.endswith(".js") else rate(quicktest, work.cases[0]),
        rate(hypothesis, work.cases[0]),
    ]
    ours = (f"{speed:7.0f} ({speed / max(peers):5.1f}×)" for speed in map(dpcheck, (1, 2)))
    print(f"{work.name:28}{peers[0]:10.0f}{peers[1]:12.0f}", *ours, sep="  ", flush=True)


def main() -> None:
    if "DPCHECK" not in os.environ:
        run("cargo", "build", "--quiet", "--release", "--manifest-path", ROOT / "Cargo.toml")
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        for folder in [
            ROOT / "tests/programs/right",
            ROOT / "examples/gallery/lis",
            HERE / "programs",
        ]:
            shutil.copytree(folder, scratch, dirs_exist_ok=True)
        shutil.copy("bridges.c", "reference.cpp")
        Path("with_numpy.py").write_text("import numpy\n" + Path("bridges.py").read_text())
        for name in ["bridges", "right", "table"]:
            run("g++", "-O2", "-w", f"{name}.cpp", "-o", name)
        run("gcc", "-O2", "-w", "bridges.c", "-o", "bridges-c")
        run("javac", "Bridges.java")
        print(f"{'':28} quicktest  Hypothesis    dpcheck, 1 job   dpcheck, 2 jobs")
        for work in WORK:
            if all(word in work.name for word in sys.argv[1:]):
                compare(work)


if __name__ == "__main__":
    main()
