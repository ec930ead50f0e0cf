# The vertices are taken in the order of their numbers.
n, m = map(int, input().split())
onward, waiting = [[] for _ in range(n + 1)], [0] * (n + 1)
for _ in range(m):
    u, v = map(int, input().split())
    onward[u].append(v)
    waiting[v] += 1
longest, ready = [0] * (n + 1), [u for u in range(1, n + 1) if not waiting[u]]
for u in range(1, n + 1):
    for v in onward[u]:
        longest[v] = max(longest[v], longest[u] + 1)
        waiting[v] -= 1
        if not waiting[v]:
            ready.append(v)
print(max(longest))
