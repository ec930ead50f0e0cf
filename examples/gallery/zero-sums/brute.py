from itertools import accumulate

n = int(input())
a = list(map(int, input().split()))
print(sum(total == 0 for start in range(n) for total in accumulate(a[start:])))
