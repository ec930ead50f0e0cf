"""Two strings that have much in common, which chance seldom gives."""

import random
import sys

random.seed(sys.argv[1])
base = random.choices("abcdef", k=10)
print(*("".join(letter for letter in base if random.random() < 0.8) or "a" for _ in range(2)))
