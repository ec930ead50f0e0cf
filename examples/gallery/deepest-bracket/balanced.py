import sys
from itertools import accumulate

for line in sys.stdin.read().split():
    depths = list(accumulate(1 if bracket == "(" else -1 for bracket in line))
    if min(depths) < 0 or depths[-1] != 0:
        sys.exit(1)
sys.exit(42)
