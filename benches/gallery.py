"""How many of the gallery's wrong solutions are caught, and how far their counterexamples shrink.

gallery.py            by the samples, by plain uniform cases, and by a default run
gallery.py tactics    with each tactic left out in turn, or each of those named
gallery.py shrinking  how many reach the size in smallest.txt, on each of five seeds
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
GALLERY = ROOT / "examples/gallery"
DPCHECK = os.environ.get("DPCHECK", ROOT / "target/release/dpcheck")
TACTICS = """magnitudes bounds palette order echoes constants factors repeats words shapes samples
    answers tiny large sketches"""
ROWS = [line.split() for line in (GALLERY / "smallest.txt").read_text().splitlines()]
SMALLEST = {row[0]: row[1] for row in ROWS if row[0] != "#"}


def check(solutions: list[str], *options: object, without: str = "") -> dict[str, dict]:
    """The counterexample of each of these solutions to one problem that has one."""
    problem = solutions[0].partition("/")[0]
    with tempfile.TemporaryDirectory() as saved:
        command = [DPCHECK, "check", f"{problem}/{problem}.problem", *solutions, *options]
        words = [str(word) for word in [*command, "--json", "--regressions", saved]]
        environment = {**os.environ, "DPCHECK_WITHOUT": without}
        ran = subprocess.run(
            words, cwd=GALLERY, env=environment, stdout=subprocess.PIPE, check=False
        )
    report = json.loads(ran.stdout)
    results = report.get("solutions", [{"path": solutions[0], **report}])
    return {
        result["path"]: result["counterexample"]
        for result in results
        if result.get("counterexample")
    }


def by_problem(solutions: list[str]) -> list[list[str]]:
    problems = sorted({Path(path).parent for path in solutions})
    return [[path for path in solutions if Path(path).parent == problem] for problem in problems]


def caught(solutions: list[str], *options: object, without: str = "") -> set[str]:
    runs = (
        check(some, "--no-shrink", "--seed", 1, *options, without=without)
        for some in by_problem(solutions)
    )
    return {path for run in runs for path in run}


def caught_by_samples() -> set[str]:
    found: set[str] = set()
    for solutions in by_problem(list(SMALLEST)):
        for folder in {case.parent for case in (GALLERY / solutions[0]).parent.glob("*/*.in")}:
            found |= caught(solutions, "--only", folder)
    return found


def show(title: str, found: set[str], wanted: set[str]) -> None:
    missed = sorted(wanted - found)
    print(
        f"{title}: {len(found)} of {len(wanted)}", *(missed if len(missed) < 16 else []), flush=True
    )


def main() -> None:
    if "DPCHECK" not in os.environ:
        subprocess.check_call(["cargo", "build", "--quiet", "--release"], cwd=ROOT)
    wrong = set(SMALLEST)
    if sys.argv[1:] == ["shrinking"]:
        sized = {path for path in wrong if SMALLEST[path].isdigit()}
        for seed in range(1, 6):
            found = {
                path: case
                for one in sorted(sized)
                for path, case in check([one], "--seed", seed).items()
            }
            off = {
                f"{path}={case['size']}"
                for path, case in found.items()
                if case["size"] > int(SMALLEST[path])
            }
            print(
                f"seed {seed}: {len(found) - len(off)} of {len(sized)}",
                *sorted(off),
                *sorted(sized - set(found)),
                flush=True,
            )
        return
    uniform = caught(sorted(wrong), "--cases", 1500, without="all")
    if sys.argv[1:2] == ["tactics"]:
        for tactic in ["", *(sys.argv[2:] or TACTICS.split())]:
            found = caught(sorted(wrong - uniform), "--cases", 1500, without=tactic)
            show(f"without {tactic or 'nothing'}", found, wrong - uniform)
        return
    show("samples", caught_by_samples(), wrong)
    show("1,500 uniform cases", uniform, wrong)
    show("a default run", {path for one in wrong for path in caught([one])}, wrong)


if __name__ == "__main__":
    main()
