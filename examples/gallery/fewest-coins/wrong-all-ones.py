# Paying in ones alone looks impossible.
_, amount = map(int, input().split())
fewest = [0] + [amount + 1] * amount
for coin in map(int, input().split()):
    for paid in range(coin, amount + 1):
        fewest[paid] = min(fewest[paid], fewest[paid - coin] + 1)
print(fewest[amount] if fewest[amount] < amount else -1)
