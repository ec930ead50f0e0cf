prices = sorted(map(int, input().split()[1:]))
budget, best, low, high = int(input()), -1, 0, len(prices) - 1
while low < high:
    if prices[low] + prices[high] <= budget:
        best, low = max(best, prices[low] + prices[high]), low + 1
    else:
        high -= 1
print(best)
