from itertools import combinations

s = input()


def is_clean(letters: tuple[str, ...]) -> bool:
    rest = iter(letters)
    return not all(letter in rest for letter in "spy")


print(
    next(gone for gone in range(len(s) + 1) if any(map(is_clean, combinations(s, len(s) - gone))))
)
