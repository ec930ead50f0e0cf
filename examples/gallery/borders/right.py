s = input()
border = [-1]
for letter in s:
    length = border[-1]
    while length >= 0 and s[length] != letter:
        length = border[length]
    border.append(length + 1)
count, length = 0, border[-1]
while length > 0:
    count, length = count + 1, border[length]
print(count)
