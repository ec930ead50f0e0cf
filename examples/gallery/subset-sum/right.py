_, target = map(int, input().split())
sums = 1
for value in map(int, input().split()):
    sums |= sums << value
print("Yes" if sums >> target & 1 else "No")
