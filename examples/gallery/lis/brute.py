input()
rising = [[]]
for value in map(int, input().split()):
    rising += [[*picked, value] for picked in rising if not picked or picked[-1] < value]
print(max(map(len, rising)))
