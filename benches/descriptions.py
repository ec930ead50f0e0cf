"""What described problems cost.

descriptions.py         each command, on tiny, full-size and tenfold descriptions
descriptions.py rows    one case of 200,000 rows, from building it to handing it to a program
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
DPCHECK = os.environ.get("DPCHECK", ROOT / "target/release/dpcheck")
# After a line with n: the layout, and the constraints.
INPUTS = {
    "list": ("a[n]", "|a| <= 1e9"),
    "distinct": ("a[n]", "1 <= a <= 1e9\n  distinct a"),
    "permutation": ("p[n]", "1 <= p <= n\n  distinct p"),
    "intervals": ("repeat n: a b", "1 <= a <= b <= 1e9"),
    "tree": ("repeat n - 1: u v", "(u, v) is a tree on 1..n"),
    "graph": ("repeat n: u v", "(u, v) is a simple directed graph on 1..n"),
    "string": ("s", 's is n of "a-z"'),
    "queries": (
        'repeat n:\n    one of:\n      "+" x\n      "?" l r',
        "1 <= x <= n\n  1 <= l <= r <= n",
    ),
}
# It reads all and answers at once, so what is timed is dpcheck.
PROGRAM = """#include <stdio.h>
int main(void) { static char all[1 << 26]; printf("%zu\\n", fread(all, 1, sizeof all, stdin)); }
"""
COMMANDS = {
    "check": "check a.problem a.c --cases 500 --seed 1",
    "verify": "verify a.problem --cases 500 --seed 1",
    "gen": "gen a.problem --out tests",
    "solve": "solve a.problem LARGEST",
    "explain": "explain a.problem LARGEST",
    "replay": "replay a.problem LARGEST",
}


def describe(kind: str, least: int, most: int, settings: str = "") -> None:
    layout, constraints = INPUTS[kind]
    where = f"{least} <= n <= {most}\n  {constraints}"
    Path("a.problem").write_text(f"input:\n  n\n  {layout}\nwhere:\n  {where}\n{settings}")
    Path("a.c").write_text(PROGRAM)


def dpcheck(command: str) -> str:
    return subprocess.check_output([DPCHECK, *command.split()], text=True)


def seconds(command: str) -> float:
    largest = max(Path().glob("tests/*.in"), key=os.path.getsize, default="")
    start = time.perf_counter()
    dpcheck(command.replace("LARGEST", str(largest)))
    return time.perf_counter() - start


def cpu_and_cases(cases: int) -> tuple[float, int]:
    def used() -> float:
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    before = used()
    report = json.loads(dpcheck(f"check a.problem a.c --cases {cases} --jobs 1 --seed 1 --json"))
    return used() - before, report["cases"]


def rows() -> None:
    for kind in INPUTS:
        describe(kind, 200_000, 200_000)
        _, few, many = map(cpu_and_cases, (0, 0, 39))
        print(f"{kind:12}{1000 * (many[0] - few[0]) / (many[1] - few[1]):4.0f} ms", flush=True)


def commands(scratch: str) -> None:
    print(f"{'':22}", *(f"{name:>8}" for name in COMMANDS))
    for kind in sys.argv[1:] or INPUTS:
        for most in (10, 200_000, 2_000_000):
            os.chdir(tempfile.mkdtemp(dir=scratch))
            describe(kind, 3, most, "reference: a.c")
            times = (f"{seconds(command):8.2f}" for command in COMMANDS.values())
            print(f"{kind:12}{most:10,}", *times, flush=True)


if __name__ == "__main__":
    if "DPCHECK" not in os.environ:
        subprocess.check_call(["cargo", "build", "--quiet", "--release"], cwd=ROOT)
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        rows() if sys.argv[1:] == ["rows"] else commands(folder)
