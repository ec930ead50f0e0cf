"""The longest increasing subsequence, in quadratic time."""

input()
ends: list[tuple[int, int]] = []
for value in map(int, input().split()):
    ends.append((1 + max((length for length, last in ends if last < value), default=0), value))
print(max(ends)[0])
