n, k, p = map(int, input().split())
row = [1]
for _ in range(n):
    row = [(left + right) % p for left, right in zip([0, *row], [*row, 0])]
print(row[k])
