# It goes on past a 4 in the limit.
def below(limit: int) -> int:
    digits, count = list(map(int, str(limit))), 0
    for place, digit in enumerate(digits, 1):
        count += (digit - (digit > 4)) * 9 ** (len(digits) - place)
    return count


for line in iter(input, "0 0"):
    a, b = map(int, line.split())
    print(below(b + 1) - below(a))
