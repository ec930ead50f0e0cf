# Levels must alternate.
n = int(input())
with_it, without = [0, *map(int, input().split())], [0] * (n + 1)
around = [[] for _ in range(n + 1)]
for _ in range(n - 1):
    u, v = map(int, input().split())
    around[u].append(v)
    around[v].append(u)
order = [(1, 0)]
for vertex, parent in order:
    order += [(child, vertex) for child in around[vertex] if child != parent]
for vertex, parent in reversed(order):
    with_it[parent] += without[vertex]
    without[parent] += with_it[vertex]
print(max(with_it[1], without[1]))
