_, amount = map(int, input().split())
coins = list(map(int, input().split()))
left, used = {amount}, 0
while left and 0 not in left:
    left, used = {rest - coin for rest in left for coin in coins if coin <= rest}, used + 1
print(used if left else -1)
