# The letters come out backwards.
s, t = input().split()
row = [""] * (len(t) + 1)
for letter in s:
    above, row = row, [""]
    for j, other in enumerate(t):
        row.append(letter + above[j] if letter == other else max(above[j + 1], row[j], key=len))
print(len(row[-1]), row[-1])
