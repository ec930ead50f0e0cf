from itertools import permutations

rows = [input() for _ in range(int(input()))]
print(
    sum(
        all(row[at] == "." for row, at in zip(rows, order))
        for order in permutations(range(len(rows)))
    )
)
