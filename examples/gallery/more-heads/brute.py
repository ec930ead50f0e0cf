from itertools import product
from math import prod

n = int(input())
chances = list(map(float, input().split()))
wins = (toss for toss in product((0, 1), repeat=n) if 2 * sum(toss) > n)
print(sum(prod(p if heads else 1 - p for heads, p in zip(toss, chances)) for toss in wins))
