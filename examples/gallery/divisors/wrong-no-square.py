# The two primes that are left may be the same.
from math import isqrt

n, divisors = int(input()), 1
# Past the cube root of the largest n, at most two primes are left.
for prime in range(2, 2155):
    power = 0
    while n % prime == 0:
        n, power = n // prime, power + 1
    divisors *= power + 1
if n > 1 and all(n % d for d in range(2155, isqrt(n) + 1)):
    divisors *= 2
elif n > 1:
    divisors *= 4
print(divisors)
