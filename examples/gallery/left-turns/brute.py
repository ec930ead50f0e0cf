points = [tuple(map(int, input().split())) for _ in range(int(input()))]


def twice_the_area(corners):
    return sum(x * v - y * u for (x, y), (u, v) in zip(corners, corners[1:] + corners[:1]))


print(sum(twice_the_area(points[at : at + 3]) > 0 for at in range(len(points) - 2)))
