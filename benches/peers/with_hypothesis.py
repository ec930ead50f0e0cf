"""Tests a stone-bridges solution with Hypothesis: with_hypothesis.py CASES COMMAND..."""

import subprocess
import sys

from hypothesis import HealthCheck, given, settings, strategies

LETTER = strategies.sampled_from("RINGS")


def crossings(scroll: str, bridges: list[str], bridge: int, first: int) -> int:
    if not scroll:
        return 1
    stones = range(first, len(bridges[bridge]))
    matches = (stone for stone in stones if bridges[bridge][stone] == scroll[0])
    return sum(crossings(scroll[1:], bridges, 1 - bridge, stone + 1) for stone in matches)


@settings(
    max_examples=int(sys.argv[1]),
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
@given(
    strategies.text("RINGS", min_size=1, max_size=4),
    strategies.lists(strategies.tuples(LETTER, LETTER), min_size=1, max_size=8),
)
def solution_is_right(scroll: str, columns: list[tuple[str, str]]) -> None:
    bridges = ["".join(stones) for stones in zip(*columns)]
    case = "\n".join([scroll, *bridges, ""])
    ran = subprocess.run(sys.argv[2:], input=case, capture_output=True, text=True, check=True)
    assert int(ran.stdout) == sum(crossings(scroll, bridges, start, 0) for start in (0, 1))


solution_is_right()
