n, low, high = int(input()), 0, 10**9
while high - low > 1:
    middle = (low + high) // 2
    low, high = (middle, high) if middle * middle <= n else (low, middle)
print(low)
