n, m = map(int, input().split())
edges = [tuple(map(int, input().split())) for _ in range(m)]


def longest(start: int) -> int:
    return max((1 + longest(v) for u, v in edges if u == start), default=0)


print(max(map(longest, range(1, n + 1))))
