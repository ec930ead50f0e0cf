# cost[k]: the least that keeps the word's first k + 1 letters from being read.
cost = [0, 0, 0]
for letter in input():
    k = "spy".find(letter)
    if k >= 0:
        cost[k] = min([cost[k] + 1, *cost[:k]])
print(min(cost))
