# Each earlier rook is taken to use up one of this row's free cells.
ways = 1
for placed, free in enumerate(sorted(input().count(".") for _ in range(int(input())))):
    ways *= max(free - placed, 0)
print(ways)
