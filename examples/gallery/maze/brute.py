rows = [input() for _ in range(int(input().split()[0]))]
cells = {(r, c): it for r, row in enumerate(rows) for c, it in enumerate(row) if it != "#"}
reached, steps = {cell for cell in cells if cells[cell] == "S"}, 0
while steps <= len(cells) and all(cells[cell] != "E" for cell in reached):
    reached = {(r, c) for r, c in cells if any(abs(r - y) + abs(c - x) <= 1 for y, x in reached)}
    steps += 1
print(steps if steps <= len(cells) else -1)
