"""One `dpcheck check` of thirty solutions, against thirty runs. Both start with an empty cache."""

import os
import subprocess
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
DPCHECK = os.environ.get("DPCHECK", ROOT / "target/release/dpcheck")
# Right solutions to stone-bridges, each with four edits that break it.
MISTAKES = {
    "bridges.py": [("1 - bridge", "bridge"), ("+=", "="), ("sum(", "max("), ("0, -1)", "1, -1)")],
    "bridges.c": [("1 - bridge", "bridge"), ("+=", "="), ("k > 0", "k > 1"), ("unsigned", "short")],
    "bridges.js": [("1 - bridge", "bridge"), ("+=", "="), ("k > 0", "k > 1"), ("[1, 1]", "[1, 0]")],
    "bridges.cpp": [("1 - bridge", "bridge"), ("+=", "="), ("e + 1", "e"), ("[101]", "[51]")],
    "Bridges.java": [("1 - bridge", "bridge"), ("+=", "="), ("e + 1", "e"), ("[101]", "[51]")],
}
RIGHT_ONES_EACH = 2


def write_solutions(folder: Path) -> list[Path]:
    paths = []
    for name, mistakes in MISTAKES.items():
        right = (ROOT / "tests/programs/right" / name).read_text()
        # Blank lines keep the right ones from sharing a build.
        sources = [right + "\n" * extra for extra in range(RIGHT_ONES_EACH)]
        for source in sources + [right.replace(old, new) for old, new in mistakes]:
            paths.append(folder / f"{len(paths)}-{name}")
            paths[-1].write_text(source)
    return paths


def seconds(runs: list[list[Path]]) -> float:
    with tempfile.TemporaryDirectory() as scratch:
        environment = {**os.environ, "DPCHECK_CACHE": f"{scratch}/cache"}
        start = time.perf_counter()
        for number, sources in enumerate(runs):
            options = ["--seed", "1", "--regressions", f"{scratch}/{number}"]
            command = [DPCHECK, "check", "stone-bridges", *sources, *options]
            subprocess.run(command, env=environment, check=False)
        return time.perf_counter() - start


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        solutions = write_solutions(Path(folder))
        together, apart = seconds([solutions]), seconds([[path] for path in solutions])
    print(f"together {together:.0f} s, apart {apart:.0f} s: {together / apart:.2f}")
