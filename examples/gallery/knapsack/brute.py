for _ in range(int(input())):
    n, room = map(int, input().split())
    packs = [(0, 0)]
    for _ in range(n):
        w, v = map(int, input().split())
        packs += [(weight + w, value + v) for weight, value in packs]
    print(max(value for weight, value in packs if weight <= room))
