# "set" adds.
n, q = map(int, input().split())
a, tree = [0] * (n + 1), [0] * (n + 1)


def assign(at: int, value: int) -> None:
    change, a[at] = value, value
    while at <= n:
        tree[at] += change
        at += at & -at


def prefix(end: int) -> int:
    return tree[end] + prefix(end & end - 1) if end else 0


for at, value in enumerate(input().split(), 1):
    assign(at, int(value))
for _ in range(q):
    kind, left, other = input().split()
    if kind == "set":
        assign(int(left), int(other))
    else:
        print(prefix(int(other)) - prefix(int(left) - 1))
