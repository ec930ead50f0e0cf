n, m = map(int, input().split())
towns = input().split()
roads = [input().split() for _ in range(m)]
start, goal = input().split()
cost = {town: 0 if town == start else n for town in towns}
for _ in towns:
    for u, v, kind in roads:
        cost[u] = min(cost[u], cost[v] + (kind == "slow"))
        cost[v] = min(cost[v], cost[u] + (kind == "slow"))
print(cost[goal])
