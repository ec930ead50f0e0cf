n, m = map(int, input().split())
cost = [list(map(int, input().split())) for _ in range(n)]


def cheapest(r: int, c: int) -> int:
    onward = [cheapest(y, x) for y, x in ((r + 1, c), (r, c + 1)) if y < n and x < m]
    return cost[r][c] + min(onward, default=0)


print(cheapest(0, 0))
