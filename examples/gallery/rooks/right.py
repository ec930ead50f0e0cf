n = int(input())
rows = [input() for _ in range(n)]
ways = [1] + [0] * ((1 << n) - 1)
for used in range((1 << n) - 1):
    for column, cell in enumerate(rows[bin(used).count("1")]):
        if cell == "." and not used >> column & 1:
            ways[used | 1 << column] += ways[used]
print(ways[-1])
