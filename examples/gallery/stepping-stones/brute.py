stones = [tuple(map(int, input().split())) for _ in range(int(input()))]


def ways(at: int) -> int:
    x, reach = stones[at]
    onward = (to for to in range(at + 1, len(stones)) if stones[to][0] <= x + reach)
    return 1 if at == len(stones) - 1 else sum(map(ways, onward))


print(ways(0))
