"""Cases a second of `dpcheck check`, quicktest and Hypothesis, on the same right solutions.

Needs `cargo install quicktest` and `pip install hypothesis`. Each tool runs n and then 3n cases,
and only the difference counts, so that building and starting up count for none of them.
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
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
DPCHECK = ROOT / "target/release/dpcheck"
ROUNDS = 3

# For each language: the solution, how Hypothesis starts it, and n for the peers.
SOLUTIONS = {
    "C++": ("bridges.cpp", ["./bridges"], 400),
    "Python": ("bridges.py", [sys.executable, "bridges.py"], 60),
    "Java": ("Bridges.java", ["java", "Bridges"], 30),
}


def run(*command: object) -> str:
    # Every tool gets this interpreter itself, and not a version manager's slow wrapper.
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    words = [str(word) for word in command]
    return subprocess.check_output(words, text=True, env={**os.environ, "PATH": path})


def rate(test: Callable[[int], int], n: int) -> float:
    """`test(n)` asks for n cases, and returns how many ran."""

    def timed(asked: int) -> tuple[int, float]:
        start = time.perf_counter()
        return test(asked), time.perf_counter() - start

    rounds = [(timed(n), timed(3 * n)) for _ in range(ROUNDS)]
    return statistics.median((long[0] - short[0]) / (long[1] - short[1]) for short, long in rounds)


def compare(language: str, source: str, command: list[str], n: int) -> None:
    def quicktest(cases: int) -> int:
        files = ["-t", source, "-c", "reference.cpp", "-g", "generator.cpp"]
        return run("quicktest", "cmp", *files, "--test-cases", cases).count("[OK]")

    def hypothesis(cases: int) -> int:
        run(sys.executable, HERE / "with_hypothesis.py", cases, *command)
        return cases

    def dpcheck(jobs: int) -> float:
        def check(cases: int) -> int:
            report = run(DPCHECK, "check", 2602, source, "--cases", cases, "--jobs", jobs, "--json")
            return int(json.loads(report)["cases"])

        return rate(check, 3000)

    peers = [rate(quicktest, n), rate(hypothesis, n)]
    ours = (f"{speed:7.0f} ({speed / max(peers):5.1f}×)" for speed in map(dpcheck, (1, 2)))
    print(f"{language:8}{peers[0]:10.0f}{peers[1]:12.0f}", *ours, sep="  ", flush=True)


def main() -> None:
    run("cargo", "build", "--quiet", "--release", "--manifest-path", ROOT / "Cargo.toml")
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        shutil.copytree(ROOT / "tests/programs/right", scratch, dirs_exist_ok=True)
        shutil.copy(HERE / "generator.cpp", scratch)
        shutil.copy("bridges.c", "reference.cpp")
        run("g++", "-O2", "bridges.cpp", "-o", "bridges")
        run("javac", "Bridges.java")
        print("         quicktest  Hypothesis    dpcheck, 1 job   dpcheck, 2 jobs")
        for language, solution in SOLUTIONS.items():
            compare(language, *solution)


if __name__ == "__main__":
    main()
