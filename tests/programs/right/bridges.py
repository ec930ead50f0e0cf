scroll = input()
bridges = [input(), input()]
# ways[k][b]: the ways to have spelled k letters, the last of them on bridge b.
ways = [[1, 1]] + [[0, 0] for _ in scroll]
for column in zip(*bridges):
    for k in range(len(scroll), 0, -1):
        for bridge, letter in enumerate(column):
            if letter == scroll[k - 1]:
                ways[k][bridge] += ways[k - 1][1 - bridge]
print(sum(ways[-1]))
