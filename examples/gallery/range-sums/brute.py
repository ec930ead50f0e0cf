_, q = map(int, input().split())
a = [0, *map(int, input().split())]
for _ in range(q):
    kind, left, other = input().split()
    if kind == "set":
        a[int(left)] = int(other)
    else:
        print(sum(a[int(left) : int(other) + 1]))
