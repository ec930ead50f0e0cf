# A jump of exactly its reach falls short.
stones = [tuple(map(int, input().split())) for _ in range(int(input()))]
ways = [1]
for to, _ in stones[1:]:
    ways.append(sum(count for count, (x, reach) in zip(ways, stones) if to - x < reach))
print(ways[-1])
