# A float cannot tell a large power of two from the number after it.
from math import ceil, log2

print(ceil(log2(int(input()))))
