from itertools import combinations

_, *prices = map(int, input().split())
budget = int(input())
print(max((a + b for a, b in combinations(prices, 2) if a + b <= budget), default=-1))
