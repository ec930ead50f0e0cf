from itertools import combinations


def is_in(part: tuple[str, ...], whole: str) -> bool:
    letters = iter(whole)
    return all(letter in letters for letter in part)


s, t = input().split()
parts = (part for size in range(len(s), -1, -1) for part in combinations(s, size))
best = next(part for part in parts if is_in(part, t))
print(len(best), "".join(best))
