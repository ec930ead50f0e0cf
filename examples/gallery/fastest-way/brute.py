n, m = map(int, input().split())
edges = [tuple(map(int, input().split())) for _ in range(m)]
best, before = {1: 0}, None
while best != before:
    before = dict(best)
    for u, v, w in edges:
        if u in best and (v not in best or best[u] + w < best[v]):
            best[v] = best[u] + w
print(best.get(n, -1))
