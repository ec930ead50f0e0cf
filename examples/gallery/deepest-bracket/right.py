import sys

for line in sys.stdin.read().split():
    depth = deepest = 0
    for bracket in line:
        depth += 1 if bracket == "(" else -1
        deepest = max(deepest, depth)
    print(deepest)
