"""Tests a solution with Hypothesis: with_hypothesis.py CASES SOLUTION [REFERENCE]

Each of the last two is a command. With a reference the problem is the longest increasing
subsequence, and without one it is stone-bridges.
"""

import subprocess
import sys

from hypothesis import HealthCheck, given, settings, strategies

CASES, SOLUTION, *REFERENCE = sys.argv[1:]
LETTER = strategies.sampled_from("RINGS")
SETTINGS = settings(
    max_examples=int(CASES), deadline=None, database=None, suppress_health_check=list(HealthCheck)
)


def answer(command: str, case: str) -> int:
    return int(subprocess.check_output(command.split(), input=case, text=True))


def crossings(scroll: str, bridges: list[str], bridge: int, first: int) -> int:
    if not scroll:
        return 1
    stones = range(first, len(bridges[bridge]))
    matches = (stone for stone in stones if bridges[bridge][stone] == scroll[0])
    return sum(crossings(scroll[1:], bridges, 1 - bridge, stone + 1) for stone in matches)


@SETTINGS
@given(
    strategies.text("RINGS", min_size=1, max_size=4),
    strategies.lists(strategies.tuples(LETTER, LETTER), min_size=1, max_size=8),
)
def counts_the_crossings(scroll: str, columns: list[tuple[str, str]]) -> None:
    bridges = ["".join(stones) for stones in zip(*columns)]
    case = "\n".join([scroll, *bridges, ""])
    assert answer(SOLUTION, case) == sum(crossings(scroll, bridges, start, 0) for start in (0, 1))


@SETTINGS
@given(strategies.lists(strategies.integers(-(10**9), 10**9), min_size=1, max_size=8))
def agrees_with_the_reference(values: list[int]) -> None:
    case = f"{len(values)}\n{' '.join(map(str, values))}\n"
    assert answer(SOLUTION, case) == answer(REFERENCE[0], case)


if REFERENCE:
    agrees_with_the_reference()
else:
    counts_the_crossings()
