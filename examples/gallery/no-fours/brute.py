for line in iter(input, "0 0"):
    a, b = map(int, line.split())
    print(sum("4" not in str(number) for number in range(a, b + 1)))
