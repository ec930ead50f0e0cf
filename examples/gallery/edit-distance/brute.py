def distance(s: str, t: str) -> int:
    if not s or not t:
        return len(s) + len(t)
    return min(
        distance(s[1:], t) + 1, distance(s, t[1:]) + 1, distance(s[1:], t[1:]) + (s[0] != t[0])
    )


print(distance(input(), input()))
