from collections import Counter
from functools import cache

rows, columns, count = map(int, input().split())
grid = [input() for _ in range(rows)]
words = [input() for _ in range(count)]
cells = [(row, column) for row in range(rows) for column in range(columns)]
moves = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]


@cache
def ends(word):
    if len(word) == 1:
        return Counter((row, column) for row, column in cells if grid[row][column] == word)
    paths = Counter()
    for (row, column), ways in ends(word[:-1]).items():
        for down, right in moves:
            r, c = (row + down) % rows, (column + right) % columns
            if grid[r][c] == word[-1]:
                paths[r, c] += ways
    return paths


for word in words:
    print(sum(ends(word).values()))
