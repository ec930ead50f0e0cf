# A long path is deeper than Python's recursion goes.
n = int(input())
fun = [0, *map(int, input().split())]
around = [[] for _ in range(n + 1)]
for _ in range(n - 1):
    u, v = map(int, input().split())
    around[u].append(v)
    around[v].append(u)


def best(vertex: int, parent: int) -> tuple[int, int]:
    with_it, without = fun[vertex], 0
    for child in around[vertex]:
        if child != parent:
            below = best(child, vertex)
            with_it, without = with_it + below[1], without + max(below)
    return with_it, without


print(max(best(1, 0)))
