# It never goes up.
height, width = map(int, input().split())
rows = [input() for _ in range(height)]
start, end = (divmod("".join(rows).index(mark), width) for mark in "SE")
steps, queue = {start: 0}, [start]
for r, c in queue:
    for y, x in ((r + 1, c), (r, c + 1), (r, c - 1)):
        if 0 <= y < height and 0 <= x < width and rows[y][x] != "#" and (y, x) not in steps:
            steps[y, x] = steps[r, c] + 1
            queue.append((y, x))
print(steps.get(end, -1))
