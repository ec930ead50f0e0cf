s, t = input(), input()
row = list(range(len(t) + 1))
for i, letter in enumerate(s, 1):
    above, row = row, [i]
    for j, other in enumerate(t, 1):
        row.append(min(above[j] + 1, row[-1] + 1, above[j - 1] + (letter != other)))
print(row[-1])
