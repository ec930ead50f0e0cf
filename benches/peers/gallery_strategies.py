"""Hypothesis strategies for the gallery's problems, written as a careful user would."""

from collections.abc import Callable
from string import ascii_lowercase, ascii_uppercase

from hypothesis import assume
from hypothesis.strategies import (
    DrawFn,
    SearchStrategy,
    booleans,
    integers,
    just,
    lists,
    permutations,
    recursive,
    sampled_from,
    text,
    tuples,
)

# An input, as the values on each of its lines.
Lines = list[list[object]]
PRIMES = [n for n in range(2, 2000) if all(n % d for d in range(2, n))] + [10**9 + 7]


def some(values: SearchStrategy, least: int, most: int, unique: bool = False) -> SearchStrategy:
    return lists(values, min_size=least, max_size=most, unique=unique)


def word(least: int, most: int, letters: str = ascii_lowercase) -> SearchStrategy:
    return text(letters, min_size=least, max_size=most)


def ancestors(draw: DrawFn) -> Lines:
    n = draw(integers(2, 5 * 10**4))
    parents = [draw(integers(1, child - 1)) for child in range(2, n + 1)]
    questions = draw(some(some(integers(1, n), 2, 2), 1, 5 * 10**4))
    return [[n, len(questions)], parents, *questions]


def binomial(draw: DrawFn) -> Lines:
    n = draw(integers(0, 1000))
    k, p = draw(integers(0, n)), draw(sampled_from(PRIMES))
    assume(min(k, n - k) <= 400 or p < 1000)
    return [[n, k, p]]


def cheapest_path(draw: DrawFn) -> Lines:
    width = draw(integers(1, 30))
    rows = draw(some(some(integers(-100, 100), width, width), 1, 1000))
    return [[len(rows), width], *rows]


def deepest_bracket(draw: DrawFn) -> Lines:
    group = recursive(just("()"), lambda inner: lists(inner).map(lambda it: f"({''.join(it)})"))
    return [[line] for line in draw(some(group, 1, 50))]


def fastest_way(draw: DrawFn) -> Lines:
    n = draw(integers(2, 5000))
    ends = draw(lists(some(integers(1, n), 2, 2, unique=True).map(tuple), unique=True))
    return [[n, len(ends)], *([u, v, draw(integers(1, 10**9))] for u, v in ends)]


def fewest_changes(draw: DrawFn) -> Lines:
    towns = draw(some(word(1, 8, ascii_uppercase), 2, 300, unique=True))
    ends = some(integers(0, len(towns) - 1), 2, 2, unique=True)
    tree = [[draw(integers(0, town - 1)), town] for town in range(1, len(towns))]
    edges = {frozenset(edge): edge for edge in draw(lists(ends, max_size=700)) + tree}.values()
    roads = [[towns[u], towns[v], draw(sampled_from(["fast", "slow"]))] for u, v in edges]
    return [[len(towns), len(roads)], towns, *roads, [towns[end] for end in draw(ends)]]


def fewest_coins(draw: DrawFn) -> Lines:
    coins = sorted(draw(some(integers(1, 10**4), 1, 20, unique=True)))
    return [[len(coins), draw(integers(0, 10**4))], coins]


def gift_card(draw: DrawFn) -> Lines:
    prices = draw(some(integers(50_000, 10**7), 2, 10**4))
    return [[len(prices), *prices], [draw(integers(1, 3 * 10**7))]]


def knapsack(draw: DrawFn) -> Lines:
    capacities = draw(some(integers(1, 1000), 1, 100))
    lines = [[len(capacities)]]
    for capacity in capacities:
        items = draw(some(tuples(integers(1, capacity), integers(1, 10**9)), 1, 100))
        lines += [[len(items), capacity], *items]
    return lines


def left_turns(draw: DrawFn) -> Lines:
    place = integers(-(10**9), 10**9)
    points = draw(some(tuples(place, place), 3, 10**5, unique=True))
    return [[len(points)], *points]


def lis(draw: DrawFn) -> Lines:
    values = draw(some(integers(-(10**9), 10**9), 1, 10**5))
    return [[len(values)], values]


def longest_path(draw: DrawFn) -> Lines:
    n = draw(integers(2, 100))
    order = draw(permutations(range(1, n + 1)))
    edge = some(integers(0, n - 1), 2, 2, unique=True).map(lambda ends: tuple(sorted(ends)))
    edges = draw(lists(edge, unique=True))
    return [[n, len(edges)], *([order[u], order[v]] for u, v in edges)]


def maze(draw: DrawFn) -> Lines:
    width = draw(integers(1, 30))
    cells = list("".join(draw(some(word(width, width, ".#"), 1, 200))))
    assume(len(cells) > 1)
    start, end = draw(some(integers(0, len(cells) - 1), 2, 2, unique=True))
    cells[start], cells[end] = "S", "E"
    rows = [["".join(cells[at : at + width])] for at in range(0, len(cells), width)]
    return [[len(rows), width], *rows]


def more_heads(draw: DrawFn) -> Lines:
    chance = integers(1, 99).map(lambda percent: f"0.{percent:02}")
    chances = [draw(chance), *sum(draw(lists(tuples(chance, chance), max_size=249)), ())]
    return [[len(chances)], chances]


def no_fours(draw: DrawFn) -> Lines:
    return [*draw(some(some(integers(1, 10**18), 2, 2).map(sorted), 1, 1000)), [0, 0]]


def party(draw: DrawFn) -> Lines:
    fun = draw(some(integers(0, 10**4), 1, 2 * 10**4))
    edges = [[draw(integers(1, guest - 1)), guest] for guest in range(2, len(fun) + 1)]
    return [[len(fun)], fun, *(edge[::-1] if draw(booleans()) else edge for edge in edges)]


def range_sums(draw: DrawFn) -> Lines:
    value = integers(-(10**9), 10**9)
    values = draw(some(value, 1, 2 * 10**4))
    place = integers(1, len(values))
    sums = some(place, 2, 2).map(lambda ends: ("sum", *sorted(ends)))
    queries = draw(some(tuples(just("set"), place, value) | sums, 1, 2 * 10**4))
    return [[len(values), len(queries)], values, *queries]


def rooks(draw: DrawFn) -> Lines:
    n = draw(integers(1, 13))
    holes = draw(some(some(integers(0, n - 1), 0, n // 2), n, n))
    return [[n], *(["".join(".x"[at in row] for at in range(n))] for row in holes)]


def rotation(draw: DrawFn) -> Lines:
    first = draw(word(20, 1000))
    return [[len(first)], [first], [draw(word(len(first), len(first)))]]


def secret_santa(draw: DrawFn) -> Lines:
    gifts = draw(permutations(range(1, draw(integers(2, 300)) + 1)))
    assume(all(giver != taker for giver, taker in enumerate(gifts, 1)))
    return [[len(gifts)], gifts]


def stepping_stones(draw: DrawFn) -> Lines:
    stones, place = [], 0
    for reach in draw(some(integers(1, 10**6), 2, 500)):
        assume(place <= 10**6)
        stones.append([place, reach])
        place += draw(integers(1, max(reach, 5)))
    return [[len(stones)], *stones]


def subset_sum(draw: DrawFn) -> Lines:
    values = draw(some(integers(1, 1000), 1, 60))
    return [[len(values), draw(integers(1, 60000))], values]


INPUTS: dict[str, Callable[[DrawFn], Lines]] = {
    "ancestors": ancestors,
    "binomial": binomial,
    "borders": lambda draw: [[draw(word(1, 4096))]],
    "censor": lambda draw: [[draw(word(1, 1000))]],
    "cheapest-path": cheapest_path,
    "deepest-bracket": deepest_bracket,
    "divisors": lambda draw: [[draw(integers(1, 10**10))]],
    "edit-distance": lambda draw: [[draw(word(1, 300))], [draw(word(1, 300))]],
    "fastest-way": fastest_way,
    "fewest-changes": fewest_changes,
    "fewest-coins": fewest_coins,
    "gift-card": gift_card,
    "guesses": lambda draw: [[draw(integers(1, 5 * 10**17))]],
    "knapsack": knapsack,
    "lcs": lambda draw: [[draw(word(1, 200)), draw(word(1, 200))]],
    "left-turns": left_turns,
    "lis": lis,
    "longest-path": longest_path,
    "maze": maze,
    "more-heads": more_heads,
    "no-fours": no_fours,
    "party": party,
    "range-sums": range_sums,
    "rooks": rooks,
    "rotation": rotation,
    "secret-santa": secret_santa,
    "square-count": lambda draw: [[draw(integers(1, 5 * 10**17))]],
    "stepping-stones": stepping_stones,
    "subset-sum": subset_sum,
    "zero-sums": lis,
}
