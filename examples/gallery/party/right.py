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
    without[parent] += max(with_it[vertex], without[vertex])
print(without[0])
