from heapq import heappop, heappush

FAR = 10**18
n, m = map(int, input().split())
onward = [[] for _ in range(n + 1)]
for _ in range(m):
    u, v, w = map(int, input().split())
    onward[u].append((v, w))
best, queue = [FAR] * (n + 1), [(0, 1)]
while queue:
    distance, u = heappop(queue)
    if distance < best[u]:
        best[u] = distance
        for v, w in onward[u]:
            heappush(queue, (distance + w, v))
print(best[n] if best[n] < FAR else -1)
