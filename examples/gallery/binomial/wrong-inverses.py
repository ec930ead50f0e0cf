# It divides by factorials, which are 0 once they reach p.
from math import factorial

n, k, p = map(int, input().split())
print(factorial(n) * pow(factorial(k) * factorial(n - k), p - 2, p) % p)
