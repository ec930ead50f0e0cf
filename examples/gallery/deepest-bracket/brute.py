import sys

for line in sys.stdin.read().split():
    print(max(line[:end].count("(") - line[:end].count(")") for end in range(len(line))))
