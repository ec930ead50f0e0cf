# The largest coin is always taken.
_, amount = map(int, input().split())
used = 0
for coin in reversed(list(map(int, input().split()))):
    used, amount = used + amount // coin, amount % coin
print(-1 if amount else used)
