# Two sweeps each way are taken to settle every distance.
R, C = map(int, input().split())
cells = {(r, c): cell for r in range(R) for c, cell in enumerate(input()) if cell != "#"}
far = {place: 0 if cell == "S" else R * C for place, cell in cells.items()}
for r, c in [*cells, *reversed(cells)] * 2:
    for near in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        far[r, c] = min(far[r, c], far.get(near, R * C) + 1)
steps = next(far[place] for place, cell in cells.items() if cell == "E")
print(steps if steps < R * C else -1)
