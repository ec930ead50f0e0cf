# Fast roads wait their turn like slow ones.
from collections import deque

_, m = map(int, input().split())
around = {town: [] for town in input().split()}
for _ in range(m):
    u, v, kind = input().split()
    around[u].append((v, kind == "slow"))
    around[v].append((u, kind == "slow"))
start, goal = input().split()
cost, queue = {}, deque([(start, 0)])
while queue:
    town, so_far = queue.popleft()
    if town not in cost:
        cost[town] = so_far
        for other, is_slow in around[town]:
            queue.append((other, so_far + is_slow))
print(cost[goal])
