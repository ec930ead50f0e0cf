# Its infinity is too small.
n, m = map(int, input().split())
FAR = 500
best = [FAR, 0] + [FAR] * (m - 1)
for _ in range(n):
    for c, cost in enumerate(map(int, input().split()), 1):
        best[c] = cost + min(best[c], best[c - 1])
print(best[m])
