"""What described problems cost.

descriptions.py         each command, on tiny, full-size and tenfold descriptions
descriptions.py rows    one case of 200,000 rows, from building it to handing it to a program
descriptions.py scale   making and validating each construct, at 100,000 rows and at ten times that
"""

import contextlib
import json
import os
import resource
import shutil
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
MORE_CONSTRUCTS = {
    "sorted": ("a[n]", "|a| <= 1e9\n  sorted a"),
    "neighbours": ("a[n]", "|a| <= 1e9\n  a[i] != a[i+1]"),
    "parents": ("p[n]", "0 <= p[i] < i"),
    "sum": ("a[n]", "0 <= a <= 1e9\n  sum(a) <= 1e12"),
    "row and total": ("a[n]\n  b[n]", "1 <= a <= 1e9\n  1 <= b <= max(a)"),
    "total in total": ("a[n]", "|a| <= 1e18\n  count(a, max(a)) <= n"),
    "tests": ("repeat n: k a[k]", "0 <= k <= 2\n  |a| <= 9\n  sum(k) <= 2e6"),
    "grid": ("a[n][2]", "|a| <= 1e9"),
    "decimals": ("a[n]", "a has 6 decimals\n  |a| <= 1e3"),
    "primes": ("p[n]", "p is prime\n  p <= 1e6"),
    "tokens": ("d[n]", 'd is one of "N" "S"'),
    "pattern": ("t[n]", 't matches "[+-][0-9]"'),
    "len in a bound": ("s\n  repeat n: k", 's is n of "a-z"\n  1 <= k <= len(s)'),
    "count in a bound": ("s\n  repeat n: k", 's is n of "ab"\n  0 <= k <= count(s, "a")'),
    "member": ("a[n]\n  repeat n: b[1]", "|a| <= 1e9\n  b in a"),
    "a != b": ("a[n]\n  b[n]", "|a|, |b| <= 1e9\n  a != b"),
    "a < b": ("a[n]\n  b[n]", "|a|, |b| <= 1e9\n  a < b"),
    "a + b": ("a[n]\n  b[n]", "|a|, |b| <= 1e9\n  a + b <= 1e9"),
    "acyclic": ("repeat n: u v", "(u, v) is a directed acyclic graph on 1..n"),
    "until": ("repeat t until end: x", "t = n\n  |x| <= 1e9"),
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
    layout, constraints = (INPUTS | MORE_CONSTRUCTS)[kind]
    where = f"{least} <= n <= {most}\n  {constraints}"
    Path("a.problem").write_text(f"input:\n  n\n  {layout}\nwhere:\n  {where}\n{settings}")
    Path("a.c").write_text(PROGRAM)


def dpcheck(command: str) -> str:
    ran = subprocess.run([DPCHECK, *command.split()], stdout=subprocess.PIPE, check=False)
    # With one reference, `verify` is inconclusive.
    if ran.returncode != 3:
        ran.check_returncode()
    return ran.stdout.decode()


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


def scale(scratch: str) -> None:
    """Microseconds a row. `gen` makes several full-size cases, and `explain` validates one."""
    print(f"{'':18}{'making':>18}{'validating':>18}")
    for kind in sys.argv[2:] or INPUTS | MORE_CONSTRUCTS:
        making, validating = [], []
        for most in (100_000, 1_000_000):
            with tempfile.TemporaryDirectory(dir=scratch) as folder, contextlib.chdir(folder):
                describe(kind, 3, most)
                time_to_make = seconds("gen a.problem --reference a.c --cases 0 --out tests")
                sizes = {path: first_number(path) for path in Path().glob("tests/*.in")}
                largest = max(sizes, key=sizes.__getitem__)
                assert sizes[largest] == most, f"{kind} reached only {sizes[largest]}"
                making.append(time_to_make / sum(sizes.values()))
                shutil.copy(largest, "largest")
                validating.append(seconds("explain a.problem largest") / most)
        print(f"{kind:18}", *(f"{1e6 * it:8.2f}" for it in making + validating), flush=True)


def first_number(path: Path) -> int:
    with path.open() as file:
        return int(file.readline())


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
        if sys.argv[1:] == ["rows"]:
            rows()
        elif sys.argv[1:2] == ["scale"]:
            scale(folder)
        else:
            commands(folder)
