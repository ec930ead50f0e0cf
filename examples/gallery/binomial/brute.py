from math import comb

n, k, p = map(int, input().split())
print(comb(n, k) % p)
