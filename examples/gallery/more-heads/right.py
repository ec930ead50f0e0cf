n = int(input())
by_heads = [1.0]
for p in map(float, input().split()):
    by_heads = [same * (1 - p) + fewer * p for same, fewer in zip([*by_heads, 0], [0, *by_heads])]
print(f"{sum(by_heads[n // 2 + 1 :]):.9f}")
